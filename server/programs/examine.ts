// Tests one program: runs it on every maze, and has its failures explained.

import type { Convention } from '../../common/check/conventions.ts'
import { type Assignment, asTestMaze, type TestMaze } from '../../common/exam/assignment.ts'
import { type Explanation, explain } from './explain.ts'
import type { Judgement } from './judge.ts'
import { conventionsShownBy, windingProbe } from './probe.ts'
import type { Program } from './process.ts'
import {
  type Attempt,
  attemptOf,
  conventionsOf,
  mayBeRight,
  type Result,
  resultOf,
  resultUnder,
} from './results.ts'
import { Runner, type Scheduler } from './runner.ts'

export interface Exam {
  readonly assignment: Assignment
  readonly mazes: readonly TestMaze[]
  /** Whether the mazes are the user's, and not the built-in set. */
  readonly isOwnSet: boolean
  readonly isStrict: boolean
  readonly timeoutSeconds: number
  readonly mazesAtOnce: number
  /** For finding the smallest failing maze. */
  readonly shrinkSeconds: number
  readonly scheduler?: Scheduler
}

export interface ExamResult extends Explanation {
  /** One for each maze, in their order. */
  readonly results: readonly Result[]
  readonly conventions: readonly Convention[]
  /** Why the program was not run at all. */
  readonly obstacle?: Obstacle
  /** Of the program, those for explaining included. */
  readonly runs: number
  readonly seconds: number
}

export interface Obstacle {
  readonly cause: 'missing' | 'build' | 'empty'
  readonly message: string
  /** What the build printed. */
  readonly log?: string
  /** The command that could not be started. */
  readonly command?: string
}

const NEVER_ENDS = 'Not run: the program had to be stopped on each of the mazes that were tried.'
const NO_EXPLANATION: Explanation = { bugs: [], smallest: null, advice: [] }

export async function examine(
  program: Program,
  exam: Exam,
  onProgress: (text: string) => void = () => {},
): Promise<ExamResult> {
  const { assignment, mazes, isStrict } = exam
  const runner = new Runner(program, { ...exam, format: assignment.format })
  // The easiest first, so that it is on those that a program is found never to end.
  const ease = ({ maze, route }: TestMaze): number => (route ? 1 / maze.cells.length : 0)
  const waiting = mazes.toSorted((a, b) => ease(b) - ease(a))
  const attempts = new Map<TestMaze, Attempt>()
  const keep = (attempt: Attempt): void => {
    attempts.set(attempt.test, attempt)
    onProgress(`Tested ${attempts.size} of ${mazes.length} mazes`)
  }
  for (const test of waiting) {
    if (attempts.has(test)) continue
    const [first] = attempts.values()
    const attempt = runner.neverEnds
      ? notRun(test, first.ownReading, NEVER_ENDS)
      : attemptOf(program, test, await runner.run(test))
    const { cause, message } = attempt.ownReading
    if (cause === 'missing' && attempts.size === 0)
      return obstructed(exam, { cause, message, command: program.command[0] })
    keep(attempt)
    if (attempts.size === 1 && exam.mazesAtOnce > 1 && mayBeRight(attempt))
      await runWhileRight(runner, waiting.slice(1), exam.mazesAtOnce, keep)
  }
  const ordered = mazes.flatMap((test) => attempts.get(test) ?? [])
  const conventions = isStrict ? [] : await findConventions(runner, ordered, exam)
  const marking = { conventions, isStrict }
  const results = ordered.map((attempt) => resultOf(attempt, marking))
  const explanation = results.every(({ passed }) => passed)
    ? NO_EXPLANATION
    : await explain(runner, results, { ...exam, marking, onProgress })
  return { results, conventions, ...explanation, ...runner.spent }
}

/** A few mazes of the user's may not tell another convention from a slip. One more maze then does. */
async function findConventions(
  runner: Runner,
  attempts: readonly Attempt[],
  exam: Exam,
): Promise<readonly Convention[]> {
  const { assignment, isOwnSet } = exam
  const conventions = conventionsOf(attempts)
  const isIllegal = (attempt: Attempt): boolean =>
    resultUnder(conventions, attempt).verdict === 'illegal'
  const doubtful = isOwnSet && attempts.find(isIllegal)
  const probe =
    doubtful && asTestMaze(assignment, windingProbe(assignment.format, doubtful.test.maze), 'probe')
  if (!probe) return conventions
  return (
    conventionsShownBy(attemptOf(runner.program, probe, await runner.runBriefly(probe))) ??
    conventions
  )
}

/**
 * Runs several mazes at once, up to the first wrong answer. That one is not kept, since runs can
 * starve each other or share a scratch file. So every failure comes from a run that was alone.
 */
async function runWhileRight(
  runner: Runner,
  mazes: readonly TestMaze[],
  atOnce: number,
  keep: (attempt: Attempt) => void,
): Promise<void> {
  const waiting = mazes.toReversed()
  const work = async (): Promise<void> => {
    for (let test = waiting.pop(); test; test = waiting.pop()) {
      const attempt = attemptOf(runner.program, test, await runner.runFully(test))
      if (mayBeRight(attempt)) keep(attempt)
      else waiting.length = 0
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work))
}

/** The report on a program that cannot be run. It fails every maze. */
export function obstructed({ mazes }: Exam, obstacle: Obstacle): ExamResult {
  const results = mazes.map((test) => {
    const attempt = notRun(test, { verdict: 'crashed', cause: obstacle.cause }, obstacle.message)
    return { ...attempt, ...attempt.ownReading, passed: false }
  })
  return { results, conventions: [], obstacle, runs: 0, seconds: 0, ...NO_EXPLANATION }
}

function notRun(
  test: TestMaze,
  { verdict, cause }: Pick<Judgement, 'verdict' | 'cause'>,
  message: string,
): Attempt {
  const ownReading = { verdict, cause, message, notes: [], check: null }
  return { test, run: null, read: ownReading, ownReading }
}
