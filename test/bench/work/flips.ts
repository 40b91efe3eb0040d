import { Random } from '../../../common/generate/random.ts'
import { FLOOR } from '../../../common/maze/cell.ts'
import { areaBetween, pointOf } from '../../../common/maze/geometry.ts'
import { findRoute } from '../../../common/solve/route.ts'

/** Where a maze may be edited. */
export const PLACES = {
  anywhere: (maze) => Int32Array.from(maze.cells.keys()),
  'on the route': (maze) => findRoute(maze).cells,
}

/** Seeded cells to flip, never the ends. Each comes twice, so that the second flip undoes the first. */
export function chooseFlips(cells, count) {
  const random = new Random(1)
  const chosen = Array.from({ length: count / 2 }, () => cells[1 + random.below(cells.length - 2)])
  return chosen.flatMap((cell) => [cell, cell])
}

/** Turns floor into wall or wall into floor, and returns the changed areas. */
export function flip(maze, cell) {
  maze.cells[cell] ^= FLOOR
  return [areaBetween(pointOf(maze, cell), pointOf(maze, cell))]
}
