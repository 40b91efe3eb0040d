// The flags and the mazes that `test`, `grade` and `testset` share.

import { stat } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { FORMAT_NAMES, type FormatName } from '../../common/formats/names.ts'
import { type ReadResult, readMaze } from '../../common/formats/read.ts'
import { writeMaze } from '../../common/formats/write.ts'
import { MAX_SEED } from '../../common/generate/names.ts'
import { MazeError } from '../../common/maze/error.ts'
import { blankMaze, MIN_SIDE } from '../../common/maze/maze.ts'
import { isLink } from '../../common/protocol/link.ts'
import { findRoute } from '../../common/solve/route.ts'
import {
  type Assignment,
  assignmentOf,
  standardAssignment,
  type TestMaze,
} from '../../common/testing/assignment.ts'
import { builtInSet, DEFAULT_SEED, designedMazes } from '../../common/testing/set.ts'
import type { Exam } from '../programs/examine.ts'
import { isFolder, listFolder, readBytes, STDIO } from './files.ts'
import { parseSize } from './generate.ts'
import { readMazeFile } from './input.ts'
import { formatOption, timeoutOption } from './program-flags.ts'
import { printable, warn } from './terminal.ts'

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

/** Where `testset` puts the answers, within its folder. */
export const ANSWERS_FOLDER = 'answers'
const DEFAULT_FORMAT = 'tiles'
const MAX_SET_SIDE = 500
const MAX_JOBS = 256
const MAX_COUNT = 10_000

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`)
  }
}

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

type MazeSet = Pick<Exam, 'assignment' | 'mazes'>

export function standardSet({ to = DEFAULT_FORMAT, size, count, seed }: SetFlags): MazeSet {
  const assignment = standardAssignment(to, size)
  checkFormatHolds(assignment)
  const mazes = builtInSet(assignment, { count, seed })
  if (count !== undefined && mazes.length < count)
    warn([`Only ${mazes.length} different mazes of that size were found.`])
  if (count !== undefined && count < designedMazes(assignment).length)
    warn([`With --count ${count} some designed mazes are left out, so some bugs will pass.`])
  return { assignment, mazes }
}

function checkFormatHolds({ format, kind, size }: Assignment): void {
  if (size !== undefined) writeMaze(blankMaze(kind, size, size), format)
}

export async function examOf(
  paths: readonly string[],
  flags: ExamFlags,
  shrinkSeconds: number,
): Promise<Exam> {
  const isOwnSet = paths.length > 0
  return {
    ...(isOwnSet ? await ownSet(paths, flags) : standardSet(flags)),
    isOwnSet,
    isStrict: flags.strict ?? false,
    timeoutSeconds: flags.timeout,
    mazesAtOnce: flags.jobs,
    shrinkSeconds,
  }
}

interface GivenMaze extends ReadResult {
  readonly name: string
  readonly path: string
}

async function ownSet(paths: readonly string[], flags: ExamFlags): Promise<MazeSet> {
  if (flags.count !== undefined || flags.seed !== undefined)
    warn(['--count and --seed have no effect where mazes are given.'])
  const given: GivenMaze[] = []
  for (const path of paths)
    given.push(
      ...((await isFolder(path)) ? await readFolder(path, flags) : [await read(path, flags)]),
    )
  const format = flags.to ?? formatOf(given)
  const mazes: TestMaze[] = []
  for (const one of given) {
    const isAmbiguous = given.some((other) => other.name === one.name && other.path !== one.path)
    const name = isAmbiguous && !isLink(one.path) ? one.path : one.name
    mazes.push(await asFile({ ...one, name }, format, flags.size))
  }
  const layouts = mazes.map(({ maze }) => maze)
  return { mazes, assignment: assignmentOf(layouts, format, flags.size) }
}

async function read(path: string, { from }: ExamFlags): Promise<GivenMaze> {
  // A link holds a key, which must not reach a student's feedback.
  const name = isLink(path) ? 'room' : path === STDIO ? 'standard input' : basename(path)
  try {
    return { ...(await readMazeFile(path, { from })), name, path }
  } catch (error) {
    if (!(error instanceof MazeError) || error.message.includes(path)) throw error
    throw new MazeError(printable(`${name}: ${error.message}`))
  }
}

async function readFolder(folder: string, flags: ExamFlags): Promise<GivenMaze[]> {
  const mazes: GivenMaze[] = []
  for (const { name, path, isFolder } of await listFolder(folder)) {
    if (isFolder && name === ANSWERS_FOLDER) continue
    try {
      if (isFolder) throw new MazeError(`${name} is a folder within a folder.`)
      mazes.push(await read(path, flags))
    } catch (error) {
      if (!(error instanceof MazeError)) throw error
      warn([`${printable(error.message)} It was skipped.`])
    }
  }
  if (mazes.length === 0) throw new MazeError(`The folder ${folder} has no maze in it.`)
  return mazes
}

function formatOf(given: readonly GivenMaze[]): FormatName {
  const files = given.filter(({ path }) => !isLink(path))
  const [format = DEFAULT_FORMAT, other] = new Set(files.map(({ format }) => format))
  if (!other) return format
  throw new MazeError(
    `The mazes are in several formats, such as ${format} and ${other}. Give the one that the program reads with --to.`,
  )
}

/** A file in the program's format reaches it unchanged. Any other is judged as it is written. */
async function asFile(given: GivenMaze, format: FormatName, size?: number): Promise<TestMaze> {
  const { name, path, warnings } = given
  const isKept = given.format === format && (await stat(path).catch(() => null))?.isFile()
  const { bytes, losses } = isKept
    ? { bytes: await readBytes(path), losses: [] }
    : writeMaze({ ...given.maze, title: '' }, format)
  const { maze } = isKept ? given : readMaze(bytes, { format })
  // These commands do not have the flags that replace a guess.
  const told = [...warnings.filter((warning) => !warning.startsWith('If a guess')), ...losses]
  warn(told.map((warning) => printable(`${name}: ${warning}`)))
  if (size !== undefined && (maze.width !== size || maze.height !== size))
    throw new MazeError(
      printable(`${name} is ${maze.width}×${maze.height}, but --size is ${size}.`),
    )
  return { name, maze, bytes, route: findRoute(maze) }
}
