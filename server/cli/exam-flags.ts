// The flags that `test`, `grade` and `testset` share.

import { availableParallelism } from 'node:os'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { DEFAULT_SEED } from '../../common/exam/set.ts'
import { FORMAT_NAMES, type FormatName } from '../../common/formats/names.ts'
import { MAX_SEED } from '../../common/generate/names.ts'
import { MIN_SIDE } from '../../common/maze/maze.ts'
import { parseSize } from './generate.ts'
import { formatOption, timeoutOption, wholeNumber } from './program-flags.ts'

export interface SetFlags {
  readonly to?: FormatName
  readonly size?: number
  readonly count?: number
  readonly seed?: number
}

export interface ExamFlags extends SetFlags {
  readonly from?: FormatName
  readonly strict?: boolean
  readonly timeout: number
  readonly jobs: number
  readonly build?: string
  readonly json?: boolean
  readonly gradescope?: string
}

export const DEFAULT_FORMAT = 'tiles'
const MAX_SET_SIDE = 500
const MAX_JOBS = 256
const MAX_COUNT = 10_000

function parseSide(text: string): number {
  const { width, height } = /[x×]/i.test(text) ? parseSize(text) : { width: text, height: text }
  if (width !== height) throw new InvalidArgumentError('Expected one number: the mazes are square.')
  return wholeNumber(MIN_SIDE, MAX_SET_SIDE)(`${width}`)
}

export function withSetFlags(command: Command, formatByDefault = DEFAULT_FORMAT): Command {
  return command
    .addOption(formatOption(`the format that the program reads (default: ${formatByDefault})`))
    .option('--size <n>', 'make every maze n×n, for a program with its size built in', parseSide)
    .option('--count <n>', 'how many mazes the built-in set has', wholeNumber(1, MAX_COUNT))
    .option(
      '--seed <n>',
      `for the random mazes of the built-in set (default: ${DEFAULT_SEED})`,
      wholeNumber(0, MAX_SEED),
    )
}

export function withExamFlags(command: Command): Command {
  return withSetFlags(command, `that of the given mazes, else ${DEFAULT_FORMAT}`)
    .addOption(
      new Option('--from <format>', 'read the given mazes as this format').choices(FORMAT_NAMES),
    )
    .option('--strict', "demand Mazeroom's conventions, and the clockwise tie-break")
    .addOption(timeoutOption())
    .option(
      '--jobs <n>',
      'how many runs there may be at once',
      wholeNumber(1, MAX_JOBS),
      availableParallelism(),
    )
    .option('--build <command>', 'run this first, such as "javac *.java"')
    .option('--json', 'print the results as JSON')
    .option('--gradescope <file>', "write Gradescope's results.json")
}
