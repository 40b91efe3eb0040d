// The maps of the Moving AI pathfinding benchmarks. They mark no ends.

import { FLOOR, SOLID } from '../maze/cell.ts'
import { MazeError } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import type { Size } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { counted } from '../words.ts'
import type { Format } from './format.ts'
import type { ParsedMaze } from './input/parsed.ts'
import { cutOff, type Line, quote, type Source } from './input/source.ts'
import { gridLines } from './input/table.ts'
import { symbolRows } from './output/marks.ts'
import { encodeLines } from './output/text.ts'

const FIELD = /^\s*(type|height|width)\s+(\S+)\s*$/i
const SCENARIO = /^version \d[\d.]*\s*\n\d+\s+\S+\.map\s/i
const FLOORS = '.GS'
const WALLS = '@OTW'

export const movingai: Format = { walls: 'blocks', detect, read, write }

function detect(source: Source): boolean {
  const fields = source.head.filter(({ text }) => FIELD.test(text))
  return fields.length > 1 || isScenario(source)
}

function isScenario({ head }: Source): boolean {
  return SCENARIO.test(`${head[0]?.text}\n${head[1]?.text}`)
}

function read(source: Source): ParsedMaze {
  if (isScenario(source)) {
    throw new MazeError(
      'This is a Moving AI scenario, a list of starts and goals. Open the map that it names.',
    )
  }
  const { width, height, line: mapLine } = readHeader(source)
  const rows = gridLines(source).filter(({ text, line }) => line > mapLine && text.trim() !== '')
  if (rows.length !== height) {
    const reason = `The map has ${counted(rows.length, 'row')}, but its height is ${height}.`
    throw rows.length < height ? cutOff(reason, rows.at(-1)) : new MazeError(reason, rows[height])
  }
  const cells = new Uint8Array(width * height)
  let water: Line | undefined
  for (const [y, { text, line }] of source.rows(rows)) {
    const row = text.trim().toUpperCase()
    if (row.length !== width) {
      throw new MazeError(
        `This row has ${counted(row.length, 'cell')}, but the width is ${width}.`,
        { line },
      )
    }
    if (row.includes('W')) water ??= rows[y]
    for (let x = 0; x < width; x++) {
      const isFloor = FLOORS.includes(row[x])
      if (!isFloor && !WALLS.includes(row[x])) {
        const reason = `Unknown symbol ${quote(row[x])}. Floor is one of ${FLOORS} and a wall one of ${WALLS}.`
        throw new MazeError(reason, { line, column: x + 1 })
      }
      cells[y * width + x] = isFloor ? FLOOR : SOLID
    }
  }
  if (water) source.warn('Water (W) cannot be entered from land, and was read as wall.', water)
  return { kind: 'block', title: '', width, height, cells, teleporter: null }
}

/** The size, and the line that ends the header. */
function readHeader(source: Source): Size & { line: number } {
  const size = { width: 0, height: 0 }
  for (const line of source.head) {
    if (/^\s*map\s*$/i.test(line.text)) {
      if (!size.width || !size.height)
        throw new MazeError('The header must give a height and a width.', line)
      checkSize(size, line)
      return { ...size, line: line.line }
    }
    const [, name, value] = FIELD.exec(line.text.toLowerCase()) ?? []
    if (name === 'width' || name === 'height') size[name] = Number(value)
    else if (name !== 'type') source.skip(line)
    else if (value !== 'octile') {
      throw new MazeError(
        `Maps of type ${quote(value)} are another format. Only "octile" is read.`,
        line,
      )
    }
  }
  throw cutOff('The header does not end with the line "map".')
}

function write(maze: Maze): Uint8Array {
  const header = ['type octile', `height ${maze.height}`, `width ${maze.width}`, 'map']
  return encodeLines([...header, ...symbolRows(maze, { wall: '@', floor: '.' })])
}
