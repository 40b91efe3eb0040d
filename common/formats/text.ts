// A character a cell.

import { MazeError } from '../maze/error.ts'
import type { Maze } from '../maze/maze.ts'
import type { Draft, Format, ReadOptions } from './format.ts'
import { CUSTOMARY, interpret, MARKS } from './input/legend.ts'
import { checkSizeAt, checkStatedSize } from './input/size.ts'
import type { Line, Source } from './input/source.ts'
import { SymbolGrid } from './input/symbols.ts'
import { checkRowLength, gridLines } from './input/table.ts'
import { symbolsOf } from './output/marks.ts'
import { encodeLines, gridRows } from './output/text.ts'

const SIZE_LINE = /^\s*\d{1,9}([\s,x×]{1,9}\d{1,9})?\s*$/i
/** How a spreadsheet or a list in a program holds a row. */
const QUOTED = /^\s*(["'])(.*)\1,?\s*$/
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

function read(source: Source, options: ReadOptions): Draft {
  const lines = gridLines(source).map(unwrap)
  const titles = lines.splice(0, titleCount(lines))
  const stated = titles.filter(({ text }) => SIZE_LINE.test(text))
  for (const title of titles) if (!stated.includes(title)) source.skip(title)
  if (lines.length === 0) throw new MazeError('The file holds no grid.')

  const { rows, indent, width } = frame(source, lines)
  checkSizeAt({ width, height: rows.length }, rows[0])
  const numbers = stated.flatMap(({ text }) => text.match(/\d+/g) ?? []).map(Number)
  checkStatedSize(numbers, { width, height: rows.length }, stated[0])
  const grid = new SymbolGrid(width, rows.length, (index) => ({
    line: rows[Math.floor(index / width)].line,
    column: indent + (index % width) + 1,
  }))
  for (const [y, { text }] of source.rows(rows)) {
    const symbols = [...text]
    for (let x = 0; x < width; x++) grid.set(y * width + x, symbols[indent + x] ?? ' ')
  }
  return interpret(source, grid, options)
}

function unwrap({ text, line }: Line): Line {
  return {
    text: (QUOTED.exec(text)?.[2] ?? text).replaceAll('\ufe0f', '').replaceAll('\t', ' '),
    line,
  }
}

/** A title is a size, or words in letters that the rows below do not use. */
function titleCount(lines: readonly Line[]): number {
  const body = lines.slice(Math.floor(lines.length / 2)).slice(-SAMPLE_LINES)
  const used = new Set(body.flatMap(({ text }) => [...text.toUpperCase()]))
  const isTitle = ({ text }: Line): boolean => {
    const symbols = [...text.toUpperCase().replaceAll(' ', '')]
    const rare = symbols.filter((symbol) => !used.has(symbol) || MARKS.includes(symbol))
    const foreign = rare.some((symbol) => !MARKS.includes(symbol) && !CUSTOMARY.includes(symbol))
    return (
      SIZE_LINE.test(text) ||
      (foreign && /\p{L}{2}/u.test(text) && rare.length * 2 > symbols.length)
    )
  }
  const first = lines.findIndex((line) => line.text.trim() !== '' && !isTitle(line))
  return first < 0 ? lines.length : first
}

interface Frame {
  readonly rows: readonly Line[]
  readonly indent: number
  readonly width: number
}

/** Tells the spaces that are floor from those that stray around the grid. */
function frame(source: Source, lines: readonly Line[]): Frame {
  const filled = lines.filter(({ text }) => text.trim() !== '')
  const trimmed = filled.map(({ text, line }) => ({ text: text.trim(), line }))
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
  if (short === 1 && ends[ends.length - 1] < end - 1) {
    source.warn(
      'The last row is short, and was filled with floor. The file may be cut off.',
      lines.at(-1),
    )
  }
  // Pacman itself takes a space after some rows for a cell.
  if (lines[0].text.startsWith('%') && filled.some(({ text }) => !text.endsWith(' ')))
    return { rows: lines, indent: 0, width: full }
  // Inside a closed border, no space outside it can be floor.
  if (even && /^(\S)\1+$/u.test(trimmed[0].text))
    return { rows: trimmed, indent: 0, width: lengths[0] }
  if (short <= 2 && filled.length > 4) return { rows: lines, indent, width: end - indent }
  if (indent > 0 || full > end) source.warn('Columns that hold only spaces were read as floor.')
  return { rows: lines, indent: 0, width: full }
}

function lengthOf(text: string): number {
  return /[\ud800-\udbff]/.test(text) ? [...text].length : text.length
}

function write(maze: Maze): Uint8Array {
  const legend = { wall: '#', floor: '.', start: 'S', goal: 'G', teleporter: 'T', landing: 'L' }
  return encodeLines(gridRows(maze, symbolsOf(maze, legend)))
}
