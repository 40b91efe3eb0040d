import { addCosts, diagonalCost } from '../../maze/cost.ts'
import { isSolid, type Maze } from '../../maze/maze.ts'
import { costOfMove, forEachMove } from '../../maze/moves.ts'
import { findRoute } from '../../solve/route.ts'
import { Heap } from '../frontier.ts'
import { openDistance } from '../heuristic.ts'
import { ANY_HEADING, JumpScanner } from './scanner.ts'

/** The least cost from a cell to another, or null if there is no route. */
export type CostQuery = (start: number, goal: number) => number | null

/**
 * Answers many queries on one maze, by jump point search. It keeps no record for a stepper and clears
 * nothing between queries, so one takes time only for the cells that it scans.
 */
export function costQueries(maze: Maze): CostQuery {
  if (maze.grid !== 'square' || maze.teleporter)
    return (start, goal) => findRoute({ ...maze, start, goals: [goal] })?.cost ?? null

  const scanner = new JumpScanner(maze)
  const distance = openDistance(maze)
  const costs = new Float64Array(maze.cells.length)
  const headings = new Int8Array(maze.cells.length)
  /** Twice the number of the last query that found the cell, plus 1 if it has expanded it. */
  const stamps = new Int32Array(maze.cells.length)
  let found = 0
  let frontier = new Heap()
  let here = 0
  let target = 0

  const offer = (cell: number, heading: number, cost: number): void => {
    if (stamps[cell] > found || (stamps[cell] === found && costs[cell] <= cost)) return
    stamps[cell] = found
    costs[cell] = cost
    headings[cell] = heading
    const rest = distance(cell, target)
    frontier.push(cell, addCosts(cost, rest), rest)
  }
  const offerJump = (next: number, heading: number, length: number): void =>
    offer(next, heading, addCosts(costs[here], heading & 1 ? diagonalCost(length) : length))
  const offerMove = (next: number, way: number): void =>
    offer(next, (way * 8) / maze.moves, addCosts(costs[here], costOfMove(maze, next, way)))

  const search = (): number | null => {
    while (frontier.size > 0) {
      here = frontier.pop()
      if (here === target) return costs[here]
      if (stamps[here] > found) continue
      stamps[here]++
      if (scanner.isRough(here)) forEachMove(maze, here, offerMove)
      else scanner.forEachJump(here, headings[here], offerJump)
    }
    return null
  }

  return (start, goal) => {
    if (isSolid(maze, start) || isSolid(maze, goal)) return null
    found += 2
    frontier = new Heap()
    target = goal
    scanner.setGoal(goal, true)
    offer(start, ANY_HEADING, 0)
    const cost = search()
    scanner.setGoal(goal, false)
    return cost
  }
}
