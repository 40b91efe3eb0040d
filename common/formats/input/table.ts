import Papa from 'papaparse'
import { MazeError, type Place } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import { MAX_SIDE } from '../../maze/maze.ts'
import { counted } from '../../words.ts'
import { hasBothHeadings } from './headings.ts'
import { type HeadingTest, type Parted, partFields, type Split } from './notes.ts'
import { cutOff, isBlank, type Line, type Source } from './source.ts'

const SEPARATORS = [',', ';', '\t']
/** Room for a number written out in full, as NumPy does, in every column. */
const MAX_ROW_LENGTH = 32 * MAX_SIDE
/** Room for a line between every two rows, and for titles. */
const MAX_LINES = 2 * MAX_SIDE + 64
/** How a spreadsheet or a list in a program holds a row. */
const QUOTED_ROW = /^\s*(["'])(.*)\1,?\s*$/
/** Gathering a grid's lines is quick beside reading their cells. */
export const GATHERING_SHARE = 0.1

/** The separator that most of the first lines hold, if there is one. */
export function separatorOf(source: Source): string | undefined {
  const { head } = source
  if (source.separator) return source.separator
  const shares = SEPARATORS.map((mark) => head.filter(({ text }) => text.includes(mark)).length)
  const best = Math.max(...shares)
  return best * 2 >= head.length ? SEPARATORS[shares.indexOf(best)] : undefined
}

/** The fields of a CSV line, unquoted and trimmed. */
export function fieldsOf(text: string, delimiter: string): string[] {
  const [fields = []] = Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data
  // A spreadsheet that expected another separator holds each row in one cell, and saves it quoted.
  const isWholeRow = fields.length === 1 && fields[0].includes(delimiter)
  // The parser leaves the quotes on a field that has a space before them.
  return (isWholeRow ? fields[0].split(delimiter) : fields).map((field) => unquote(field.trim()))
}

function unquote(field: string): string {
  const quoted =
    field.length > 1 && (field[0] === '"' || field[0] === "'") && field.endsWith(field[0])
  return quoted ? field.slice(1, -1).trim() : field
}

export function unquoteRow({ text, line }: Line): Line {
  return { text: QUOTED_ROW.exec(text)?.[2] ?? text, line }
}

/** Whether the first lines are a table with both row and column headings. */
export function isSheet(source: Source): boolean {
  const separator = separatorOf(source)
  if (!separator) return false
  const split: Split = (text) => fieldsOf(text, separator)
  const { rows } = partFields(source.head.filter(hasContent), split)
  return hasBothHeadings(rows.map(({ text }) => split(text)))
}

export function hasContent({ text }: Line): boolean {
  return /[^\s,;"]/.test(text)
}

/** The lines of a grid, from its first to its last that is not blank. Refuses too many at once. */
export function gridLines(source: Source, isSkipped = isBlank): Line[] {
  const lines: Line[] = []
  let blanks: Line[] = []
  for (const line of source.lines(GATHERING_SHARE)) {
    if (isSkipped(line.text)) {
      if (lines.length > 0 && blanks.length < MAX_LINES) blanks.push(line)
      continue
    }
    if (line.text.length > MAX_ROW_LENGTH) throw tooLarge('columns', line)
    lines.push(...blanks, line)
    blanks = []
    if (lines.length > MAX_LINES) throw tooLarge('rows', line)
  }
  return lines
}

/** The rows of a table, without its blank lines. Its notes are warned of. */
export function readTable(source: Source, split: Split, isHeading?: HeadingTest): Parted {
  const lines = gridLines(source).filter(({ text }) => !isBlank(text))
  const table = partFields(lines, split, isHeading)
  for (const note of [...table.above, ...table.below]) source.skip(note)
  warnOfBlankLines(source, table.rows)
  return table
}

/** Where empty cells are floor, a row of them may only have set a note apart. */
export function warnOfSpacers(source: Source, { above, rows, below }: Parted): void {
  if (!rows.some(hasContent)) return
  if (above.length > 0 && !hasContent(rows[0]))
    source.warn('The line of separators under the title was read as a row of floor.')
  if (below.length > 0 && !hasContent(rows[rows.length - 1]))
    source.warn('The line of separators above the note was read as a row of floor.')
}

export function warnOfBlankLines(source: Source, rows: readonly Line[]): void {
  const afterGap = rows.find(({ line }, y) => y > 0 && line > rows[y - 1].line + 1)
  if (afterGap) source.warn('A blank line between rows was skipped.', { line: afterGap.line - 1 })
}

export function checkRowLength(length: number, width: number, row: Line, isLast: boolean): void {
  if (length === width) return
  const reason = `This row has ${counted(length, 'cell')}, but the first has ${width}.`
  const place = { line: row.line, column: Math.min(length, width) + 1 }
  throw isLast && length < width ? cutOff(reason, place) : new MazeError(reason, place)
}

/** A title that gives the size, such as `21 15` above a grid, shows when rows are missing. */
export function checkStatedSize(stated: readonly number[], size: Size, place: Place): void {
  if (stated.length === 0 || stated.includes(size.height)) return
  // Some programs count a maze's rooms, and draw a wall between each two.
  if (stated.includes((size.height - 1) / 2)) return
  const reason = `The file states a size of ${stated.join(' by ')}, but holds ${size.width}×${size.height}.`
  throw size.height < Math.min(...stated) ? cutOff(reason, place) : new MazeError(reason, place)
}

export function tooLarge(what: 'rows' | 'columns', { line }: Place): MazeError {
  return new MazeError(`A maze has at most ${MAX_SIDE} ${what}, but this one has more.`, { line })
}
