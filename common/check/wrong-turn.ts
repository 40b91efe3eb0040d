import { cellName } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { wayBetween } from '../maze/moves.ts'
import { distancesToGoal, isDownhill } from '../solve/costs.ts'
import { walkDownhill } from '../solve/route.ts'
import { formatNumber } from '../words.ts'
import type { FollowedPath } from './follow.ts'

export interface Correction {
  /** For a longer path, where in `cells` it first leaves every shortest path. */
  readonly wrongTurn: number | null
  /** For a longer path, the cells of a shortest one that is the same up to the wrong turn. */
  readonly corrected: Int32Array | null
}

export const NO_CORRECTION: Correction = { wrongTurn: null, corrected: null }

/** How the note on a wrong turn begins, by which it is found among the others. */
const WRONG_TURN_NOTE = 'The first wrong turn is'

/** `path` is legal and longer than the shortest. */
export function correct(maze: Maze, { cells, numbers }: FollowedPath): Correction {
  const distances = distancesToGoal(maze, maze.start)
  const wrongTurn = cells.findIndex((cell, at) => {
    if (at === 0 || numbers[at] === numbers[at - 1]) return false
    const from = cells[at - 1]
    return !isDownhill(maze, distances, from, cell, wayBetween(maze, from, cell))
  })
  const rest = walkDownhill({ ...maze, start: cells[wrongTurn - 1] }, distances)?.cells ?? []
  return { wrongTurn, corrected: Int32Array.from([...cells.slice(0, wrongTurn - 1), ...rest]) }
}

export function describeCorrection(
  maze: Maze,
  { cells, numbers }: FollowedPath,
  { wrongTurn, corrected }: Correction,
): string[] {
  if (wrongTurn === null || !corrected) return []
  const [from, to, better] = [cells[wrongTurn - 1], cells[wrongTurn], corrected[wrongTurn]].map(
    (cell) => cellName(maze, cell),
  )
  const step = formatNumber(numbers[wrongTurn])
  return [
    `${WRONG_TURN_NOTE} step ${step}, from ${from} to ${to}. A shortest path goes to ${better}.`,
  ]
}

/** The check without what gives the solution away. */
export function withoutCorrection<Check extends Correction & { readonly notes: readonly string[] }>(
  check: Check,
): Check {
  if (check.wrongTurn === null) return check
  const notes = check.notes.filter((note) => !note.startsWith(WRONG_TURN_NOTE))
  return { ...check, ...NO_CORRECTION, notes }
}
