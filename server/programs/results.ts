// Judges a program's runs together, since it must keep one convention over all of them.

import {
  COMBINATIONS,
  type Convention,
  describeConventions,
} from '../../common/check/conventions.ts'
import type { TestMaze } from '../../common/exam/assignment.ts'
import { cellName } from '../../common/maze/geometry.ts'
import { stepNumber } from '../../common/solve/route.ts'
import { type Judgement, judge, type ReadRun, readRun } from './judge.ts'
import type { Program } from './process.ts'
import { abridged, type Run } from './run.ts'

/** A run, with the verdict that it gets when it is read by itself. */
export interface Attempt {
  readonly test: TestMaze
  /** Abridged. Null if the program was not started. */
  readonly run: Run | null
  readonly read: ReadRun
  readonly ownReading: Judgement
}

export interface Result extends Attempt, Judgement {
  /** With `isStrict`, a shortest path fails unless it is the one that Mazeroom finds. */
  readonly passed: boolean
}

type Conventions = readonly Convention[]

export interface Marking {
  readonly conventions: Conventions
  readonly isStrict: boolean
}

export function attemptOf(program: Program, test: TestMaze, run: Run): Attempt {
  const whole = readRun(program, test.maze, run)
  // A log of visits earns no mark, and may be long.
  const read = 'log' in whole ? { ...whole, log: null } : whole
  return {
    test,
    run: abridged(run),
    read,
    ownReading: judge(test.maze, read, { route: test.route }),
  }
}

/** The one that makes most answers right, of those that there is evidence for. */
export function conventionsOf(attempts: readonly Attempt[]): Conventions {
  const paths = attempts.filter(({ ownReading }) => ownReading.check?.cells.length)
  const seen = paths.map(({ ownReading }) => ownReading.check?.conventions ?? [])
  // In a small maze, another convention looks like one slip. It cannot make many slips legal by chance.
  const slips = paths.filter(({ ownReading }) => ownReading.verdict === 'illegal')
  const excusing = (slips.length > 1 ? COMBINATIONS : []).filter((conventions) =>
    [...slips, ...paths].every((one) => resultUnder(conventions, one).verdict !== 'illegal'),
  )
  const candidates = [...new Map([[], ...seen, ...excusing].map((one) => [`${one}`, one])).values()]
  if (candidates.length === 1) return []
  const scored = candidates.map((conventions) => {
    const results = paths.map((one) => resultUnder(conventions, one))
    const legal = results.reduce((sum, { check }) => sum + (check?.legalCells ?? 0), 0)
    return { conventions, legal, right: results.filter(({ passed }) => passed).length }
  })
  return scored.sort((a, b) => b.right - a.right || b.legal - a.legal)[0].conventions
}

/** Whether it is right in any convention. */
export function mayBeRight(attempt: Attempt): boolean {
  const { verdict } = attempt.ownReading
  const isRightIn = (conventions: Conventions): boolean => resultUnder(conventions, attempt).passed
  return verdict === 'shortest' || (verdict === 'illegal' && COMBINATIONS.some(isRightIn))
}

/** With any tie-break. */
export function resultUnder(conventions: Conventions, attempt: Attempt): Result {
  return resultOf(attempt, { conventions, isStrict: false })
}

export function resultOf(attempt: Attempt, marking: Marking): Result {
  const { test, read, ownReading } = attempt
  const { conventions, isStrict } = marking
  const own = ownReading.check?.conventions ?? conventions
  // Its own reading may have a note on another that would make it right.
  const judgement =
    `${own}` === `${conventions}`
      ? ownReading
      : judge(test.maze, read, { route: test.route, conventions })
  const result = { ...attempt, ...judgement, passed: judgement.verdict === 'shortest' }
  if (!result.passed && ownReading.verdict === 'shortest' && !isStrict) {
    const note = `It is right if it ${describeConventions(own)}, but a program must keep one convention on all mazes.`
    return { ...result, notes: [...result.notes, note] }
  }
  const tie = isStrict && result.passed ? describeTie(result) : null
  return tie ? { ...result, passed: false, message: tie } : result
}

/** Where a shortest path parts from the route, if it does. */
function describeTie({ test: { maze, route }, check }: Result): string | null {
  const at = route?.cells.findIndex((cell, position) => cell !== check?.cells[position]) ?? -1
  if (!route || !check || at < 0) return null
  // A jump may be written as L alone. Where L is also one move away, that was read as the move.
  if (`${route.cells.filter((_, position) => position !== route.jumpAt)}` === `${check.cells}`)
    return null
  const [taken, wanted] = [check, route].map(({ cells }) => cellName(maze, cells[at]))
  return `Shortest, but it breaks a tie differently: step ${stepNumber(route, at)} goes to ${taken}, not to ${wanted}. Prefer right, down, left, then up.`
}
