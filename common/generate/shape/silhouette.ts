// A shape, apart from any grid.

import { OUTSIDE } from '../../maze/cell.ts'
import { MazeError } from '../../maze/error.ts'
import { fitFrame } from '../../maze/frame.ts'
import { copyArea, type Size, wholeArea } from '../../maze/geometry.ts'
import { NOWHERE } from '../../maze/grid/grid.ts'
import { type Frame, type GridName, gridOf } from '../../maze/grid/list.ts'
import type { Maze } from '../../maze/maze.ts'

/** Plain data. It touches all four of its sides. */
export interface Silhouette extends Size {
  /** 1 where the shape is, row by row. */
  readonly dots: Uint8Array
}

/** The dots that `covers`, without the margin round them. Null if there are none. */
export function traceSilhouette(
  { width, height }: Size,
  covers: (x: number, y: number) => boolean,
): Silhouette | null {
  const dots = new Uint8Array(width * height)
  let [left, top, right, bottom] = [width, height, -1, -1]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!covers(x, y)) continue
      dots[y * width + x] = 1
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, y)
      bottom = y
    }
  }
  if (right < 0) return null
  const size = { width: right - left + 1, height: bottom - top + 1 }
  return { ...size, dots: copyArea(dots, width, { x: left, y: top, ...size }) }
}

/** Turned a quarter clockwise, so that a word runs downwards. */
export function turnedRight({ width, height, dots }: Silhouette): Silhouette {
  const turned = dots.map(
    (_, at) => dots[(height - 1 - (at % height)) * width + Math.floor(at / height)],
  )
  return { width: height, height: width, dots: turned }
}

/** In a small maze, so that hexagons and triangles keep their outlines. */
const MOST_DOTS_A_UNIT = 4

/** The cells of a maze that are not `isOff`. */
export function silhouetteOf(
  maze: Maze,
  isOff: (maze: Maze, index: number) => boolean,
): Silhouette {
  const grid = gridOf(maze)
  const dots = maze.grid === 'square' || maze.height > 256 ? 1 : MOST_DOTS_A_UNIT
  const [width, height] = [grid.extent.width, grid.extent.height].map((side) =>
    Math.ceil(side * dots),
  )
  const shape = traceSilhouette({ width, height }, (x, y) => {
    const index = grid.cellAt((x + 0.5) / dots, (y + 0.5) / dots)
    return index !== NOWHERE && !isOff(maze, index)
  })
  if (shape) return shape
  throw tooSmall()
}

/** The frame whose cells cover about so much of the plane. A round one is as wide as the longer side. */
export function frameCovering(grid: GridName, { width, height }: Size): Frame {
  const sample = fitFrame({ grid, width: 100, height: 100 })
  const { extent } = gridOf(sample)
  const wanted = grid === 'round' ? Math.max(width, height) : height
  return fitFrame({
    grid,
    width: Math.round((width * sample.width) / extent.width),
    height: Math.round((wanted * sample.height) / extent.height),
  })
}

/** In dots: about how thick its parts are, such as the strokes of letters. */
export function strokeOf({ width, dots }: Silhouette): number {
  let [area, outline] = [0, 0]
  for (let at = 0; at < dots.length; at++) {
    if (!dots[at]) continue
    area++
    // Each row and each column leaves the shape as often as it enters it.
    outline += 2 * (Number(at % width === 0 || !dots[at - 1]) + Number(!dots[at - width]))
  }
  return (2 * area) / outline
}

/** In units of the plane. */
const USUAL = { side: 36, shorterSide: 22, stroke: 3, longerSide: 400 }

/** A frame in which the shape can be made out. A block maze needs twice the cells. */
export function frameSuiting(
  shape: Silhouette,
  { grid, kind }: Pick<Maze, 'grid' | 'kind'>,
): Frame {
  const [shorter, longer] = [shape.width, shape.height].sort((a, b) => a - b)
  const wanted = Math.max(
    USUAL.side / longer,
    USUAL.shorterSide / shorter,
    USUAL.stroke / strokeOf(shape),
  )
  const scale = Math.min(wanted, USUAL.longerSide / longer) * (kind === 'block' ? 2 : 1)
  return frameCovering(grid, { width: shape.width * scale, height: shape.height * scale })
}

/** Lays the shape over the middle of the maze, as large as it fits, and takes out the cells off it. */
export function cutToShape(maze: Maze, shape: Silhouette): void {
  const grid = gridOf(maze)
  const { extent } = grid
  const dotsAUnit =
    maze.grid === 'round'
      ? (2 * radiusOf(shape)) / extent.width
      : Math.max(shape.width / extent.width, shape.height / extent.height)
  let kept = 0
  grid.forEachCellIn(wholeArea(extent), (index, column, row) => {
    const centre = grid.centre([column, row])
    const x = Math.floor((centre[0] - extent.width / 2) * dotsAUnit + shape.width / 2 + NUDGE)
    const y = Math.floor((centre[1] - extent.height / 2) * dotsAUnit + shape.height / 2 + NUDGE)
    if (x >= 0 && x < shape.width && shape.dots[y * shape.width + x]) kept++
    else maze.cells[index] = OUTSIDE
  })
  if (kept < 2) throw tooSmall()
}

/** A centre that lies between two dots takes the same one, whatever the rounding. */
const NUDGE = 1e-7

export function tooSmall(): MazeError {
  return new MazeError('The shape covers too few cells. Make the maze larger, or the shape bolder.')
}

/** From its middle to its furthest dot. */
function radiusOf({ width, height, dots }: Silhouette): number {
  let furthest = 0
  for (let at = 0; at < dots.length; at++) {
    const [dx, dy] = [(at % width) + 0.5 - width / 2, Math.floor(at / width) + 0.5 - height / 2]
    if (dots[at]) furthest = Math.max(furthest, dx * dx + dy * dy)
  }
  return Math.sqrt(furthest) + 0.5
}
