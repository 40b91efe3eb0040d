import { MAX_COST, TERRAIN, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import type { Maze } from '../maze/maze.ts'
import { activeTeleporter, NOWHERE } from '../maze/moves.ts'

export const UNREACHED = -1

/** Keys in the queue differ by at most `MAX_COST`, so a ring this long never overlaps itself. */
const RING = MAX_COST + 1

/**
 * The least cost from each cell to a goal, or `UNREACHED`. T has the distance of L.
 *
 * With `until`, the search stops once that cell is known; every nearer cell is known by then.
 *
 * This is Dijkstra's algorithm, backwards, on a ring of buckets. A cell is queued under its distance
 * plus its own cost, which is the distance it offers to every neighbour. The first offer that a cell
 * gets is therefore its best, and no cell is queued twice.
 */
export function distancesToGoal(maze: Maze, until: number = NOWHERE): Int32Array {
  const { width, cells } = maze
  const { from: teleporter, to: landing } = activeTeleporter(maze) ?? { from: NOWHERE, to: NOWHERE }
  const distances = new Int32Array(cells.length).fill(UNREACHED)
  const buckets: number[][] = Array.from({ length: RING }, () => [])
  const sizes = new Int32Array(RING)
  let queued = 0

  const settle = (index: number, distance: number): void => {
    const slot = (distance + (cells[index] & TERRAIN)) % RING
    distances[index] = distance
    buckets[slot][sizes[slot]++] = index
    queued++
    if (index === landing) settle(teleporter, distance)
  }
  const offer = (index: number, distance: number): void => {
    // Nobody steps off T, so its neighbours tell nothing about its distance.
    if (distances[index] === UNREACHED && cells[index] & TERRAIN && index !== teleporter) {
      settle(index, distance)
    }
  }

  for (const goal of maze.goals) offer(goal, 0)
  for (let distance = 1; queued > 0; distance++) {
    if (until !== NOWHERE && distances[until] !== UNREACHED) break
    const slot = distance % RING
    const bucket = buckets[slot]
    const size = sizes[slot]
    for (let i = 0; i < size; i++) {
      const index = bucket[i]
      const x = index % width
      const below = index + width
      if (x + 1 < width && !(cells[index] & WALL_RIGHT)) offer(index + 1, distance)
      if (below < cells.length && !(cells[index] & WALL_BELOW)) offer(below, distance)
      if (x > 0 && !(cells[index - 1] & WALL_RIGHT)) offer(index - 1, distance)
      if (index >= width && !(cells[index - width] & WALL_BELOW)) offer(index - width, distance)
    }
    sizes[slot] = 0
    queued -= size
  }
  return distances
}
