import type { Grid } from './grid.ts'
import type { Random } from './random.ts'

const DX = [1, 0, -1, 0]
const DY = [0, 1, 0, -1]
const JOINED = 4

/** Joins cells by loop-erased random walks, which makes every spanning tree equally likely. */
export function wilson(grid: Grid, random: Random): void {
  const { width, height } = grid
  // The direction in which a walk last left each cell. Overwriting it is what erases a loop.
  const exits = new Uint8Array(grid.cells.length)
  // Any root gives the same odds, and walks find the centre soonest.
  exits[(height >> 1) * width + (width >> 1)] = JOINED
  for (let first = 0; first < exits.length; first++) {
    walkToTree(grid, exits, first, random)
    for (let index = first; exits[index] !== JOINED; ) {
      const next = index + DY[exits[index]] * width + DX[exits[index]]
      grid.open(index, next)
      exits[index] = JOINED
      index = next
    }
  }
}

function walkToTree(
  { width, height }: Grid,
  exits: Uint8Array,
  from: number,
  random: Random,
): void {
  let x = from % width
  let y = Math.floor(from / width)
  while (exits[y * width + x] !== JOINED) {
    const direction = random.below(4)
    const nextX = x + DX[direction]
    const nextY = y + DY[direction]
    if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue
    exits[y * width + x] = direction
    x = nextX
    y = nextY
  }
}
