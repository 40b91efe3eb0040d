// Names a program's bug, where all its answers are those of a solver that has it.

import type { PathCheck } from '../check/check.ts'
import { type FollowedPath, followPoints, verdictOn } from '../check/follow.ts'
import type { FormatName } from '../formats/names.ts'
import { pointOf } from '../maze/geometry.ts'
import { holdsPair, isSolid, type Maze, MIN_SIDE } from '../maze/maze.ts'
import { findRoute } from '../solve/route.ts'
import type { TestMaze } from './assignment.ts'
import { upTo } from './lines.ts'
import { pathBy, type SolverBug, WRONG_SOLVERS, type WrongSolver } from './wrong-solvers.ts'

export type BugName = SolverBug | 'no-route' | 'trailing-fields'

export const BUG_ADVICE: Readonly<Record<BugName, string>> = {
  'depth-first':
    'The search is depth-first. For a shortest path, take cells from a queue, not from a stack or by recursion.',
  'neighbour-order':
    'Neighbours are tried in the wrong order. Try right, down, left, then up, and keep the first way found to each cell.',
  'ignored-teleporter': 'The teleporter is ignored. Entering T must put the walker on L.',
  'two-way-teleporter':
    'The teleporter is two-way. The jump goes only from T to L, and L is ordinary floor.',
  swapped: 'x and y are swapped. x is the column, y is the row, and a grid is indexed [y][x].',
  'no-route':
    'A maze with no route is not handled, or not in a way that can be read. If the search ends without reaching the goal, print "No path" and end normally.',
  'trailing-fields':
    'Trailing empty fields are dropped from each row, as Java\'s split(",") drops them. Use split(",", -1).',
}

/** What a program made of a maze. */
export interface Answer {
  readonly test: TestMaze
  readonly passed: boolean
  readonly verdict: string
  readonly check: PathCheck | null
}

export interface Diagnosis {
  readonly bugs: readonly BugName[]
  /** One that gives the program's paths. */
  readonly solver?: WrongSolver
}

/** On fewer mazes, one bug is too easily taken for another. */
const FEWEST_ANSWERS = 5

/** Whether more answers could lead to a name. */
export function hasSuspect(answers: readonly Answer[], format: FormatName): boolean {
  return (
    failsOnlyWithoutRoute(answers) ||
    solversMatching(answers).length > 0 ||
    mayDropFields(answers, format)
  )
}

/** For `trailing-fields`, the answers must include those to `FULL_ROWS`. */
export function diagnose(answers: readonly Answer[], format: FormatName): Diagnosis {
  if (answers.length < FEWEST_ANSWERS) return { bugs: [] }
  if (failsOnlyWithoutRoute(answers)) {
    return { bugs: neverSaysNoPath(answers.filter(({ test }) => !test.route)) ? ['no-route'] : [] }
  }
  const solvers = solversMatching(answers)
  const [solver] = solvers
  if (solver && solvers.every(({ bug }) => bug === solver.bug)) {
    const unsolved = answers.filter(({ test }) => pathBy(solver, test.maze).length === 0)
    return { bugs: neverSaysNoPath(unsolved) ? [solver.bug, 'no-route'] : [solver.bug], solver }
  }
  // At 2×2 any program passes those, since they have a single move.
  const solvesFullRows = answers.some(
    ({ test }) => test.route && test.maze.width > MIN_SIDE && !shortRows(test).includes(true),
  )
  return { bugs: solvesFullRows && mayDropFields(answers, format) ? ['trailing-fields'] : [] }
}

function saysNoPath({ check, verdict }: Answer): boolean {
  return check?.cells.length === 0 && verdict !== 'illegal'
}

/** What comes of tracing a path back from a goal that was never reached. */
function fumblesNoPath(answer: Answer): boolean {
  const { check, verdict } = answer
  return !saysNoPath(answer) && (!check || check.cells.length <= 2 || verdict === 'stops-short')
}

function failsOnlyWithoutRoute(answers: readonly Answer[]): boolean {
  return answers.every((answer) => answer.passed || (!answer.test.route && fumblesNoPath(answer)))
}

/** A program may look for a wall on the goal before it searches, so those mazes tell nothing. */
function neverSaysNoPath(unsolved: readonly Answer[]): boolean {
  const searched = unsolved.filter(({ test: { maze } }) => !isSolid(maze, maze.goals[0]))
  return searched.length > 0 && searched.every(fumblesNoPath)
}

function solversMatching(answers: readonly Answer[]): WrongSolver[] {
  // A failure rules most solvers out, and a small maze does it soonest.
  const telling = answers.toSorted(
    (a, b) =>
      Number(a.passed) - Number(b.passed) || a.test.maze.cells.length - b.test.maze.cells.length,
  )
  const hasPair = answers.some(({ test }) => test.maze.teleporter)
  const areShortest = answers.every(({ test, verdict }) => !test.route || verdict === 'shortest')
  return WRONG_SOLVERS.filter(({ bug }) =>
    bug === 'neighbour-order' ? areShortest : hasPair || bug === 'depth-first',
  ).filter((solver) => telling.every((answer) => isAnswerOf(solver, answer)))
}

function isAnswerOf(solver: WrongSolver, answer: Answer): boolean {
  const { test, check, verdict } = answer
  const path = pathBy(solver, test.maze)
  if (path.length === 0) return saysNoPath(answer) || fumblesNoPath(answer)
  // Programs differ in which of T and L they list.
  const walked = (cells: Iterable<number>): string =>
    [...cells].filter((cell) => !holdsPair(test.maze, cell)).join()
  if (!check || walked(check.cells) !== walked(path)) return false
  return (follow(test.maze, path).fault !== null) === (verdict === 'illegal')
}

function follow(maze: Maze, path: readonly number[]): FollowedPath {
  const points = path.map((cell) => pointOf(maze, cell))
  return followPoints(maze, points)
}

/** False if a program, which is like `solver` if that is given, cannot fail here as in `failure`. */
export function mayFailLike(failure: Answer, maze: Maze, solver?: WrongSolver): boolean {
  const route = findRoute(maze)
  if (!route !== !failure.test.route) return false
  if (!solver) return true
  const path = pathBy(solver, maze)
  if (path.length === 0) return saysNoPath(failure) || fumblesNoPath(failure)
  if (`${path}` === `${route?.cells}`) return false
  return verdictOn(follow(maze, path), route).kind === failure.verdict
}

/** For each row of a `tiles` file, whether its last field is empty. */
function shortRows({ maze }: TestMaze): boolean[] {
  const lastCells = upTo(maze.height).map((y) => (y + 1) * maze.width - 1)
  return lastCells.map((cell) => !isSolid(maze, cell) && !holdsPair(maze, cell))
}

/** Which short rows do harm depends on where a program gets the width from. */
const IS_MISREAD: readonly ((short: readonly boolean[]) => boolean)[] = [
  (short) => short.includes(true),
  (short) => short[0],
  (short) => !short.includes(false),
]

export function mayDropFields(answers: readonly Answer[], format: FormatName): boolean {
  if (format !== 'tiles' || answers.some(({ verdict }) => verdict === 'timed-out')) return false
  // One that leaves out its last cell passes where the landing is the goal, as this bug does.
  const lacksGoal = ({ test: { route }, check, passed }: Answer): boolean =>
    passed || !route || check?.cells.length === route.cells.length - 1
  if (answers.every(lacksGoal)) return false
  return IS_MISREAD.some((isMisread) =>
    answers.every(({ test, verdict }) =>
      // A misread maze may still be said to have no route, and rightly.
      isMisread(shortRows(test)) ? verdict !== 'shortest' || !test.route : verdict === 'shortest',
    ),
  )
}
