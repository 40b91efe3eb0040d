import { encode } from 'fast-png'
import { FLOOR, MAX_COST, SOLID } from '../../maze/cell.ts'
import { MazeError } from '../../maze/error.ts'
import { type Point, pointOf } from '../../maze/geometry.ts'
import type { Marker } from '../../maze/markers.ts'
import { isSolid, type Maze, terrainAt } from '../../maze/maze.ts'
import type { Route } from '../../solve/route.ts'
import { MAX_PICTURE_SIDE } from '../limits.ts'
import { channelsOf } from '../output/colours.ts'
import { hasThinLook, markersOf, squareRouteLines, squareWallLines } from '../output/outline.ts'
import { readChunks, textChunk, writeChunks } from './chunks.ts'
import { cellTone, DARK, LIGHT, letterTone, PALETTE, type Picture, ROUTE } from './palette.ts'

/** Names the text chunk that holds `version kind pitch wall WxH`, so that the grid is no guess. */
export const GRID_KEYWORD = 'Mazeroom'

const USUAL_SIDE = 2048
const LARGEST_USUAL_CELL = 32

/** Five rows of five dots. */
const LETTERS: Readonly<Record<Marker, string>> = {
  start: '.#### #.... .###. ....# ####.',
  goal: '.#### #.... #..## #...# .###.',
  teleporter: '##### ..#.. ..#.. ..#.. ..#..',
  landing: '#.... #.... #.... #.... #####',
}

/** A maze's cells as pixels. They are `pitch` apart, with `wall` pixels for a thin wall between. */
export interface Grid extends Picture {
  readonly pitch: number
  readonly wall: number
}

export function paintPng(maze: Maze): Uint8Array {
  const grid = paintGround(maze)
  paintMarkers(grid, maze)
  return encodePng(maze, grid)
}

/** Programs sample this picture, so its pixels never change. Markers and the route hide costs. */
export function paintPlainPng(maze: Maze, route: Route | null, cellSize: number): Uint8Array {
  const grid = paintGround(maze, cellSize)
  if (route) paintRoute(grid, maze, route)
  paintMarkers(grid, maze, { hidesCosts: true })
  return encodePng(maze, grid)
}

/** The cells and the walls. */
export function paintGround(maze: Maze, cellSize?: number): Grid {
  const thin = hasThinLook(maze)
  const pitch = choosePitch(maze, thin, cellSize)
  const wall = thin ? Math.max(1, Math.round(pitch / 10)) : 0
  const inner = pitch - wall
  const [width, height] = [maze.width * pitch + wall, maze.height * pitch + wall]
  const grid = { width, height, tones: new Uint8Array(width * height).fill(LIGHT), pitch, wall }
  const fill = fillerOf(grid)

  const groundTones = Array.from({ length: MAX_COST + 1 }, (_, terrain) => cellTone(terrain))
  for (let index = 0; index < maze.cells.length; index++) {
    const terrain = terrainAt(maze, index)
    if (terrain === FLOOR) continue
    const left = (index % maze.width) * pitch
    const top = Math.floor(index / maze.width) * pitch
    if (terrain === SOLID) fill(left, top, pitch + wall, pitch + wall, DARK)
    else fill(left + wall, top + wall, inner, inner, groundTones[terrain])
  }
  for (const [x1, y1, x2, y2] of thin ? squareWallLines(maze) : []) {
    fill(x1 * pitch, y1 * pitch, (x2 - x1) * pitch + wall, (y2 - y1) * pitch + wall, DARK)
  }
  return grid
}

function paintRoute(grid: Grid, maze: Maze, route: Route): void {
  const { pitch, wall } = grid
  const fill = fillerOf(grid)
  const stroke = Math.max(1, Math.round((pitch - wall) / 4))
  const inset = wall + Math.floor((pitch - wall - stroke) / 2)
  for (const [x1, y1, x2, y2] of squareRouteLines(maze, route)) {
    const [left, top] = [Math.min(x1, x2), Math.min(y1, y2)].map((at) => at * pitch + inset)
    const [across, down] = [x2 - x1, y2 - y1].map((cells) => Math.abs(cells) * pitch + stroke)
    fill(left, top, across, down, ROUTE)
  }
}

export function paintMarkers(
  grid: Grid,
  maze: Maze,
  { hidesCosts = false, paintLetter = paintDottedLetter } = {},
): void {
  const { pitch, wall } = grid
  const fill = fillerOf(grid)
  for (const [index, marker] of markersOf(maze)) {
    // A marker under a wall is left out, so that the wall can be read back.
    if (isSolid(maze, index)) continue
    const [left, top] = pointOf(maze, index).map((at) => at * pitch + wall)
    const tone = cellTone(hidesCosts ? FLOOR : terrainAt(maze, index), marker)
    fill(left, top, pitch - wall, pitch - wall, tone)
    paintLetter(grid, marker, [left, top])
  }
}

/** `corner` is where the floor of the marker's cell begins. */
function paintDottedLetter(grid: Grid, marker: Marker, corner: Point): void {
  const fill = fillerOf(grid)
  const inner = grid.pitch - grid.wall
  const dot = Math.floor(inner / 8)
  const [left, top] = corner.map((at) => at + Math.ceil((inner - 5 * dot) / 2))
  for (const [at, symbol] of [...LETTERS[marker]].entries()) {
    if (symbol === '#')
      fill(left + (at % 6) * dot, top + Math.floor(at / 6) * dot, dot, dot, letterTone(marker))
  }
}

type Fill = (left: number, top: number, across: number, down: number, tone: number) => void

function fillerOf({ width, tones }: Picture): Fill {
  return (left, top, across, down, tone) => {
    for (let y = top; y < top + down; y++)
      tones.fill(tone, y * width + left, y * width + left + across)
  }
}

/** `picture` is the grid, or the grid within a margin. */
export function encodePng(maze: Maze, grid: Grid, picture: Picture = grid): Uint8Array {
  const { pitch, wall } = grid
  const { width, height, tones: data } = picture
  const palette = PALETTE.map(channelsOf)
  const [header, ...rest] = readChunks(encode({ width, height, data, channels: 1, palette }))
  const title = maze.title ? [textChunk('Title', maze.title)] : []
  return writeChunks([
    header,
    ...title,
    textChunk(GRID_KEYWORD, `1 ${maze.kind} ${pitch} ${wall} ${maze.width}x${maze.height}`),
    ...rest,
  ])
}

function choosePitch(maze: Maze, thin: boolean, wanted: number | undefined): number {
  const side = Math.max(maze.width, maze.height)
  const least = thin ? 2 : 1
  const fitting = Math.floor((MAX_PICTURE_SIDE - 1) / side)
  // Thin walls add a tenth of a cell to the picture.
  const most =
    thin && fitting * side + Math.round(fitting / 10) > MAX_PICTURE_SIDE ? fitting - 1 : fitting
  if (wanted === undefined) {
    return Math.min(most, LARGEST_USUAL_CELL, Math.max(thin ? 4 : 1, Math.floor(USUAL_SIDE / side)))
  }
  if (Number.isInteger(wanted) && wanted >= least && wanted <= most) return wanted
  throw new MazeError(`A cell of this maze can be ${least} to ${most} pixels wide, not ${wanted}.`)
}
