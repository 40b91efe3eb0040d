import { routeLetters } from '../formats/output/letters.ts'
import { encodeLines, encodeText } from '../formats/output/text.ts'
import { MazeError } from '../maze/error.ts'
import { pointOf } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { explainNoRoute } from '../solve/describe.ts'
import { findRoute, type Route } from '../solve/route.ts'
import type { ExportName } from './names.ts'

export function writePath(maze: Maze, form: Extract<ExportName, `path-${string}`>): Uint8Array {
  const route = findRoute(maze)
  if (!route) throw new MazeError(`There is no path to export: ${explainNoRoute(maze)}.`)
  switch (form) {
    case 'path-coordinates':
      return encodeText(coordinates(maze, route))
    case 'path-indices':
      return encodeLines([route.cells.join(' ')])
    case 'path-directions':
      return encodeLines([routeLetters(route, 'RDLU')])
  }
}

function* coordinates(maze: Maze, { cells }: Route): Generator<string> {
  for (const index of cells) yield `${pointOf(maze, index)}\n`
}
