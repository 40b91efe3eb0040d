// Finds the maze where a program has printed it, by trying layouts until the walls agree.

import type { Line } from '../../formats/input/source.ts'
import { WALL_RIGHT } from '../../maze/cell.ts'
import { hasThinWalls, isSolid, type Maze } from '../../maze/maze.ts'
import { isMoveWord, spellsMoves } from './moves.ts'

export interface Picture {
  /** Its place among the lines, with its frame and its rulers. */
  readonly from: number
  readonly to: number
  /** What is printed in each cell. */
  readonly symbols: readonly string[]
  /** The symbol for a solid cell. */
  readonly wall?: string
}

/** Cuts a line into so many cells, if it can be such a row. */
type Layout = (text: string, width: number) => string[] | undefined

/** Nothing, one character that may be repeated, a step's number such as `T29`, or `#G#`. */
const SYMBOL = /^(?:([^()[\]{},;:])\1*|[A-Z]?\d{1,7}|(\W)\w\2)?$/u
/** What may stand beside a row: its number and a frame. */
const MARGIN = /^ *(?:\d+:?)? *[|#█│║]{0,2} *$/
const FRAME = /^[\s+|#█=_\u2500-\u257f-]+$/
/** The top or bottom of a frame, which no row of cells looks like. */
const RULE = /^ *[+┌└][-─]+[+┐┘] *$/
const MAX_MARGIN = 6

const LAYOUTS: readonly Layout[] = [
  ...[/[,;\t]/, / +/, /\|/].flatMap((separator) => [0, 1].map((skip) => parted(separator, skip))),
  ...[1, 2, 3, 4, 5].flatMap((pitch) =>
    Array.from({ length: MAX_MARGIN }, (_, margin) => spaced(pitch, margin)),
  ),
]

/** `W,,T`, `0 1 0` or `['#', ' ']`, perhaps after the row's number. */
function parted(separator: RegExp, skip: number): Layout {
  return (text, width) => {
    const parts = text
      .replace(/[[\]'"]/g, '')
      .replace(/^ +| +$/g, '')
      .split(separator)
    if (parts.length < 2 || (skip > 0 && !/^\d*:?$/.test(parts[0]))) return undefined
    if (parts.slice(skip + width).some((part) => part.trim())) return undefined
    if (parts.length < skip + width && !text.includes(',')) return undefined
    return Array.from({ length: width }, (_, x) => parts[skip + x]?.trim() ?? '')
  }
}

/** Cells of `pitch` characters each. */
function spaced(pitch: number, margin: number): Layout {
  return (text, width) => {
    const end = margin + width * pitch
    if (text.length > 2 * end + MAX_MARGIN || !MARGIN.test(text.slice(0, margin))) return undefined
    const characters = [...text]
    const cut = (from: number, to?: number): string => characters.slice(from, to).join('').trim()
    if (!/^[|#█│║]{0,2}$/.test(cut(end))) return undefined
    return Array.from({ length: width }, (_, x) =>
      cut(margin + x * pitch, margin + (x + 1) * pitch),
    )
  }
}

export function findPictures(maze: Maze, lines: readonly Line[]): Picture[] {
  if (lines.length < maze.height) return []
  const texts = lines.map(({ text }) => text.replaceAll('\ufe0f', ''))
  const shortest = shortestRows(maze)
  const trimmings = trimmingsOf(maze)
  const isTrimming = (text: string): boolean =>
    FRAME.test(text) || trimmings.includes(text.replace(/[\s,;|]/g, ''))
  const isThin = maze.kind === 'thin' || hasThinWalls(maze)
  const pictures: Picture[] = []
  let above = -1
  for (let top = 0; top + maze.height <= texts.length; top++) {
    if (texts[top - 1]?.trim()) above = top - 1
    // Steps below steps, or below a picture, are the path.
    const isBelowPicture = above < (pictures.at(-1)?.to ?? -1)
    const isBelowSteps = above >= 0 && mayListSteps(texts[above]) && !isTrimming(texts[above])
    const isLikeRow = maze.width > 2 && /^\D*\d+\D+\d+\D+\d|^\d{3}/.test(texts[top])
    const goesOn = isBelowPicture ? !isLikeRow : isBelowSteps && above === top - 1
    if (goesOn && mayListSteps(texts[top])) continue
    const mayFit = shortest.every(([y, length]) => texts[top + y].length >= length)
    const found =
      (isThin && lineArtAt(maze, texts, top)) || (mayFit && !isThin && blocksAt(maze, texts, top))
    if (!found || isListOfPairs(maze, found, texts)) continue
    let { from, to } = found
    while (from > (pictures.at(-1)?.to ?? 0) && isTrimming(texts[from - 1])) from--
    if (FRAME.test(texts[to] ?? '') && from < top) to++
    pictures.push({ ...found, from, to })
    top = to - 1
  }
  return pictures
}

/** Two numbers on each line are cells, unless they are exactly the bare maze. */
function isListOfPairs(maze: Maze, { from, to, symbols }: Picture, texts: string[]): boolean {
  if (!texts.slice(from, to).every((text) => /^[\s[]*\d+[\s,;]+\d+[\s,\]]*$/.test(text)))
    return false
  const floor = new Set(symbols.filter((_, cell) => !isSolid(maze, cell)))
  return maze.width > 2 || floor.size > 1 || floor.has('')
}

/** Such a line may fit the maze by chance, above all a small maze. */
export function mayListSteps(text: string): boolean {
  return (
    /^[\s[]*\d[\d\s,;[\]>-]*$/.test(text) ||
    (/\w/.test(text) && text.trim().split(/[ ,]+/).every(spellsMoves))
  )
}

/** How many characters each row needs to reach its last wall or goal, the longest first. */
function shortestRows(maze: Maze): [y: number, length: number][] {
  const { width, height, goals } = maze
  return Array.from({ length: height }, (_, y): [number, number] => {
    let cell = (y + 1) * width - 1
    while (cell > y * width && !isSolid(maze, cell) && cell !== goals[0]) cell--
    return [y, Math.max(1, cell % width)]
  }).sort((a, b) => b[1] - a[1])
}

/** The digits of a ruler that numbers the columns, or of the maze's size. */
function trimmingsOf({ width, height }: Maze): string[] {
  const rulers = [0, 1].flatMap((base) => {
    const columns = Array.from({ length: width }, (_, x) => x + base)
    return [columns.join(''), columns.map((x) => x % 10).join('')]
  })
  return [...rulers, `${width}${height}`, `${height}${width}`]
}

/** Of the layouts that fit, the one with the fewest walls drawn over. */
function blocksAt(maze: Maze, texts: readonly string[], top: number): Picture | undefined {
  const { width, height } = maze
  let best: (Picture & { overdrawn: number }) | undefined
  for (const layout of LAYOUTS) {
    const rows: string[][] = []
    while (rows.length < height) {
      const text = texts[top + rows.length]
      const row = RULE.test(text) || isMoveWord(text) ? undefined : layout(text, width)
      if (!row?.every((symbol) => SYMBOL.test(symbol))) break
      // A short line of steps is not a row whose floor is blank.
      if (row.includes('') && !text.includes(',') && mayListSteps(text)) break
      rows.push(row)
    }
    const symbols = rows.flat()
    const walls = rows.length === height ? matchWalls(maze, symbols) : undefined
    if (walls && walls.overdrawn < (best?.overdrawn ?? Infinity))
      best = { from: top, to: top + height, symbols, ...walls }
    if (best?.overdrawn === 0) break
  }
  return best
}

/** Most solid cells must have one symbol, which no floor has. A path may cover the others. */
function matchWalls(
  maze: Maze,
  symbols: readonly string[],
): { wall?: string; overdrawn: number } | undefined {
  const landmarks = landmarksOf(maze)
  const onWalls = symbols.filter((_, cell) => isSolid(maze, cell) && !landmarks.has(cell))
  if (onWalls.length === 0) return { overdrawn: 0 }
  const wall = commonest(onWalls)
  const others = onWalls.filter((symbol) => symbol !== wall)
  // Some programs print 1 for the path and 0 for all else.
  const isMask = wall === '0' && symbols[maze.start] === '1' && /^[01]+$/.test(symbols.join(''))
  const isOnFloor =
    !isMask && symbols.some((symbol, cell) => symbol === wall && !isSolid(maze, cell))
  const fits =
    wall !== '' && !isOnFloor && !others.includes('') && others.length * 2 <= onWalls.length
  return fits ? { wall, overdrawn: others.length } : undefined
}

/** Thin walls take a line above each row and a column beside each cell: `+--+`, `|  |`. */
function lineArtAt(maze: Maze, texts: readonly string[], top: number): Picture | undefined {
  const { width, height, cells } = maze
  const [first, last] = [texts[top].trimEnd(), texts[top + 2 * height]?.trimEnd()]
  const margin = first.search(/\S/)
  const pitch = Math.floor((first.length - margin - 1) / width)
  const isEdge = (text: string): boolean => /^[^\d,]*$/.test(text) && /\S/.test(text[margin])
  if (pitch < 2 || last?.length !== first.length || !isEdge(first) || !isEdge(last))
    return undefined
  const thickness = first.length - margin - pitch * width
  const symbols: string[] = []
  for (const [cell, bits] of cells.entries()) {
    const row = texts[top + 1 + 2 * Math.floor(cell / width)]
    const right = margin + ((cell % width) + 1) * pitch
    if (bits & WALL_RIGHT && !row[right]?.trim()) return undefined
    symbols.push(row.slice(right - pitch + thickness, right).trim())
  }
  const walls = matchWalls(maze, symbols)
  return walls && { from: top, to: top + 2 * height + 1, symbols, wall: walls.wall }
}

/** The start, the goals, T and L often keep their own letters when a path is drawn over them. */
export function landmarksOf({ start, goals, teleporter }: Maze): Set<number> {
  return new Set([start, ...goals, ...(teleporter ? [teleporter.from, teleporter.to] : [])])
}

export function commonest(symbols: readonly string[]): string {
  const counts = new Map<string, number>()
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1)
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0]
}
