import { NOWHERE } from '../maze/moves.ts'
import type { Grid } from './grid.ts'
import type { Random } from './random.ts'

/** Depth-first search: wander into fresh cells, and back up when there are none. */
export function backtracker(grid: Grid, random: Random): void {
  const visited = new Uint8Array(grid.cells.length)
  const isFresh = (index: number): boolean => !visited[index]
  const trail = new Int32Array(grid.cells.length)
  trail[0] = random.below(trail.length)
  visited[trail[0]] = 1
  for (let depth = 0; depth >= 0; ) {
    const next = grid.pickNeighbour(trail[depth], random, isFresh)
    if (next === NOWHERE) {
      depth--
    } else {
      grid.open(trail[depth], next)
      visited[next] = 1
      trail[++depth] = next
    }
  }
}
