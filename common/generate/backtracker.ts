import { NOWHERE } from '../maze/moves.ts'
import type { Carving } from './carving.ts'
import type { Random } from './random.ts'

/** Depth-first search: wander into fresh cells, and back up when there are none. */
export function backtracker(carving: Carving, random: Random): void {
  const visited = new Uint8Array(carving.cells.length)
  const isFresh = (index: number): boolean => !visited[index]
  const trail = new Int32Array(carving.cells.length)
  trail[0] = carving.randomCell(random)
  visited[trail[0]] = 1
  for (let depth = 0; depth >= 0; ) {
    const next = carving.pickNeighbour(trail[depth], random, isFresh)
    if (next === NOWHERE) {
      depth--
    } else {
      carving.open(trail[depth], next)
      visited[next] = 1
      trail[++depth] = next
    }
  }
}
