// The flags and the reading that every command with a maze file shares.

import { type Command, InvalidArgumentError, Option } from 'commander'
import { FORMAT_NAMES, type FormatName } from '../../common/formats/names.ts'
import {
  type Guesses,
  NoGridError,
  type ReadResult,
  readMaze,
  UnknownSymbolError,
} from '../../common/formats/read.ts'
import { MazeError } from '../../common/maze/error.ts'
import type { Point, Size } from '../../common/maze/geometry.ts'
import { MOVE_COUNTS, type MoveCount } from '../../common/maze/maze.ts'
import { isLink } from '../../common/protocol/link.ts'
import { CELLS, POINT, SYMBOLS, type TextOption } from '../read-options.ts'
import { downloadMaze } from './download.ts'
import { readBytes } from './files.ts'
import { showProgress } from './progress.ts'

export const MAZE_HELP = "a maze file in any format, a room's link, or - for standard input"

const PROGRESS_FROM_BYTES = 8_000_000

export interface InputFlags {
  readonly from?: FormatName
  readonly wall?: string[]
  readonly cells?: Size
  readonly layer?: string
  readonly start?: Point
  readonly goal?: Point[]
}

export function withInputFlags(command: Command): Command {
  return command
    .addOption(new Option('--from <format>', 'read as this format').choices(FORMAT_NAMES))
    .option('--wall <symbols>', 'the symbols that are walls, such as "#X", 0 or 12,13', (text) =>
      parseFlag(SYMBOLS, text),
    )
    .option('--cells <columns>x<rows>', 'how many cells a picture shows, such as 20x15', (text) =>
      parseFlag(CELLS, text),
    )
    .option('--layer <name>', 'the tile layer of a Tiled map, by name or by number from 1')
    .option('--start <x,y>', 'start here; 0,0 is the top left', (text) => parseFlag(POINT, text))
    .option(
      '--goal <x,y>',
      'end here; repeat it for several goals',
      (text, goals: Point[] = []) => [...goals, parseFlag(POINT, text)],
    )
}

export function movesOption(fallback: string): Option {
  const parse = (text: string): MoveCount => {
    const moves = MOVE_COUNTS.find((count) => `${count}` === text)
    if (moves) return moves
    throw new InvalidArgumentError('Expected 4 or 8.')
  }
  return new Option('--moves <4|8>', `8 allows diagonal moves; ${fallback}`).argParser(parse)
}

function parseFlag<Value>({ parse, expected }: TextOption<Value>, text: string): Value {
  const value = parse(text)
  if (value === null) throw new InvalidArgumentError(expected)
  return value
}

/** After a guess, the warnings name the flags that replace it. */
export async function readMazeFile(path: string, flags: InputFlags): Promise<ReadResult> {
  const result = await readMazeAt(path, flags)
  return { ...result, warnings: [...result.warnings, ...hints(result.guesses)] }
}

/** Reads a maze from a file or a room's link. */
export async function readMazeAt(path: string, flags: InputFlags): Promise<ReadResult> {
  const isRoom = isLink(path)
  const bytes = await (isRoom ? downloadMaze(path) : readBytes(path))
  const show = bytes.length > PROGRESS_FROM_BYTES ? showProgress : () => {}
  try {
    return readMaze(bytes, {
      format: isRoom ? 'json' : flags.from,
      walls: flags.wall,
      cells: flags.cells,
      layer: flags.layer,
      start: flags.start,
      goals: flags.goal,
      onProgress: (fraction) => show(`Reading ${Math.floor(fraction * 100)}%`),
    })
  } catch (error) {
    if (error instanceof UnknownSymbolError)
      throw new MazeError(
        `${error.message} To read it as floor, name the walls with --wall SYMBOLS.`,
      )
    if (error instanceof NoGridError)
      throw new MazeError(`${error.message} To lay a grid over it, give --cells COLUMNSxROWS.`)
    throw error
  } finally {
    show('')
  }
}

function hints({ grid, layer, walls, start, goals }: Guesses): string[] {
  const flags = [
    grid && (grid.isDoubtful || walls || start || goals) && '--cells COLUMNSxROWS',
    layer?.isDoubtful && '--layer NAME',
    walls && '--wall SYMBOLS',
    start && '--start X,Y',
    goals && '--goal X,Y',
  ]
  const named = flags.filter(Boolean)
  return named.length > 0 ? [`If a guess is wrong, give ${named.join(', ')}.`] : []
}
