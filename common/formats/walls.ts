// `width,height`, then `index,right,below,left,above` for each cell, with 1 for a wall.

import { MazeError, type Place } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import type { Size } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { counted } from '../words.ts'
import type { Format } from './format.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { forEachRecord, headRecords } from './input/records.ts'
import { fromSides, LISTED, openings } from './input/sides.ts'
import { cutOff, type Source } from './input/source.ts'
import { asText } from './output/text.ts'
import { EAST, NORTH, SOUTH, sidesAt, sideTexts, WEST } from './side-bits.ts'

const FIELDS = ['index', 'right', 'below', 'left', 'above']
const ORDER = [EAST, SOUTH, WEST, NORTH]

const ENTRANCE = { name: 'entrance', side: WEST, column: 'left' }
const EXIT = { name: 'exit', side: EAST, column: 'right' }

export const walls: Format = { walls: 'thin', detect, read, write: asText(linesOf) }

function detect(source: Source): boolean {
  const [first, ...rest] = headRecords(source)
  if (!first) return false
  const rows = rest.filter((row) => row.length === FIELDS.length)
  if (rows.length * 2 < rest.length) return false
  // A matrix five wide has the same shape, but its first column repeats a few symbols.
  const indices = new Set(rows.map(([index]) => index))
  if (first.length !== 2) return indices.size > 4 && first.length <= FIELDS.length
  const sized = first.every((side) => side >= 2)
  if (rows.length === 0) return sized && source.head.length === 1
  return !first.includes(FIELDS.length) || indices.size > 4 || indices.size === rows.length
}

function read(source: Source, options: ReadOptions): ParsedMaze {
  const size = { width: 0, height: 0 }
  let sides = new Uint8Array(0)
  let listed = 0
  let last: Place = { line: 1 }
  /** Where the cells of the left and right columns are listed. */
  const lines = new Map<number, number>()

  forEachRecord(source, FIELDS.length, (record, line) => {
    last = line
    if (sides.length === 0) {
      record.expect(['width', 'height'])
      ;[size.width, size.height] = record.values
      checkSize(size, line)
      sides = new Uint8Array(size.width * size.height)
      return
    }
    record.expect(FIELDS)
    const index = record.values[0]
    if (index >= sides.length) {
      throw record.fault(
        0,
        `Index ${index} is outside the maze, whose last is ${sides.length - 1}.`,
      )
    }
    if (sides[index]) throw record.fault(0, `Index ${index} is repeated.`)
    sides[index] = LISTED | record.flags(1, ORDER)
    if ((index + 1) % size.width < 2) lines.set(index, line.line)
    listed++
  })
  if (sides.length === 0) throw new MazeError('Expected "width,height".', last)
  if (listed < sides.length) {
    const missing = sides.indexOf(0)
    const reason = `Index ${missing} is missing: the file lists ${listed} of ${counted(sides.length, 'cell')}.`
    throw missing === listed ? cutOff(reason, last) : new MazeError(reason, last)
  }

  return {
    ...fromSides(source, size, sides),
    start: options.start ? undefined : door(ENTRANCE, size, sides, lines),
    goals: options.goals?.length ? undefined : [door(EXIT, size, sides, lines)],
  }
}

function door(
  { name, side, column }: typeof ENTRANCE,
  size: Size,
  sides: Uint8Array,
  lines: ReadonlyMap<number, number>,
): number {
  const [first, second] = openings(size, sides, side)
  if (first === undefined) {
    throw new MazeError(
      `There is no ${name}: every cell in the ${column} column has a ${column} wall.`,
    )
  }
  if (second === undefined) return first
  throw new MazeError(
    `Cell ${second} is a second ${name}: cell ${first} has no ${column} wall either.`,
    { line: lines.get(second) ?? 1 },
  )
}

function* linesOf(maze: Maze): Generator<string> {
  const { width, height, start, goals } = maze
  // An end that is not in its column moves there along its row.
  const entrance = start - (start % width)
  const goal = goals.find((index) => index % width === width - 1) ?? goals[0]
  const exit = goal - (goal % width) + width - 1
  const texts = sideTexts(ORDER, ',')
  yield `${width},${height}\n`
  for (let index = 0; index < width * height; index++) {
    const open = (index === entrance ? WEST : 0) | (index === exit ? EAST : 0)
    yield `${index},${texts[sidesAt(maze, index) & ~open]}\n`
  }
}
