// Finds the route of `findRoute` in time that depends on the cells that it explores, and not on the
// size of the maze. A* finds the least cost. A clockwise depth-first search then leaves out every cell
// that cannot lie on a route of that cost, so the first route that it finds is the canonical one.

import { addCosts } from '../maze/cost.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import { activeTeleporter, costOfMove, forEachMove, NOWHERE } from '../maze/moves.ts'
import { type Route, routeThrough } from '../solve/route.ts'
import { Heap } from './frontier.ts'
import { type Estimate, estimateFor, FEW_GOALS } from './heuristic.ts'

/** Gives up if either search has to explore more than `budget` cells. */
export function guidedRoute(maze: Maze, budget: number): Route | null | 'too-far' {
  if (isSolid(maze, maze.start)) return null
  // The estimate for more goals is a table of the whole maze.
  if (maze.goals.length > FEW_GOALS) return 'too-far'
  const pair = activeTeleporter(maze)
  const teleporter = pair && { from: pair.to, to: pair.from }
  const fromStart = estimateFor({ ...maze, goals: [maze.start], teleporter })
  const toGoal = searchBackwards(maze, fromStart, budget)
  if (toGoal.has(maze.start)) return walkClockwise(maze, toGoal, fromStart, budget)
  return toGoal.size > budget ? 'too-far' : null
}

/**
 * Least costs to a goal. If they include the start's, they include that of every cell whose cost and
 * `fromStart` add up to less.
 */
function searchBackwards(maze: Maze, fromStart: Estimate, budget: number): Map<number, number> {
  const { from: teleporter = NOWHERE, to: landing = NOWHERE } = activeTeleporter(maze) ?? {}
  // Among equals the cell nearest the start as the crow flies goes first. It meets the fewest dead ends.
  const beeline = estimateFor({ ...maze, goals: [maze.start], teleporter: null }, 'euclidean')
  const offered = new Map<number, number>()
  const known = new Map<number, number>()
  const frontier = new Heap()
  const offer = (cell: number, cost: number): void => {
    if (cost >= (offered.get(cell) ?? Infinity)) return
    offered.set(cell, cost)
    frontier.push(cell, addCosts(cost, fromStart(cell)), beeline(cell))
  }

  for (const goal of maze.goals) if (!isSolid(maze, goal)) offer(goal, 0)
  while (frontier.size > 0 && known.size <= budget && !known.has(maze.start)) {
    const here = frontier.pop()
    if (known.has(here)) continue
    const cost = offered.get(here) as number
    known.set(here, cost)
    if (here === landing) offer(teleporter, cost)
    forEachMove(maze, here, (next, way) => {
      // Nobody steps off T.
      if (next !== teleporter) offer(next, addCosts(cost, costOfMove(maze, here, way)))
    })
  }
  return known
}

/**
 * A cell that A* has not reached can lie on a shortest route only if the walk has come to it with no
 * detour at all. So every cell is entered at its least cost, and never needs a second try.
 */
function walkClockwise(
  maze: Maze,
  toGoal: ReadonlyMap<number, number>,
  fromStart: Estimate,
  budget: number,
): Route | 'too-far' {
  const { from: teleporter = NOWHERE, to: landing = NOWHERE } = activeTeleporter(maze) ?? {}
  const least = toGoal.get(maze.start) as number
  const estimate = estimateFor(maze)
  const mayBeOnRoute = (cell: number, cost: number): boolean => {
    const rest = toGoal.get(cell)
    if (rest !== undefined) return addCosts(cost, rest) === least
    return cost === fromStart(cell) && addCosts(cost, estimate(cell)) <= least
  }
  const entered = new Set([maze.start])
  const path = [{ cell: maze.start, cost: 0 }]

  while (entered.size <= budget) {
    const depth = path.length
    const { cell: here, cost } = path[depth - 1]
    if (maze.goals.includes(here)) {
      const cells = Int32Array.from(path.map(({ cell }) => cell))
      return routeThrough(cells, least, cells.indexOf(teleporter))
    }
    const tryCell = (cell: number, total: number): void => {
      if (path.length > depth || entered.has(cell) || !mayBeOnRoute(cell, total)) return
      entered.add(cell)
      path.push({ cell, cost: total })
    }
    if (here === teleporter) tryCell(landing, cost)
    else
      forEachMove(maze, here, (next, way) =>
        tryCell(next, addCosts(cost, costOfMove(maze, next, way))),
      )
    if (path.length === depth) path.pop()
  }
  return 'too-far'
}
