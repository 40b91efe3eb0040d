// Turns a program's output into lines of plain text.

import { refuseForeignBytes } from '../../formats/input/foreign.ts'
import { type Line, Source } from '../../formats/input/source.ts'
import { MazeError } from '../../maze/error.ts'

export const MAX_PATH_BYTES = 20_000_000

export function linesOf(input: string | Uint8Array): Line[] {
  if (input.length > MAX_PATH_BYTES) {
    throw new MazeError(`The path is larger than the limit of ${MAX_PATH_BYTES / 1e6} MB.`)
  }
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input
  const source = new Source(bytes)
  try {
    refuseForeignBytes(source)
    return [...source.lines()]
  } catch (error) {
    // Its own message would speak of maze files.
    if (error instanceof MazeError)
      throw new MazeError('This is not text. Save the path as plain text.')
    throw error
  }
}

/** If the text is an object with that key, blanks all but its value, so that places stay true. */
export function valueAt(key: RegExp, lines: readonly Line[]): Line[] | undefined {
  const whole = lines.map(({ text }) => text).join('\n')
  const found = key.exec(whole)
  if (!found) return undefined
  const from = found.index + found[0].length
  const kept =
    whole.slice(0, from).replace(/[^\n]/g, ' ') + whole.slice(from, endOfValue(whole, from))
  return kept.split('\n').map((text, at) => ({ text, line: lines[at].line }))
}

function endOfValue(text: string, from: number): number {
  if (text[from] !== '[') return text.indexOf(text[from], from + 1) + 1 || text.length
  for (let at = from, depth = 0; at < text.length; at++) {
    depth += Number(text[at] === '[') - Number(text[at] === ']')
    if (depth === 0) return at + 1
  }
  return text.length
}
