// Numbers or other symbols in rows and columns, as programs and spreadsheets hold a maze.

import { MazeError } from '../maze/error.ts'
import { checkSize, type Maze } from '../maze/maze.ts'
import { findRoute } from '../solve/route.ts'
import type { Format } from './format.ts'
import { FLOORS, interpret } from './input/legend.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { cutOff, type Line, Source } from './input/source.ts'
import { SymbolGrid } from './input/symbols.ts'
import {
  checkRowLength,
  checkStatedSize,
  fieldsOf,
  isTitle,
  separatorOf,
  tableRows,
} from './input/table.ts'
import { symbolRows } from './output/marks.ts'
import { encodeLines, encodeText } from './output/text.ts'

type Split = (text: string) => string[]

const SAMPLE_ROWS = 48
/** The start of an array of arrays, as a program holds a matrix, with any assignment before it. */
const NESTED = /^[^[{,#]{0,80}(?:\[\d*\])*[^[{,#]{0,40}[[{]\s*[[{]/

export const matrix: Format = { walls: 'blocks', detect, read, write }

function detect(source: Source): boolean {
  if (isNested(source)) return true
  const split = splitterFor(source)
  const isHeading = ({ text }: Line): boolean => /\p{L}{2}/u.test(text) && isTitle(split(text))
  const top = source.head.findIndex((line) => !isHeading(line))
  const rows = source.head.slice(Math.max(0, top))
  const filledIn = (lines: readonly Line[]): string[] =>
    lines.flatMap(({ text }) => split(text)).filter(isFilled)
  const fields = filledIn(rows)
  // The first row may be a size, which a text grid can have too.
  const body = rows.length > 1 ? filledIn(rows.slice(1)) : fields
  const mostAre = (test: (field: string) => boolean): boolean =>
    body.filter(test).length * 2 > body.length
  if (fields.every((field) => /^[0-3sfegab]$/i.test(field)) && /\d/.test(fields.join('')))
    return true
  if (mostAre((field) => Number.isFinite(Number(spell(field))))) return true
  const separated = separatorOf(source) !== undefined || rows.every(isSpacedOut)
  return (
    separated &&
    (body.length === 0 ? fields.length > 0 : mostAre((field) => [...field].length === 1))
  )
}

function isSpacedOut({ text }: Line): boolean {
  return /^\S( \S)+$/u.test(text.trim())
}

function splitterFor(source: Source): Split {
  const separator = separatorOf(source)
  const bare = (text: string): string => text.replace(/^\s*\[|\],?\s*$/g, '')
  if (separator) return (text) => fieldsOf(bare(text), separator)
  const spaced = source.head.slice(-2).every(({ text }) => text.trim().includes(' '))
  const usualLength = source.head.at(-1)?.text.trim().length
  return (text) => {
    const row = bare(text)
      .trim()
      .replace(/^"(.*)"$/, '$1')
    if (spaced || row.includes(' ')) return row.split(/\s+/)
    const isWord = /^[^\d]{2}/.test(row) && !/\d\d/.test(row) && row.length > 3
    // A row such as `**0*0*` looks like a word too, but is as long as the others.
    const isRow = row.length === usualLength && /\d/.test(row) && new Set(row).size <= 4
    return isWord && !isRow ? [row] : [...row]
  }
}

function read(source: Source, options: ReadOptions): ParsedMaze {
  const grid = readGrid(isNested(source) ? new Source(encodeText(nestedRows(source))) : source)
  if (options.walls || !isWalledByZero(grid, options)) return interpret(source, grid, options)
  source.warn('The file does not say what a wall is. Guessed: "0", which runs all round it.')
  return { ...interpret(source, grid, { ...options, walls: ['0'] }), wallsGuessed: true }
}

function readGrid(source: Source): SymbolGrid {
  const fields = splitterFor(source)
  let rows = tableRows(source, fields)
  // Where floor has a symbol, empty fields at the edges are a spreadsheet's padding.
  const padded = rows
    .slice(0, SAMPLE_ROWS)
    .some(({ text }) => fields(text).some((field) => field !== '' && FLOORS.includes(spell(field))))

  if (padded) rows = rows.filter(({ text }) => /[^\s,;"]/.test(text))
  if (rows.length === 0) throw new MazeError('The file holds no grid.')

  const indentOf = ({ text }: Line): number => Math.max(0, fields(text).findIndex(isFilled))
  const margin = padded ? Math.min(...rows.slice(0, SAMPLE_ROWS).map(indentOf)) : 0
  if (margin > 0) source.warn('The empty columns on the left were skipped.')
  const split: Split = padded ? (text) => withoutPadding(fields(text), margin) : fields
  const [top, second = top] = rows.slice(0, 2).map(({ text }) => split(text))
  // A data frame leaves the corner above its index empty.
  const first = top[0] === '' ? top.slice(1) : top
  const isSize =
    top.length <= 2 &&
    first.length > 0 &&
    first.length < second.length &&
    first.every((field) => Number(field) >= 2)
  const indexed = countsUp(rows.slice(1, SAMPLE_ROWS).map(({ text }) => split(text)[0]))
  const numbered =
    isLettered(first) ||
    (countsUp(first) && (first.length > 4 || (indexed && first.length < second.length)))
  if (!numbered && first.length > 2 && countsUp(first))
    source.warn('The first row may be column numbers, but was read as cells.', rows[0])
  const [heading] = isSize || numbered ? rows.splice(0, 1) : []
  const labels = rows.slice(0, SAMPLE_ROWS).map(({ text }) => split(text)[0])
  const skipped =
    (countsUp(labels) && rows.length > 4) || (numbered && first.length < second.length) ? 1 : 0
  if (!skipped && labels.length > 2 && countsUp(labels))
    source.warn('The first column may be row numbers, but was read as cells.')

  const width = split(rows[0]?.text ?? '').length - skipped
  checkSize({ width, height: rows.length }, rows[0] ?? heading)
  if (isSize) checkStatedSize(first.map(Number), { width, height: rows.length }, heading)
  const placeOf = (index: number): Line & { column: number } => ({
    ...rows[Math.floor(index / width)],
    column: margin + skipped + (index % width) + 1,
  })
  const grid = new SymbolGrid(width, rows.length, placeOf, spell)
  for (const [y, row] of source.rows(rows)) {
    const cells = split(row.text)
    checkRowLength(cells.length - skipped, width, row, y === rows.length - 1)
    const empty = padded ? cells.indexOf('') : -1
    if (empty >= 0)
      throw new MazeError('This cell is empty.', { line: row.line, column: margin + empty + 1 })
    for (let x = 0; x < width; x++) grid.set(y * width + x, cells[skipped + x])
  }
  return grid
}

function isFilled(field: string): boolean {
  return field !== ''
}

function withoutPadding(fields: string[], margin: number): string[] {
  return fields.slice(
    Math.min(margin, fields.findIndex(isFilled)),
    fields.findLastIndex(isFilled) + 1,
  )
}

/** Whether these are the row or column numbers of a data frame. */
function countsUp(fields: readonly string[]): boolean {
  const first = Number(fields[0])
  return (
    fields.length > 1 &&
    first <= 1 &&
    fields.every((field, i) => field !== '' && Number(field) === first + i)
  )
}

/** Whether these are the column letters of a spreadsheet. */
function isLettered(fields: readonly string[]): boolean {
  return fields.slice(0, 3).join().toUpperCase() === 'A,B,C'
}

function spell(written: string): string {
  const symbol = written.trim().toUpperCase()
  if (symbol === '') return ' '
  if (symbol === 'TRUE' || symbol === 'FALSE') return symbol === 'TRUE' ? '1' : '0'
  const number = Number(symbol.replace(',', '.'))
  return Number.isFinite(number) ? `${number}` : symbol
}

/** 1 is the wall by custom, unless 0 encloses the grid and the 1s lead from start to goal. */
function isWalledByZero(grid: SymbolGrid, options: ReadOptions): boolean {
  const [[outermost, share]] = grid.border()
  if (outermost !== '0' || share < 0.9 || grid.count('1') === 0) return false
  const parsed = interpret(new Source(new Uint8Array()), grid, { ...options, walls: ['0'] })
  const { start, goals = [] } = parsed
  // With no ends to try, go by the amount: a maze's floor is about half of it, and obstacles less.
  if (start === undefined || goals.length === 0)
    return grid.count('1') * 4 > grid.width * grid.height
  return (findRoute({ ...parsed, start, goals })?.steps ?? 0) > 1
}

function isNested({ head }: Source): boolean {
  const opening = head.slice(0, 2).map(({ text }) => text.slice(0, 200))
  return NESTED.test(opening.join(''))
}

/** The rows that the innermost brackets hold, with a line each: their own, where they had one. */
function* nestedRows(source: Source): Generator<string> {
  let row: string | null = null
  let depth = 0
  let linesWritten = 0
  for (const { text, line } of source.lines()) {
    if (depth === 0 && linesWritten > 0) {
      source.skip({ text, line })
      continue
    }
    for (const [piece] of text.matchAll(/[[\]{}]|[^[\]{}]+/g)) {
      if (piece === '[' || piece === '{') {
        depth++
        row = ''
      } else if (piece === ']' || piece === '}') {
        depth--
        if (row !== null && /\S[\s,]+\S/.test(row)) {
          const blanks = Math.max(0, line - 1 - linesWritten)
          linesWritten += blanks + 1
          yield `${'\n'.repeat(blanks)}${row}\n`
        }
        row = null
      } else if (row !== null) row += ` ${piece}`
    }
  }
  if (depth > 0) throw cutOff('The list has no closing bracket.')
}

function write(maze: Maze): Uint8Array {
  return encodeLines(symbolRows(maze, { wall: '1', floor: '0', start: '2', goal: '3' }, ','))
}
