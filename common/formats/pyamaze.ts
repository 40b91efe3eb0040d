// CSV of `"(row, column)",E,W,N,S`, counted from 1. Here 1 is an open side, not a wall.

import type { Maze } from '../maze/maze.ts'
import type { Format } from './format.ts'
import { CellList } from './input/cell-list.ts'
import type { ParsedMaze } from './input/parsed.ts'
import { forEachRecord } from './input/records.ts'
import type { Source } from './input/source.ts'
import { asText } from './output/text.ts'
import { ALL_SIDES, EAST, NORTH, SOUTH, sidesAt, sideTexts, WEST } from './side-bits.ts'

const SIDES: Readonly<Record<string, number>> = { E: EAST, W: WEST, N: NORTH, S: SOUTH }
const HEADER = /^\W{0,20}cell\W+([ewns])\W+([ewns])\W+([ewns])\W+([ewns])\W*$/i
const ROW = /^\W{0,20}\(\s*\d+\s*,\s*\d+\s*\)\W+[01]\W+[01]/

export const pyamaze: Format = { walls: 'thin', detect, read, write: asText(linesOf) }

function detect({ head }: Source): boolean {
  return head.some(({ text }) => HEADER.test(text) || ROW.test(text))
}

function read(source: Source): ParsedMaze {
  const header = source.head.map(({ text }) => HEADER.exec(text.toUpperCase())).find(Boolean)
  const letters = header?.slice(1) ?? Object.keys(SIDES)
  const fields = ['row', 'column', ...letters]
  const order = letters.map((letter) => SIDES[letter])
  const cellList = new CellList(([x, y]) => `(${y + 1}, ${x + 1})`)
  forEachRecord(source, fields.length, (record, line) => {
    record.expect(fields)
    const [y, x] = [record.values[0] - 1, record.values[1] - 1]
    if (x < 0 || y < 0) throw record.fault(y < 0 ? 0 : 1, 'Rows and columns count from 1.')
    cellList.add(x, y, ALL_SIDES & ~record.flags(2, order), record, line)
  })
  const parsed = cellList.finish(source, 'top')
  return { ...parsed, start: parsed.cells.length - 1, goals: [0] }
}

function* linesOf(maze: Maze): Generator<string> {
  const { width, height } = maze
  const texts = sideTexts(Object.values(SIDES), ',')
  yield '  cell  ,E,W,N,S\r\n'
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      yield `"(${y + 1}, ${x + 1})",${texts[ALL_SIDES & ~sidesAt(maze, y * width + x)]}\r\n`
    }
  }
}
