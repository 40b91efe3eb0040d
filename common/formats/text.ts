// A character a cell.

import { MazeError } from '../maze/error.ts'
import type { Maze } from '../maze/maze.ts'
import type { Format } from './format.ts'
import { CUSTOMARY, interpret, MARKS } from './input/legend.ts'
import { trimMargins } from './input/margins.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { checkSizeAt, checkStatedSize } from './input/size.ts'
import type { Line, Source } from './input/source.ts'
import { SymbolGrid } from './input/symbols.ts'
import { gridLines, QUOTED_ROW, unquoteRow } from './input/table.ts'
import { symbolsOf } from './output/marks.ts'
import { encodeLines, gridRows } from './output/text.ts'

const SIZE_LINE = /^\s*\d{1,9}([\s,x×]{1,9}\d{1,9})?\s*$/i
const CLOSING_BRACKET = /^\s*[\])}]+;?\s*$/
const DATE = /^\s*\d{1,4}([-/.])\d\d?\1\d{2,4}\s*$/
const UNDERLINE = /^\s*(=+|-+)\s*$/
const SAMPLE_LINES = 8

export const text: Format = { walls: 'blocks', detect, read, write }

function detect(source: Source): boolean {
  const lines = source.head.map(unwrap)
  const symbols = lines
    .slice(titleCount(lines))
    .flatMap(({ text }) => [...text.slice(0, 200).toUpperCase()])
  const counts = new Map<string, number>()
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1)
  const [first = 0, second = 0, third = 0] = [...counts.values()].sort((a, b) => b - a)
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
  const written = gridLines(source)
  const isList = QUOTED_ROW.test(written.at(-2)?.text ?? '')
  if (isList && CLOSING_BRACKET.test(written[written.length - 1].text)) written.pop()
  const lines = written.map(unwrap)
  const titles = lines.splice(0, titleCount(lines))
  const stated = titles.filter(({ text }) => SIZE_LINE.test(text))
  for (const title of titles) if (!stated.includes(title)) source.skip(title)
  if (lines.length === 0) throw new MazeError('The file holds no grid.')

  const tabbed = written.slice(titles.length).find(({ text }) => text.trim().includes('\t'))
  if (tabbed) source.warn('A tab was read as one cell of floor.', tabbed)

  const { rows, indent, width: columns } = trimMargins(source, lines)
  const pitch = isSpacedOut(rows, indent) ? 2 : 1
  if (pitch > 1) source.warn('Every second column holds only spaces, and was skipped.')
  const width = Math.ceil(columns / pitch)
  checkSizeAt({ width, height: rows.length }, rows[0])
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

function unwrap(row: Line): Line {
  return {
    text: unquoteRow(row).text.replaceAll('\ufe0f', '').replaceAll('\t', ' '),
    line: row.line,
  }
}

/** A title is a size, or words in letters that the rows below do not use. */
function titleCount(lines: readonly Line[]): number {
  const body = lines.slice(Math.floor(lines.length / 2)).slice(-SAMPLE_LINES)
  const used = new Set(body.flatMap(({ text }) => [...text.toUpperCase()]))
  const isTitle = ({ text }: Line, y: number): boolean => {
    const symbols = [...text.toUpperCase().replaceAll(' ', '')]
    const rare = symbols.filter((symbol) => !used.has(symbol) || MARKS.includes(symbol))
    const foreign = rare.some((symbol) => !MARKS.includes(symbol) && !CUSTOMARY.includes(symbol))
    // "Test" and "Goal" are spelt in marks and floor, but no row has such a mix of cases.
    const isWords = (foreign && /\p{L}{2}/u.test(text)) || /\p{Lu}\p{Ll}{2}/u.test(text)
    const isUnderline = y > 0 && UNDERLINE.test(text)
    return (
      SIZE_LINE.test(text) ||
      DATE.test(text) ||
      ((isWords || isUnderline) && rare.length * 2 > symbols.length)
    )
  }
  const first = lines.findIndex((line, y) => line.text.trim() !== '' && !isTitle(line, y))
  return first < 0 ? lines.length : first
}

function write(maze: Maze): Uint8Array {
  const legend = { wall: '#', floor: '.', start: 'S', goal: 'G', teleporter: 'T', landing: 'L' }
  return encodeLines(gridRows(maze, symbolsOf(maze, legend)))
}
