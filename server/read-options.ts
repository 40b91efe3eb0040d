// The options for reading a maze that are given as text: in a flag, or in the query of an upload.

import type { Point, Size } from '../common/maze/geometry.ts'

export interface TextOption<Value> {
  /** Null if the text is not what is `expected`. */
  parse(text: string): Value | null
  readonly expected: string
}

export const POINT: TextOption<Point> = {
  expected: 'Expected two whole numbers, such as 3,0.',
  parse(text) {
    const match = /^\(?\s*(\d+)\s*,\s*(\d+)\s*\)?$/.exec(text.trim())
    return match && [Number(match[1]), Number(match[2])]
  },
}

export const SYMBOLS: TextOption<string[]> = {
  expected: 'Expected at least one symbol.',
  parse(text) {
    if (text === '') return null
    return text === ',' ? [text] : text.split(',').filter((symbol) => symbol !== '')
  },
}

export const CELLS: TextOption<Size> = {
  expected: 'Expected columns and rows, such as 20x15.',
  parse(text) {
    const match = /^(\d+)\s*[x×,]\s*(\d+)$/i.exec(text.trim())
    return match && { width: Number(match[1]), height: Number(match[2]) }
  },
}
