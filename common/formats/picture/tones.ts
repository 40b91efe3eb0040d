// Reduces a picture to a byte a pixel. The low tones are Mazeroom's own colours. Each of the others
// is a family of colours and a step of lightness.

import { sum } from '../../numbers.ts'
import { channelsOf } from '../output/colours.ts'
import { DARK, LIGHT, OWN_TONES, PALETTE, type Picture } from '../png/palette.ts'
import { type Pixels, placeAsShown } from './decode.ts'

export type Family = 'own' | 'grey' | 'colour' | Hue
export type Hue = 'green' | 'red'

export interface Tone {
  readonly family: Family
  readonly lightness: number
  /** Of a grey that leans to green or red, as the edge of a mark does. */
  readonly tint?: Hue
}

/** The first tone of each range, and how many levels of 256 a tone spans. */
const RANGES = {
  grey: { first: 64, step: 4, family: 'grey' },
  greenish: { first: 128, step: 16, family: 'grey', tint: 'green' },
  reddish: { first: 144, step: 16, family: 'grey', tint: 'red' },
  colour: { first: 160, step: 8, family: 'colour' },
  green: { first: 192, step: 8, family: 'green' },
  red: { first: 224, step: 8, family: 'red' },
} as const

/** A tinted grey's channels differ by this much, and it is darker than the haze round a JPEG's marks. */
const TINTED = { chroma: 24, lightness: 192 }
const PHOTO_SAMPLES = 1 << 16
const DRAWING_COLOURS = 24

/** Mazeroom's floor and wall count as greys. */
export const TONES: readonly Tone[] = Array.from({ length: 256 }, (_, tone) => {
  const range = Object.values(RANGES).findLast(({ first }) => tone >= first)
  if (range) return { ...range, lightness: (tone - range.first + 1) * range.step - 1 }
  const [red, green, blue] = channelsOf(PALETTE[tone])
  const family = tone === LIGHT || tone === DARK ? 'grey' : 'own'
  return { family, lightness: lightnessOf(red, green, blue) }
})

/** The picture as it is shown, which is not always as it is stored. */
export function readTones(pixels: Pixels, report: (fraction: number) => void): Picture {
  const { lossy, colourAt } = pixels
  const { width, height, corner, along, next } = placeAsShown(pixels)
  const tones = new Uint8Array(width * height)
  let lastColour = -1
  let tone = LIGHT
  for (let y = 0, index = 0; y < pixels.height; y++) {
    report(y / pixels.height)
    for (let x = 0; x < pixels.width; x++, index++) {
      const colour = colourAt(index)
      if (colour !== lastColour) tone = (lossy ? null : OWN_TONES.get(colour)) ?? toneOf(colour)
      lastColour = colour
      tones[corner + x * along + y * next] = tone
    }
  }
  return { width, height, tones, lossy }
}

function toneOf(colour: number): number {
  const red = colour >> 16
  const green = (colour >> 8) & 255
  const blue = colour & 255
  const lightness = lightnessOf(red, green, blue)
  const { first, step } = RANGES[rangeOf(red, green, blue, lightness)]
  return first + Math.floor(lightness / step)
}

/** Blue counts for more than it does to the eye, or navy would pass for black. */
function lightnessOf(red: number, green: number, blue: number): number {
  return Math.round(Math.max(0.299 * red + 0.587 * green + 0.114 * blue, blue / 3))
}

function rangeOf(red: number, green: number, blue: number, lightness: number): keyof typeof RANGES {
  const chroma = Math.max(red, green, blue) - Math.min(red, green, blue)
  // A dark colour may be a wall like any black one, but pink does not pass for white.
  const isGrey = chroma <= (lightness < 128 ? 100 : 60)
  if (isGrey && (chroma < TINTED.chroma || lightness >= TINTED.lightness)) return 'grey'
  if (2 * (red - Math.max(green, blue)) > 1.2 * chroma) return isGrey ? 'reddish' : 'red'
  if (3 * (green - Math.max(red, blue)) > chroma) return isGrey ? 'greenish' : 'green'
  return isGrey ? 'grey' : 'colour'
}

/** Nearly all of a drawing is in a few colours. */
export function looksLikePhoto({ width, height, colourAt }: Pixels): boolean {
  const sample = new Map<number, number>()
  const stride = Math.ceil((width * height) / PHOTO_SAMPLES)
  for (let index = 0; index < width * height; index += stride) {
    const colour = colourAt(index)
    // The many shades of an ink are no sign of a photo.
    const shade = OWN_TONES.has(colour) ? -1 : colour
    sample.set(shade, (sample.get(shade) ?? 0) + 1)
  }
  const counts = [...sample.values()].sort((a, b) => b - a)
  return sum(counts.slice(DRAWING_COLOURS)) * 5 > sum(counts)
}
