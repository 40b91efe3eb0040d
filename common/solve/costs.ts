import { MAX_COST } from '../maze/cell.ts'
import { addCosts, diagonalCost } from '../maze/cost.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import { activeTeleporter, costOfMove, forEachMove, hasFourMoves, NOWHERE } from '../maze/moves.ts'
import { squareDistancesToGoal, UNREACHED } from './distances.ts'
import { BucketQueue } from './queue.ts'

/** A cost for each cell, or `UNREACHED`. Only diagonal moves make costs that are not whole. */
export type Costs = Int32Array | Float64Array

/** About so many times as long does a cell take on another grid, or with 8 moves. */
export const SLOWER_OFF_SQUARES = 8

const DEAREST_MOVE = Math.ceil(diagonalCost(MAX_COST))

/**
 * The least cost from the start to each cell. The only way out of T is the jump. Goals do not end
 * this search: a corridor behind one is not cut off.
 */
export function distancesFromStart(maze: Maze): Costs {
  return spreadCosts(maze, 'from-start', NOWHERE)
}

/**
 * The least cost from each cell to a goal. T has the cost of L. With `until`, the search stops once
 * that cell is known; every cell of a shortest route from there is known by then.
 */
export function distancesToGoal(maze: Maze, until: number = NOWHERE): Costs {
  return hasFourMoves(maze)
    ? squareDistancesToGoal(maze, until)
    : spreadCosts(maze, 'to-goal', until)
}

/** Whether a move lies on a shortest route from `here`, given `distancesToGoal`. */
export function isDownhill(
  maze: Maze,
  toGoal: Costs,
  here: number,
  next: number,
  way: number,
): boolean {
  const rest = toGoal[next]
  return rest !== UNREACHED && addCosts(rest, costOfMove(maze, next, way)) === toGoal[here]
}

/**
 * Dijkstra's algorithm, with the cells queued by the whole part of their cost. No move costs less
 * than 1, so cells with the same whole part cannot lower each other's, and need no order.
 */
function spreadCosts(maze: Maze, course: 'from-start' | 'to-goal', until: number): Costs {
  const isForward = course === 'from-start'
  const costs = new (maze.moves === 8 ? Float64Array : Int32Array)(maze.cells.length).fill(
    UNREACHED,
  )
  const { from: teleporter = NOWHERE, to: landing = NOWHERE } = activeTeleporter(maze) ?? {}
  const queue = new BucketQueue(DEAREST_MOVE)
  let here = NOWHERE

  const offer = (index: number, cost: number): void => {
    const known = costs[index]
    if (known !== UNREACHED && known <= cost) return
    costs[index] = cost
    if (Math.floor(known) !== Math.floor(cost)) queue.add(index, Math.floor(cost))
  }
  const offerMove = (next: number, way: number): void => {
    if (isForward) offer(next, addCosts(costs[here], costOfMove(maze, next, way)))
    // Nobody steps off T.
    else if (next !== teleporter) offer(next, addCosts(costs[here], costOfMove(maze, here, way)))
  }

  for (const root of isForward ? [maze.start] : maze.goals) if (!isSolid(maze, root)) offer(root, 0)
  queue.drain((index, whole) => {
    if (costs[index] < whole) return false
    here = index
    if (isForward && index === teleporter) {
      // L may have been visited already, with the same whole part but a higher cost.
      if (costs[landing] > costs[index]) costs[landing] = UNREACHED
      offer(landing, costs[index])
    } else forEachMove(maze, index, offerMove)
    if (!isForward && index === landing) offer(teleporter, costs[index])
    return index === until
  })
  return costs
}
