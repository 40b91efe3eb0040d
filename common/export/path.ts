import { encodeText, routeLetters } from '../formats/output/text.ts'
import { MazeError } from '../maze/error.ts'
import { pointOf } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { explainNoRoute } from '../solve/describe.ts'
import { findRoute, type Route } from '../solve/route.ts'
import type { ExportName } from './names.ts'

export type PathForm = Extract<ExportName, `path-${string}`>

export function writePath(maze: Maze, form: PathForm): Uint8Array {
  const route = findRoute(maze)
  if (!route) throw new MazeError(`There is no path to export: ${explainNoRoute(maze)}.`)
  return encodeText(pathLines(maze, route, form))
}

/** Each ends in a line break. */
export function* pathLines(maze: Maze, route: Route, form: PathForm): Generator<string> {
  if (form === 'path-indices') yield `${route.cells.join(' ')}\n`
  else if (form === 'path-directions') yield `${routeLetters(route, 'RDLU')}\n`
  else for (const index of route.cells) yield `${pointOf(maze, index)}\n`
}
