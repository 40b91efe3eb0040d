// The rim is where the maze ends: at the grid's border, or beside a cell that is outside the maze.

import { CLOCKWISE, type Direction } from './direction.ts'
import type { Point } from './geometry.ts'
import { NOWHERE } from './grid/grid.ts'
import { gridOf } from './grid/list.ts'
import { sidesTowards } from './grid/plane.ts'
import { isOutside, type Maze } from './maze.ts'

export function isRim(maze: Maze, index: number, side: number): boolean {
  const next = gridOf(maze).neighbour(index, side)
  return next === NOWHERE || isOutside(maze, next)
}

export interface Gap<Side = number> {
  readonly index: number
  readonly side: Side
}

// On a square, left before up, down and right, and the other way round.
const ENTRANCE: Point = [-1, -0.1]
const EXIT: Point = [1, 0.1]

/** Where a thin-wall maze is drawn with its rim open: by the start and by each goal on it. */
export function rimGaps(maze: Maze): Gap[] {
  if (maze.kind !== 'thin') return []
  const grid = gridOf(maze)
  const gapBy = (index: number, heading: Point): Gap[] => {
    let side = grid.countSides(index) - 1
    while (side >= 0 && !isRim(maze, index, side)) side--
    if (side < 0) return []
    const open = sidesTowards(grid, index, heading).filter((one) => isRim(maze, index, one))
    return [{ index, side: open[0] }]
  }
  return [...gapBy(maze.start, ENTRANCE), ...maze.goals.flatMap((goal) => gapBy(goal, EXIT))]
}

/** `rimGaps`, for code that is about square mazes alone. */
export function borderGaps(maze: Maze): Gap<Direction>[] {
  return rimGaps(maze).map(({ index, side }) => ({ index, side: CLOCKWISE[side] }))
}

/**
 * For one maze: whether a cell of it draws a line on a side. That is its rim but for the gaps, and
 * the thin walls that it owns, so each line is drawn once.
 */
export function wallTest(maze: Maze): (index: number, side: number) => boolean {
  const grid = gridOf(maze)
  const gaps = new Set(rimGaps(maze).map(({ index, side }) => index * 8 + side))
  return (index, side) => {
    if (isOutside(maze, index)) return false
    const next = grid.neighbour(index, side)
    if (next === NOWHERE || isOutside(maze, next)) return !gaps.has(index * 8 + side)
    return (
      grid.ownerOf(index, next) === index &&
      (maze.cells[index] & grid.wallBetween(index, next)) !== 0
    )
  }
}
