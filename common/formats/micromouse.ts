// A drawing of posts and walls, with S and G in the cells.

import { MazeError } from '../maze/error.ts'
import { MAX_GOALS, type Maze } from '../maze/maze.ts'
import type { Draft, Format } from './format.ts'
import { endsAtGaps, micromouseEnds, tooManyGoals } from './input/ends.ts'
import { type Mark, onlyMark } from './input/pair.ts'
import {
  ALL_SIDES,
  checkEnclosed,
  EAST,
  fromSides,
  NORTH,
  openings,
  SOUTH,
  sidesAt,
  WEST,
  warnOfClosedBorder,
} from './input/sides.ts'
import { checkSizeAt } from './input/size.ts'
import { cutOff, type Line, quote, type Source } from './input/source.ts'
import { gridLines } from './input/table.ts'
import { encodeText } from './output/text.ts'

const POSTS = 'oO+.'
/** Three posts in a row. The text between them gives the width of a cell. */
const TOP = /^(\s*)([o+.])([- ]{1,7})\2[- ]{1,7}\2/i

export const micromouse: Format = { walls: 'thin', detect, read, write }

function detect(source: Source): boolean {
  const top = source.head.findIndex(isTop)
  return top >= 0 && source.head.slice(top + 1, top + 4).some(({ text }) => text.includes('|'))
}

function isTop({ text }: Line): boolean {
  return TOP.test(text) && text.includes('-')
}

function read(source: Source): Draft {
  const lines = gridLines(source)
  const top = lines.findIndex(isTop)
  if (top < 0) throw new MazeError('Expected a top border such as o---o---o.', lines[0])
  const notes = lines.splice(lines.findLastIndex(({ text }) => /^\s*[o+.][- ]|\|/i.test(text)) + 1)
  for (const line of [...lines.splice(0, top), ...notes]) source.skip(line)
  const [, margin, , span] = TOP.exec(lines[0].text) ?? []
  const pitch = span.length + 1
  const length = lines[0].text.trim().length
  const last = lines[lines.length - 1]
  if (lines.length % 2 === 0 || last.text.trim().length < length) {
    throw cutOff('The drawing has no whole bottom border.', last)
  }
  const size = { width: Math.ceil((length - 1) / pitch), height: (lines.length - 1) / 2 }
  checkSizeAt(size, lines[0])

  const drawing = new Drawing(size.width, size.height, pitch)
  for (const [row, { text, line }] of lines.entries()) {
    // A line as long as the border starts at the border, whatever strays before it.
    const indent = text.trim().length === length ? text.search(/\S/) : margin.length
    drawing.readLine(row, { text: text.trimEnd(), line }, indent)
  }
  const { sides, starts, goals } = drawing
  checkEnclosed(size, sides, last)
  const gaps = openings(size, sides, ALL_SIDES)
  const marked = [...starts.map(({ index }) => index), ...goals]
  const byGaps = endsAtGaps(gaps)
  if (!byGaps)
    warnOfClosedBorder(
      source,
      size,
      gaps.filter((index) => !marked.includes(index)),
    )
  return {
    ...fromSides(source, size, sides),
    start: starts[0]?.index,
    goals,
    likelyEnds: byGaps ?? { ...micromouseEnds(size), reason: 'the rules of micromouse' },
  }
}

class Drawing {
  readonly sides: Uint8Array
  readonly starts: Mark[] = []
  readonly goals: number[] = []

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly pitch: number,
  ) {
    this.sides = new Uint8Array(width * height)
  }

  /** Even rows hold posts and the walls between them; odd rows hold cells. */
  readLine(row: number, { text, line }: Line, indent: number): void {
    const y = Math.floor(row / 2)
    for (let at = 0; at < text.length; at++) {
      const symbol = text[at]
      if (symbol === ' ') continue
      const x = Math.floor((at - indent) / this.pitch)
      const onPost = (at - indent) % this.pitch === 0
      const inside = x >= 0 && (x < this.width || (x === this.width && onPost))
      if (
        inside &&
        (row % 2 ? this.inCells(symbol, x, y, onPost) : this.inPosts(symbol, x, y, onPost))
      )
        continue
      const place = { line, column: at + 1 }
      if (!inside || onPost || row % 2 === 0 || !/[sge]/i.test(symbol)) {
        throw new MazeError(`${quote(symbol)} does not belong at this place in the drawing.`, place)
      }
      const index = y * this.width + x
      if (/s/i.test(symbol)) this.starts.push({ index, place })
      else if (this.goals.push(index) > MAX_GOALS) throw tooManyGoals()
      onlyMark(this.starts, 'start (S)')
    }
  }

  private inPosts(symbol: string, x: number, y: number, onPost: boolean): boolean {
    if (onPost) return POSTS.includes(symbol) || symbol === '-' || symbol === '|'
    if (symbol !== '-') return false
    if (y > 0) this.sides[(y - 1) * this.width + x] |= SOUTH
    if (y < this.height) this.sides[y * this.width + x] |= NORTH
    return true
  }

  private inCells(symbol: string, x: number, y: number, onPost: boolean): boolean {
    // Dots and stars trace a route, which is found afresh.
    if (symbol !== '|' || !onPost) return symbol === '*' || symbol === '.'
    if (x > 0) this.sides[y * this.width + x - 1] |= EAST
    if (x < this.width) this.sides[y * this.width + x] |= WEST
    return true
  }
}

function write(maze: Maze): Uint8Array {
  const { width, height, start } = maze
  const goals = new Set(maze.goals)
  const inside = (index: number): string =>
    index === start ? (goals.has(index) ? 'SG ' : ' S ') : goals.has(index) ? ' G ' : '   '
  function* lines(): Generator<string> {
    yield `o${'---o'.repeat(width)}\n`
    for (let y = 0; y < height; y++) {
      let cells = '|'
      let posts = 'o'
      for (let index = y * width; index < (y + 1) * width; index++) {
        const sides = sidesAt(maze, index)
        cells += inside(index) + (sides & EAST ? '|' : ' ')
        posts += sides & SOUTH ? '---o' : '   o'
      }
      yield `${cells}\n${posts}\n`
    }
  }
  return encodeText(lines())
}
