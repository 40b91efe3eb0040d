// A path may follow another convention than ours. This finds the reading that its author meant.

import { CLOCKWISE, type Direction } from '../maze/direction.ts'
import { indexOf, isInside, type Point, pointOf } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import type { WrittenCells } from './cells.ts'
import { type FollowedPath, followMoves, followPoints, stepOnto } from './follow.ts'
import type { Written } from './read.ts'

export type Convention = 'reversed' | 'from-one' | 'swapped'

export interface Reading {
  readonly conventions: readonly Convention[]
  readonly path: FollowedPath
}

export interface Choice extends Reading {
  /** A reading that is legal where the chosen one is not, but may be so by chance. */
  readonly rival?: Reading
  /** The path would be legal further if the start were put in front. */
  readonly lacksStart?: boolean
}

/** The fewest first, so that the simplest account wins a tie. */
const COMBINATIONS: readonly (readonly Convention[])[] = [
  [],
  ['swapped'],
  ['reversed'],
  ['from-one'],
  ['from-one', 'swapped'],
  ['reversed', 'swapped'],
  ['reversed', 'from-one'],
  ['reversed', 'from-one', 'swapped'],
]

/** Two cells in a row are legal by chance too often to be evidence. */
const EVIDENCE_STEPS = 2

export function chooseReading(maze: Maze, written: Written): Choice {
  if (written.form === 'moves') return chooseMoves(maze, written.moves)
  const spellings = spellingsOf(maze, written)
  const points = pointsBy(spellings[0], [])
  const plain: Reading = { conventions: [], path: followPoints(maze, points) }
  if (!plain.path.fault) return plain

  let best = plain
  for (const conventions of COMBINATIONS) {
    for (const spell of spellings) {
      if (isComplete(best.path)) break
      const path = followPoints(maze, pointsBy(spell, conventions))
      if (scoreOf(path) > scoreOf(best.path)) best = { conventions, path }
    }
  }
  const departs = best.conventions.length > 0
  if (isComplete(best.path)) {
    return departs && isOneSlip(maze, plain.path, points) ? { ...plain, rival: best } : best
  }
  if (plain.path.cells.length > 0 && departs) {
    return best.path.fault ? plain : { ...plain, rival: best }
  }
  const prefixed = followPoints(maze, [pointOf(maze, maze.start), ...points])
  if (prefixed.steps > 0 && prefixed.steps > best.path.steps) return { ...plain, lacksStart: true }
  return best.path.steps >= EVIDENCE_STEPS || !best.path.fault ? best : plain
}

function isComplete(path: FollowedPath): boolean {
  return path.arrived && !path.fault
}

function scoreOf(path: FollowedPath): number {
  return isComplete(path) ? Number.POSITIVE_INFINITY : path.steps + (path.fault ? 0 : 0.5)
}

/** Reads the numbers as cells, given what they count from and whether x and y are swapped. */
type Spelling = (base: number, swapped: boolean) => Point[]

function spellingsOf(maze: Maze, written: WrittenCells): Spelling[] {
  if (written.form === 'pairs') return [fromPairs(written.points)]
  const { numbers } = written
  if (numbers.length % 2 === 1) return [fromIndices(maze, numbers)]
  const pairs = Array.from(
    { length: numbers.length / 2 },
    (_, at): Point => [numbers[2 * at], numbers[2 * at + 1]],
  )
  return [fromIndices(maze, numbers), fromPairs(pairs)]
}

function fromPairs(points: readonly Point[]): Spelling {
  return (base, swapped) =>
    points.map(([a, b]) => (swapped ? [b - base, a - base] : [a - base, b - base]))
}

/** Swapped indices run down the columns. */
function fromIndices(maze: Maze, indices: readonly number[]): Spelling {
  const inColumns = (index: number): Point => [Math.floor(index / maze.height), index % maze.height]
  return (base, swapped) =>
    indices.map((index) => (swapped ? inColumns(index - base) : pointOf(maze, index - base)))
}

function pointsBy(spell: Spelling, conventions: readonly Convention[]): Point[] {
  const points = spell(conventions.includes('from-one') ? 1 : 0, conventions.includes('swapped'))
  return conventions.includes('reversed') ? points.reverse() : points
}

/**
 * Whether a path runs from the start to a goal but for one bad step. That is likelier a mistake
 * than a convention, even if its mirror image happens to be legal.
 */
function isOneSlip(maze: Maze, { cells, rest }: FollowedPath, points: readonly Point[]): boolean {
  if (cells.length === 0 || !points.every((point) => isInside(maze, point))) return false
  const listed = rest.map((point) => indexOf(maze, point))
  const isLegal = (cell: number, at: number): boolean =>
    (cell === maze.teleporter?.from && listed[at + 1] === maze.teleporter.to) ||
    stepOnto(maze, cell, rest[at + 1]) !== null
  return maze.goals.includes(listed[listed.length - 1]) && listed.slice(0, -1).every(isLegal)
}

function chooseMoves(maze: Maze, moves: readonly Direction[]): Choice {
  const plain: Reading = { conventions: [], path: followMoves(maze, moves) }
  if (isComplete(plain.path)) return plain
  const backwards = moves.toReversed()
  const fromGoal = followMoves(
    maze,
    backwards.map((move) => CLOCKWISE[(CLOCKWISE.indexOf(move) + 2) % 4]),
  )
  if (isComplete(fromGoal)) return { conventions: ['reversed'], path: fromGoal }
  // The same moves in any order end on the same cell, so their being legal proves little.
  const lastFirst = followMoves(maze, backwards)
  return isComplete(lastFirst)
    ? { ...plain, rival: { conventions: ['reversed'], path: lastFirst } }
    : plain
}
