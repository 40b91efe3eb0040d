// A drawing of posts and walls, with S and G in the cells.

import { MazeError, type Place } from '../maze/error.ts'
import { checkSize, type Maze } from '../maze/maze.ts'
import type { Format } from './format.ts'
import { Drawing, isTrace } from './input/drawing.ts'
import { micromouseEnds } from './input/markers.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { cutOff, type Line, quote, type Source } from './input/source.ts'
import { gridLines, unquoteRow } from './input/table.ts'
import { cellTexts } from './output/marks.ts'
import { asText } from './output/text.ts'
import { EAST, SOUTH, sidesAt } from './side-bits.ts'

const POSTS = 'oO+.'
/** Three posts in a row. The text between them gives the width of a cell. */
const TOP = /^(\s*)([o+.])([- ]{1,7})\2[- ]{1,7}\2/i

export const micromouse: Format = { walls: 'thin', detect, read, write: asText(linesOf) }

function detect(source: Source): boolean {
  const head = source.head.map(unquoteRow)
  const top = head.findIndex(isTop)
  if (top < 0 || !isEven(head[top])) return false
  return head.slice(top + 1, top + 4).some(({ text }) => text.includes('|'))
}

/** Games draw levels with these symbols too, but a character to a cell and with posts anywhere. */
function isEven({ text }: Line): boolean {
  const [, margin, post, span] = TOP.exec(text) ?? []
  const [, ...spans] = text.slice(margin.length).split(post)
  return spans.slice(0, -1).every(({ length }) => (length + 1) % (span.length + 1) === 0)
}

function isTop({ text }: Line): boolean {
  return TOP.test(text) && text.includes('-')
}

function read(source: Source, options: ReadOptions): ParsedMaze {
  const lines = gridLines(source).map(unquoteRow)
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
  checkSize(size, lines[0])

  const drawing = new Drawing(size, options)
  for (const [row, { text, line }] of source.rows(lines)) {
    // A line as long as the border starts at the border, whatever strays before it.
    const indent = text.trim().length === length ? text.search(/\S/) : margin.length
    readLine(drawing, row, { text: text.trimEnd(), line }, { indent, pitch })
  }
  return drawing.toParsed(source, last, {
    ...micromouseEnds(size),
    reason: 'the rules of micromouse',
  })
}

/** Even rows hold posts and the walls between them; odd rows hold cells. */
function readLine(
  drawing: Drawing,
  row: number,
  { text, line }: Line,
  { indent, pitch }: { indent: number; pitch: number },
): void {
  const y = Math.floor(row / 2)
  for (let at = 0; at < text.length; at++) {
    const symbol = text[at]
    if (symbol === ' ' || (symbol === '\t' && at < indent)) continue
    const x = Math.floor((at - indent) / pitch)
    const onPost = (at - indent) % pitch === 0
    const place = { line, column: at + 1 }
    if (x < 0 || x > drawing.width || (x === drawing.width && !onPost))
      throw misplaced(symbol, place)
    if (row % 2 === 0) {
      if (!(onPost ? `${POSTS}-|` : '-').includes(symbol)) throw misplaced(symbol, place)
      if (!onPost) drawing.wallAbove(x, y)
    } else if (symbol === '|' && onPost) drawing.wallLeftOf(x, y)
    else if (isTrace(symbol)) continue
    else if (onPost || '|-+'.includes(symbol)) throw misplaced(symbol, place)
    else drawing.mark(symbol, x, y, place)
  }
}

function misplaced(symbol: string, place: Place): MazeError {
  return new MazeError(`${quote(symbol)} does not belong at this place in the drawing.`, place)
}

function* linesOf(maze: Maze): Generator<string> {
  const { width, height } = maze
  const inside = cellTexts(maze)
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
