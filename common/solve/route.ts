import { CLOCKWISE } from '../maze/direction.ts'
import { isSolid, type Maze, terrainAt } from '../maze/maze.ts'
import { activeTeleporter, move, NOWHERE } from '../maze/moves.ts'
import { distancesToGoal, UNREACHED } from './distances.ts'

export interface Route {
  /** From the start to a goal. A jump lists T and then L. */
  readonly cells: Int32Array
  /** Moves made. The jump is not one. */
  readonly steps: number
  readonly cost: number
  /** Where T stands in `cells`, if the route jumps. */
  readonly jumpAt: number | null
}

export type RouteLength = Pick<Route, 'steps' | 'cost'>

/** The route of least cost. Among equals, the one that first prefers right, down, left, then up. */
export function findRoute(maze: Maze): Route | null {
  if (isSolid(maze, maze.start)) return null
  return walkDownhill(maze, distancesToGoal(maze, maze.start))
}

/** The shortest route, given `distancesToGoal`. */
export function walkDownhill(maze: Maze, distances: Int32Array): Route | null {
  const cost = distances[maze.start]
  if (cost === UNREACHED) return null
  const teleporter = activeTeleporter(maze)
  const cells = [maze.start]
  let jumpAt: number | null = null
  let here = maze.start
  while (here === teleporter?.from || distances[here] > 0) {
    if (here === teleporter?.from) {
      jumpAt = cells.length - 1
      here = teleporter.to
    } else {
      here = firstDownhill(maze, distances, here)
    }
    cells.push(here)
  }
  const steps = cells.length - (jumpAt === null ? 1 : 2)
  return { cells: Int32Array.from(cells), steps, cost, jumpAt }
}

function firstDownhill(maze: Maze, distances: Int32Array, here: number): number {
  for (const direction of CLOCKWISE) {
    const next = move(maze, here, direction)
    if (next === NOWHERE || distances[next] === UNREACHED) continue
    if (distances[next] + terrainAt(maze, next) === distances[here]) return next
  }
  throw new Error(`The distances do not belong to this maze: cell ${here} has no way down.`)
}

/** The number shown on `route.cells[position]`. The start has 0, and L shares the number of T. */
export function stepNumber(route: Route, position: number): number {
  return route.jumpAt !== null && position > route.jumpAt ? position - 1 : position
}
