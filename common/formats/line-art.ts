// Walls drawn with box characters, or with underscores and bars.

import { MazeError } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import { clampInside, type Size } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { greatestDivisor } from '../numbers.ts'
import type { Format } from './format.ts'
import { ACROSS, armsAt, hasArms, LIGHT_LINES, UPRIGHT } from './input/box-characters.ts'
import { Drawing, isTrace } from './input/drawing.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { cutOff, type Line, type Source } from './input/source.ts'
import { gridLines } from './input/table.ts'
import { cellTexts } from './output/marks.ts'
import { asText } from './output/text.ts'
import { ALL_SIDES, EAST, NORTH, SOUTH, sidesAt, WEST } from './side-bits.ts'

const UNDERSCORED_TOP = /^[ .]*_[ .]*_[_ .]*$/
/** In characters, as written. */
const USUAL_CELL: Size = { width: 4, height: 2 }

/** Where the posts of a drawing stand: from the column `left`, a cell apart. */
interface Lattice {
  readonly left: number
  readonly cell: Size
  readonly size: Size
  /** The symbol on the first two posts, if they have the same. */
  readonly corner: string | undefined
}

export const lineArt: Format = { walls: 'thin', detect, read, write: asText(linesOf) }

function detect({ head }: Source): boolean {
  const rows = inBoxCharacters(head).filter(({ text }) => hasArms(text, ALL_SIDES))
  const upright = rows.filter(({ text }) => hasArms(text, UPRIGHT)).length
  const symbols = rows.map(({ text }) => text.slice(0, 200).replaceAll(' ', '')).join('')
  const lines = symbols.split('').filter((symbol) => armsAt(symbol, 0)).length
  // A grid of other symbols may have a rule above it, or a frame around it.
  return upright >= 2 && lines * 2 > symbols.length
}

/** An underscore lies at the foot of its line, so each line becomes a row of cells and one of posts. */
function inBoxCharacters(lines: readonly Line[]): readonly Line[] {
  const top = lines.findIndex(
    ({ text }, at) => UNDERSCORED_TOP.test(text) && lines[at + 1]?.text.includes('|'),
  )
  if (top < 0 || lines.slice(top + 1, top + 4).some(({ text }) => /[-#]/.test(text))) return lines
  // Underscores on lines of their own stand for dashes, as in `micromouse`.
  if (!lines.some(({ text }) => text.includes('|') && text.includes('_'))) return lines
  const bottom = lines.findLastIndex(({ text }) => text.includes('|'))
  return lines.flatMap(({ text, line }, at) => {
    if (at < top || at > bottom) return { text, line }
    const cells = { text: text.replaceAll('_', ' ').replaceAll('|', '│'), line }
    const posts = { text: text.replace(/[^_]/g, ' ').replaceAll('_', '─'), line }
    return at === top ? posts : [cells, posts]
  })
}

function read(source: Source, options: ReadOptions): ParsedMaze {
  const lines = inBoxCharacters(gridLines(source))
  const isDrawn = ({ text }: Line): boolean => hasArms(text, ALL_SIDES)
  const [top, bottom] = [lines.findIndex(isDrawn), lines.findLastIndex(isDrawn)]
  if (top < 0) throw new MazeError('Expected a top border such as ┌───┐ or _____.', lines[0])
  for (const line of [...lines.slice(0, top), ...lines.slice(bottom + 1)]) source.skip(line)
  const rows = lines.slice(top, bottom + 1)
  const lattice = latticeOf(rows)
  const drawing = new Drawing(lattice.size, options)
  readWalls(drawing, rows, lattice)
  readMarks(drawing, source.rows(rows), lattice)
  const goals = [drawing.width * drawing.height - 1]
  return drawing.toParsed(source, lines[bottom], { start: 0, goals, reason: 'the corners' })
}

/** Upright lines stand only in columns of posts, and lines across lie only in rows of posts. */
function latticeOf(rows: readonly Line[]): Lattice {
  const isPostColumn: boolean[] = []
  for (const { text } of rows) {
    for (let at = 0; at < text.length; at++) if (armsAt(text, at) & UPRIGHT) isPostColumn[at] = true
  }
  const columns = isPostColumn.flatMap((_, at) => at)
  const left = columns[0] ?? 0
  const postRows = rows.flatMap(({ text }, at) => (hasArms(text, ACROSS) ? at : []))
  const cell = {
    width: pitchOf(
      columns.map((at) => at - left),
      USUAL_CELL.width,
    ),
    height: pitchOf(postRows, USUAL_CELL.height),
  }
  if (postRows.at(-1) !== rows.length - 1)
    throw cutOff('The drawing has no bottom border.', rows.at(-1))
  const size = {
    width: ((columns.at(-1) ?? 0) - left) / cell.width,
    height: (rows.length - 1) / cell.height,
  }
  checkSize(size, rows[0])
  const [first, second] = [left, left + cell.width].map((at) => rows[0].text[at])
  return { left, cell, size, corner: first === second ? first : undefined }
}

/** The step that all offsets share. An open maze has few lines, so the usual step is tried first. */
function pitchOf(offsets: readonly number[], usual: number): number {
  const common = offsets.reduce(greatestDivisor, 0)
  return common % usual === 0 ? usual : common
}

/** A wall is the line between two posts. Where they touch, each must reach for the other. */
function readWalls(drawing: Drawing, rows: readonly Line[], { left, cell, size }: Lattice): void {
  const arms = (column: number, row: number): number => armsAt(rows[row].text, column)
  for (let y = 0, row = 0; y <= size.height; y++, row += cell.height) {
    for (let x = 0, column = left; x <= size.width; x++, column += cell.width) {
      if (x < size.width) {
        const leaves = cell.width > 1 || arms(column, row) & EAST
        if (leaves && arms(column + Math.ceil(cell.width / 2), row) & WEST) drawing.wallAbove(x, y)
      }
      if (y < size.height) {
        const leaves = cell.height > 1 || arms(column, row) & SOUTH
        if (leaves && arms(column, row + 1) & NORTH) drawing.wallLeftOf(x, y)
      }
    }
  }
}

/** A mark in a gap of the border, or just outside it, belongs to the nearest cell. */
function readMarks(
  drawing: Drawing,
  rows: Iterable<[number, Line]>,
  { left, cell, size, corner }: Lattice,
): void {
  for (const [row, { text, line }] of rows) {
    for (const { 0: symbol, index: at } of text.matchAll(/[^ ─│]/gu)) {
      if (armsAt(symbol, 0) || isTrace(symbol)) continue
      // Some programs join box characters with another symbol, such as +.
      const isPost = (at - left) % cell.width === 0 && row % cell.height === 0
      if (isPost && symbol === corner) continue
      const [x, y] = clampInside(size, [
        Math.floor((at - left) / cell.width),
        Math.floor(row / cell.height),
      ])
      drawing.mark(symbol, x, y, { line, column: at + 1 })
    }
  }
}

function* linesOf(maze: Maze): Generator<string> {
  const { width, height } = maze
  const inside = cellTexts(maze)
  const has = (x: number, y: number, side: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && (sidesAt(maze, y * width + x) & side) !== 0
  const across = (x: number, y: number): boolean => has(x, y, NORTH) || has(x, y - 1, SOUTH)
  const upright = (x: number, y: number): boolean => has(x, y, WEST) || has(x - 1, y, EAST)
  const post = (x: number, y: number): string =>
    LIGHT_LINES[
      (upright(x, y - 1) ? NORTH : 0) |
        (across(x, y) ? EAST : 0) |
        (upright(x, y) ? SOUTH : 0) |
        (across(x - 1, y) ? WEST : 0)
    ]
  for (let y = 0; y <= height; y++) {
    let posts = ''
    let cells = ''
    for (let x = 0; x < width; x++) {
      posts += post(x, y) + (across(x, y) ? '───' : '   ')
      cells += (upright(x, y) ? '│' : ' ') + inside(y * width + x)
    }
    yield `${posts}${post(width, y)}\n${y < height ? `${cells}│\n` : ''}`
  }
}
