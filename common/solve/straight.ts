import * as bits from '../maze/cell.ts'
import { pointOf } from '../maze/geometry.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import { isSimpleSquare } from '../maze/moves.ts'
import { type Route, routeThrough } from './route.ts'

// V8 compiles a module's own constants into a loop, but looks up imported ones each time.
const [FLOOR, TERRAIN] = [bits.FLOOR, bits.TERRAIN]

/** A move towards the goal, and how many of them the route needs. */
interface Axis {
  readonly step: number
  readonly count: number
  /** The wall that would stop it, and the offset of the cell that holds that wall. */
  readonly wall: number
  readonly owner: number
}

/**
 * The shortest route, if one keeps to plain floor and never moves away from the goal. Nothing can
 * beat such a route, so the first that a clockwise depth-first search finds is the canonical one.
 * It looks only between the start and the goal, and only in a maze that `isSimpleSquare`.
 */
export function straightRoute(maze: Maze, mostDeadEnds: number): Route | null {
  const { cells, start } = maze
  if (!isSimpleSquare(maze) || isSolid(maze, start)) return null
  const [first, second] = axesOf(maze)
  const steps = first.count + second.count
  const path = new Int32Array(steps + 1)
  // A cell is named by its moves along each axis. Those that lead nowhere are not entered again.
  const isDeadEnd = new Uint8Array((first.count + 1) * (second.count + 1))
  const stride = first.count + 1
  path[0] = start
  for (let along = 0, across = 0, deadEnds = 0; along + across < steps; ) {
    const here = path[along + across]
    const place = across * stride + along
    if (along < first.count && !isDeadEnd[place + 1] && isOpen(cells, here, first)) {
      path[++along + across] = here + first.step
    } else if (across < second.count && !isDeadEnd[place + stride] && isOpen(cells, here, second)) {
      path[along + ++across] = here + second.step
    } else {
      if (here === start || ++deadEnds > mostDeadEnds) return null
      isDeadEnd[place] = 1
      if (here - path[along + across - 1] === first.step) along--
      else across--
    }
  }
  return routeThrough(path, steps, -1)
}

/** The two moves towards the goal, in clockwise order from the right. */
function axesOf(maze: Maze): [Axis, Axis] {
  const [x, y] = pointOf(maze, maze.start)
  const [goalX, goalY] = pointOf(maze, maze.goals[0])
  const horizontal = axis(goalX - x, 1, bits.WALL_RIGHT)
  const vertical = axis(goalY - y, maze.width, bits.WALL_BELOW)
  return goalX < x && goalY > y ? [vertical, horizontal] : [horizontal, vertical]
}

function axis(offset: number, unit: number, wall: number): Axis {
  const step = offset < 0 ? -unit : unit
  return { step, count: Math.abs(offset), wall, owner: Math.min(0, step) }
}

function isOpen(cells: Uint8Array, here: number, { step, wall, owner }: Axis): boolean {
  return (cells[here + step] & TERRAIN) === FLOOR && !(cells[here + owner] & wall)
}
