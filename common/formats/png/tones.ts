import { MazeError } from '../../maze/error.ts'
import type { Size } from '../../maze/geometry.ts'
import type { SymbolCount } from '../input/parsed.ts'
import { quote, type Source } from '../input/source.ts'
import type { Chunk } from './chunks.ts'
import { DARK, LIGHT, OWN_TONES, PALETTE } from './palette.ts'
import { forEachPixel, type Header } from './pixels.ts'

/** Dark, but strongly coloured: a wall only in a picture that has no black ones. */
const VIVID = PALETTE.length

const SAMPLES = 1 << 16
const DRAWING_COLOURS = 24

/** A colour from another program has the tone that is nearest in meaning. */
export interface Picture extends Size {
  readonly tones: Uint8Array
}

export function readTones(source: Source, header: Header, chunks: readonly Chunk[]): Picture {
  const { width, height } = header
  const counts = new Int32Array(VIVID + 1)
  const sample = new Map<number, number>()
  const stride = Math.ceil((width * height) / SAMPLES)
  // Allocated at the first pixel, when the data has proved to be as large as the header claims.
  let tones = new Uint8Array(0)
  let seen = 0
  let lastColour = -1
  let tone = LIGHT
  forEachPixel(header, chunks, (index, colour) => {
    if (seen === 0) tones = new Uint8Array(width * height)
    if (colour !== lastColour) tone = OWN_TONES.get(colour) ?? judge(colour)
    lastColour = colour
    tones[index] = tone
    counts[tone]++
    if (seen++ % stride > 0) return
    // The many shades of an ink are no sign of a photo.
    const shade = OWN_TONES.has(colour) ? -1 : colour
    sample.set(shade, (sample.get(shade) ?? 0) + 1)
    source.report(seen / tones.length)
  })
  refusePhoto([...sample.values()])
  if (counts[VIVID] === 0) return { width, height, tones }

  const areWalls = counts[VIVID] > counts[DARK]
  if (!areWalls) source.warn('Coloured marks in the picture were read as floor.')
  const meant = areWalls ? DARK : LIGHT
  return { width, height, tones: tones.map((was) => (was === VIVID ? meant : was)) }
}

function judge(colour: number): number {
  const red = colour >> 16
  const green = (colour >> 8) & 255
  const blue = colour & 255
  if (0.299 * red + 0.587 * green + 0.114 * blue >= 127.5) return LIGHT
  return Math.max(red, green, blue) - Math.min(red, green, blue) > 100 ? VIVID : DARK
}

/** Nearly all of a drawing is in a few colours. */
function refusePhoto(counts: number[]): void {
  const sum = (some: number[]): number => some.reduce((total, count) => total + count, 0)
  const rare = counts.sort((a, b) => b - a).slice(DRAWING_COLOURS)
  if (sum(rare) * 5 <= sum(counts)) return
  throw new MazeError(
    'This picture looks like a photo. Only a PNG drawn on an exact grid can be read.',
  )
}

/** A picture's two symbols. Dark is the wall unless the user says otherwise. */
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
