import { indexOf, isInside } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { findRoute, type RouteLength } from '../solve/route.ts'
import { describeChoice, describeVerdict } from './describe.ts'
import { lengthInColumn } from './figures.ts'
import { type FollowedPath, type Verdict, verdictOn } from './follow.ts'
import { readPath } from './read.ts'
import { type Convention, chooseReading } from './readings.ts'

/** Plain data. `steps` and `cost` are those of the legal part. */
export interface PathCheck extends RouteLength {
  readonly verdict: Verdict
  /** The cells to draw: the legal part, then whatever of the rest is inside the maze. */
  readonly cells: Int32Array
  /** The step number of each of `cells`. */
  readonly numbers: Int32Array
  /** How many of `cells` are the legal part. */
  readonly legalCells: number
  readonly shortest: RouteLength | null
  /** How the path departs from our conventions. The verdict is on the path as it was meant. */
  readonly conventions: readonly Convention[]
  readonly sentence: string
  readonly notes: readonly string[]
}

/**
 * Judges a path as a program printed it. Text that cannot be read throws a `MazeError`.
 * To check many paths against one maze, solve it once and pass `route`.
 */
export function checkPath(
  maze: Maze,
  text: string | Uint8Array,
  route: RouteLength | null = findRoute(maze),
): PathCheck {
  const { written, notes } = readPath(text)
  const column = written.form === 'moves' ? undefined : lengthInColumn(maze, written)
  if (column)
    notes.push(`The number ${column.length} was read as the path's length, not as a cell.`)
  const choice = chooseReading(maze, column?.rest ?? written)
  const { path, conventions } = choice
  const shortest = route && { steps: route.steps, cost: route.cost }
  const verdict = verdictOn(path, shortest)
  return {
    verdict,
    ...drawingOf(maze, path),
    steps: Math.max(0, path.steps),
    cost: path.cost,
    shortest,
    conventions,
    sentence: describeVerdict(maze, verdict, path, shortest),
    notes: [...describeChoice(maze, choice, shortest), ...notes],
  }
}

function drawingOf(
  maze: Maze,
  path: FollowedPath,
): Pick<PathCheck, 'cells' | 'numbers' | 'legalCells'> {
  const [cells, numbers] = [[...path.cells], [...path.numbers]]
  let step = path.steps
  for (const point of path.rest) {
    const cell = indexOf(maze, point)
    const lands = cells.at(-1) === maze.teleporter?.from && cell === maze.teleporter?.to
    if (!lands) step++
    if (!isInside(maze, point)) continue
    cells.push(cell)
    numbers.push(step)
  }
  return {
    cells: Int32Array.from(cells),
    numbers: Int32Array.from(numbers),
    legalCells: path.cells.length,
  }
}
