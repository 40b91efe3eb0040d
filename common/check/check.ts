import { indexOf } from '../maze/geometry.ts'
import { gridOf } from '../maze/grid/list.ts'
import type { Maze } from '../maze/maze.ts'
import { findRoute, type RouteLength } from '../solve/route.ts'
import type { Convention } from './conventions.ts'
import { describeChoice, describeVerdict } from './describe.ts'
import { type FollowedPath, type Verdict, verdictOn } from './follow.ts'
import { type Printout, readPrintout } from './read.ts'
import { chooseReading, readVisits } from './readings.ts'
import { applies } from './written.ts'
import { type Correction, correct, describeCorrection, NO_CORRECTION } from './wrong-turn.ts'

export interface CheckOptions {
  /** The maze's route, if it is already solved. */
  readonly route?: RouteLength | null
  /** Reads the path in this way and no other. Those that cannot apply to its form are ignored. */
  readonly conventions?: readonly Convention[]
}

/** Plain data. `steps` and `cost` are those of the legal part. */
export interface PathCheck extends RouteLength, Correction {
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
  /** The cells that the program logged as visited, in order, or null if it logged none. */
  readonly visited: Int32Array | null
  readonly sentence: string
  readonly notes: readonly string[]
}

/** Judges a path as a program printed it. Text that cannot be read throws a `MazeError`. */
export function checkPath(
  maze: Maze,
  text: string | Uint8Array,
  options?: CheckOptions,
): PathCheck {
  return checkPrintout(maze, readPrintout(maze, text), options)
}

/** To judge one text under many conventions, read it once with `readPrintout`. */
export function checkPrintout(
  maze: Maze,
  { spellings, log, notes }: Printout,
  { route = findRoute(maze), conventions: given }: CheckOptions = {},
): PathCheck {
  const choice = chooseReading(maze, spellings, given)
  const { written, path, conventions } = choice
  const shortest = route && { steps: route.steps, cost: route.cost }
  const verdict = verdictOn(path, shortest)
  const correction = verdict.kind === 'longer' ? correct(maze, path) : NO_CORRECTION
  const numbering = given ?? (applies('swapped', written) ? conventions : undefined)
  return {
    verdict,
    ...drawingOf(maze, path),
    ...correction,
    steps: Math.max(0, path.steps),
    cost: path.cost,
    shortest,
    conventions,
    visited: log && readVisits(maze, log, numbering),
    sentence: describeVerdict(maze, verdict, path, shortest),
    notes: [
      ...describeChoice(maze, choice, shortest),
      ...notes,
      ...describeCorrection(maze, path, correction),
    ],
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
    if (!gridOf(maze).has(point)) continue
    cells.push(cell)
    numbers.push(step)
  }
  return {
    cells: Int32Array.from(cells),
    numbers: Int32Array.from(numbers),
    legalCells: path.cells.length,
  }
}
