// Gives one run of a program on one maze its verdict.

import { type CheckOptions, checkPrintout, type PathCheck } from '../../common/check/check.ts'
import { type Printout, readPrintout } from '../../common/check/read.ts'
import { NO_PATH } from '../../common/check/written.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { attempt } from '../../common/outcome.ts'
import { failureOf, type RunFailure } from './failure.ts'
import type { Program } from './process.ts'
import type { Run } from './run.ts'

export interface Judgement {
  readonly verdict: PathCheck['verdict']['kind'] | 'unreadable' | RunFailure['verdict']
  /** It may quote the program, so make it `printable` for a terminal. */
  readonly message: string
  readonly notes: readonly string[]
  /** Null if the program gave no answer that could be read. */
  readonly check: PathCheck | null
  /** With `crashed` and `timed-out`. After `build` and `empty` there was no program to run. */
  readonly cause?: RunFailure['cause'] | 'build' | 'empty'
}

/** As Python, Java, Node, Rust and Go report an error that nothing caught. */
const STACK_TRACE = /^Traceback |^Exception in thread |^\s+at \S|panicked at |^panic: /m

/** What a run printed, or the verdict on a run that printed no answer. Reading is slow, so keep it. */
export type ReadRun = Printout | Judgement

/** `maze` is the one that the program's file holds. */
export function readRun(program: Program, maze: Maze, run: Run): ReadRun {
  const failure = failureOf(program, run)
  if (!failure) return readText(maze, run.output)
  return readRefusal(maze, run) ?? { ...failure, notes: [], check: null }
}

export function judge(maze: Maze, read: ReadRun, options?: CheckOptions): Judgement {
  if ('verdict' in read) return read
  const check = checkPrintout(maze, read, options)
  return { verdict: check.verdict.kind, message: check.sentence, notes: check.notes, check }
}

function readText(maze: Maze, text: Uint8Array | string): ReadRun {
  const unreadable = (message: string): Judgement => ({
    verdict: 'unreadable',
    message,
    notes: [],
    check: null,
  })
  if (isBlank(text)) return unreadable('It printed nothing. Expected a path, or "No path".')
  const outcome = attempt(() => readPrintout(maze, text))
  return 'value' in outcome ? outcome.value : unreadable(`Unreadable: ${outcome.fault}`)
}

/** "No path" with exit status 1 is an answer, on either stream, unless it comes with a stack trace. */
function readRefusal(maze: Maze, { ending, output, errors }: Run): ReadRun | null {
  if (ending.kind !== 'exit' || ending.status !== 1 || STACK_TRACE.test(errors)) return null
  const read = readText(maze, isBlank(output) ? errors : output)
  return 'spellings' in read && read.spellings[0] === NO_PATH ? read : null
}

function isBlank(text: Uint8Array | string): boolean {
  return typeof text === 'string' ? text.trim() === '' : text.every((byte) => byte <= 0x20)
}
