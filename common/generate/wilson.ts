import type { Carving } from './carving.ts'
import type { Random } from './random.ts'

const JOINED = 255
/** By side: right, down, left and up. */
const [ACROSS, DOWN] = [Int8Array.of(1, 0, -1, 0), Int8Array.of(0, 1, 0, -1)]

/** Joins cells by loop-erased random walks, which makes every spanning tree equally likely. */
export function wilson(carving: Carving, random: Random): void {
  const { grid } = carving
  // The side by which a walk last left each cell. Overwriting it is what erases a loop.
  const exits = new Uint8Array(carving.cells.length)
  // Any root gives the same odds, and walks find the centre soonest.
  const centre = grid.cellAt(grid.extent.width / 2, grid.extent.height / 2)
  exits[carving.has(centre) ? centre : carving.randomCell(random)] = JOINED
  const walk = carving.isRectangle ? walkInRectangle : walkToTree
  for (let first = 0; first < exits.length; first++) {
    if (!carving.has(first)) continue
    walk(carving, exits, first, random)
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

/**
 * The same walk with no branch to guess wrong. On a strip it takes about the square of the length in
 * steps, and the seed fixes every one. A step into the border stays put, and a later exit replaces it.
 */
function walkInRectangle({ grid }: Carving, exits: Uint8Array, from: number, random: Random): void {
  const { width, height } = grid
  let x = from % width
  let y = (from - x) / width
  for (let index = from; exits[index] !== JOINED; index = y * width + x) {
    const side = random.below(4)
    exits[index] = side
    x = clamped(x + ACROSS[side], width - 1)
    y = clamped(y + DOWN[side], height - 1)
  }
}

/** For a value that is at most one outside 0 to `most`. */
function clamped(value: number, most: number): number {
  return value - (value >> 31) + ((most - value) >> 31)
}
