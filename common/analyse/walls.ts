import type { Edge } from '../draw/edges.ts'
import { pointOf } from '../maze/geometry.ts'
import { gridOf } from '../maze/grid/list.ts'
import { isOutside, isSolid, type Maze } from '../maze/maze.ts'
import { activeTeleporter, hasWallBetween, NOWHERE } from '../maze/moves.ts'
import { BucketQueue } from '../solve/queue.ts'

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
 * or the goal. None if there is a route. Null if no removal would help: cells outside the maze
 * may part the ends, and T may block the only way. A diagonal never opens a route that 4 moves lack,
 * except one past T, which this leaves out.
 *
 * Generated mazes depend on which of several equal answers this gives, so that must not change.
 */
export function fewestWalls(maze: Maze): Walls | null {
  const { cells } = maze
  const grid = gridOf(maze)
  const teleporter = activeTeleporter(maze)
  const goals = new Set(maze.goals)
  const broken = new Int32Array(cells.length).fill(NEVER)
  const cameFrom = new Int32Array(cells.length)
  const queue = new BucketQueue(MOST_WALLS_A_MOVE)
  let here = NOWHERE
  let brokenHere = 0

  const offer = (next: number, thinWall: boolean): void => {
    const count = brokenHere + (thinWall ? 1 : 0) + (isSolid(maze, next) ? 1 : 0)
    if (count >= broken[next]) return
    broken[next] = count
    cameFrom[next] = here
    queue.add(next, count)
  }

  offer(maze.start, false)
  queue.drain((index, count) => {
    if (count > broken[index]) return false
    here = index
    brokenHere = count
    if (goals.has(index)) return true
    if (index === teleporter?.from) {
      offer(teleporter.to, false)
      return false
    }
    for (let side = 0, sides = grid.countSides(index); side < sides; side++) {
      const next = grid.neighbour(index, side)
      if (next !== NOWHERE && !isOutside(maze, next)) offer(next, hasWallBetween(maze, index, next))
    }
    return false
  })
  return goals.has(here) ? wallsOnTheWay(maze, here, cameFrom) : null
}

function wallsOnTheWay(maze: Maze, goal: number, cameFrom: Int32Array): Walls {
  const jumpsFrom = activeTeleporter(maze)?.from
  const cells: number[] = []
  const edges: Edge[] = []
  for (let index = goal; index !== NOWHERE; index = cameFrom[index]) {
    if (isSolid(maze, index)) cells.push(index)
    const previous = cameFrom[index]
    if (previous === NOWHERE || previous === jumpsFrom) continue
    const owner = gridOf(maze).ownerOf(index, previous)
    const wall = gridOf(maze).wallBetween(index, previous)
    if (maze.cells[owner] & wall) edges.push({ cell: pointOf(maze, owner), wall })
  }
  return { cells: cells.reverse(), edges: edges.reverse() }
}
