// One text can be read in several ways. The maze decides which of them its author meant.

import { indexOf, isInBounds, type Point } from '../maze/geometry.ts'
import { isSolid, type Maze } from '../maze/maze.ts'
import { activeTeleporter } from '../maze/moves.ts'
import { COMBINATIONS, type Convention } from './conventions.ts'
import { type FollowedPath, followPoints, isPointOf, stepOnto } from './follow.ts'
import { applies, pointsMeant, type Written } from './written.ts'

export interface Reading {
  readonly written: Written
  readonly conventions: readonly Convention[]
  readonly path: FollowedPath
}

export interface Choice extends Reading {
  /** A reading that is better than the chosen one, but may be so by chance. */
  readonly rival?: Reading
}

interface Candidate extends Omit<Reading, 'path'> {
  readonly points: readonly Point[]
  readonly mistakes: number
}

/** Programs seldom begin in the wrong place, so that tells more than a bad step does. */
const WRONG_BEGINNING = 3

/** The first spelling under the first combination stands, unless another reading is `likelier`. */
export function chooseReading(
  maze: Maze,
  spellings: readonly Written[],
  given?: readonly Convention[],
): Choice {
  const [first, ...others] = given ? [given] : COMBINATIONS
  const literal = candidatesOf(maze, spellings, first)
  const plain = likelier(literal[0], fewestMistakes(literal))
  const best =
    plain.mistakes === 0 ? plain : fewestMistakes(departures(maze, spellings, others, plain))
  const follow = ({ written, conventions, points }: Candidate): Reading => ({
    written,
    conventions,
    path: followPoints(maze, points, written.form === 'moves'),
  })
  if (likelier(plain, best) !== plain) return follow(best)
  const chosen = follow(plain)
  if (given || plain.mistakes === 0) return chosen
  const rival = best.conventions.length > 0 ? follow(best) : lastMoveFirst(maze, plain.written)
  const isBetter = rival && !rival.path.fault && (rival.path.arrived || chosen.path.fault)
  return isBetter ? { ...chosen, rival } : chosen
}

/**
 * A reading must have under half the mistakes of the one before it, with one to spare. So one slip
 * is never excused by a mirror image that happens to be legal.
 */
function likelier(standing: Candidate, other: Candidate): Candidate {
  return standing.mistakes > 2 * other.mistakes + 1 ? other : standing
}

function candidatesOf(
  maze: Maze,
  spellings: readonly Written[],
  combination: readonly Convention[],
  most = Infinity,
): Candidate[] {
  return spellings.map((written) => {
    const conventions = combination.filter((one) => applies(one, written))
    const points = pointsMeant(maze, written, conventions)
    return { written, conventions, points, mistakes: countMistakes(maze, written, points, most) }
  })
}

/** The plain reading, and then those under other conventions, as they are asked for. */
function* departures(
  maze: Maze,
  spellings: readonly Written[],
  combinations: readonly (readonly Convention[])[],
  plain: Candidate,
): Generator<Candidate> {
  yield plain
  const listsStart = (point: Point, at: number): boolean =>
    at > 0 && isPointOf(maze, point, maze.start)
  for (const combination of combinations) {
    const fitting = spellings.filter((written) => combination.every((one) => applies(one, written)))
    for (const candidate of candidatesOf(maze, fitting, combination, plain.mistakes)) {
      if (!combination.includes('no-start') || !candidate.points.some(listsStart)) yield candidate
    }
  }
}

/** The earliest among equals. There is at least one. */
function fewestMistakes(candidates: Iterable<Candidate>): Candidate {
  const best: Candidate[] = []
  for (const candidate of candidates) {
    if (best.length === 0 || candidate.mistakes < best[0].mistakes) best[0] = candidate
    if (candidate.mistakes === 0) break
  }
  return best[0]
}

/** Counts over the whole path, so that what follows a bad step is evidence too, but not past `most`. */
function countMistakes(
  maze: Maze,
  { form }: Written,
  points: readonly Point[],
  most: number,
): number {
  if (points.length === 0) return 0
  const pair = activeTeleporter(maze)
  const isLegal = (from: Point, to: Point): boolean =>
    pair && isPointOf(maze, from, pair.from)
      ? isPointOf(maze, to, pair.to)
      : isInBounds(maze, from) && stepOnto(maze, indexOf(maze, from), to) !== null
  let mistakes = followPoints(maze, [points[0]]).fault ? WRONG_BEGINNING : 0
  for (let at = 1; at < points.length && mistakes < most; at++)
    if (!isLegal(points[at - 1], points[at])) mistakes++
  if (maze.goals.some((goal) => isPointOf(maze, points[points.length - 1], goal))) return mistakes
  // Moves cannot begin in the wrong place, so their end tells as much.
  return mistakes + (form === 'moves' ? WRONG_BEGINNING : 1)
}

/** The same moves in any order end on the same cell, so this is only ever a rival. */
function lastMoveFirst(maze: Maze, written: Written): Reading | undefined {
  if (written.form !== 'moves') return undefined
  const [moves, asDiagonals] = [written.moves.toReversed(), written.asDiagonals?.toReversed()]
  const points = pointsMeant(maze, { form: 'moves', moves, asDiagonals }, [])
  const path = followPoints(maze, points, true)
  return path.arrived ? { written, conventions: ['reversed'], path } : undefined
}

/**
 * The logged cells that lie in the maze. They are numbered as the path is. Where the path does not
 * show how that is, they are read so that they begin on the start and the fewest are walls.
 */
export function readVisits(
  maze: Maze,
  log: readonly Written[],
  numbering?: readonly Convention[],
): Int32Array {
  const numbers = (one: Convention): boolean => one === 'from-one' || one === 'swapped'
  const combinations = numbering
    ? [numbering.filter(numbers)]
    : COMBINATIONS.filter((combination) => combination.every(numbers))
  const isOffFloor = (point: Point): boolean =>
    !isInBounds(maze, point) || isSolid(maze, indexOf(maze, point))
  const { points } = fewestMistakes(
    combinations.flatMap((conventions) =>
      log.map((written) => {
        const points = pointsMeant(maze, written, conventions)
        const beginning = isPointOf(maze, points[0], maze.start) ? 0 : 1
        return {
          written,
          conventions,
          points,
          mistakes: beginning + points.filter(isOffFloor).length,
        }
      }),
    ),
  )
  return Int32Array.from(
    points.filter((point) => isInBounds(maze, point)),
    (point) => indexOf(maze, point),
  )
}
