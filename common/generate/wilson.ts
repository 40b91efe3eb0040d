import type { Carving } from './carving.ts'
import type { Random } from './random.ts'

const JOINED = 255

/** Joins cells by loop-erased random walks, which makes every spanning tree equally likely. */
export function wilson(carving: Carving, random: Random): void {
  const { grid } = carving
  // The side by which a walk last left each cell. Overwriting it is what erases a loop.
  const exits = new Uint8Array(carving.cells.length)
  // Any root gives the same odds, and walks find the centre soonest.
  const centre = grid.cellAt(grid.extent.width / 2, grid.extent.height / 2)
  exits[carving.has(centre) ? centre : carving.randomCell(random)] = JOINED
  for (let first = 0; first < exits.length; first++) {
    if (!carving.has(first)) continue
    walkToTree(carving, exits, first, random)
    for (let index = first; exits[index] !== JOINED; ) {
      const next = grid.neighbour(index, exits[index])
      carving.open(index, next)
      exits[index] = JOINED
      index = next
    }
  }
}

function walkToTree(carving: Carving, exits: Uint8Array, from: number, random: Random): void {
  const { grid } = carving
  for (let index = from; exits[index] !== JOINED; ) {
    const side = random.below(grid.countSides(index))
    const next = grid.neighbour(index, side)
    if (!carving.has(next)) continue
    exits[index] = side
    index = next
  }
}
