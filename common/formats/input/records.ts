// Formats that list a cell a line. The largest have 16 million lines, too many for a CSV library.

import { MazeError } from '../../maze/error.ts'
import { cutOff, type Line, quote, type Source } from './source.ts'
import { isSheet } from './table.ts'

const MAX_NUMBERS = 8
const ZERO = 48

const PADDING = 1
const SEPARATOR = 2
const ROLES = new Uint8Array(128)
for (const letter of ' \t"\'()') ROLES[letter.charCodeAt(0)] = PADDING
for (const letter of ',;|') ROLES[letter.charCodeAt(0)] = SEPARATOR

/** The whole numbers of one line, whatever separates or quotes them. Reused from line to line. */
export class NumberRecord {
  readonly values = new Float64Array(MAX_NUMBERS)
  count = 0
  private readonly starts = new Int32Array(MAX_NUMBERS)
  private faultAt = -1
  private line: Line = { text: '', line: 0 }

  /** False if the line holds anything else, or leaves a field empty between two numbers. */
  scan(line: Line): boolean {
    const { text } = line
    this.line = line
    this.count = 0
    this.faultAt = -1
    let separators = 0
    for (let at = 0; at < text.length; ) {
      const role = ROLES[text.charCodeAt(at)]
      if (role) {
        if (role === SEPARATOR) separators++
        at++
        continue
      }
      const start = at
      let value = 0
      for (; isDigit(text, at); at++) value = value * 10 + text.charCodeAt(at) - ZERO
      // A data frame writes 1 as 1.0.
      if (at > start && text[at] === '.') for (at++; text[at] === '0'; ) at++
      const whole = at === text.length || ROLES[text.charCodeAt(at)]
      if (!whole || (separators > 1 && this.count > 0)) {
        this.faultAt = start
        return false
      }
      if (this.count < MAX_NUMBERS) {
        this.starts[this.count] = start
        this.values[this.count] = value
      }
      this.count++
      separators = 0
    }
    return true
  }

  /** Throws unless the line held just the named fields. */
  expect(fields: readonly string[]): void {
    const { text, line } = this.line
    if (this.faultAt >= 0) {
      const word = text.slice(this.faultAt, this.faultAt + 80).split(/[,;|\s"')]/)[0]
      const reason = /^\d+$/.test(word)
        ? 'The field before this one is empty.'
        : `Expected a whole number, but found ${quote(word)}.`
      throw new MazeError(reason, { line, column: this.faultAt + 1 })
    }
    if (this.count === fields.length) return
    const reason = `Expected ${fields.length} numbers (${fields.join(', ')}), but found ${this.count}.`
    if (this.count > fields.length) throw this.fault(fields.length, reason)
    throw cutOff(reason, { line, column: text.length + 1 })
  }

  /** The sum of `bits[i]` for each 1 among the fields from `first` on. */
  flags(first: number, bits: readonly number[]): number {
    let sum = 0
    for (let i = 0; i < bits.length; i++) {
      const value = this.values[first + i]
      if (value > 1) throw this.fault(first + i, `Expected 0 or 1, but found ${value}.`)
      sum |= value * bits[i]
    }
    return sum
  }

  fault(field: number, reason: string): MazeError {
    return new MazeError(reason, { line: this.line.line, column: this.starts[field] + 1 })
  }
}

function isDigit(text: string, at: number): boolean {
  const code = text.charCodeAt(at)
  return code >= ZERO && code < ZERO + 10
}

/** The numbers on each line of the head that holds only numbers, but for a title such as 2024. */
export function headRecords(source: Source): number[][] {
  // Row numbers would pass for the cells' indices.
  if (isSheet(source)) return []
  const record = new NumberRecord()
  const records = source.head.flatMap((line) => {
    if (!record.scan(line) || record.count === 0) return []
    return [[...record.values.subarray(0, record.count)]]
  })
  return records[0]?.length === 1 && records[1]?.length > 1 ? records.slice(1) : records
}

/** Visits each line of numbers. Words above the first of `width` numbers are headings. */
export function forEachRecord(
  source: Source,
  width: number,
  visit: (record: NumberRecord, line: Line) => void,
): void {
  const record = new NumberRecord()
  let started = false
  for (const line of source.lines()) {
    const clean = record.scan(line)
    if (clean && record.count === 0) continue
    if (!started && (clean ? record.count === 1 : isHeading(line.text))) {
      if (!COLUMN_NAMES.test(line.text)) source.skip(line)
      continue
    }
    started ||= record.count === width
    visit(record, line)
  }
}

const COLUMN_NAMES = /^\W*(cell|index|width|x)\W+(e|w|n|s|right|height|y)\b/i

function isHeading(text: string): boolean {
  // A line that starts or ends as a record does is a damaged record.
  return !/^[\s"'(,;]*-?\d+[\s"']*[,;\t](?!\D*\p{L}{3}\D*$)|([,;\s][01]){4}\s*$/u.test(
    text.slice(0, 200),
  )
}
