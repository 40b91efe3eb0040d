import { MAX_COST } from '../maze/cell.ts'
import { isSolid, type Maze, terrainAt } from '../maze/maze.ts'
import { activeTeleporter } from '../maze/moves.ts'
import { UNREACHED } from '../solve/distances.ts'
import { forEachExit } from './exits.ts'
import { BucketQueue } from './queue.ts'

/**
 * The least cost from the start to each cell, or `UNREACHED`. The only way out of T is the jump.
 * Goals do not end this search: a corridor behind one is not cut off.
 */
export function distancesFromStart(maze: Maze): Int32Array {
  const distances = new Int32Array(maze.cells.length).fill(UNREACHED)
  const teleporter = activeTeleporter(maze)
  const queue = new BucketQueue(MAX_COST)
  let current = 0

  const offer = (index: number, distance: number): void => {
    if (distances[index] !== UNREACHED && distances[index] <= distance) return
    distances[index] = distance
    queue.add(index, distance)
  }
  const enter = (next: number): void => offer(next, current + terrainAt(maze, next))

  if (!isSolid(maze, maze.start)) offer(maze.start, 0)
  queue.drain((index, distance) => {
    current = distance
    if (index === teleporter?.from) offer(teleporter.to, distance)
    else forEachExit(maze, index, enter)
    return false
  })
  return distances
}
