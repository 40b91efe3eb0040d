// The `png` format with what an SVG shows besides the maze: costs, route, jump, border and title.

import { MAX_PICTURE_SIDE } from '../formats/limits.ts'
import { INKS } from '../formats/output/colours.ts'
import { markersOf } from '../formats/output/outline.ts'
import {
  encodePng,
  type Grid,
  paintGround,
  paintMarkers,
  paintPlainPng,
} from '../formats/png/paint.ts'
import { BORDER, MARGIN, type Picture, TITLE_TONES } from '../formats/png/palette.ts'
import { pointOf } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { isPlain } from '../maze/moves.ts'
import type { Route } from '../solve/route.ts'
import { annotationsOf, BORDER_WIDTH, costShownOn, type Label, type Shape } from './drawing.ts'
import { fitHeading } from './heading.ts'
import { type CanvasMaker, type Lettering, setLine } from './lettering.ts'
import { inkShape } from './png/ink.ts'
import { SMOOTH_LETTERS_FROM, smoothLetters } from './png/letters.ts'
import { paintOnCanvas } from './png/painted.ts'
import { layOutOnScreen, lookOnScreen, TITLE_BASELINE, TITLE_SIZE } from './screen.ts'

export interface PngOptions {
  /** The pixels from one cell to the next. The picture is then plain, for a program to sample. */
  readonly cellSize?: number
  /** Sets the title. A browser needs none. */
  readonly createCanvas?: CanvasMaker
}

export function writePng(maze: Maze, route: Route | null, options: PngOptions): Uint8Array {
  if (!isPlain(maze)) return paintOnCanvas(maze, route, options.cellSize, options.createCanvas)
  if (options.cellSize !== undefined) return paintPlainPng(maze, route, options.cellSize)
  const grid = paintGround(maze)
  const look = lookOnScreen(grid.pitch)
  for (const shape of annotationsOf(maze, route, look)) inkShape(grid, shape)
  const side = grid.pitch - grid.wall
  paintMarkers(grid, maze, side >= SMOOTH_LETTERS_FROM ? { paintLetter: smoothLetters(side) } : {})
  if (look.numbered) inkShape(grid, costsOnMarkers(maze))
  return encodePng(maze, grid, withMargin(maze, grid, options.createCanvas) ?? grid)
}

/** A PNG's marker fills its cell and has its letter in the middle, so its cost goes in a corner. */
function costsOnMarkers(maze: Maze): Shape {
  const labels = [...markersOf(maze).keys()].flatMap((index): Label[] => {
    const [[x, y], cost] = [pointOf(maze, index), costShownOn(maze, index)]
    return cost ? [{ text: cost, centre: [x + 0.88, y + 0.84], size: 0.2 }] : []
  })
  return { kind: 'labels', colour: INKS.cost, labels }
}

/** Null if the picture would then be too large to read back. */
function withMargin({ title }: Maze, grid: Grid, createCanvas?: CanvasMaker): Picture | null {
  const border = grid.wall > 0 ? 0 : Math.max(1, Math.round(BORDER_WIDTH * grid.pitch))
  const framed = { width: grid.width + 2 * border, height: grid.height + 2 * border }
  const heading = fitHeading(title, layOutOnScreen(framed, true).inner, TITLE_SIZE)
  const lettering = heading.text
    ? setLine(heading.text, Math.ceil(heading.size), createCanvas)
    : null
  const { width, height, left, top } = layOutOnScreen(framed, lettering !== null)
  if (Math.max(width, height) > MAX_PICTURE_SIDE) return null

  const picture = { width, height, tones: new Uint8Array(width * height).fill(MARGIN) }
  if (lettering) paintTitle(picture, lettering, top - 1)
  for (let y = 0, at = top * width + left; y < framed.height; y++, at += width) {
    picture.tones.fill(BORDER, at, at + framed.width)
    const from = (y - border) * grid.width
    if (from >= 0) picture.tones.set(grid.tones.subarray(from, from + grid.width), at + border)
  }
  return picture
}

/** It stays above row `end`, since a clear row is what tells a reader where the maze begins. */
function paintTitle({ width, tones }: Picture, lettering: Lettering, end: number): void {
  const left = Math.round((width - lettering.length) / 2)
  const top = TITLE_BASELINE - lettering.baseline
  for (let y = Math.max(0, top); y < Math.min(end, top + lettering.height); y++) {
    for (let x = Math.max(0, left); x < Math.min(width, left + lettering.width); x++) {
      const shade = Math.round((lettering.coverAt(x - left, y - top) / 255) * TITLE_TONES.length)
      if (shade > 0) tones[y * width + x] = TITLE_TONES[shade - 1]
    }
  }
}
