// The sample solvers in solvers/, as commands and within this process.

import { join } from 'node:path'
import { checkPath } from '../../common/check/check.ts'
import { sameRoute } from '../../common/solve/route.ts'
import { parse, solve } from './solvers/search.mjs'

export const solverFile = (name) => join(import.meta.dirname, 'solvers', name)

/** The JavaScript solver with these flags, which reads standard input unless it is given a file. */
export const solver = (...flags) => [process.execPath, solverFile('solver.mjs'), ...flags]

/** What the JavaScript solver makes of a test maze. */
export function answerBy({ bug, order, isStrict }, test) {
  const { maze, route, bytes } = test
  const path = solve(parse(Buffer.from(bytes).toString()), bug, order)
  const text = path?.map((cell) => `(${cell % maze.width},${Math.floor(cell / maze.width)})`)
  const check = checkPath(maze, text?.join(' ') ?? 'No path', { route, conventions: [] })
  const verdict = check.verdict.kind
  const isRoute = !route || sameRoute(route, { ...route, cells: check.cells })
  return { test, check, verdict, passed: verdict === 'shortest' && (isRoute || !isStrict) }
}
