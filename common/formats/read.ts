import { MazeError } from '../maze/error.ts'
import { cellName } from '../maze/geometry.ts'
import { isOutside, type Maze, withMoves } from '../maze/maze.ts'
import { refuseForeignBytes } from './input/foreign.ts'
import { settleEnds } from './input/markers.ts'
import type { Guesses, ReadOptions } from './input/parsed.ts'
import { Source } from './input/source.ts'
import { checkFileSize } from './limits.ts'
import { FORMATS, formatNamed } from './list.ts'
import type { FormatName } from './names.ts'

export type { GridGuess, Guesses, ReadOptions, SymbolCount } from './input/parsed.ts'
export { UnknownSymbolError } from './input/symbols.ts'
export { NoGridError } from './png.ts'

export interface ReadResult {
  readonly maze: Maze
  readonly format: FormatName
  readonly warnings: string[]
  readonly guesses: Guesses
}

/** Reads a maze in any format. A bad file throws a `MazeError` that gives the place and cause. */
export function readMaze(input: Uint8Array | string, options: ReadOptions = {}): ReadResult {
  checkFileSize(input.length)
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input
  const source = new Source(bytes, options.onProgress)
  refuseForeignBytes(source)
  const format = options.format ?? detectFormat(source, options)
  const parsed = formatNamed(format).read(source, options)
  const { kind, title, width, height, cells, teleporter, symbols = [], grid, layer } = parsed
  if (options.walls?.length && symbols.length === 0) {
    source.warn(
      `The choice of wall symbols was ignored: the ${format} format fixes what a wall is.`,
    )
  }
  if (options.cells && !grid) source.warn('The columns and rows were ignored: this is no picture.')
  if (options.layer !== undefined && !layer)
    source.warn('The choice of layer was ignored: this is no Tiled map.')
  const { start, goals, guessed } = settleEnds(source, parsed, options)
  const frame = { grid: parsed.gridName ?? 'square', width, height }
  const maze = withMoves(
    { ...frame, kind, moves: 4, title, cells, start, goals, teleporter },
    parsed.moves ?? 4,
  )
  const stranded = [start, ...goals].find((end) => isOutside(maze, end))
  if (stranded !== undefined) {
    const end = stranded === start ? 'start' : 'goal'
    throw new MazeError(`The ${end} ${cellName(maze, stranded)} is outside the maze's shape.`)
  }
  options.onProgress?.(1)
  return {
    maze,
    format,
    warnings: source.warnings,
    guesses: { symbols, walls: parsed.wallsGuessed ?? false, ...guessed, grid, layer },
  }
}

function detectFormat(source: Source, options: ReadOptions): FormatName {
  const names = Object.keys(FORMATS) as FormatName[]
  const format = names.find((name) => FORMATS[name].detect(source))
  if (format) return format
  if (source.head.length === 0) throw new MazeError('The file is empty.')
  // Naming the walls says that the file is a grid, however strange its symbols.
  if (options.walls) return 'text'
  throw new MazeError('This is not a maze in any format that Mazeroom reads.', source.head[0])
}
