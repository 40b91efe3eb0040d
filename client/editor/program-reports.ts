// Reads the reports of the room's programs. Only lazily loaded features import this.

import { fingerprintOf } from '../../common/maze/fingerprint.ts'
import { sameSize } from '../../common/maze/geometry.ts'
import type { Maze } from '../../common/maze/maze.ts'
import type { Report } from '../../common/protocol/program.ts'
import { type Trace, unpackTrace } from '../../common/protocol/trace.ts'

const fingerprints = new WeakMap<Maze, number>()
const traces = new WeakMap<Report, Trace | null>()

/** Whether the report is about this maze, and not an earlier one. */
export function isAbout(maze: Maze, report: Report | undefined): boolean {
  if (!report) return false
  if (!fingerprints.has(maze)) fingerprints.set(maze, fingerprintOf(maze))
  return fingerprints.get(maze) === report.maze
}

/** Null unless the report has something to draw on a maze of this size. */
export function traceOn(maze: Maze, report: Report | undefined): Trace | null {
  if (!report?.trace) return null
  if (!traces.has(report)) traces.set(report, unpackTrace(report.trace))
  const trace = traces.get(report)
  return trace && sameSize(trace, maze) ? trace : null
}
