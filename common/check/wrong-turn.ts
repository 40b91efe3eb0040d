import { type Maze, terrainAt } from '../maze/maze.ts'
import { distancesToGoal, UNREACHED } from '../solve/distances.ts'
import { walkDownhill } from '../solve/route.ts'
import type { FollowedPath } from './follow.ts'

export interface Correction {
  /** For a longer path, where in `cells` it first leaves every shortest path. */
  readonly wrongTurn: number | null
  /** For a longer path, the cells of a shortest one that is the same up to the wrong turn. */
  readonly corrected: Int32Array | null
}

export const NO_CORRECTION: Correction = { wrongTurn: null, corrected: null }

/** `path` is legal and longer than the shortest. */
export function correct(maze: Maze, { cells, numbers }: FollowedPath): Correction {
  const distances = distancesToGoal(maze, maze.start)
  const wrongTurn = cells.findIndex((cell, at) => {
    if (at === 0 || numbers[at] === numbers[at - 1]) return false
    const left = distances[cell]
    return left === UNREACHED || left + terrainAt(maze, cell) !== distances[cells[at - 1]]
  })
  const rest = walkDownhill({ ...maze, start: cells[wrongTurn - 1] }, distances)?.cells ?? []
  return { wrongTurn, corrected: Int32Array.from([...cells.slice(0, wrongTurn - 1), ...rest]) }
}

/** The check without what gives the solution away. The note on a wrong turn is always the last. */
export function withoutCorrection<Check extends Correction & { readonly notes: readonly string[] }>(
  check: Check,
): Check {
  if (check.wrongTurn === null) return check
  return { ...check, ...NO_CORRECTION, notes: check.notes.slice(0, -1) }
}
