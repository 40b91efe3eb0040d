import type { Edge } from '../draw/edges.ts'
import { WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { pointOf } from '../maze/geometry.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import { activeTeleporter, NOWHERE } from '../maze/moves.ts'
import { BucketQueue } from './queue.ts'

export interface Walls {
  /** Solid cells, by index. */
  readonly cells: readonly number[]
  readonly edges: readonly Edge[]
}

const NEVER = 2 ** 31 - 1
/** One move meets at most a thin wall and a solid cell. */
const MOST_WALLS_A_MOVE = 2

/**
 * The fewest solid cells and thin walls whose removal opens a route, counting a wall on the start
 * or the goal. None if there is a route. An answer always exists: a bare grid of 2×2 or more has a
 * way around T from wherever L is.
 *
 * Generated mazes depend on which of several equal answers this gives, so that must not change.
 */
export function fewestWalls(maze: Maze): Walls {
  const { width, cells } = maze
  const teleporter = activeTeleporter(maze)
  const goals = new Set(maze.goals)
  const broken = new Int32Array(cells.length).fill(NEVER)
  const cameFrom = new Int32Array(cells.length)
  const queue = new BucketQueue(MOST_WALLS_A_MOVE)
  let here = NOWHERE
  let brokenHere = 0

  const offer = (next: number, thinWall: number): void => {
    const count = brokenHere + (thinWall ? 1 : 0) + (isSolid(maze, next) ? 1 : 0)
    if (count >= broken[next]) return
    broken[next] = count
    cameFrom[next] = here
    queue.add(next, count)
  }

  offer(maze.start, 0)
  queue.drain((index, count) => {
    if (count > broken[index]) return false
    here = index
    brokenHere = count
    if (goals.has(index)) return true
    if (index === teleporter?.from) {
      offer(teleporter.to, 0)
      return false
    }
    const x = index % width
    if (x + 1 < width) offer(index + 1, cells[index] & WALL_RIGHT)
    if (index + width < cells.length) offer(index + width, cells[index] & WALL_BELOW)
    if (x > 0) offer(index - 1, cells[index - 1] & WALL_RIGHT)
    if (index >= width) offer(index - width, cells[index - width] & WALL_BELOW)
    return false
  })
  return wallsOnTheWay(maze, here, cameFrom)
}

function wallsOnTheWay(maze: Maze, goal: number, cameFrom: Int32Array): Walls {
  const jumpsFrom = activeTeleporter(maze)?.from
  const cells: number[] = []
  const edges: Edge[] = []
  for (let index = goal; index !== NOWHERE; index = cameFrom[index]) {
    if (isSolid(maze, index)) cells.push(index)
    const previous = cameFrom[index]
    if (previous === NOWHERE || previous === jumpsFrom) continue
    const owner = Math.min(index, previous)
    const wall = Math.abs(index - previous) === 1 ? WALL_RIGHT : WALL_BELOW
    if (maze.cells[owner] & wall) edges.push({ cell: pointOf(maze, owner), wall })
  }
  return { cells: cells.reverse(), edges: edges.reverse() }
}
