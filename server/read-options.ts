import type { Point } from '../common/maze/geometry.ts'

// How a maze is to be read, as it is typed in a flag or in a query.

export const POINT_EXPECTED = 'Expected two whole numbers, such as 3,0.'
export const SYMBOLS_EXPECTED = 'Expected at least one symbol.'

export function pointIn(text: string): Point | null {
  const match = /^\(?\s*(\d+)\s*,\s*(\d+)\s*\)?$/.exec(text.trim())
  return match && [Number(match[1]), Number(match[2])]
}

export function symbolsIn(text: string): string[] | null {
  if (text === '') return null
  return text === ',' ? [text] : text.split(',').filter((symbol) => symbol !== '')
}
