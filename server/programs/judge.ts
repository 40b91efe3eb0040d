// Gives one run of a program on one maze its verdict.

import { type CheckOptions, checkPath, type PathCheck } from '../../common/check/check.ts'
import { MazeError } from '../../common/maze/error.ts'
import type { Maze } from '../../common/maze/maze.ts'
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

/** `maze` is the one that the program's file holds. */
export function judgeRun(
  program: Program,
  maze: Maze,
  run: Run,
  options?: CheckOptions,
): Judgement {
  const failure = failureOf(program, run)
  if (!failure) return judgeAnswer(maze, run.output, options)
  return judgeRefusal(maze, run, options) ?? { ...failure, notes: [], check: null }
}

function judgeAnswer(maze: Maze, answer: Uint8Array | string, options?: CheckOptions): Judgement {
  const unreadable = (message: string): Judgement => ({
    verdict: 'unreadable',
    message,
    notes: [],
    check: null,
  })
  if (isBlank(answer)) return unreadable('It printed nothing. Expected a path, or "No path".')
  try {
    const check = checkPath(maze, answer, options)
    return { verdict: check.verdict.kind, message: check.sentence, notes: check.notes, check }
  } catch (error) {
    if (error instanceof MazeError) return unreadable(`Unreadable: ${error.message}`)
    throw error
  }
}

/** "No path" with exit status 1 is an answer, on either stream, unless it comes with a stack trace. */
function judgeRefusal(maze: Maze, run: Run, options?: CheckOptions): Judgement | null {
  const { ending, output, errors } = run
  if (ending.kind !== 'exit' || ending.status !== 1 || STACK_TRACE.test(errors)) return null
  const judgement = judgeAnswer(maze, isBlank(output) ? errors : output, options)
  const { check, verdict } = judgement
  return check?.cells.length === 0 && verdict !== 'illegal' ? judgement : null
}

function isBlank(text: Uint8Array | string): boolean {
  return typeof text === 'string' ? text.trim() === '' : text.every((byte) => byte <= 0x20)
}
