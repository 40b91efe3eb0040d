import { stripVTControlCharacters } from 'node:util'
import { Command } from 'commander'
import { MazeError } from '../../common/maze/error.ts'
import { pointOf } from '../../common/maze/geometry.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { flipped } from '../../common/mouse/half-cells.ts'
import type { Crash } from '../../common/mouse/mouse.ts'
import type { MouseStats } from '../../common/mouse/stats.ts'
import { mouseWarnings } from '../../common/mouse/warnings.ts'
import { isLink } from '../../common/protocol/link.ts'
import { counted, formatNumber } from '../../common/words.ts'
import { type MouseRun, runMouse } from '../programs/mouse.ts'
import { inRoom, nameOption } from './in-room.ts'
import { type InputFlags, readMazeFile, withInputFlags } from './input.ts'
import { splitAtProgram, timeoutOption, wholeNumber } from './program-flags.ts'
import { EXIT, printable, warn } from './terminal.ts'

interface MouseFlags extends InputFlags {
  readonly json?: boolean
  readonly quiet?: boolean
  readonly maxMoves?: number
  readonly resetAfter?: number | 'goal'
  readonly timeout: number
  readonly speed: number
  readonly name?: string
}

const EXAMPLE = 'mouse maze.txt -- python Main.py'
const parseMoves = wholeNumber(1, Infinity, 'above 0')
const parseResetMoves = wholeNumber(1, Infinity, 'above 0, or "goal"')
const DEFAULT_SPEED = 20
const HEADINGS = 'north north-east east south-east south south-west west north-west'.split(' ')

export function mouseCommand(): Command {
  const command = new Command('mouse')
    .description('run a micromouse written for mms; exit 1 unless it reaches a goal')
    .usage('[options] <maze> -- <command...>')
    .argument(
      '<maze>',
      "a maze file, - for standard input, or a room's link to show the mouse there",
    )
    .argument('[command...]', 'the program that steers the mouse, after --')
    .option('--json', 'print the result as JSON')
    .option('--quiet', "hide the mouse's log, which is its standard error")
    .option(
      '--max-moves <n>',
      'stop after so many forward moves (default: 20 a cell, and at least 10,000)',
      parseMoves,
    )
    .option(
      '--reset-after <n|goal>',
      'press reset once: after so many moves, or at the goal',
      (text) => (text === 'goal' ? text : parseResetMoves(text)),
    )
    .addOption(timeoutOption('stop a mouse that gets nowhere for so long'))
    .option('--speed <n>', 'moves and turns a second, in a room', parseMoves, DEFAULT_SPEED)
    .addOption(nameOption())
  return withInputFlags(command).action(() => run(command))
}

async function run(given: Command): Promise<void> {
  const flags = given.opts<MouseFlags>()
  const { operands, command } = splitAtProgram(given, EXAMPLE)
  if (operands.length !== 1)
    throw new MazeError(`Give one maze before --, as in: mazeroom ${EXAMPLE}`)
  const { maze, warnings: ofFile } = await readMazeFile(operands[0], flags)
  if (maze.grid !== 'square')
    throw new MazeError(`A mouse runs only on squares, and this is a ${maze.grid} maze.`)
  const ofMaze = [...ofFile, ...mouseWarnings(maze)]
  warn(ofMaze)
  const options = {
    timeoutSeconds: flags.timeout,
    maxMoves: flags.maxMoves,
    resetAfter: flags.resetAfter,
    onLog: flags.quiet ? undefined : showLog,
  }
  const program = { command }
  const result = isLink(operands[0])
    ? await inRoom(operands[0], program, { kind: 'mouse', name: flags.name }, async (shown) => {
        const { showMouse } = await import('../programs/room/mouse.ts')
        return showMouse(shown, program, maze, { ...options, speed: flags.speed })
      })
    : await runMouse(program, maze, options)
  if (result.ending.kind === 'missing') throw new MazeError(result.ending.message)
  warn(result.warnings.map(printable))
  process.stdout.write(`${flags.json ? asJson(result, ofMaze) : asText(result)}\n`)
  process.exitCode = result.mouse.reached ? EXIT.yes : EXIT.no
}

function showLog(line: string): void {
  const columns = stripVTControlCharacters(line).split('\t')
  console.error('%s', columns.map(printable).join('\t'))
}

function asJson({ mouse, ending, warnings }: MouseRun, earlierWarnings: string[]): string {
  const { reached, crashes, stats, moves } = mouse.state()
  return JSON.stringify({
    reached,
    crashes: crashes.length,
    stats,
    moves,
    ending: ending.kind,
    message: ending.message,
    warnings: [...earlierWarnings, ...warnings],
  })
}

function asText({ mouse, ending }: MouseRun): string {
  const { reached, crashes, stats, moves, visited } = mouse.state()
  return [
    `${reached ? 'Reached' : 'Did not reach'} the goal. Score: ${stats.score} (lower is better).`,
    `${counted(moves, 'move')}, ${counted(crashes.length, 'crash', 'crashes')}, ` +
      `${formatNumber(visited.length)} of ${counted(mouse.maze.cells.length, 'cell')} visited.`,
    ...crashes.slice(0, 1).map((crash) => describeFirstCrash(mouse.maze, crash)),
    printable(ending.message),
    '',
    ...statsTable(stats),
  ].join('\n')
}

/** In the coordinates of the mouse's own code and log. */
function describeFirstCrash(maze: Maze, { move, cell, heading }: Crash): string {
  return (
    `First crash: move ${formatNumber(move)}, facing ${HEADINGS[heading]} ` +
    `in (${flipped(maze, pointOf(maze, cell))}), counted from the bottom left.`
  )
}

function statsTable(stats: MouseStats): string[] {
  const line = (title: string, fields: string[]): string =>
    title.padEnd(8) + fields.map((field) => field.padStart(11)).join('')
  const row = (title: string, of: 'best-run' | 'current-run' | 'total'): string[] => {
    const values = [
      stats[`${of}-distance`],
      stats[`${of}-effective-distance`],
      stats[`${of}-turns`],
    ]
    const known = values.filter((value) => value !== null)
    return known.length > 0 ? [line(title, known.map(formatNumber))] : []
  }
  return [
    line('', ['Distance', 'Effective', 'Turns']),
    ...row('Best run', 'best-run'),
    ...row('Last run', 'current-run'),
    ...row('Total', 'total'),
  ]
}
