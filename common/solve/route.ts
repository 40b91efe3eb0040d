import { isSolid, type Maze } from '../maze/maze.ts'
import { activeTeleporter, forEachMove, hasFourMoves, NOWHERE } from '../maze/moves.ts'
import { type Costs, distancesToGoal, isDownhill } from './costs.ts'
import { DistanceField } from './distance-field.ts'
import { UNREACHED } from './distances.ts'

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

/** The route of least cost. Among equals, the one that first prefers the earlier way, clockwise. */
export function findRoute(maze: Maze): Route | null {
  if (isSolid(maze, maze.start)) return null
  return walkDownhill(maze, distancesToGoal(maze, maze.start))
}

/** The shortest route, given `distancesToGoal`. */
export function walkDownhill(maze: Maze, distances: Costs): Route | null {
  const cost = distances[maze.start]
  if (cost === UNREACHED) return null
  const pair = activeTeleporter(maze)
  const field = hasFourMoves(maze) && new DistanceField(maze, distances as Int32Array)
  // Every step costs something, and no cell comes twice.
  const cells = new Int32Array(Math.min(Math.floor(cost) + 2, maze.cells.length))
  let length = 0
  for (let here = maze.start; here !== NOWHERE; ) {
    cells[length++] = here
    if (field) here = field.next(here)
    else here = here === pair?.from ? pair.to : firstDownhill(maze, distances, here)
  }
  const walked = cells.slice(0, length)
  return routeThrough(walked, cost, pair ? walked.indexOf(pair.from) : -1)
}

function firstDownhill(maze: Maze, distances: Costs, here: number): number {
  let first = NOWHERE
  forEachMove(maze, here, (next, way) => {
    if (first === NOWHERE && isDownhill(maze, distances, here, next, way)) first = next
  })
  return first
}

/** `jumpAt` is where T stands in `cells`, or -1. */
export function routeThrough(cells: Int32Array, cost: number, jumpAt: number): Route {
  const jumps = jumpAt >= 0
  return { cells, steps: cells.length - (jumps ? 2 : 1), cost, jumpAt: jumps ? jumpAt : null }
}

export function sameRoute(a: Route | null, b: Route | null): boolean {
  if (!a || !b) return a === b
  if (a.cost !== b.cost || a.steps !== b.steps || a.jumpAt !== b.jumpAt) return false
  if (a.cells === b.cells) return true
  for (let at = 0; at < a.cells.length; at++) if (a.cells[at] !== b.cells[at]) return false
  return true
}

/** The number shown on `route.cells[position]`. The start has 0, and L shares the number of T. */
export function stepNumber(route: Route, position: number): number {
  return route.jumpAt !== null && position > route.jumpAt ? position - 1 : position
}
