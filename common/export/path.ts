import { encodeText, routeLetters } from '../formats/output/text.ts'
import { MazeError } from '../maze/error.ts'
import { pointOf } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { wayBetween } from '../maze/moves.ts'
import { explainNoRoute } from '../solve/describe.ts'
import { findRoute, type Route } from '../solve/route.ts'
import type { ExportName } from './names.ts'

export type PathForm = Extract<ExportName, `path-${string}`>

const EIGHT_WAYS = ['R', 'DR', 'D', 'DL', 'L', 'UL', 'U', 'UR']

export function writePath(maze: Maze, form: PathForm): Uint8Array {
  const route = findRoute(maze)
  if (!route) throw new MazeError(`There is no path to export: ${explainNoRoute(maze)}.`)
  return encodeText(pathLines(maze, route, form))
}

/** Each ends in a line break. */
export function* pathLines(maze: Maze, route: Route, form: PathForm): Generator<string> {
  if (form === 'path-indices') yield `${route.cells.join(' ')}\n`
  else if (form === 'path-directions') yield `${directionsOf(maze, route)}\n`
  else for (const index of route.cells) yield `${pointOf(maze, index)}\n`
}

/** `RRD`, or with 8 moves `R DR D`. */
function directionsOf(maze: Maze, route: Route): string {
  if (maze.grid !== 'square')
    throw new MazeError(
      'Only a square maze has directions. Save the path as coordinates or indices.',
    )
  if (maze.moves === 4) return routeLetters(route, 'RDLU')
  const { cells, jumpAt } = route
  return Array.from(cells.subarray(1), (cell, at) =>
    at === jumpAt ? '' : EIGHT_WAYS[wayBetween(maze, cells[at], cell)],
  )
    .filter(Boolean)
    .join(' ')
}
