// Unicode's box characters, by the sides of their square that their lines reach.

import { EAST, NORTH, SOUTH, WEST } from '../side-bits.ts'

export const ACROSS = EAST | WEST
export const UPRIGHT = NORTH | SOUTH

/** In each style, a character's place is the sum of its sides. */
export const LIGHT_LINES = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼'
const STYLES = [
  LIGHT_LINES,
  ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋',
  '   ╚ ║╔╠ ╝═╩╗╣╦╬',
  '   ╰  ╭  ╯  ╮   ',
  // Where a double or a heavy border meets light walls.
  '   ╘  ╒╞ ╛ ╧╕╡╤╪',
  '   ╙  ╓╟ ╜ ╨╖╢╥╫',
  '   ┕  ┍┝ ┙ ┷┑┥┯┿',
  '   ┖  ┎┠ ┚ ┸┒┨┰╂',
]

const FIRST = 0x2500
const ARMS = new Uint8Array(0x80)
for (const style of STYLES) {
  for (const [arms, symbol] of [...style].entries()) {
    if (symbol !== ' ') ARMS[symbol.charCodeAt(0) - FIRST] = arms
  }
}

/** The sides that the character at a place reaches: none, if it is no box character. */
export function armsAt(text: string, at: number): number {
  const code = text.charCodeAt(at) - FIRST
  return code >= 0 && code < ARMS.length ? ARMS[code] : 0
}

export function hasArms(text: string, wanted: number): boolean {
  for (let at = 0; at < text.length; at++) if (armsAt(text, at) & wanted) return true
  return false
}
