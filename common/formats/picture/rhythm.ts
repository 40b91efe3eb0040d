// Finds the spacing at which a picture's walls begin and end, along one axis at a time.

import type { Area } from '../../maze/geometry.ts'
import { median, sum } from '../../numbers.ts'
import { FAINT_INK, type Ink } from './ink.ts'

const SCAN_LINES = 400
/** Steps of this share of a length never fall in time with a grid. */
const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2
const LEAST_PITCH = 2.5
/** The heaviest are enough to show the pitch, and keep its search linear. */
const EDGES_IN_SPECTRUM = 1024
const PITCHES_TRIED = 12
const TURN = 2 * Math.PI

/** A place along an axis where the ink changes, and in how many lines it does so. */
interface Edge {
  readonly at: number
  readonly weight: number
}

export interface Profile {
  readonly length: number
  /** Where ink begins, and where it ends. */
  readonly edges: readonly [rising: Edge[], falling: Edge[]]
  /** The usual length of a stretch of ink, leaving out the border if there is any other. */
  readonly stroke: number
  /** The usual length of the slope between ink and none. */
  readonly blur: number
}

/** Ink begins at `phases[0]` and ends at `phases[1]`, give or take a whole number of pitches. */
export interface Rhythm {
  readonly pitch: number
  readonly phases: readonly number[]
  /** The share of the edges that keep to it. */
  readonly explained: number
  /** The share of its places that have an edge. */
  readonly occupied: number
  /** From 0 to 1. A pitch that is too large explains little, and one too small is seldom occupied. */
  readonly score: number
}

/** The edges met on the way across an area (axis 0) or down it (axis 1), from its own corner. */
export function profileOf({ width: stride, amounts }: Ink, area: Area, axis: number): Profile {
  const [length, lines] = axis === 0 ? [area.width, area.height] : [area.height, area.width]
  const [along, across] = axis === 0 ? [1, stride] : [stride, 1]
  const bins = [0, 1].map(() => Array.from({ length: length + 1 }, () => ({ at: 0, weight: 0 })))
  const [strokes, borders, slopes]: number[][] = [[], [], []]
  for (let scan = 0; scan < Math.min(lines, SCAN_LINES); scan++) {
    const line = lines > SCAN_LINES ? Math.floor(((scan * GOLDEN_STEP) % 1) * lines) : scan
    const first = area.y * stride + area.x + line * across
    // Smoothing spreads an edge over a slope, whose centre of gravity is where the edge was.
    let [rise, moment, foot, began] = [0, 0, 0, 0]
    for (let x = 1; x <= length; x++) {
      const step = x < length ? amounts[first + x * along] - amounts[first + (x - 1) * along] : 0
      if (rise !== 0 && step * rise <= 0) {
        if (Math.abs(rise) >= FAINT_INK) {
          const [at, weight] = [moment / rise, (rise / 255) ** 2]
          const bin = bins[rise > 0 ? 0 : 1][Math.round(at)]
          bin.at += at * weight
          bin.weight += weight
          slopes.push(x - foot)
          if (rise > 0) began = at
          else (began > 2 ? strokes : borders).push(at - began)
        }
        rise = 0
        moment = 0
      }
      if (rise === 0) foot = x
      rise += step
      moment += step * x
    }
  }
  const [rising, falling] = bins.map((some) =>
    some.filter(({ weight }) => weight > 0).map(({ at, weight }) => ({ at: at / weight, weight })),
  )
  return {
    length,
    edges: [rising, falling],
    stroke: median(strokes.length > 0 ? strokes : borders),
    blur: median(slopes),
  }
}

/** The best rhythm of each axis. They share a pitch unless the picture is plainly stretched. */
export function findRhythms(profiles: readonly Profile[]): Rhythm[] | null {
  const pitches = profiles.map(likelyPitches)
  if (pitches.some((some) => some.length === 0)) return null
  const shared = pitches.flat().map((pitch) => profiles.map((profile) => fit(profile, pitch)))
  const apart = profiles.map((profile, axis) =>
    pitches[axis].map((pitch) => fit(profile, pitch)).reduce((a, b) => (b.score > a.score ? b : a)),
  )
  const isSupported = apart.every(({ pitch }, axis) => profiles[axis].length >= 4 * pitch)
  const merit = (pair: Rhythm[]): number =>
    pair[0].score * pair[1].score * (pair === apart ? 0.7 : 1)
  return [...shared, ...(isSupported ? [apart] : [])].reduce((a, b) =>
    merit(b) > merit(a) ? b : a,
  )
}

/** The peaks of the edges' spectrum. A true pitch has as strong a peak as its halves and thirds. */
function likelyPitches({ length, edges }: Profile): number[] {
  const unit = 1 / (6 * length)
  const strengths = new Float64Array(Math.ceil(1 / LEAST_PITCH / unit))
  for (const some of edges) {
    const [real, imaginary] = [0, 1].map(() => new Float64Array(strengths.length))
    const heaviest = some.toSorted((a, b) => b.weight - a.weight).slice(0, EDGES_IN_SPECTRUM)
    for (const { at, weight } of heaviest) {
      const [cos, sin] = [Math.cos(TURN * at * unit), Math.sin(TURN * at * unit)]
      for (let k = 0, x = weight, y = 0; k < strengths.length; k++) {
        real[k] += x
        imaginary[k] += y
        const turned = x * cos - y * sin
        y = x * sin + y * cos
        x = turned
      }
    }
    for (const k of strengths.keys()) strengths[k] += Math.hypot(real[k], imaginary[k])
  }
  const peaks = [...strengths.keys()].filter(
    (k) => k > 6 && strengths[k] > strengths[k - 1] && strengths[k] >= strengths[k + 1],
  )
  const least = 0.6 * Math.max(...peaks.map((k) => strengths[k]))
  return peaks
    .filter((k) => strengths[k] >= least)
    .slice(0, PITCHES_TRIED)
    .map((k) => 1 / (k * unit))
}

/** The rhythm nearest to a pitch, by least squares over the edges that keep to it. */
function fit({ length, edges }: Profile, roughPitch: number): Rhythm {
  let pitch = roughPitch
  let phases = edges.map((some) => {
    const part = (wave: (angle: number) => number): number =>
      sum(some.map(({ at, weight }) => weight * wave((TURN * at) / pitch)))
    return (Math.atan2(part(Math.sin), part(Math.cos)) * pitch) / TURN
  })
  const tolerance = 0.6 + 0.05 * pitch
  const within = (reach: number): (Edge & { place: number })[][] =>
    edges.map((some, side) =>
      some
        .map((edge) => ({ ...edge, place: Math.round((edge.at - phases[side]) / pitch) }))
        .filter(({ at, place }) => Math.abs(at - phases[side] - place * pitch) <= reach),
    )
  for (const reach of [2 * tolerance, tolerance]) {
    let [covariance, variance] = [0, 0]
    const centres = within(reach).map((some) => {
      const total = weightOf(some)
      const at = sum(some.map((edge) => edge.weight * edge.at)) / total
      const place = sum(some.map((edge) => edge.weight * edge.place)) / total
      covariance += sum(some.map((edge) => edge.weight * (edge.place - place) * (edge.at - at)))
      variance += sum(some.map((edge) => edge.weight * (edge.place - place) ** 2))
      return total > 0 ? { at, place } : null
    })
    if (variance > 1e-6) pitch = covariance / variance
    phases = centres.map((centre, side) =>
      centre ? centre.at - centre.place * pitch : phases[side],
    )
  }

  const kept = within(tolerance)
  const total = weightOf(edges.flat())
  const explained = weightOf(kept.flat()) / total
  const places = Math.max(1, Math.round(length / pitch) - 1)
  const used = kept.map((some) => {
    const heavy = some.filter(({ weight }) => weight > total / places / 50)
    return Math.min(places, new Set(heavy.map(({ place }) => place)).size)
  })
  const occupied = sum(used) / (2 * places)
  const score = explained ** 2 * occupied * (1 - Math.min(0.9, tolerance / pitch))
  return { pitch, phases, explained, occupied, score }
}

function weightOf(edges: readonly Edge[]): number {
  return sum(edges.map(({ weight }) => weight))
}
