// A mouse moves among points half a cell apart, with y downward. Cell (x, y) has its centre at
// (2x + 1, 2y + 1). A point with one even coordinate is the middle of an edge; with two, a post.

import { indexOf, isInBounds, type Point, pointOf, type Size } from '../maze/geometry.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import { move, NOWHERE } from '../maze/moves.ts'

/** Eighths of a turn, clockwise: 0 is up (north), 2 right, 4 down and 6 left. */
export type Heading = number

export const NORTH: Heading = 0

const OFFSETS: readonly Point[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
]

export function turned(heading: Heading, eighths: number): Heading {
  return (heading + eighths + OFFSETS.length) % OFFSETS.length
}

export function halfStep([x, y]: Point, heading: Heading): Point {
  const [dx, dy] = OFFSETS[heading]
  return [x + dx, y + dy]
}

export function centreOf(size: Size, cell: number): Point {
  const [x, y] = pointOf(size, cell)
  return [2 * x + 1, 2 * y + 1]
}

/** The cell of a mouse that has moved to `point`. On an edge, the one that it is entering. */
export function cellEntered(size: Size, point: Point, heading: Heading): number {
  const [x, y] = point.map((at, axis) => (at % 2 ? at : at + OFFSETS[heading][axis]) >> 1)
  return indexOf(size, [x, y])
}

/** What stands at a point. The border and the sides of a solid cell are walls. */
export function obstacleAt(maze: Maze, [x, y]: Point): 'wall' | 'post' | null {
  if (x % 2 === y % 2) return x % 2 ? null : 'post'
  const before: Point = [(x - 1) >> 1, (y - 1) >> 1]
  if (!isInBounds(maze, before)) return 'wall'
  const cell = indexOf(maze, before)
  return isSolid(maze, cell) || move(maze, cell, x % 2 ? 'down' : 'right') === NOWHERE
    ? 'wall'
    : null
}

/** Turns a cell's coordinates into those of mms, where (0,0) is the bottom left, or back. */
export function flipped({ height }: Size, [x, y]: Point): Point {
  return [x, height - 1 - y]
}
