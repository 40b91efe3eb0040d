import { encode } from 'fast-png'
import { FLOOR, MAX_COST, SOLID } from '../../maze/cell.ts'
import { MazeError } from '../../maze/error.ts'
import { pointOf } from '../../maze/geometry.ts'
import type { Marker } from '../../maze/markers.ts'
import { isSolid, type Maze, terrainAt } from '../../maze/maze.ts'
import { channelsOf } from '../output/colours.ts'
import { hasThinLook, markersOf, wallLines } from '../output/outline.ts'
import { readChunks, textChunk, writeChunks } from './chunks.ts'
import { cellTone, DARK, LIGHT, letterTone, PALETTE } from './palette.ts'
import { MAX_PICTURE_SIDE } from './pixels.ts'
import type { Picture } from './tones.ts'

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
  return encodePng(maze, paintGrid(maze))
}

/** `annotate` may draw over the ground and the walls, under the markers. */
export function paintGrid(maze: Maze, cellSize?: number, annotate?: (grid: Grid) => void): Grid {
  const thin = hasThinLook(maze)
  const pitch = choosePitch(maze, thin, cellSize)
  const wall = thin ? Math.max(1, Math.round(pitch / 10)) : 0
  const inner = pitch - wall
  const [width, height] = [maze.width * pitch + wall, maze.height * pitch + wall]
  const data = new Uint8Array(width * height).fill(LIGHT)
  const fill = (left: number, top: number, across: number, down: number, tone: number): void => {
    for (let y = top; y < top + down; y++)
      data.fill(tone, y * width + left, y * width + left + across)
  }
  const cornerOf = (index: number): number[] => pointOf(maze, index).map((at) => at * pitch + wall)

  const groundTones = Array.from({ length: MAX_COST + 1 }, (_, terrain) => cellTone(terrain))
  for (let index = 0; index < maze.cells.length; index++) {
    const terrain = terrainAt(maze, index)
    if (terrain === FLOOR) continue
    const left = (index % maze.width) * pitch
    const top = Math.floor(index / maze.width) * pitch
    if (terrain === SOLID) fill(left, top, pitch + wall, pitch + wall, DARK)
    else fill(left + wall, top + wall, inner, inner, groundTones[terrain])
  }
  for (const [x1, y1, x2, y2] of thin ? wallLines(maze) : []) {
    fill(x1 * pitch, y1 * pitch, (x2 - x1) * pitch + wall, (y2 - y1) * pitch + wall, DARK)
  }
  const grid = { width, height, tones: data, pitch, wall }
  annotate?.(grid)
  for (const [index, marker] of markersOf(maze)) {
    // A marker under a wall is left out, so that the wall can be read back.
    if (isSolid(maze, index)) continue
    const [left, top] = cornerOf(index)
    fill(left, top, inner, inner, cellTone(terrainAt(maze, index), marker))
    const dot = Math.floor(inner / 8)
    const margin = Math.ceil((inner - 5 * dot) / 2)
    const ink = letterTone(marker)
    for (const [at, symbol] of [...LETTERS[marker]].entries()) {
      if (symbol === '#')
        fill(left + margin + (at % 6) * dot, top + margin + Math.floor(at / 6) * dot, dot, dot, ink)
    }
  }
  return grid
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
