// Finds out how a program writes its paths. One maze often cannot show that: on a square with few
// walls, a path of (row, column) pairs is legal when read as (x, y) too, or nearly so.

import type { Convention } from '../../../common/check/conventions.ts'
import { FORMAT_TYPES, type FormatName } from '../../../common/formats/names.ts'
import { blankMaze, type Maze } from '../../../common/maze/maze.ts'
import { standardAssignment, writeTestMaze } from '../../../common/testing/assignment.ts'
import { windingMaze } from '../../../common/testing/designs.ts'
import { judgeRun } from '../judge.ts'
import type { Program } from '../process.ts'
import { type RunOptions, runOnMaze } from '../run.ts'

/** No program has a larger size built in. */
const LARGEST_SIDE = 64

/** Null if it gets through none of the mazes that would show them. `like` is a maze that it reads. */
export async function probeConventions(
  program: Program,
  like: Maze,
  options: RunOptions & { readonly format: FormatName },
): Promise<readonly Convention[] | null> {
  const { format } = options
  const winding = windingMaze(standardAssignment(format), Math.min(like.width, LARGEST_SIDE))
  // Even a broken search crosses an empty oblong. The other is for one that has its size built in.
  for (const shape of [blankMaze(winding.kind, 7, 3), winding]) {
    const maze = { ...shape, teleporter: like.teleporter && { from: 1, to: 2 } }
    const test = writeTestMaze(format, maze, 'probe')
    if (!test) continue
    const file = { bytes: test.bytes, extension: FORMAT_TYPES[format].extension }
    const { verdict, check } = judgeRun(program, maze, await runOnMaze(program, file, options))
    if (check?.steps && (verdict === 'shortest' || verdict === 'longer')) return check.conventions
  }
  return null
}
