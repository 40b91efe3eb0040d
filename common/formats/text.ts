// A character a cell.

import { MazeError } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import type { Maze } from '../maze/maze.ts'
import { median } from '../numbers.ts'
import { counted } from '../words.ts'
import type { Format } from './format.ts'
import { CUSTOMARY, interpret, MARKS } from './input/legend.ts'
import { type Parted, partCharacters, SIZE_LINE } from './input/notes.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import type { Line, Source } from './input/source.ts'
import { SymbolGrid, tally } from './input/symbols.ts'
import {
  checkRowLength,
  checkStatedSize,
  gridLines,
  unquoteRow,
  warnOfBlankLines,
} from './input/table.ts'
import { symbolRows } from './output/marks.ts'
import { encodeLines } from './output/text.ts'

/** Column numbers, which would pass for a size. */
const RULER = /^\s*(0123|12345)/
/** A list of strings on one line. */
const STRING_LIST = /^[^["']*\[\s*["'][^"']{2,}["']\s*,.*\];?\s*$/

export const text: Format = { walls: 'blocks', detect, read, write }

function detect(source: Source): boolean {
  const { rows } = partCharacters(source.head.flatMap(unlist).map(unwrap))
  const symbols = rows.flatMap(({ text }) => [...text.slice(0, 200).toUpperCase()])
  const [first = 0, second = 0, third = 0] = tally(symbols).map(([, count]) => count)
  const customary = symbols.filter((symbol) => CUSTOMARY.includes(symbol)).length
  const allKnown = symbols.every((symbol) => CUSTOMARY.includes(symbol) || MARKS.includes(symbol))
  return (
    symbols.length > 0 &&
    (allKnown ||
      customary >= symbols.length * 0.6 ||
      first + second + third >= symbols.length * 0.8)
  )
}

function read(source: Source, options: ReadOptions): ParsedMaze {
  const written = gridLines(source, (text) => text === '').flatMap(unlist)
  const { above, rows: lines, below } = withRowsOfSpaces(partCharacters(written.map(unwrap)))
  const stated = above.filter(({ text }) => SIZE_LINE.test(text) && !RULER.test(text))
  for (const note of [...above, ...below]) if (!stated.includes(note)) source.skip(note)
  if (lines.length === 0) throw new MazeError('The file holds no grid.')

  const tabbed = written
    .slice(above.length, above.length + lines.length)
    .find(({ text }) => text.trim().includes('\t'))
  if (tabbed) source.warn('A tab was read as one cell of floor.', tabbed)

  const { rows, indent, width: columns } = trimMargins(source, lines)
  warnOfBlankLines(source, rows)
  const pitch = isSpacedOut(rows, indent) ? 2 : 1
  if (pitch > 1) source.warn('Every second column holds only spaces, and was skipped.')
  const width = Math.ceil(columns / pitch)
  checkSize({ width, height: rows.length }, rows[0])
  const numbers = stated.flatMap(({ text }) => text.match(/\d+/g) ?? []).map(Number)
  checkStatedSize(numbers, { width, height: rows.length }, stated[0])
  const grid = new SymbolGrid(width, rows.length, (index) => ({
    line: rows[Math.floor(index / width)].line,
    column: indent + (index % width) * pitch + 1,
  }))
  for (const [y, { text }] of source.rows(rows)) {
    const symbols = [...text]
    for (let x = 0; x < width; x++) grid.set(y * width + x, symbols[indent + x * pitch] ?? ' ')
  }
  return interpret(source, grid, options)
}

/** Printed with a space after each cell, as a top border of `# # # #` shows. */
function isSpacedOut(rows: readonly Line[], indent: number): boolean {
  const fillsEvenColumns = ({ text }: Line): boolean =>
    [...text].slice(indent).every((symbol, x) => x % 2 === 0 || symbol === ' ')
  return /(\S)( \1){2}/u.test(rows[0].text) && rows.every(fillsEvenColumns)
}

function unlist({ text, line }: Line): Line[] {
  const rows = STRING_LIST.test(text) ? text.match(/"[^"]*"|'[^']*'/g) : null
  return (rows ?? [text]).map((row) => ({ text: row, line }))
}

/** Spaces above or below a grid are a row, if they are just as long as every other and spaces are its floor. */
function withRowsOfSpaces({ above, rows, below }: Parted): Parted {
  const texts = rows.map(({ text }) => text)
  const isEven = texts.every((text) => text.length === texts[0].length && !/[.o0]/i.test(text))
  // Nothing lies outside a closed border.
  const isOpen =
    texts.length > 0 &&
    [texts[0], texts[texts.length - 1]].some((text) => !/^\s*(\S)\1+\s*$/u.test(text))
  if (!isEven || !isOpen || texts.every((text) => text.endsWith(' '))) return { above, rows, below }
  const isOther = ({ text }: Line): boolean => text !== ' '.repeat(texts[0].length)
  const [first, end] = [above.findLastIndex(isOther) + 1, [...below, rows[0]].findIndex(isOther)]
  return {
    above: above.slice(0, first),
    rows: [...above.slice(first), ...rows, ...below.slice(0, end)],
    below: below.slice(end),
  }
}

function unwrap(row: Line): Line {
  return {
    text: unquoteRow(row).text.replaceAll('\ufe0f', '').replaceAll('\t', ' '),
    line: row.line,
  }
}

interface TrimmedGrid {
  readonly rows: readonly Line[]
  readonly indent: number
  readonly width: number
}

/** Tells the spaces that are floor from those that stray around the grid. */
function trimMargins(source: Source, lines: readonly Line[]): TrimmedGrid {
  const filled = lines.filter(({ text }) => text.trim() !== '')
  const trimmed = filled.map(trim)
  const lengths = trimmed.map(({ text }) => lengthOf(text))
  const hasOtherFloor = trimmed.some(({ text }) => /[.o0]/i.test(text))
  const even = lengths.every((length) => length === lengths[0])
  if (!trimmed.some(({ text }) => text.includes(' ')) && hasOtherFloor) {
    for (const [y, row] of trimmed.entries())
      checkRowLength(lengths[y], lengths[0], row, y === trimmed.length - 1)
    return { rows: trimmed, indent: 0, width: lengths[0] }
  }

  const full = Math.max(...lines.map(({ text }) => lengthOf(text)))
  const indent = Math.min(...filled.map(({ text }) => text.search(/\S/)))
  const ends = filled.map(({ text }) => lengthOf(text.trimEnd()))
  const end = Math.max(...ends)
  const short = ends.filter((length) => length < end).length
  if (!even) warnOfRaggedEdge(source, filled, ends)
  // Pacman itself takes a space after some rows for a cell.
  if (lines[0].text.startsWith('%') && filled.some(({ text }) => !text.endsWith(' ')))
    return { rows: lines, indent: 0, width: full }
  // Inside a closed border, no space outside it can be floor.
  if (even && /^(\S)\1+$/u.test(trimmed[0].text)) {
    const rows = lines.filter(({ text }) => text.length >= lengths[0])
    return { rows: rows.map(trim), indent: 0, width: lengths[0] }
  }
  if (short <= 2 && filled.length > 4) return { rows: lines, indent, width: end - indent }
  if (indent > 0 || full > end) source.warn('Columns that hold only spaces were read as floor.')
  return { rows: lines, indent: 0, width: full }
}

/** Trimmed spaces leave many rows uneven. One row out of line is more likely a slip or a cut. */
function warnOfRaggedEdge(source: Source, rows: readonly Line[], ends: readonly number[]): void {
  const written = rows.map(({ text }) => lengthOf(text))
  const [usual, usualWritten] = [ends, written].map(median)
  const odd = [...rows.keys()].filter(
    (y) => written[y] < usual || (ends[y] > usual && written[y] > usualWritten),
  )
  if (odd.length > Math.max(2, rows.length / 10)) return
  for (const y of odd) {
    const isCut = y === rows.length - 1 && ends[y] < usual
    source.warn(
      `This row has ${counted(ends[y], 'cell')}, but most have ${usual}. Short rows were filled with floor.` +
        (isCut ? ' The file may be cut off.' : ''),
      rows[y],
    )
  }
}

function trim({ text, line }: Line): Line {
  return { text: text.trim(), line }
}

function lengthOf(text: string): number {
  return /[\ud800-\udbff]/.test(text) ? [...text].length : text.length
}

function write(maze: Maze): Uint8Array {
  const legend = { wall: '#', floor: '.', start: 'S', goal: 'G', teleporter: 'T', landing: 'L' }
  return encodeLines(symbolRows(maze, legend))
}
