// Every colour of Mazeroom's own pictures, and what each is read as. A tone is a place in `PALETTE`.

import { FLOOR, SOLID } from '../../maze/cell.ts'
import type { Size } from '../../maze/geometry.ts'
import type { Marker } from '../../maze/markers.ts'
import {
  BORDER_COLOUR,
  COLOURS,
  COST_COLOURS,
  channelsOf,
  INKS,
  MARGIN_COLOUR,
} from '../output/colours.ts'

export interface Picture extends Size {
  readonly tones: Uint8Array
  /** Whether its colours are only near to those that were drawn. */
  readonly lossy?: boolean
}

/** What a cell of one tone holds. */
export interface Meaning {
  readonly terrain: number
  readonly marker?: Marker
}

const MARKERS: readonly Marker[] = ['start', 'goal', 'teleporter', 'landing']
const TERRAINS = [FLOOR, SOLID, ...COST_COLOURS.map((_, at) => at + 2)]
const GROUNDS = [COLOURS.floor, COLOURS.wall, ...COST_COLOURS]
/** From pale to black, for the edges of letters. */
const TITLE_GREYS = ['dd', 'bb', '99', '77', '55', '33', '11'].map((grey) => `#${grey.repeat(3)}`)

function numberOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16)
}

function groundOf(terrain: number): string {
  return GROUNDS[TERRAINS.indexOf(terrain)]
}

/** A colour differs a little on each terrain: too little to see, and enough to tell what it covers. */
function over(colour: string, terrain: number): string {
  return `#${(numberOf(colour) ^ TERRAINS.indexOf(terrain)).toString(16).padStart(6, '0')}`
}

const CELLS: readonly (readonly [string, Meaning])[] = TERRAINS.flatMap((terrain) => [
  [groundOf(terrain), { terrain }] as const,
  ...(terrain === SOLID ? [] : MARKERS).map(
    (marker) => [over(COLOURS[marker], terrain), { terrain, marker }] as const,
  ),
])
/** For each marker, the colours between its own and its letter's, which smooth the letter's edge. */
const LETTER_EDGES = MARKERS.map((marker) => {
  const [from, to] = [COLOURS[marker], letterColour(marker)].map(channelsOf)
  return [0.25, 0.5, 0.75].map((share) => {
    const channels = from.map((channel, at) => Math.round(channel + share * (to[at] - channel)))
    return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
  })
})
const READ_AS_THEY_ARE = [
  ...CELLS.map(([colour]) => colour),
  COLOURS.letter,
  MARGIN_COLOUR,
  BORDER_COLOUR,
  ...LETTER_EDGES.flat(),
]
/** Each is an ink's colour, and the ground that it is read as. */
const INKED = Object.values(INKS).flatMap((ink) =>
  TERRAINS.map((terrain) => [over(ink, terrain), groundOf(terrain)]),
)

export const PALETTE: readonly string[] = [
  ...READ_AS_THEY_ARE,
  ...INKED.map(([colour]) => colour),
  ...TITLE_GREYS,
]
const toneOf = (colour: string): number => PALETTE.indexOf(colour)

export const LIGHT = toneOf(COLOURS.floor)
export const DARK = toneOf(COLOURS.wall)
export const ROUTE = toneOf(COLOURS.route)
export const MARGIN = toneOf(MARGIN_COLOUR)
export const BORDER = toneOf(BORDER_COLOUR)
export const TITLE_TONES = TITLE_GREYS.map(toneOf)

/** The tone that a colour is read as, by its 0xRRGGBB. */
export const OWN_TONES: ReadonlyMap<number, number> = new Map(
  [...READ_AS_THEY_ARE.map((colour) => [colour, colour]), ...INKED].map(([colour, readAs]) => [
    numberOf(colour),
    toneOf(readAs),
  ]),
)

/** By tone. */
export const MEANINGS: readonly Meaning[] = PALETTE.map(
  (_, tone) => CELLS[tone]?.[1] ?? { terrain: FLOOR },
)

export function cellTone(terrain: number, marker?: Marker): number {
  return toneOf(marker ? over(COLOURS[marker], terrain) : groundOf(terrain))
}

function letterColour(marker: Marker): string {
  return marker === 'start' || marker === 'goal' ? COLOURS.letter : COLOURS.floor
}

export function letterTone(marker: Marker): number {
  return toneOf(letterColour(marker))
}

/** From the faintest edge of a marker's letter to its middle. */
export function letterShades(marker: Marker): number[] {
  return [...LETTER_EDGES[MARKERS.indexOf(marker)].map(toneOf), letterTone(marker)]
}

/** For each tone, the one that it becomes under one of `INKS`. On a marker that is its letter's. */
export function inkOver(ink: string): Uint8Array {
  return Uint8Array.from(PALETTE, (colour, tone) => {
    const under = CELLS[OWN_TONES.get(numberOf(colour)) ?? tone]?.[1]
    if (!under) return tone
    return under.marker ? letterTone(under.marker) : toneOf(over(ink, under.terrain))
  })
}
