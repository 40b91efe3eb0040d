// Numbers or other symbols in rows and columns, as programs and spreadsheets hold a maze.

import { MazeError } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import type { Maze } from '../maze/maze.ts'
import { findRoute } from '../solve/route.ts'
import type { Format } from './format.ts'
import { bracketedHead, withoutComment } from './input/document.ts'
import { countsUp, findHeadings } from './input/headings.ts'
import { FLOORS, interpret } from './input/legend.ts'
import { isSizeOrDate, isTitle, partFields, type Split } from './input/notes.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { cutOff, type Line, Source } from './input/source.ts'
import { statedWalls } from './input/stated-walls.ts'
import { SymbolGrid } from './input/symbols.ts'
import {
  checkRowLength,
  checkStatedSize,
  fieldsOf,
  hasContent,
  isSheet,
  readTable,
  separatorOf,
  warnOfSpacers,
} from './input/table.ts'
import { symbolRows } from './output/marks.ts'
import { encodeLines, encodeText } from './output/text.ts'

const SAMPLE_ROWS = 48
/** Numbers on a line above the grid: a size and a place, or two places. */
const MOST_STATED = 4
/** The start of an array of arrays, as a program holds a matrix, with any assignment before it. */
const NESTED = /^[^[{,#]{0,80}(?:\[\d*\])*[^[{,#]{0,40}[[{]\s*[[{]/

export const matrix: Format = { walls: 'blocks', detect, read, write }

function detect(source: Source): boolean {
  if (isNested(source) || isSheet(source)) return true
  const split = splitterFor(source)
  const isHeading = (fields: readonly string[]): boolean =>
    /\p{L}{2}/u.test(fields.join()) && isTitle(fields)
  const { rows: between } = partFields(source.head, split, isHeading)
  // Rows of letters pass for notes, and would leave only the size above them.
  const isGrid = between.filter(({ text }) => !isSizeOrDate(text)).length > 1
  const top = source.head.findIndex(({ text }) => !isHeading(split(text)))
  const rows = isGrid ? between : source.head.slice(Math.max(0, top))
  const filledIn = (lines: readonly Line[]): string[] =>
    lines.flatMap(({ text }) => split(text)).filter(isFilled)
  const fields = filledIn(rows)
  if (!separatorOf(source) && hasSpacesForFloor(rows, split)) return false
  // The first row may be a size, which a text grid can have too.
  const body = rows.length > 1 ? filledIn(rows.slice(1)) : fields
  const mostAre = (test: (field: string) => boolean): boolean =>
    body.filter(test).length * 2 > body.length
  if (fields.every((field) => /^[0-3sfegab]$/i.test(field)) && /\d/.test(fields.join('')))
    return true
  if (mostAre((field) => Number.isFinite(Number(spell(field))))) return true
  const separated = separatorOf(source) !== undefined || isSpacedOut(rows, fields)
  return (
    separated &&
    (body.length === 0 ? fields.length > 0 : mostAre((field) => [...field].length === 1))
  )
}

/** Rows of one length whose runs of digits differ in number are drawn, as with `1` for `#`. */
function hasSpacesForFloor(rows: readonly Line[], split: Split): boolean {
  const lengths = new Set(rows.map(({ text }) => text.length))
  const runs = new Set(rows.map(({ text }) => split(text).length))
  const shows = (pattern: RegExp): boolean => rows.some(({ text }) => pattern.test(text))
  return lengths.size === 1 && runs.size > 1 && shows(/(\d)\1/) && !shows(/[0.]/)
}

/** Spaces part the cells, unless they are the only floor and do not line up. */
function isSpacedOut(rows: readonly Line[], fields: readonly string[]): boolean {
  // The first row may be headings, with a blank corner.
  const indents = new Set(rows.slice(1).map(({ text }) => text.search(/\S/)))
  const linesUp = indents.size <= 1 && rows.every(({ line }, y) => line === rows[0].line + y)
  const hasFloor = fields.some((field) => FLOORS.includes(spell(field)))
  return (linesUp || hasFloor) && rows.every(({ text }) => /^\S( \S)+$/u.test(text.trim()))
}

function splitterFor(source: Source): Split {
  const separator = separatorOf(source)
  const bare = (text: string): string => text.replace(/^\s*\[|\],?\s*$/g, '')
  if (separator) return (text) => fieldsOf(bare(text), separator)
  const wordless = source.head.filter(({ text }) => !/\p{L}{3}/u.test(text))
  const last = (wordless.length > 0 ? wordless : source.head)
    .slice(-2)
    .map(({ text }) => text.trim())
  const spaced = last.every((text) => text.includes(' '))
  const usualLength = last.at(-1)?.length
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
  const isTold = options.walls || statedWalls(source, grid).length > 0
  if (isTold || !isWalledByZero(grid, options)) return interpret(source, grid, options)
  source.warn('The file does not say what a wall is. Guessed: "0", which runs all round it.')
  return { ...interpret(source, grid, { ...options, walls: ['0'] }), wallsGuessed: true }
}

function readGrid(source: Source): SymbolGrid {
  let fields = splitterFor(source)
  const table = readTable(source, fields)
  let { rows } = table
  // A sheet's headings say how far its cells reach, even if they are empty.
  if (isSheet(source)) {
    rows = rows.filter(hasContent)
    fields = withoutSpareColumns(fields, rows[0])
  }
  const sample = (split: Split): string[][] =>
    rows.slice(0, SAMPLE_ROWS).map(({ text }) => split(text))
  const padded = hasFloorSymbol(sample(fields))
  if (padded) rows = rows.filter(hasContent)
  warnOfSpacers(source, { ...table, rows })
  if (rows.length === 0) throw new MazeError('The file holds no grid.')

  const indents = sample(fields).map((row) => Math.max(0, row.findIndex(isFilled)))
  const margin = padded ? Math.min(...indents) : 0
  if (margin > 0) source.warn('The empty columns on the left were skipped.')
  const split: Split = padded ? (text) => withoutPadding(fields(text), margin) : fields
  const stated = rows.splice(0, statedLines(sample(split)))
  for (const line of stated.slice(1)) source.skip(line)
  const { top, left } = findHeadings(sample(split))
  const [heading] = top ? rows.splice(0, 1) : stated
  const first = sample(split)
  const couldCount = (cells: readonly string[] = []): boolean => cells.length > 2 && countsUp(cells)
  if (!top && couldCount(first[0]))
    source.warn('The first row may be column numbers, but was read as cells.', rows[0])
  if (!left && couldCount(first.map(([label = '']) => label)))
    source.warn('The first column may be row numbers, but was read as cells.')

  const skipped = Number(left)
  const width = (first[0]?.length ?? 1) - skipped
  checkSize({ width, height: rows.length }, rows[0] ?? heading)
  const sizes = stated.flatMap(({ text }) => split(text).filter(isFilled).map(Number))
  checkStatedSize(sizes, { width, height: rows.length }, stated[0])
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

function withoutSpareColumns(split: Split, headings: Line | undefined): Split {
  const spare = split(headings?.text ?? '')
    .reverse()
    .findIndex(isFilled)
  if (spare <= 0) return split
  return (text) => {
    const row = split(text)
    return row.slice(-spare).some(isFilled) ? row : row.slice(0, -spare)
  }
}

/** Where floor has a symbol, empty fields at the edges are a spreadsheet's padding. */
function hasFloorSymbol(rows: readonly string[][]): boolean {
  const { top, left } = findHeadings(rows)
  const cells = rows.slice(Number(top)).flatMap((row) => row.slice(Number(left)))
  return cells.some((field) => isFilled(field) && FLOORS.includes(spell(field)))
}

/** How many short lines of numbers come first: a size, and perhaps the places of the ends. */
function statedLines(rows: readonly string[][]): number {
  const usual = Math.max(...rows.map(({ length }) => length))
  const isShort = (row: readonly string[]): boolean =>
    row.length < Math.min(usual, MOST_STATED + 1) && row.every((field) => /^\d+$/.test(field))
  const isSize = rows[0].slice(0, 2).every((side) => Number(side) >= 2)
  return isSize
    ? Math.max(
        0,
        rows.findIndex((row) => !isShort(row)),
      )
    : 0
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
  return (findRoute({ ...parsed, grid: 'square', moves: 4, start, goals })?.steps ?? 0) > 1
}

function isNested(source: Source): boolean {
  const opening = bracketedHead(source)
    .slice(0, 2)
    .map(({ text }) => text.slice(0, 200))
  return NESTED.test(opening.join(''))
}

/** The rows that the innermost brackets hold, with a line each: their own, where they had one. */
function* nestedRows(source: Source): Generator<string> {
  let row: string | null = null
  let depth = 0
  let linesWritten = 0
  const [opening] = bracketedHead(source)
  for (const { text, line } of source.lines()) {
    if (line < opening.line || (depth === 0 && linesWritten > 0)) {
      source.skip({ text, line })
      continue
    }
    for (const [piece] of withoutComment(text).matchAll(/[[\]{}]|[^[\]{}]+/g)) {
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
