// Lines of `X Y N E S W`, with 1 for a wall. (0,0) is the bottom left.

import type { Maze } from '../maze/maze.ts'
import type { Format } from './format.ts'
import { CellList } from './input/cell-list.ts'
import { micromouseEnds } from './input/markers.ts'
import type { ParsedMaze } from './input/parsed.ts'
import { forEachRecord, headRecords } from './input/records.ts'
import type { Source } from './input/source.ts'
import { asText } from './output/text.ts'
import { EAST, NORTH, SOUTH, sidesAt, sideTexts, WEST } from './side-bits.ts'

const FIELDS = ['X', 'Y', 'N', 'E', 'S', 'W']
const ORDER = [NORTH, EAST, SOUTH, WEST]

export const micromouseNum: Format = { walls: 'thin', detect, read, write: asText(linesOf) }

/** A matrix six wide has the same shape, but repeats its first two columns and has no such border. */
function detect(source: Source): boolean {
  const records = headRecords(source)
  const rows = records.filter((row) => row.length === FIELDS.length)
  if (rows.length < 4 || rows[0] !== records[0]) return false
  const cells = new Set(rows.map(([x, y]) => `${x} ${y}`))
  const bordered = rows.every(([x, y, , , south, west]) => (x > 0 || west) && (y > 0 || south))
  return cells.size > 8 || (cells.size === rows.length && bordered)
}

function read(source: Source): ParsedMaze {
  const cellList = new CellList(([x, y]) => `${x} ${y}`)
  forEachRecord(source, FIELDS.length, (record, line) => {
    record.expect(FIELDS)
    cellList.add(record.values[0], record.values[1], record.flags(2, ORDER), record, line)
  })
  const parsed = cellList.finish(source, 'bottom')
  return { ...parsed, ...micromouseEnds(parsed) }
}

function* linesOf(maze: Maze): Generator<string> {
  const { width, height } = maze
  const texts = sideTexts(ORDER, ' ')
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      yield `${x} ${y} ${texts[sidesAt(maze, (height - 1 - y) * width + x)]}\n`
    }
  }
}
