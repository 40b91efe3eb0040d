// The rule that a walker, the server that referees a race, and the path checker share.

import { addCosts } from '../maze/cost.ts'
import { hasCosts, isSolid, type Maze } from '../maze/maze.ts'
import { costOfMove, countWays, hasFourMoves, moveBy, NOWHERE } from '../maze/moves.ts'

export interface WalkStep {
  /** Where the walker now stands: L, after a jump. */
  readonly at: number
  /** The cell that it stepped on: T, before a jump. */
  readonly entered: number
  /** Of this move alone. */
  readonly cost: number
  readonly arrived: boolean
}

/** Where a walker begins, or null if a wall covers the start. */
export function beginWalk(maze: Maze): WalkStep | null {
  return isSolid(maze, maze.start) ? null : enter(maze, maze.start, 0)
}

/** One move, or null if a wall or the border is in the way, or the walk has ended on a goal. */
export function walk(maze: Maze, here: number, way: number): WalkStep | null {
  const next = way >= 0 && way < countWays(maze, here) ? moveBy(maze, here, way) : NOWHERE
  if (next === NOWHERE || isGoal(maze, here)) return null
  return enter(maze, next, costOfMove(maze, next, way))
}

/** A walk is written as a character for each move. These stand for the ways, in order. */
export function moveLetters(maze: Maze): string {
  return hasFourMoves(maze) ? 'RDLU' : '01234567'
}

/** Makes the moves in turn, up to the first that `walk` does not allow. */
export function walkOn(maze: Maze, from: number, moves: string): WalkStep[] {
  const steps: WalkStep[] = []
  for (const letter of moves) {
    const step = walk(maze, steps.at(-1)?.at ?? from, moveLetters(maze).indexOf(letter))
    if (!step) break
    steps.push(step)
  }
  return steps
}

/** Whether the best walk may be another than the one with the fewest steps. */
export function isJudgedByCost(maze: Maze): boolean {
  return maze.moves === 8 || hasCosts(maze)
}

export function costOfSteps(steps: readonly WalkStep[], before = 0): number {
  return steps.reduce((sum, { cost }) => addCosts(sum, cost), before)
}

function enter(maze: Maze, entered: number, cost: number): WalkStep {
  const { teleporter } = maze
  const at = entered === teleporter?.from && !isGoal(maze, entered) ? teleporter.to : entered
  return { at, entered, cost, arrived: isGoal(maze, at) }
}

/** A binary search, as a long path may be checked against thousands of goals. */
function isGoal({ goals }: Maze, cell: number): boolean {
  let low = 0
  for (let high = goals.length - 1; low < high; ) {
    const middle = (low + high) >> 1
    if (goals[middle] < cell) low = middle + 1
    else high = middle
  }
  return goals[low] === cell
}
