// Mazes that show how a program writes its paths. Most do not: on a square with few walls, a path of
// (row, column) pairs is legal when read as (x, y) too, or nearly so.

import { COMBINATIONS, type Convention } from '../../common/check/conventions.ts'
import { standardAssignment } from '../../common/exam/assignment.ts'
import { windingMaze } from '../../common/exam/designs.ts'
import type { FormatName } from '../../common/formats/names.ts'
import { blankMaze, type Maze } from '../../common/maze/maze.ts'
import { judge } from './judge.ts'
import type { Attempt } from './results.ts'

/** No program has a larger size built in. */
const LARGEST_SIDE = 64
/** A smaller one is its own mirror image. */
const SMALLEST_SIDE = 3

/** For a program that has read `like`, even if it has that size built in or needs a teleporter. */
export function windingProbe(format: FormatName, like: Maze): Maze {
  const side = Math.max(SMALLEST_SIDE, Math.min(like.width, LARGEST_SIDE))
  return withPairIfIn(like, windingMaze(standardAssignment(format), side))
}

/** Even a search that ignores walls, or never moves left, crosses this one. */
export function oblongProbe(format: FormatName, like: Maze): Maze {
  return withPairIfIn(like, blankMaze(standardAssignment(format).kind, 7, 3))
}

/** T and L stand side by side, so that a program which ignores them gets through as well. */
function withPairIfIn(like: Maze, probe: Maze): Maze {
  return { ...probe, teleporter: like.teleporter && { from: 1, to: 2 } }
}

/** The simplest under which it has crossed the probe, or null if it has not. */
export function conventionsShownBy({ test, read }: Attempt): readonly Convention[] | null {
  const crosses = (conventions: readonly Convention[]): boolean => {
    const { verdict, check } = judge(test.maze, read, { route: test.route, conventions })
    return Boolean(check?.steps) && (verdict === 'shortest' || verdict === 'longer')
  }
  return COMBINATIONS.find(crosses) ?? null
}
