import { resolve } from 'node:path'
import { Command, InvalidArgumentError } from 'commander'
import { type CheckOptions, checkPath, type PathCheck } from '../../common/check/check.ts'
import { COMBINATIONS, type Convention } from '../../common/check/conventions.ts'
import { MazeError } from '../../common/maze/error.ts'
import { pointOf } from '../../common/maze/geometry.ts'
import { type Maze, type MoveCount, withMoves } from '../../common/maze/maze.ts'
import { findRoute } from '../../common/solve/route.ts'
import { isFolder, listFolder, readBytes } from './files.ts'
import { type InputFlags, MAZE_HELP, movesOption, readMazeFile, withInputFlags } from './input.ts'
import { EXIT, printable, warn } from './terminal.ts'

interface CheckFlags extends InputFlags {
  readonly json?: boolean
  readonly conventions?: Convention[]
  readonly moves?: MoveCount
}

const CONVENTIONS = [...new Set(COMBINATIONS.flat())]

export function checkCommand(): Command {
  const command = new Command('check')
    .description('judge paths through a maze; exit 1 unless every one is shortest')
    .argument('<maze>', MAZE_HELP)
    .argument(
      '<pathfile...>',
      'a path as a program printed it, a folder of them, or - for standard input',
    )
    .option('--json', 'print the results as JSON')
    .option(
      '--conventions <list>',
      `read every path this way: none, or some of ${CONVENTIONS}`,
      parseConventions,
    )
    .addOption(movesOption("by default the maze's own"))
  return withInputFlags(command).action(check)
}

function parseConventions(text: string): Convention[] {
  const names = text === 'none' ? [] : text.split(',').map((name) => name.trim())
  const known = CONVENTIONS.filter((one) => names.includes(one))
  if (known.length === new Set(names).size) return known
  throw new InvalidArgumentError(`Expected none, or some of ${CONVENTIONS.join(', ')}.`)
}

async function check(mazeFile: string, given: string[], flags: CheckFlags): Promise<void> {
  if ([mazeFile, ...given].filter((file) => file === '-').length > 1) {
    throw new MazeError('Standard input can be read only once, but - is given more often.')
  }
  const { maze: read, warnings } = await readMazeFile(mazeFile, flags)
  const maze = withMoves(read, flags.moves ?? read.moves)
  warn(warnings)
  const files: string[] = []
  for (const path of given) files.push(...(await filesAt(path, mazeFile)))
  const route = findRoute(maze)
  const shortest = route && { steps: route.steps, cost: route.cost }
  const results: object[] = []
  let [passed, unreadable] = [0, 0]
  for (const file of files) {
    const result = await checkFile(maze, file, { route: shortest, conventions: flags.conventions })
    if (result instanceof MazeError) {
      unreadable++
      console.error(printable(`error: ${file}: ${result.message}`))
    } else {
      if (result.verdict.kind === 'shortest') passed++
      if (!flags.json) process.stdout.write(asText(file, result))
    }
    if (flags.json) results.push(asJson(maze, file, result))
  }
  if (flags.json) process.stdout.write(`${JSON.stringify({ shortest, results, warnings })}\n`)
  else if (files.length > 1) process.stdout.write(`\nShortest: ${passed} of ${files.length}.\n`)
  process.exitCode = unreadable > 0 ? EXIT.badInput : passed < files.length ? EXIT.no : EXIT.yes
}

/** A folder stands for its files. Anything else, an empty folder too, is left for `checkFile`. */
async function filesAt(path: string, mazeFile: string): Promise<string[]> {
  const entries = (await isFolder(path)) ? await listFolder(path).catch(() => []) : []
  const files: string[] = []
  for (const entry of entries) {
    if (entry.isFolder)
      warn([`${printable(entry.path)} is a folder within a folder, and was skipped.`])
    else if (resolve(entry.path) !== resolve(mazeFile)) files.push(entry.path)
  }
  return files.length > 0 ? files : [path]
}

/** A bad file is a result too, so that it does not stop the rest of the class. */
async function checkFile(
  maze: Maze,
  file: string,
  options: CheckOptions,
): Promise<PathCheck | MazeError> {
  if (await isFolder(file)) return new MazeError('This folder has no file to check.')
  try {
    return checkPath(maze, await readBytes(file), options)
  } catch (error) {
    if (error instanceof MazeError) return error
    throw error
  }
}

function asText(file: string, { sentence, notes }: PathCheck): string {
  return `${[`${printable(file)}: ${sentence}`, ...notes].join('\n  ')}\n`
}

function asJson(maze: Maze, file: string, result: PathCheck | MazeError): object {
  if (result instanceof MazeError) return { file, verdict: 'unreadable', message: result.message }
  const { steps, cost, conventions, sentence, notes, cells, legalCells, wrongTurn, visited } =
    result
  const { kind, ...details } = result.verdict
  const path = Array.from(cells.subarray(0, legalCells), (cell) => pointOf(maze, cell))
  return {
    file,
    verdict: kind,
    ...details,
    message: sentence,
    notes,
    conventions,
    steps,
    cost,
    path,
    wrongTurn,
    ...(visited && { visited: Array.from(visited, (cell) => pointOf(maze, cell)) }),
  }
}
