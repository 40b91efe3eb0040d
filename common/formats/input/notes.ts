// Tells a grid from the titles, legends and other notes above and below it.

import { hasBothHeadings } from './headings.ts'
import { CUSTOMARY, MARKS } from './legend.ts'
import type { Line } from './source.ts'
import { tally } from './symbols.ts'

export const SIZE_LINE = /^\s*\d{1,9}([\s,x×]{1,9}\d{1,9})?\s*$/i
const DATE = /^\s*\d{1,4}([-/.])\d\d?\1\d{2,4}\s*$/
const LIST_END = /^\s*[\]})]{1,2};?\s*$/
const UNDERLINE = /^\s*(=+|-+)\s*$/
const LEGEND = /\b(walls?|floor|path|start|goal|exit)\b/i
const SAMPLE_LINES = 8
const SAMPLE_ROWS = 48

export interface Parted {
  readonly above: Line[]
  readonly rows: Line[]
  readonly below: Line[]
}

export type Split = (text: string) => string[]

export type HeadingTest = (fields: readonly string[]) => boolean

type NoteTest = (line: Line, isAbove: boolean) => boolean

function part(lines: readonly Line[], isNote: NoteTest): Parted {
  const first = lines.findIndex((line) => !isNote(line, true))
  if (first < 0) return { above: [...lines], rows: [], below: [] }
  const end =
    Math.max(
      first,
      lines.findLastIndex((line) => !isNote(line, false)),
    ) + 1
  return { above: lines.slice(0, first), rows: lines.slice(first, end), below: lines.slice(end) }
}

/** For a character a cell. A note is mostly in symbols that the rows do not use. */
export function partCharacters(lines: readonly Line[]): Parted {
  const filled = lines.map(({ text }) => text.trim()).filter((text) => text !== '')
  const [usual, count] = tally(filled.map(({ length }) => length).reverse())[0] ?? [0, 0]
  const likely = count > 1 ? filled.filter(({ length }) => length === usual) : filled
  // A title, its underline or a legend may be as long as a row.
  const titles = count > 1 && !UNDERLINE.test(likely[1]) ? 1 : likely.length >> 1
  const body = likely
    .slice(titles)
    .filter((text) => !LEGEND.test(text))
    .slice(-SAMPLE_LINES)
    .join('')
  const used = new Set(body.toUpperCase())
  const hasDigits = /\d/.test(body)
  return part(lines, ({ text, line }, isAbove) => {
    const symbols = [...text.toUpperCase().replaceAll(' ', '')]
    if (symbols.length === 0 || DATE.test(text)) return true
    const isBorder = text.length === usual && /^(\d)\1{2,}$/.test(text)
    if (!isBorder && (isAbove ? SIZE_LINE : LIST_END).test(text)) return true
    const rare = symbols.filter((symbol) => !used.has(symbol) || MARKS.includes(symbol))
    const isForeign = rare.some((symbol) => !MARKS.includes(symbol) && !CUSTOMARY.includes(symbol))
    const isOdd = text.trim().length !== usual
    // As in "### Maze 1 ###".
    if (isForeign && isOdd && /(^|\s)\p{L}{3,}(\s|$)/u.test(text)) return true
    if (rare.length * 2 <= symbols.length) return false
    if (UNDERLINE.test(text)) return line !== lines.at(isAbove ? 0 : -1)?.line
    if (isForeign && /\p{L}{2}/u.test(text)) return true
    // "Test" and "# wall" are spelt in marks and floor.
    if (isAbove && /\p{Lu}\p{Ll}{2}/u.test(text)) return true
    return (
      isOdd && (isForeign || LEGEND.test(text) || (!hasDigits && /^\s*\d+( +\d+)+\s*$/.test(text)))
    )
  })
}

/** For a field a cell. A note has words, or numbers that are too few and too large for a row. */
export function partFields(
  lines: readonly Line[],
  split: Split,
  isHeading: HeadingTest = isTitle,
): Parted {
  const sample = lines.slice(0, SAMPLE_ROWS).map(({ text }) => split(text))
  const [usual] = tally(sample.map(({ length }) => length).reverse())[0] ?? [0]
  const last = split(lines.at(-1)?.text ?? '')
  const headings = lines[sample.findIndex((_, y) => hasBothHeadings(sample.slice(y)))]
  return part(lines, ({ text, line }, isAbove) => {
    if (line === headings?.line) return false
    const fields = split(text)
    const words = fields.filter((field) => isWord(field) && /[\p{L}\d]\p{L}/u.test(field))
    if (isHeading(fields) && (isAbove || words.length > 0)) return true
    // As in "0,path,,,".
    const isLegend = /\bwall/i.test(text) || (LEGEND.test(fields[1]) && !fields.slice(2).join(''))
    if (words.length > 0)
      return fields.length !== usual || /[=:]/.test(text) || (!isAbove && isLegend)
    if (isAbove || fields.length >= usual || fields.length > 4) return false
    // Only the last line can have been cut short.
    return [fields, last].some((row) => row.length === fields.length && row.some((n) => +n > 3))
  })
}

export function isSizeOrDate(text: string): boolean {
  return SIZE_LINE.test(text) || DATE.test(text)
}

/** Whether fields hold words, as a title does and a row of cells does not. */
export function isTitle(fields: readonly string[]): boolean {
  const filled = fields.filter((field) => field !== '')
  const words = filled.filter(isWord).length
  return words > 0 && isWord(filled[0]) && (words * 2 > filled.length || fields.length <= 2)
}

function isWord(field: string): boolean {
  const cellLike = /^([wtl\s]+|true|false|row ?\d+)$/i.test(field) || Number.isFinite(Number(field))
  return !cellLike && [...field.slice(0, 4)].length > 1
}
