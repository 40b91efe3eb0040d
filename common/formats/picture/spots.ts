// Finds the green mark and the red one that show a picture's start and goal.

import type { Point } from '../../maze/geometry.ts'
import { sum } from '../../numbers.ts'
import type { Picture } from '../png/palette.ts'
import { type Hue, TONES, type Tone } from './tones.ts'

/** A mark's radius, at most, as a share of the picture's longer side. */
const LARGEST_SPOT = 0.15
/** The share of a mark's pixels that may lie far off on each side, as a JPEG's noise does. */
const STRAYS = 0.1
/** The radius of a square, as a share of the diagonal of what is left without those strays. */
const RADIUS_SHARE = 0.36
/** In pixels. Noise has tinted patches too, but they are smaller or have holes. */
const LEAST_DARK_SPOT = 20

export interface Spot {
  readonly hue: Hue
  readonly centre: Point
  /** About the root mean square of its pixels' distances from the centre. */
  readonly radius: number
  readonly lightness: number
  /** Whether the greys that are tinted with its hue belong to it, and are not the walls' own colour. */
  readonly hasFringe: boolean
}

interface Patch extends Pick<Spot, 'centre' | 'radius' | 'lightness'> {
  readonly isSolid: boolean
}

/** Null unless there is one of each. `counts` has the pixels of each tone. */
export function findSpots(picture: Picture, counts: Float64Array): readonly [Spot, Spot] | null {
  const spotOf = (hue: Hue): Spot | null => {
    const tinted = gather(picture, counts, ({ family, tint }) => family === hue || tint === hue)
    const bright = gather(picture, counts, ({ family }) => family === hue)
    const patch = bright ?? (tinted?.isSolid ? tinted : null)
    return patch && { ...patch, hue, hasFringe: tinted !== null }
  }
  const green = spotOf('green')
  const red = green && spotOf('red')
  return green && red && [green, red]
}

/** Where the pixels of some tones are, if they are close together. */
function gather(
  { width, height, tones }: Picture,
  counts: Float64Array,
  test: (tone: Tone) => boolean,
): Patch | null {
  const belongs = Uint8Array.from(TONES, (tone, i) => Number(counts[i] > 0 && test(tone)))
  if (!belongs.includes(1)) return null
  const [columns, rows, shades] = [width, height, 256].map((length) => Array(length).fill(0))
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (!belongs[tones[i]]) continue
      columns[x]++
      rows[y]++
      shades[TONES[tones[i]].lightness]++
    }
  }
  const [[left, right], [top, bottom]] = [columns, rows].map((lines) => [
    quantile(lines, STRAYS),
    quantile(lines, 1 - STRAYS),
  ])
  const radius = RADIUS_SHARE * Math.hypot(right - left, bottom - top)
  if (radius > LARGEST_SPOT * Math.max(width, height)) return null
  const centre: Point = [(left + right + 1) / 2, (top + bottom + 1) / 2]
  const isSolid = sum(shades) >= Math.max(LEAST_DARK_SPOT, (right - left + 1) * (bottom - top + 1))
  return { centre, radius, lightness: quantile(shades, 0.5), isSolid }
}

/** The place by which a share of all the counts has been reached. */
function quantile(counts: readonly number[], share: number): number {
  let left = share * sum(counts)
  return counts.findIndex((count) => {
    left -= count
    return left <= 0
  })
}
