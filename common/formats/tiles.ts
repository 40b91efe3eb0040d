// CSV: an empty field is floor, W a wall, T the teleporter and L its landing.

import { SOLID } from '../maze/cell.ts'
import type { Place } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import { holdsPair, type Maze } from '../maze/maze.ts'
import type { Format } from './format.ts'
import { pairOf } from './input/markers.ts'
import { isTitle } from './input/notes.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { quote, type Source } from './input/source.ts'
import { listSymbols, SymbolGrid, UnknownSymbolError } from './input/symbols.ts'
import {
  checkRowLength,
  fieldsOf,
  isSheet,
  readTable,
  separatorOf,
  warnOfSpacers,
} from './input/table.ts'
import { symbolRows } from './output/marks.ts'
import { encodeLines } from './output/text.ts'

export const tiles: Format = { walls: 'borderless blocks', detect, read, write }

function detect(source: Source): boolean {
  const separator = separatorOf(source)
  if (!separator || isSheet(source)) return false
  // In a list of strings, a row of spaces and its comma look like two empty cells.
  if (source.head.some(({ text }) => /^\s*(["']) {2,}\1,\s*$/.test(text))) return false
  const rows = source.head
    .map(({ text }) => fieldsOf(text, separator))
    .filter((row) => !isHeading(row))
  const filled = rows.flat().filter((field) => field !== '')
  const known = filled.filter(isCell).length
  const strays = filled.length - known
  // This format has no marks for the ends, so a sheet that has both is a matrix.
  if ([/^s$/i, /^[gef]$/i].every((mark) => filled.some((field) => mark.test(field)))) return false
  return rows.length > 0 && (strays === 0 || (known > 0 && strays <= Math.max(2, known / 4)))
}

/** Every row has a separator, so a line with none is a title even if it is only a number. */
function isHeading(fields: readonly string[]): boolean {
  return isTitle(fields) || (fields.length === 1 && !isCell(fields[0]))
}

function read(source: Source, options: ReadOptions): ParsedMaze {
  const separator = separatorOf(source) ?? ','
  const split = (text: string): string[] => fieldsOf(text, separator)
  const table = readTable(source, split, isHeading)
  const { rows } = table
  const width = split(rows[0]?.text ?? '').length
  checkSize({ width, height: rows.length }, rows[0] ?? { line: 1 })
  const placeOf = (index: number): Place => ({
    line: rows[Math.floor(index / width)].line,
    column: (index % width) + 1,
  })
  const grid = new SymbolGrid(width, rows.length, placeOf, (field) => field.toUpperCase() || ' ')
  for (const [y, row] of source.rows(rows)) {
    const fields = split(row.text)
    checkRowLength(fields.length, width, row, y === rows.length - 1)
    const stray = options.walls ? -1 : fields.findIndex((field) => !isCell(field))
    if (stray >= 0) {
      const reason = `Unknown symbol ${quote(fields[stray])}. A cell is empty, W, T or L.`
      throw new UnknownSymbolError(reason, placeOf(y * width + stray), ['W'])
    }
    for (let x = 0; x < width; x++) grid.set(y * width + x, fields[x])
  }

  const walls = options.walls ? grid.resolve(source, options.walls) : ['W']
  const unknown = grid
    .present()
    .filter((symbol) => !walls.includes(symbol) && !isCell(symbol.trim()))
  if (unknown.length > 0) source.warn(`Read as floor: ${listSymbols(unknown)}.`)
  const [from, to] = ['T', 'L'].map((symbol) => (walls.includes(symbol) ? [] : grid.find(symbol)))
  const isEmpty = grid.count(' ') === width * rows.length
  const maze = {
    ...grid.toParsed(source, isEmpty ? [] : walls, isEmpty && !options.walls),
    start: 0,
    goals: [width * rows.length - 1],
    teleporter: pairOf(from, to),
  }
  warnOfSpacers(source, table)
  warnOfPadding(source, maze)
  return maze
}

function isCell(field: string): boolean {
  return field === '' || (field.length === 1 && 'WTLwtl'.includes(field))
}

/** Empty fields are floor, so a spreadsheet's padding cannot be told from cells for certain. */
function warnOfPadding(source: Source, maze: ParsedMaze): void {
  const { width, height, cells, teleporter } = maze
  const isUsed = (cell: number, index: number): boolean => cell === SOLID || holdsPair(maze, index)
  if (width === height || (!teleporter && !cells.includes(SOLID))) return
  const isEmptyRow = (_: unknown, y: number): boolean =>
    !cells.subarray(y * width, (y + 1) * width).some((cell, x) => isUsed(cell, y * width + x))
  const usedRows = Math.floor(cells.findLastIndex(isUsed) / width) + 1
  const isUsedColumn = (x: number): boolean =>
    Array.from({ length: height }, (_, y) => y * width + x).some((i) => isUsed(cells[i], i))
  // Padding shows where the rest is square, or where the walls reach one edge but not the other.
  if (usedRows < height && (usedRows === width || isUsedColumn(width - 1))) {
    source.warn('The lines of separators at the end were read as rows of floor.')
  } else if (
    height > width &&
    Array.from({ length: height }, isEmptyRow).filter(Boolean).length >= height - width
  ) {
    source.warn('Lines that hold only separators were read as rows of floor.')
  }
  const endsOneShort = usedRows === height && isUsedColumn(width - 2)
  if (!isUsedColumn(width - 1) && (width === height + 1 || endsOneShort)) {
    source.warn('Every row ends with a separator, which was read as a last column of floor.')
  }
}

function write(maze: Maze): Uint8Array {
  const legend = { wall: 'W', floor: '', teleporter: 'T', landing: 'L' }
  return encodeLines(symbolRows(maze, legend, ','))
}
