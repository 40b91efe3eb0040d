// An array of arrays, as a program holds a matrix.

import { encodeText } from '../output/text.ts'
import { cutOff, Source } from './source.ts'

/** The start of an array of arrays, with any assignment before it. */
const NESTED = /^[^[{,#]{0,80}(?:\[\d*\])*[^[{,#]{0,40}[[{]\s*[[{]/

export function isNested(source: Source): boolean {
  return NESTED.test(
    source.head
      .slice(0, 2)
      .map(({ text }) => text.slice(0, 200))
      .join(''),
  )
}

/** The rows that the innermost brackets hold, with a line each: their own, where they had one. */
export function unnest(source: Source): Source {
  return new Source(encodeText(rowsOf(source)))
}

function* rowsOf(source: Source): Generator<string> {
  let row: string | null = null
  let depth = 0
  let linesWritten = 0
  for (const { text, line } of source.lines()) {
    if (depth === 0 && linesWritten > 0) {
      source.skip({ text, line })
      continue
    }
    for (const [piece] of text.matchAll(/[[\]{}]|[^[\]{}]+/g)) {
      if (piece === '[' || piece === '{') {
        depth++
        row = ''
      } else if (piece === ']' || piece === '}') {
        depth--
        if (row !== null && /\S[\s,]+\S/.test(row)) {
          const blanks = Math.max(0, line - 1 - linesWritten)
          linesWritten += blanks + 1
          yield `${'\n'.repeat(blanks)}${row}\n`
        }
        row = null
      } else if (row !== null) row += ` ${piece}`
    }
  }
  if (depth > 0) throw cutOff('The list has no closing bracket.')
}
