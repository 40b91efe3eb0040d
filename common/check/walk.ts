// The rule that a walker, the server that referees a race, and the path checker share.

import { CLOCKWISE, type Direction } from '../maze/direction.ts'
import { isSolid, type Maze, terrainAt } from '../maze/maze.ts'
import { move, NOWHERE } from '../maze/moves.ts'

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
export function walk(maze: Maze, here: number, direction: Direction): WalkStep | null {
  const next = move(maze, here, direction)
  return next === NOWHERE || isGoal(maze, here) ? null : enter(maze, next, terrainAt(maze, next))
}

/** A walk is written as a letter for each move. */
export const MOVE_LETTERS: Readonly<Record<Direction, string>> = {
  right: 'R',
  down: 'D',
  left: 'L',
  up: 'U',
}

/** Makes the moves in turn, up to the first that `walk` does not allow. */
export function walkOn(maze: Maze, from: number, moves: string): WalkStep[] {
  const steps: WalkStep[] = []
  for (const letter of moves) {
    const direction = CLOCKWISE.find((one) => MOVE_LETTERS[one] === letter)
    const step = direction && walk(maze, steps.at(-1)?.at ?? from, direction)
    if (!step) break
    steps.push(step)
  }
  return steps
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
