// The mazes of `test`, `grade` and `testset`: the built-in set, or the user's own.

import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import {
  type Assignment,
  assignmentOf,
  standardAssignment,
  type TestMaze,
  writeForProgram,
} from '../../common/exam/assignment.ts'
import { builtInSet, designedMazes } from '../../common/exam/set.ts'
import type { FormatName } from '../../common/formats/names.ts'
import type { ReadResult } from '../../common/formats/read.ts'
import { writeMaze } from '../../common/formats/write.ts'
import { MazeError } from '../../common/maze/error.ts'
import { blankMaze } from '../../common/maze/maze.ts'
import { isLink } from '../../common/protocol/link.ts'
import { findRoute } from '../../common/solve/route.ts'
import type { Exam } from '../programs/examine.ts'
import { DEFAULT_FORMAT, type ExamFlags, type SetFlags } from './exam-flags.ts'
import { isFolder, listFolder, readBytes, STDIO } from './files.ts'
import { readMazeAt } from './input.ts'
import { printable, warn } from './terminal.ts'

/** Where `testset` puts the answers, within its folder. */
export const ANSWERS_FOLDER = 'answers'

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
    return { ...(await readMazeAt(path, { from })), name, path }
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
  const {
    bytes,
    losses,
    held: maze,
  } = isKept
    ? { bytes: await readBytes(path), losses: [], held: given.maze }
    : writeForProgram(given.maze, format)
  warn([...warnings, ...losses].map((warning) => printable(`${name}: ${warning}`)))
  if (size !== undefined && (maze.width !== size || maze.height !== size))
    throw new MazeError(
      printable(`${name} is ${maze.width}×${maze.height}, but --size is ${size}.`),
    )
  return { name, maze, bytes, route: findRoute(maze) }
}
