// The built-in set: the designed mazes, and then seeded random ones.

import { generateMaze } from '../generate/generate.ts'
import { Random } from '../generate/random.ts'
import { withTeleporter } from '../generate/teleporter.ts'
import { WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { type Maze, trimBorderWalls } from '../maze/maze.ts'
import { findRoute } from '../solve/route.ts'
import {
  type Assignment,
  asTestMaze,
  blankFor,
  hasOwnEnds,
  layoutKey,
  type TestMaze,
} from './assignment.ts'
import { DESIGNS, drawnMaze, windingMaze } from './designs.ts'
import { upTo } from './lines.ts'
import { pathBy, WRONG_SOLVERS, type WrongSolver } from './wrong-solvers.ts'

export interface SetOptions {
  /** Of all mazes. By default, the designed ones and `RANDOM_SIDES.length` more. */
  readonly count?: number
  readonly seed?: number
}

export const DEFAULT_SEED = 1
const WINDING_SIDE = 25
const RANDOM_SIDES = [10, 7, 10, 8, 12, 10, 16, 21]
const RANDOM_STYLES = [
  { algorithm: 'scatter', loops: 0.3 },
  { algorithm: 'kruskal', loops: 0.6 },
  { algorithm: 'backtracker', loops: 0.4 },
] as const
/** At the smallest sizes there are few different mazes. */
const MOST_TRIES_IN_VAIN = 40
const SEARCHED_MAZES = 300
const CONFIRMING = { count: 10, among: 60 }

/** It has no maze twice, so at the smallest sizes it may have fewer than `count`. */
export function builtInSet(
  assignment: Assignment,
  { count, seed = DEFAULT_SEED }: SetOptions = {},
): TestMaze[] {
  const set = designedMazes(assignment).slice(0, count)
  const designed = set.length
  const total = count ?? designed + RANDOM_SIDES.length
  const seen = new Set(set.map(({ maze }) => layoutKey(maze)))
  const random = new Random(seed)
  for (let inVain = 0; set.length < total && inVain < MOST_TRIES_IN_VAIN; inVain++) {
    const number = set.length - designed
    const maze = randomMaze(assignment, number, random)
    const test = asTestMaze(assignment, maze, `random-${number + 1}`)
    if (!test?.route || seen.has(layoutKey(maze))) continue
    seen.add(layoutKey(maze))
    set.push(test)
    inVain = 0
  }
  return set
}

/** Those that keep the assignment's promises. */
export function designedMazes(assignment: Assignment): TestMaze[] {
  const tests = new Map<string, TestMaze>()
  const plans = hasOwnEnds(assignment.format) ? searchedPlans(assignment) : drawnPlans(assignment)
  for (const { name, purpose, maze } of plans) {
    const test = maze && asTestMaze(assignment, maze, name)
    if (test && !tests.has(layoutKey(maze))) tests.set(layoutKey(maze), { ...test, purpose })
  }
  return [...tests.values()]
}

/** Random mazes on which the solver goes furthest astray. Another search is unlikely to follow it. */
export function mazesToConfirm(assignment: Assignment, solver: WrongSolver): TestMaze[] {
  const random = new Random(0)
  const ranked = upTo(CONFIRMING.among).flatMap((number) => {
    const maze = randomMaze(assignment, number, random)
    const route = new Set(findRoute(maze)?.cells)
    const astray = pathBy(solver, maze).filter((cell) => !route.has(cell)).length
    return astray > 0 ? { maze, astray } : []
  })
  return ranked
    .sort((a, b) => b.astray - a.astray)
    .slice(0, CONFIRMING.count)
    .flatMap(({ maze }) => asTestMaze(assignment, maze, 'confirming') ?? [])
}

interface Plan {
  readonly name: string
  readonly purpose: string
  readonly maze: Maze | null
}

function* drawnPlans(assignment: Assignment): Generator<Plan> {
  const { kind, size, allows } = assignment
  const family = kind === 'thin' ? 'thin' : allows.has('teleporter') ? 'tiles' : 'blocks'
  for (const { name, purpose, [family]: drawing } of DESIGNS)
    if (drawing) yield { name, purpose, maze: drawnMaze(drawing, size) }
  const maze = windingMaze(assignment, size ?? WINDING_SIDE)
  yield { name: 'winding', purpose: 'The route winds through the whole maze.', maze }
}

/** The drawings lose their point where a format moves their ends, so such mazes are searched for. */
function* searchedPlans(assignment: Assignment): Generator<Plan> {
  const maze = blankFor(assignment, assignment.size ?? 4)
  yield { name: 'open', purpose: 'There are no walls.', maze }
  const shutIn = { ...maze, cells: maze.cells.map((cell) => cell | WALL_RIGHT | WALL_BELOW) }
  trimBorderWalls(shutIn)
  yield { name: 'no-route', purpose: 'No move is possible.', maze: shutIn }

  let uncaught = WRONG_SOLVERS.filter(({ jump, sees }) => jump === 'right' && !sees)
  const random = new Random(DEFAULT_SEED)
  for (let tried = 0, found = 0; tried < SEARCHED_MAZES && uncaught.length > 0; tried++) {
    const maze = randomMaze(assignment, tried, random)
    const route = findRoute(maze)?.cells ?? []
    const escapes = (solver: WrongSolver): boolean => {
      const path = pathBy(solver, maze)
      return solver.bug === 'depth-first' ? path.length === route.length : `${path}` === `${route}`
    }
    const left = uncaught.filter(escapes)
    if (left.length === uncaught.length) continue
    uncaught = left
    const purpose = 'A depth-first search, or neighbours in another order, give another path.'
    yield { name: `search-order-${++found}`, purpose, maze }
  }
}

function randomMaze(assignment: Assignment, number: number, random: Random): Maze {
  const { format, kind, size, allows } = assignment
  const side = size ?? RANDOM_SIDES[number % RANDOM_SIDES.length]
  const style = RANDOM_STYLES[number % RANDOM_STYLES.length]
  const seed = random.below(2 ** 32)
  const maze = generateMaze({ ...style, kind, width: side, height: side, seed })
  if (hasOwnEnds(format)) return { ...blankFor(assignment, side), cells: maze.cells }
  if (allows.has('teleporter'))
    return withTeleporter(maze, seed, number % 2 === 0 ? 'shortcut' : 'anywhere')
  if (kind === 'block' || !allows.has('ends-off-corners')) return maze
  const [entrance, exit] = [random.below(side), random.below(side)]
  return { ...maze, start: entrance * side, goals: [exit * side + side - 1] }
}
