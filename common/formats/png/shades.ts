// A picture's two symbols. Dark is the wall unless the user says otherwise.

import { MazeError } from '../../maze/error.ts'
import type { SymbolCount } from '../input/draft.ts'
import { quote } from '../input/source.ts'
import { DARK, LIGHT, type Picture } from './tones.ts'

const SHADES = new Map([
  ['dark', DARK],
  ['light', LIGHT],
])

/** Repaints the picture so that the chosen shades are dark, and counts the pixels of each. */
export function chooseShades(
  { tones }: Picture,
  chosen: readonly string[] = ['dark'],
): SymbolCount[] {
  const walls = chosen.map((name) => name.toLowerCase())
  const stray = walls.find((name) => !SHADES.has(name))
  if (stray !== undefined) {
    throw new MazeError(`The walls of a picture are "dark" or "light", not ${quote(stray)}.`)
  }
  const repainted = Uint8Array.from({ length: 256 }, (_, tone) => tone)
  for (const [name, tone] of SHADES) repainted[tone] = walls.includes(name) ? DARK : LIGHT
  const counts = new Int32Array(repainted.length)
  for (let i = 0; i < tones.length; i++) {
    counts[tones[i]]++
    tones[i] = repainted[tones[i]]
  }
  return [...SHADES]
    .map(([symbol, tone]) => ({ symbol, count: counts[tone], wall: walls.includes(symbol) }))
    .sort((a, b) => b.count - a.count)
}
