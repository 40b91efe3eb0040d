// Searches with the bugs that are commonly written, to compare a program's answers with.

import { CLOCKWISE, type Direction } from '../maze/direction.ts'
import { holdsPair, isSolid, type Maze, type Teleporter } from '../maze/maze.ts'
import { move, NOWHERE } from '../maze/moves.ts'

/** The cells that one move adds to a path. The walker ends on the last. */
type Hop = readonly number[]

/** How a search treats the teleporter: the hops from `here`, given the cells next to it. */
type JumpRule = (pair: Teleporter, here: number, beside: readonly number[]) => Hop[]

const plain = (beside: readonly number[]): Hop[] => beside.map((cell) => [cell])

function partnerOf({ from, to }: Teleporter, cell: number): number[] {
  return cell === from ? [to] : cell === to ? [from] : []
}

const JUMP_RULES = {
  right: ({ from, to }, _, beside) => beside.map((cell) => (cell === from ? [cell, to] : [cell])),
  'as-a-step': ({ from, to }, here, beside) => plain(here === from ? [to] : beside),
  'as-floor': (_, __, beside) => plain(beside),
  'as-a-wall': ({ from }, _, beside) => plain(beside.filter((cell) => cell !== from)),
  'as-two-walls': (pair, _, beside) =>
    plain(beside.filter((cell) => partnerOf(pair, cell).length === 0)),
  'both-ways': (pair, _, beside) => beside.map((cell) => [cell, ...partnerOf(pair, cell)]),
  'both-ways-or-not': (pair, _, beside) =>
    beside.flatMap((cell) => [[cell], ...partnerOf(pair, cell).map((far) => [cell, far])]),
  'link-first': (pair, here, beside) => plain([...partnerOf(pair, here), ...beside]),
  'link-last': (pair, here, beside) => plain([...beside, ...partnerOf(pair, here)]),
} satisfies Record<string, JumpRule>

export interface Solver {
  readonly order: readonly Direction[]
  readonly frontier: 'queue' | 'stack'
  /** When a cell counts as visited. A stack that marks it when taken is the recursive search. */
  readonly marks: 'when-added' | 'when-taken'
  /** Whether it ends as soon as it is beside a goal. */
  readonly looksAhead?: boolean
  readonly jump: keyof typeof JUMP_RULES
  /** Whether a jump marks the cell that it leaves as well. */
  readonly jumpsOnce?: boolean
  /** The maze as it misreads it. */
  readonly sees?: (maze: Maze) => Maze
}

export type SolverBug =
  'depth-first' | 'neighbour-order' | 'ignored-teleporter' | 'two-way-teleporter' | 'swapped'

export interface WrongSolver extends Solver {
  readonly bug: SolverBug
}

const RIGHT_SOLVER: Solver = {
  order: CLOCKWISE,
  frontier: 'queue',
  marks: 'when-added',
  jump: 'right',
}

const DEPTH_FIRST = [
  { frontier: 'stack', marks: 'when-added' },
  { frontier: 'stack', marks: 'when-taken' },
  { frontier: 'stack', marks: 'when-taken', looksAhead: true },
] as const

const VARIANTS: Readonly<Record<SolverBug, readonly Partial<Solver>[]>> = {
  'depth-first': DEPTH_FIRST.flatMap((search) => [search, { ...search, jump: 'as-a-step' }]),
  'neighbour-order': [{}],
  'ignored-teleporter': [{ jump: 'as-floor' }, { jump: 'as-a-wall' }, { jump: 'as-two-walls' }],
  'two-way-teleporter': [
    { jump: 'both-ways' },
    { jump: 'both-ways', jumpsOnce: true },
    { jump: 'both-ways-or-not' },
    { jump: 'link-first' },
    { jump: 'link-last' },
  ],
  // To swap them everywhere is a convention. These swap them for the walls or the pair alone.
  swapped: [{ sees: withWallsMirrored }, { sees: withPairMirrored }],
}

function mirrored({ width, height }: Maze, cell: number): number {
  return width === height ? (cell % width) * width + Math.floor(cell / width) : cell
}

function withWallsMirrored(maze: Maze): Maze {
  if (maze.kind === 'thin') return maze
  return { ...maze, cells: maze.cells.map((_, cell) => maze.cells[mirrored(maze, cell)]) }
}

function withPairMirrored(maze: Maze): Maze {
  if (!maze.teleporter) return maze
  const { from, to } = maze.teleporter
  return { ...maze, teleporter: { from: mirrored(maze, from), to: mirrored(maze, to) } }
}

function ordersOf(directions: readonly Direction[]): Direction[][] {
  if (directions.length === 0) return [[]]
  return directions.flatMap((first) =>
    ordersOf(directions.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  )
}

/** Every variant of every bug, with its neighbours in every order. */
export const WRONG_SOLVERS: readonly WrongSolver[] = (Object.keys(VARIANTS) as SolverBug[]).flatMap(
  (bug) =>
    VARIANTS[bug].flatMap((variant) =>
      ordersOf(CLOCKWISE)
        // The first order is the right one.
        .slice(bug === 'neighbour-order' ? 1 : 0)
        .map((order) => ({ ...RIGHT_SOLVER, ...variant, order, bug })),
    ),
)

interface Trail {
  readonly hop: Hop
  readonly before?: Trail
}

/** The cells of the path that the solver finds. None if it finds no route. */
export function pathBy(solver: Solver, given: Maze): number[] {
  const maze = solver.sees?.(given) ?? given
  const { start, goals, teleporter } = maze
  if (isSolid(maze, start)) return []
  const visited = new Uint8Array(maze.cells.length)
  const visit = (hop: Hop): boolean => {
    if (visited[hop[hop.length - 1]]) return false
    for (const cell of solver.jumpsOnce ? hop : hop.slice(-1)) visited[cell] = 1
    return true
  }
  const frontier: Trail[] = [{ hop: [start] }]
  if (solver.marks === 'when-added') visit([start])
  for (let head = 0; head < frontier.length; ) {
    const trail = solver.frontier === 'queue' ? frontier[head++] : (frontier.pop() as Trail)
    if (solver.marks === 'when-taken' && !visit(trail.hop)) continue
    const here = trail.hop[trail.hop.length - 1]
    if (goals.includes(here)) return cellsOf(trail)
    const beside = solver.order.map((way) => move(maze, here, way)).filter((to) => to !== NOWHERE)
    const isNearPair = holdsPair(maze, here) || beside.some((cell) => holdsPair(maze, cell))
    const hops =
      teleporter && isNearPair ? JUMP_RULES[solver.jump](teleporter, here, beside) : plain(beside)
    for (const hop of hops) {
      if (solver.marks === 'when-added' && !visit(hop)) continue
      const next = { hop, before: trail }
      if (solver.looksAhead && goals.includes(hop[0])) return cellsOf(next)
      frontier.push(next)
    }
  }
  return []
}

function cellsOf(last: Trail): number[] {
  const hops: Hop[] = []
  for (let trail: Trail | undefined = last; trail; trail = trail.before) hops.push(trail.hop)
  return hops.reverse().flat()
}
