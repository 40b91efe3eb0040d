// A hex digit a cell for its walls; then a blank line, the start, the goal and a route.

import { FLOOR, THIN_WALLS } from '../maze/cell.ts'
import { MazeError } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import { indexOf, isInBounds, type Point, pointOf, type Size } from '../maze/geometry.ts'
import { MAX_SIDE, type Maze } from '../maze/maze.ts'
import { findRoute } from '../solve/route.ts'
import type { Format } from './format.ts'
import type { ParsedMaze } from './input/parsed.ts'
import { checkEnclosed, fromSides } from './input/sides.ts'
import { type Line, quote, type Source } from './input/source.ts'
import { checkRowLength, GATHERING_SHARE, tooLarge } from './input/table.ts'
import { encodeLines, gridRows, routeLetters } from './output/text.ts'
import { sidesAt } from './side-bits.ts'

const DIGITS = '0123456789ABCDEF'
const ROW = /^[\da-f]{2,}$/i
const POINT = /^[([]? *(\d+)[,;\t ]+(\d+) *[)\]]?$/

export const hex: Format = { walls: 'thin', detect, read, write }

/** The left column has its west wall, so its digits are 8 or more. A matrix's are 0 and 1. */
function detect(source: Source): boolean {
  const rows = source.head.map(({ text }) => bare(text)).filter((text) => ROW.test(text))
  // These are the top and the bottom of a grid whose wall is a letter. Only F has both those sides.
  if (/^([^f])\1+$/i.test(rows.join(''))) return false
  const walled = rows.filter((row) => /^[89a-f]/i.test(row)).length
  return walled * 2 > rows.length && rows.length * 2 > source.head.length - 4 && rows.length > 1
}

function bare(text: string): string {
  return text.trim().replace(/^"(.*)"$/, '$1')
}

function read(source: Source): ParsedMaze {
  const rows: Line[] = []
  const ends: Line[] = []
  for (const { text: written, line } of source.lines(GATHERING_SHARE)) {
    const text = bare(written)
    if (text === '') continue
    if (rows.length === 0 && !isFirstRow(text)) source.skip({ text, line })
    else if (ends.length === 2) {
      // The route is found afresh, so the file's own is not needed.
      if (/[^NESW]/i.test(text)) source.skip({ text, line })
    } else if (ends.length > 0 || POINT.test(text)) ends.push({ text, line })
    else if (rows.push({ text, line }) > MAX_SIDE) throw tooLarge('rows', { line })
  }
  if (rows.length === 0) throw new MazeError('The file holds no rows of hex digits.')

  const size = { width: rows[0].text.length, height: rows.length }
  checkSize(size, rows[0])
  const sides = new Uint8Array(size.width * size.height)
  for (const [y, { text, line }] of source.rows(rows)) {
    const stray = text.search(/[^\da-f]/i)
    if (stray >= 0)
      throw new MazeError(`${quote(text[stray])} is not a hex digit.`, { line, column: stray + 1 })
    checkRowLength(text.length, size.width, rows[y], y === rows.length - 1)
    for (let x = 0; x < size.width; x++) sides[y * size.width + x] = Number.parseInt(text[x], 16)
  }
  checkEnclosed(size, sides, rows[rows.length - 1])
  const [start, goal] = ends.map((end) => cellOn(end, size))
  return { ...fromSides(source, size, sides), start, goals: goal === undefined ? [] : [goal] }
}

/** One wrong digit makes a damaged row, not a title. */
function isFirstRow(text: string): boolean {
  return ROW.test(text) || (text.length > 5 && ROW.test(text.replace(/[^\da-f]/i, '')))
}

function cellOn({ text, line }: Line, size: Size): number {
  const match = POINT.exec(text)
  if (!match) throw new MazeError(`Expected the goal as x,y, but found ${quote(text)}.`, { line })
  const point: Point = [Number(match[1]), Number(match[2])]
  if (isInBounds(size, point)) return indexOf(size, point)
  throw new MazeError(`(${point}) is outside the ${size.width}×${size.height} maze.`, { line })
}

function write(maze: Maze): Uint8Array {
  const [goal] = maze.goals
  const cells = maze.cells.map((cell) => (cell & THIN_WALLS) | FLOOR)
  const route = findRoute({ ...maze, cells, goals: [goal], teleporter: null })
  return encodeLines([
    ...gridRows(maze, (index) => DIGITS[sidesAt(maze, index)]),
    '',
    `${pointOf(maze, maze.start)}`,
    `${pointOf(maze, goal)}`,
    route ? routeLetters(route, 'ESWN') : '',
  ])
}
