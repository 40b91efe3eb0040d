// Tests one program: runs it on every maze, and has its failures explained.

import type { Convention } from '../../common/check/conventions.ts'
import { FORMAT_TYPES } from '../../common/formats/names.ts'
import type { Assignment, TestMaze } from '../../common/testing/assignment.ts'
import { type Explanation, explain } from './explain.ts'
import type { Judgement } from './judge.ts'
import type { Program } from './process.ts'
import {
  type Attempt,
  attemptOf,
  conventionsOf,
  mayBeRight,
  type Result,
  resultOf,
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

export interface Report extends Explanation {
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

const NEVER_ENDS = 'Not run: the program has timed out on every maze so far.'
const NO_EXPLANATION: Explanation = { bugs: [], smallest: null, advice: [] }

export async function examine(
  program: Program,
  exam: Exam,
  onProgress: (text: string) => void = () => {},
): Promise<Report> {
  const { assignment, mazes, isStrict } = exam
  const { extension } = FORMAT_TYPES[assignment.format]
  const runner = new Runner(program, { ...exam, extension })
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
    const attempt = runner.neverEnds
      ? notRun(test, 'timed-out', 'timeout', NEVER_ENDS)
      : attemptOf(program, test, await runner.run(test))
    const { cause, message } = attempt.alone
    if (cause === 'missing' && attempts.size === 0)
      return obstructed(exam, { cause, message, command: program.command[0] })
    keep(attempt)
    if (attempts.size === 1 && exam.mazesAtOnce > 1 && mayBeRight(program, attempt))
      await runWhileRight(runner, waiting.slice(1), exam.mazesAtOnce, keep)
  }
  const ordered = mazes.flatMap((test) => attempts.get(test) ?? [])
  const conventions = isStrict ? [] : conventionsOf(program, ordered)
  const rules = { conventions, isStrict }
  const results = ordered.map((attempt) => resultOf(program, attempt, rules))
  const explanation = results.every(({ passed }) => passed)
    ? NO_EXPLANATION
    : await explain(runner, results, { ...exam, rules, onProgress })
  return { results, conventions, ...explanation, ...runner.spent }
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
      if (mayBeRight(runner.program, attempt)) keep(attempt)
      else waiting.length = 0
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work))
}

/** The report on a program that cannot be run. It fails every maze. */
export function obstructed({ mazes }: Exam, obstacle: Obstacle): Report {
  const results = mazes.map((test) => {
    const attempt = notRun(test, 'crashed', obstacle.cause, obstacle.message)
    return { ...attempt, ...attempt.alone, passed: false }
  })
  return { results, conventions: [], obstacle, runs: 0, seconds: 0, ...NO_EXPLANATION }
}

function notRun(
  test: TestMaze,
  verdict: Judgement['verdict'],
  cause: Judgement['cause'],
  message: string,
): Attempt {
  return { test, run: null, alone: { verdict, cause, message, notes: [], check: null } }
}
