// One text can be read in several ways. The maze decides which of them its author meant.

import { indexOf, isInside, type Point } from '../maze/geometry.ts'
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

/**
 * The first spelling under the first combination stands, unless another reading has fewer than half
 * its mistakes with one to spare. So one slip is never excused by a mirror image that is legal.
 */
export function chooseReading(
  maze: Maze,
  spellings: readonly Written[],
  given?: readonly Convention[],
): Choice {
  const [plain, best] = firstAndBest(candidatesOf(maze, spellings, given))
  const follow = ({ written, conventions, points }: Candidate): Reading => ({
    written,
    conventions,
    path: followPoints(maze, points, written.form === 'moves'),
  })
  if (plain.mistakes > 2 * best.mistakes + 1) return follow(best)
  const chosen = follow(plain)
  if (given || plain.mistakes === 0) return chosen
  const rival = best.conventions.length > 0 ? follow(best) : lastMoveFirst(maze, plain.written)
  const isBetter = rival && !rival.path.fault && (rival.path.arrived || chosen.path.fault)
  return isBetter ? { ...chosen, rival } : chosen
}

function* candidatesOf(
  maze: Maze,
  spellings: readonly Written[],
  given?: readonly Convention[],
): Generator<Candidate> {
  for (const combination of given ? [given] : COMBINATIONS) {
    for (const written of spellings) {
      const conventions = combination.filter((one) => applies(one, written))
      if (!given && conventions.length < combination.length) continue
      const points = pointsMeant(maze, written, conventions)
      const listsStart = (point: Point, at: number): boolean =>
        at > 0 && isPointOf(maze, point, maze.start)
      if (!given && conventions.includes('no-start') && points.some(listsStart)) continue
      yield { written, conventions, points, mistakes: countMistakes(maze, written, points) }
    }
  }
}

function firstAndBest(candidates: Iterable<Candidate>): Candidate[] {
  const found: Candidate[] = []
  for (const candidate of candidates) {
    found[0] ??= candidate
    if (!found[1] || candidate.mistakes < found[1].mistakes) found[1] = candidate
    if (candidate.mistakes === 0) break
  }
  return found
}

/** Counts over the whole path, so that what follows a bad step is evidence too. */
function countMistakes(maze: Maze, { form }: Written, points: readonly Point[]): number {
  if (points.length === 0) return 0
  const pair = activeTeleporter(maze)
  const isLegal = (from: Point, to: Point): boolean =>
    pair && isPointOf(maze, from, pair.from)
      ? isPointOf(maze, to, pair.to)
      : isInside(maze, from) && stepOnto(maze, indexOf(maze, from), to) !== null
  let mistakes = followPoints(maze, [points[0]]).fault ? WRONG_BEGINNING : 0
  for (let at = 1; at < points.length; at++) if (!isLegal(points[at - 1], points[at])) mistakes++
  if (maze.goals.some((goal) => isPointOf(maze, points[points.length - 1], goal))) return mistakes
  // Moves cannot begin in the wrong place, so their end tells as much.
  return mistakes + (form === 'moves' ? WRONG_BEGINNING : 1)
}

/** The same moves in any order end on the same cell, so this is only ever a rival. */
function lastMoveFirst(maze: Maze, written: Written): Reading | undefined {
  if (written.form !== 'moves') return undefined
  const points = pointsMeant(maze, { form: 'moves', moves: written.moves.toReversed() }, [])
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
    !isInside(maze, point) || isSolid(maze, indexOf(maze, point))
  const [, { points }] = firstAndBest(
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
    points.filter((point) => isInside(maze, point)),
    (point) => indexOf(maze, point),
  )
}
