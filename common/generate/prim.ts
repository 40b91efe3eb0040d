import { NOWHERE } from '../maze/moves.ts'
import type { Grid } from './grid.ts'
import type { Random } from './random.ts'

const OUTSIDE = 0
const FRONTIER = 1
const JOINED = 2

/** Grows from one cell, each time joining a random cell of the frontier. */
export function prim(grid: Grid, random: Random): void {
  const states = new Uint8Array(grid.cells.length)
  const frontier = new Int32Array(grid.cells.length)
  let size = 0
  const isJoined = (index: number): boolean => states[index] === JOINED
  const discover = (index: number): void => {
    if (states[index] !== OUTSIDE) return
    states[index] = FRONTIER
    frontier[size++] = index
  }

  discover(random.below(states.length))
  while (size > 0) {
    const slot = random.below(size)
    const index = frontier[slot]
    frontier[slot] = frontier[--size]
    const anchor = grid.pickNeighbour(index, random, isJoined)
    if (anchor !== NOWHERE) grid.open(anchor, index)
    states[index] = JOINED
    grid.forEachNeighbour(index, discover)
  }
}
