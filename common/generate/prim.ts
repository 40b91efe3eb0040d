import { NOWHERE } from '../maze/moves.ts'
import type { Carving } from './carving.ts'
import type { Random } from './random.ts'

const UNSEEN = 0
const FRONTIER = 1
const JOINED = 2

/** Grows from one cell, each time joining a random cell of the frontier. */
export function prim(carving: Carving, random: Random): void {
  const states = new Uint8Array(carving.cells.length)
  const frontier = new Int32Array(carving.cells.length)
  let size = 0
  const isJoined = (index: number): boolean => states[index] === JOINED
  const discover = (index: number): void => {
    if (states[index] !== UNSEEN) return
    states[index] = FRONTIER
    frontier[size++] = index
  }

  discover(carving.randomCell(random))
  while (size > 0) {
    const slot = random.below(size)
    const index = frontier[slot]
    frontier[slot] = frontier[--size]
    const anchor = carving.pickNeighbour(index, random, isJoined)
    if (anchor !== NOWHERE) carving.open(anchor, index)
    states[index] = JOINED
    carving.forEachNeighbour(index, discover)
  }
}
