// Tells a grid from the titles, legends and other notes above and below it.

import { CUSTOMARY, MARKS } from './legend.ts'
import type { Line } from './source.ts'
import { tally } from './symbols.ts'

export const SIZE_LINE = /^\s*\d{1,9}([\s,x×]{1,9}\d{1,9})?\s*$/i
const DATE = /^\s*\d{1,4}([-/.])\d\d?\1\d{2,4}\s*$/
const UNDERLINE = /^\s*(=+|-+)\s*$/
const SAMPLE_LINES = 8
const SAMPLE_ROWS = 48

export interface Parted {
  readonly above: Line[]
  readonly rows: Line[]
  readonly below: Line[]
}

export type Split = (text: string) => string[]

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
  const body = likely.slice(Math.floor(likely.length / 2)).slice(0, SAMPLE_LINES)
  const used = new Set(body.join('').toUpperCase())
  return part(lines, ({ text, line }, isAbove) => {
    const symbols = [...text.toUpperCase().replaceAll(' ', '')]
    if (symbols.length === 0 || DATE.test(text) || (isAbove && SIZE_LINE.test(text))) return true
    const rare = symbols.filter((symbol) => !used.has(symbol) || MARKS.includes(symbol))
    const isForeign = rare.some((symbol) => !MARKS.includes(symbol) && !CUSTOMARY.includes(symbol))
    const isOdd = text.trim().length !== usual
    const isWords =
      (isForeign && (/\p{L}{2}/u.test(text) || (isOdd && /[\p{L}\d]/u.test(text)))) ||
      // "Test" and "# wall" are spelt in marks and floor, but no row has such a mix of cases.
      (isAbove && /\p{Lu}\p{Ll}{2}/u.test(text)) ||
      (isOdd && /\b(wall|goal)/i.test(text))
    const isUnderline = isAbove && line > lines[0].line && UNDERLINE.test(text)
    return (isWords || isUnderline) && rare.length * 2 > symbols.length
  })
}

/** For a field a cell. A note has words, or numbers that are too few and too large for a row. */
export function partFields(lines: readonly Line[], split: Split, isHeading = isTitle): Parted {
  const widths = lines.slice(0, SAMPLE_ROWS).map(({ text }) => split(text).length)
  const [usual] = tally(widths.reverse())[0] ?? [0]
  return part(lines, ({ text }, isAbove) => {
    const fields = split(text)
    const words = fields.filter((field) => isWord(field) && /\p{L}/u.test(field))
    if (isHeading(fields) && (isAbove || words.length > 0)) return true
    if (words.length > 0) return fields.length !== usual || /[=:]/.test(text)
    return !isAbove && fields.length < usual && fields.length <= 4 && fields.some((n) => +n > 3)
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
