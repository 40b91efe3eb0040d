// A Moving AI scenario: pairs of cells on one map, each with the published length of its route.

import { MazeError } from '../maze/error.ts'
import { type Point, sameSize } from '../maze/geometry.ts'
import { contains, type Maze } from '../maze/maze.ts'
import { quote, Source } from './input/source.ts'

export interface Problem {
  readonly start: Point
  readonly goal: Point
  readonly published: number
}

const FIELDS =
  'a bucket, a map, its width and height, a start x and y, a goal x and y, and a length'
/** The last seven fields. A map's name may hold spaces. */
const PROBLEM = /^"?\d+"?[\s,;].*?((?:[\s,;]+"?\d+"?){6})[\s,;]+"?(\d+(?:[.,]\d*)?)"?[\s,;]*$/
const HEADER = /^"?version\b/i

export function readScenario(
  bytes: Uint8Array,
  maze: Maze,
): { problems: Problem[]; warnings: string[] } {
  const source = new Source(bytes)
  const problems: Problem[] = []
  for (const line of source.lines()) {
    const text = line.text.trim()
    if (/^[\s,;]*$/.test(text) || text.startsWith('#') || HEADER.test(text)) continue
    const [, wholes, length] = PROBLEM.exec(text) ?? []
    if (!length) throw new MazeError(`Expected ${FIELDS}, not ${quote(text)}.`, line)
    const [width, height, startX, startY, goalX, goalY] = (wholes.match(/\d+/g) ?? []).map(Number)
    if (!sameSize(maze, { width, height })) {
      const sizes = `${width}×${height}, but this one is ${maze.width}×${maze.height}`
      throw new MazeError(`The scenario is for a map of ${sizes}.`, line)
    }
    const [start, goal]: Point[] = [
      [startX, startY],
      [goalX, goalY],
    ]
    const stray = [start, goal].find((cell) => !contains(maze, cell))
    if (stray) throw new MazeError(`(${stray}) is not a cell of the map.`, line)
    problems.push({ start, goal, published: Number(length.replace(',', '.')) })
  }
  if (problems.length === 0) throw new MazeError('The scenario has no problems in it.')
  return { problems, warnings: source.warnings }
}

/** Published lengths were added up in floats, and some files give only a few decimals. */
export function matchesPublished(cost: number | null, published: number): boolean {
  if (cost === null) return false
  const decimals = String(published).split('.')[1]?.length ?? 8
  return Math.abs(cost - published) <= Math.max(1e-4, 0.51 * 10 ** -decimals)
}
