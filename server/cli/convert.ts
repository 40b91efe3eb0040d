import { extname } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { exportMaze } from '../../common/export/export.ts'
import {
  EXPORT_NAMES,
  EXPORT_TYPES,
  type ExportName,
  PAPER_NAMES,
  type PaperName,
} from '../../common/export/names.ts'
import { hasThinLook } from '../../common/formats/output/outline.ts'
import { MazeError } from '../../common/maze/error.ts'
import { MAX_TITLE_LENGTH, type Maze, type MoveCount, withMoves } from '../../common/maze/maze.ts'
import { createCanvas } from '../text-canvas.ts'
import { STDIO, writeBytes } from './files.ts'
import { type InputFlags, MAZE_HELP, movesOption, readMazeFile, withInputFlags } from './input.ts'
import { warn } from './terminal.ts'

interface ConvertFlags extends InputFlags {
  readonly to?: ExportName
  readonly solution?: boolean
  readonly paper?: PaperName
  readonly cellSize?: number
  readonly title?: string
  readonly moves?: MoveCount
}

export function convertCommand(): Command {
  const command = new Command('convert')
    .description('save a maze in another format, as a picture or a worksheet, or save its path')
    .argument('<in>', MAZE_HELP)
    .argument('<out>', 'the file to write, or - for standard output')
    .addOption(
      new Option('--to <format>', 'by default, from the name of <out>').choices(EXPORT_NAMES),
    )
    .option('--solution', 'draw the shortest path in a png, svg or pdf')
    .addOption(
      new Option('--paper <size>', 'of a pdf or worksheet; a4 by default').choices(PAPER_NAMES),
    )
    .option('--cell-size <pixels>', 'of a png', parsePixels)
    .option('--title <text>', 'replace the title', parseTitle)
    .addOption(movesOption("by default the maze's own"))
  return withInputFlags(command).action(convert)
}

function parsePixels(text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  throw new InvalidArgumentError('Expected a whole number.')
}

export function parseTitle(text: string): string {
  if (text.length <= MAX_TITLE_LENGTH) return text
  throw new InvalidArgumentError(`A title has at most ${MAX_TITLE_LENGTH} characters.`)
}

async function convert(from: string, to: string, flags: ConvertFlags): Promise<void> {
  const { solution, paper, cellSize } = flags
  const { maze, warnings } = await readMazeFile(from, flags)
  warn(warnings)
  const name = flags.to ?? formatForPath(to, maze)
  const titled = { ...withMoves(maze, flags.moves ?? maze.moves), title: flags.title ?? maze.title }
  const { bytes, losses } = exportMaze(titled, name, { solution, paper, cellSize, createCanvas })
  await writeBytes(to, bytes)
  warn([...losses, ...unusedFlags(name, flags)])
}

/** The first format whose extension the path has. Standard output takes the first of all. */
function formatForPath(path: string, maze: Maze): ExportName {
  const extension = extname(path).slice(1).toLowerCase()
  // A .txt file is a wall list for thin walls, and a text grid for blocks.
  const suited = EXPORT_NAMES.filter((name) => name !== 'walls' || hasThinLook(maze))
  const name = suited.find((name) => path === STDIO || EXPORT_TYPES[name].extension === extension)
  if (name) return name
  throw new MazeError(
    `The name ${path} does not tell the format. Give --to: ${EXPORT_NAMES.join(', ')}.`,
  )
}

function unusedFlags(name: ExportName, { solution, paper, cellSize }: ConvertFlags): string[] {
  const uses: [flag: string, value: unknown, usedBy: ExportName[]][] = [
    ['--solution', solution, ['png', 'svg', 'pdf', 'worksheet']],
    ['--paper', paper, ['pdf', 'worksheet']],
    ['--cell-size', cellSize, ['png']],
  ]
  return uses
    .filter(([, value, usedBy]) => value !== undefined && !usedBy.includes(name))
    .map(([flag]) => `${flag} has no effect on ${name}.`)
}
