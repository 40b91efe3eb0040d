import { FLOOR, OUTSIDE } from '../../maze/cell.ts'
import { NOWHERE } from '../../maze/grid/grid.ts'
import { type Frame, gridOf } from '../../maze/grid/list.ts'
import { isCutOut, isOutside, type Maze } from '../../maze/maze.ts'
import { DisjointSets } from '../sets.ts'
import { tooSmall } from './silhouette.ts'

/** A smaller piece is a speck of dust in the picture. */
const LEAST_PIECE = 3

/**
 * Makes a shape one piece, so that a maze can run through all of it. Specks go, and the other
 * pieces, such as the letters of a word, are joined by short bridges of floor.
 */
export function joinPieces(maze: Frame & Pick<Maze, 'cells'>): void {
  if (!isCutOut(maze)) return
  const { cells } = maze
  const grid = gridOf(maze)
  const forEachNeighbour = (index: number, visit: (next: number) => void): void => {
    for (let side = 0, sides = grid.countSides(index); side < sides; side++) {
      const next = grid.neighbour(index, side)
      if (next !== NOWHERE) visit(next)
    }
  }
  const pieces = new DisjointSets(cells.length)
  const inside = Int32Array.from(cells.keys()).filter((index) => !isOutside(maze, index))
  for (const index of inside)
    forEachNeighbour(index, (next) => isOutside(maze, next) || pieces.join(index, next))
  const largest = inside.reduce((most, index) => Math.max(most, pieces.sizeOf(index)), 0)
  if (largest < 2) throw tooSmall()

  // All pieces grow outwards together. Where two meet first, the ways by which they came are a bridge.
  const queue = new Int32Array(cells.length)
  const cameFrom = new Int32Array(cells.length).fill(NOWHERE)
  let size = 0
  for (const index of inside) {
    if (pieces.sizeOf(index) < Math.min(largest, LEAST_PIECE)) cells[index] = OUTSIDE
    else queue[size++] = cameFrom[index] = index
  }
  const origins = cameFrom.slice()
  const bridge = (from: number): void => {
    for (let at = from; isOutside(maze, at); at = cameFrom[at]) cells[at] = FLOOR
  }
  for (let at = 0; at < size; at++) {
    const index = queue[at]
    forEachNeighbour(index, (next) => {
      if (cameFrom[next] === NOWHERE) {
        cameFrom[next] = index
        origins[next] = origins[index]
        queue[size++] = next
      } else if (pieces.join(origins[index], origins[next])) {
        bridge(index)
        bridge(next)
      }
    })
  }
}
