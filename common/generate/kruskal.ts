import { MOST_WAYS } from '../maze/moves.ts'
import type { Carving } from './carving.ts'
import type { Random } from './random.ts'
import { DisjointSets } from './sets.ts'

/** Takes the walls in random order, and opens each that parts two cells not yet connected. */
export function kruskal(carving: Carving, random: Random): void {
  const sets = new DisjointSets(carving.cells.length)
  for (const wall of shuffledWalls(carving, random)) {
    const index = Math.floor(wall / MOST_WAYS)
    const next = carving.grid.neighbour(index, wall % MOST_WAYS)
    if (sets.join(index, next)) carving.open(index, next)
  }
}

/** A wall is its cell's index times `MOST_WAYS`, plus its side. */
function shuffledWalls(carving: Carving, random: Random): Int32Array {
  // No cell owns more than three. Memory that is never written costs nothing.
  const walls = new Int32Array(3 * carving.cells.length)
  let count = 0
  carving.forEachEdge((index, _next, side) => {
    const slot = random.below(count + 1)
    walls[count++] = walls[slot]
    walls[slot] = index * MOST_WAYS + side
  })
  return walls.subarray(0, count)
}
