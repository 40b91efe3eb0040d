import { micromouseEnds } from '../formats/input/markers.ts'
import { cellName, pointOf } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { findRoute } from '../solve/route.ts'

/** What would mislead a mouse that was written for mms. The protocol tells it of no start or goal. */
export function mouseWarnings(maze: Maze): string[] {
  const usual = micromouseEnds(maze)
  const warnings: string[] = []
  if (maze.start !== usual.start) {
    warnings.push(
      `The mouse starts at ${cellName(maze, maze.start)}, but mice for mms assume the bottom left. ` +
        `To start there, give --start ${pointOf(maze, usual.start)}.`,
    )
  }
  if (maze.goals.join() !== usual.goals.join()) {
    const flags = usual.goals.map((goal) => `--goal ${pointOf(maze, goal)}`)
    warnings.push(
      `The goal is not the centre, which mice for mms head for. To end there, give ${flags.join(' ')}.`,
    )
  }
  if (maze.teleporter)
    warnings.push('The teleporter is plain floor here: a mouse cannot be told of a jump.')
  if (!findRoute({ ...maze, teleporter: null }))
    warnings.push('No mouse can reach a goal: there is no route.')
  return warnings
}
