// A drawing of posts and walls, with S and G in the cells.

import { MazeError, type Place } from '../maze/error.ts'
import { checkSize } from '../maze/frame.ts'
import { clampInside } from '../maze/geometry.ts'
import { MAX_SIDE, type Maze } from '../maze/maze.ts'
import type { Format } from './format.ts'
import { Drawing, isTrace } from './input/drawing.ts'
import { micromouseEnds } from './input/markers.ts'
import type { ParsedMaze, ReadOptions } from './input/parsed.ts'
import { cutOff, isBlank, type Line, quote, type Source } from './input/source.ts'
import { gridLines, unquoteRow } from './input/table.ts'
import { cellTexts } from './output/marks.ts'
import { asText } from './output/text.ts'
import { EAST, SOUTH, sidesAt } from './side-bits.ts'

/** Three posts in a row. The text between them gives the width of a cell. */
const POSTED_TOP = /^(\s*)([^\s|sgep-])([- sgep]{1,7})\2[- sgep]{1,7}\2/i
/** The top of a drawing whose corners are blank, or look like its walls. */
const PLAIN_TOP = /^[ |]*-[- |sgep]*$/i
const END_MARK = /[sgep]/i
const WIDEST_CELL = 8
const SAMPLE_LINES = 96

/** Where the posts of a drawing stand, and what they look like. */
interface Posts {
  /** The top border. */
  readonly top: Line
  readonly left: number
  readonly pitch: number
  readonly width: number
  readonly post: string
}

export const micromouse: Format = { walls: 'thin', detect, read, write: asText(linesOf) }

function detect(source: Source): boolean {
  const head = source.head.map(inDashes)
  const posts = findPosts(head)
  if (!posts) return false
  const top = head.indexOf(posts.top)
  return isEven(posts) && head.slice(top + 1, top + 4).some(({ text }) => text.includes('|'))
}

function inDashes(row: Line): Line {
  // Quotes at the ends of a row are its corners, if it has more of them between.
  const { text, line } = /^\s*(["']).*\1.*\1/.test(row.text) ? row : unquoteRow(row)
  return { text: /\||\p{L}{2}/u.test(text) ? text : text.replaceAll('_', '-'), line }
}

/** Games draw levels with these symbols too, but a character to a cell and with posts anywhere. */
function isEven({ top, left, pitch, post }: Posts): boolean {
  const spans = post === ' ' ? [] : top.text.slice(left).split(post).slice(1, -1)
  return spans.every(({ length }) => (length + 1) % pitch === 0)
}

function findPosts(lines: readonly Line[]): Posts | null {
  const top = lines.find(({ text }) => text.includes('-') && POSTED_TOP.test(text))
  if (!top) return hiddenPosts(lines.slice(0, SAMPLE_LINES))
  const [, margin, post, span] = POSTED_TOP.exec(top.text) ?? []
  const pitch = span.length + 1
  const width = Math.ceil((top.text.trim().length - 1) / pitch)
  return { top, left: margin.length, pitch, width, post }
}

/** With no posts to go by, the widest cell that leaves every wall in a place for one. */
function hiddenPosts(sample: readonly Line[]): Posts | null {
  const lines = sample.filter(({ text }) => !isBlank(text))
  const at = lines.findIndex(
    ({ text }, y) => PLAIN_TOP.test(text) && lines[y + 1]?.text.includes('|'),
  )
  if (at < 0) return null
  const top = lines[at]
  const drawn = lines.slice(at, lines.findLastIndex(({ text }) => text.includes('|')) + 1)
  const [across, upright] = [0, 1].map((parity) =>
    drawn.filter(({ line }) => (line - top.line) % 2 === parity).map(({ text }) => text),
  )
  const bars = new Set(
    upright.flatMap((text) => [...text.matchAll(/\|/g)].map(({ index }) => index)),
  )
  if (bars.size > MAX_SIDE + 1 || upright.some((text) => text.includes('-'))) return null
  const [left, right] = [Math.min(...bars), Math.max(...bars)]
  for (let pitch = Math.min(WIDEST_CELL, (right - left) >> 1); pitch > 1; pitch--) {
    if ([...bars].some((bar) => (bar - left) % pitch > 0)) continue
    const width = (right - left) / pitch
    const pieces = across.flatMap((text) =>
      Array.from({ length: width }, (_, x) => text.slice(left + x * pitch, left + (x + 1) * pitch)),
    )
    const spans = pieces.map((piece) => piece.slice(1).trimEnd())
    const [wall, other] = new Set(spans.filter((span) => span.includes('-')))
    if (other || !/^ *-+$/.test(wall)) continue
    // With narrow cells, or no inner walls, it serves as a grid of characters unless a route can leak.
    const leaks = pieces.some(
      (piece, i) => piece[0] === ' ' && (spans[i] === wall || spans[i - 1] === wall),
    )
    const isWide = pitch > 2 && bars.size > 2 && spans.slice(width).includes(wall)
    return leaks || isWide ? { top, left, pitch, width, post: ' ' } : null
  }
  return null
}

function read(source: Source, options: ReadOptions): ParsedMaze {
  const lines = gridLines(source).map(inDashes)
  const posts = findPosts(lines)
  if (!posts) throw new MazeError('Expected a top border such as o---o---o.', lines[0])
  const { top, left, pitch, width, post } = posts
  const length = top.text.trim().length
  const isDrawn = ({ text }: Line): boolean => {
    // A legend may begin with the symbol that it explains.
    const reachesRight = ['|', post].includes(text.trimEnd()[left + length - 1])
    if (/\p{L}{4}/u.test(text) && !reachesRight) return false
    if (text.includes('|')) return true
    if (post === ' ') return PLAIN_TOP.test(text)
    // The bottom border may have other posts than the top.
    return /^\s*[o+.][- ]/i.test(text) || (text.includes('-') && POSTED_TOP.test(text))
  }
  const notes = lines.splice(lines.findLastIndex(isDrawn) + 1)
  for (const line of [...lines.splice(0, lines.indexOf(top)), ...notes]) source.skip(line)
  const last = lines[lines.length - 1]
  if (lines.length % 2 === 0 || (post !== ' ' && last.text.trim().length < length)) {
    throw cutOff('The drawing has no whole bottom border.', last)
  }
  const size = { width, height: (lines.length - 1) / 2 }
  checkSize(size, top)

  const drawing = new Drawing(size, options)
  for (const [row, { text, line }] of source.rows(lines)) {
    // A line as long as the border starts at the border, whatever strays before it.
    const indent = post !== ' ' && text.trim().length === length ? text.search(/\S/) : left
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
    const inGap =
      row % 2 === 0 ? !onPost && y % drawing.height === 0 : onPost && x % drawing.width === 0
    if (inGap && END_MARK.test(symbol)) drawing.mark(symbol, ...clampInside(drawing, [x, y]), place)
    else if (row % 2 === 0) {
      if (onPost ? END_MARK.test(symbol) : symbol !== '-') throw misplaced(symbol, place)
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
