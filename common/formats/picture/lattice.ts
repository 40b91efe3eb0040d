// Where the cells of a picture lie.

import type { Area, Size } from '../../maze/geometry.ts'
import { greatestDivisor, sum } from '../../numbers.ts'
import { type Ink, WALL_INK } from './ink.ts'
import { findRhythms, profileOf, type Rhythm } from './rhythm.ts'

/** Bands that differ by less than this many pixels are equally wide, but for rounding. */
const ROUNDING = 1.75
/** A band of fewer pixels than this is only the blur between two blocks. */
const SLIVER = 0.6

/** In pixels, which need not be whole. */
export type Span = readonly [from: number, to: number]

export interface Axis {
  readonly cells: readonly Span[]
  /** The thickness of the lines between the cells and round them. Blocks have none. */
  readonly line: number
  /** How many pixels an edge is spread over. */
  readonly blur: number
}

export type Lattice = readonly [across: Axis, down: Axis]

export interface Fit {
  readonly lattice: Lattice
  /** Whether lines part its cells: thin walls, or grid lines of either shade. */
  readonly hasLines: boolean
  /** Whether every edge in the picture is on a line of the lattice, and every line has an edge. */
  readonly isPerfect: boolean
  /** The share of the edges that are on its lines. */
  readonly explained: number
}

export function sizeOf([across, down]: Lattice): Size {
  return { width: across.cells.length, height: down.cells.length }
}

/** From the middle of the first line to the middle of the last. */
export function areaOf(lattice: Lattice): Area {
  const [[x, right], [y, bottom]] = lattice.map(({ cells, line }) => [
    cells[0][0] - line / 2,
    cells[cells.length - 1][1] + line / 2,
  ])
  return { x, y, width: right - x, height: bottom - y }
}

/** Fills an area with equal cells. */
export function divide(area: Area, { width, height }: Size, line = 0, blur = 0): Lattice {
  const axis = (start: number, length: number, count: number): Axis => {
    const pitch = (length - line) / count
    const span = (_: unknown, i: number): Span => [
      start + i * pitch + line,
      start + (i + 1) * pitch,
    ]
    return { cells: Array.from({ length: count }, span), line, blur }
  }
  return [axis(area.x, area.width, width), axis(area.y, area.height, height)]
}

/** Joins each two columns, and each two rows. */
export function halve(lattice: Lattice): Lattice {
  const [across, down] = lattice.map(({ cells, ...rest }): Axis => {
    const joined = cells.flatMap(([from], i): Span[] => (i % 2 ? [] : [[from, cells[i + 1][1]]]))
    return { ...rest, cells: joined }
  })
  return [across, down]
}

/** Divides an area as the user says. It has lines if the ink is much narrower than a cell. */
export function divideAsTold(ink: Ink, area: Area, size: Size): Lattice {
  const [across, down] = [0, 1].map((axis) => profileOf(ink, area, axis))
  const stroke = Math.min(across.stroke, down.stroke)
  const pitch = Math.min(area.width / size.width, area.height / size.height)
  return divide(area, size, stroke < 0.6 * pitch ? stroke : 0, across.blur)
}

/** The side of the largest square blocks of which an area is made, to the pixel. */
export function exactBlockSide({ width: stride, amounts }: Ink, area: Area): number {
  let side = greatestDivisor(area.width, area.height)
  const isWall = (index: number): boolean => amounts[index] >= WALL_INK
  for (let y = 0; y < area.height && side > 1; y++) {
    for (let x = 0, i = (area.y + y) * stride + area.x; x < area.width; x++, i++) {
      if (x > 0 && isWall(i) !== isWall(i - 1)) side = greatestDivisor(side, x)
      if (y > 0 && isWall(i) !== isWall(i - stride)) side = greatestDivisor(side, y)
    }
  }
  // A plain picture has no edges to measure by.
  return side < Math.min(area.width, area.height) ? side : 1
}

/** The lattice that best explains the edges in an area. */
export function fitLattice(ink: Ink, area: Area): Fit | null {
  const profiles = [0, 1].map((axis) => profileOf(ink, area, axis))
  const rhythms = findRhythms(profiles)
  if (!rhythms) return null
  const spans: Span[] = [
    [area.x, area.x + area.width],
    [area.y, area.y + area.height],
  ]
  const bands = rhythms.map((rhythm, axis) => bandsOf(rhythm, spans[axis]))
  const isThin = bands.every(({ inked, blank }) => inked >= SLIVER && blank - inked >= ROUNDING)
  // Wide bands of ink are thick walls if they cross at posts, and else blocks with pale lines between.
  const isFat = bands.every(({ inked, blank }) => blank >= SLIVER && inked > 2.5 * blank)
  const hasPosts = isFat && arePosts(ink, bands[0].dark, bands[1].dark)
  const [across, down] = bands.map(({ dark, light, inked, blank }, axis): Axis => {
    const { blur } = profiles[axis]
    if (isThin) return { cells: light, line: inked, blur }
    if (!hasPosts && Math.max(inked, blank) > 2.5 * Math.min(inked, blank))
      return { cells: inked > blank ? dark : light, line: 0, blur }
    return { cells: [...dark, ...light].sort(([a], [b]) => a - b), line: 0, blur }
  })
  const lattice: Lattice = [across, down]
  const fitsStroke = ({ cells }: Axis, axis: number): boolean =>
    isThin || profiles[axis].stroke >= 0.6 * Math.min(...cells.map(([from, to]) => to - from))
  if (!lattice.every((axis, i) => axis.cells.length > 1 && fitsStroke(axis, i))) return null
  const explained = Math.min(...rhythms.map((rhythm) => rhythm.explained))
  return {
    lattice,
    hasLines: isThin || (isFat && !hasPosts),
    isPerfect: explained > 0.995 && rhythms.every(({ occupied }) => occupied === 1),
    explained,
  }
}

interface Bands {
  readonly dark: Span[]
  readonly light: Span[]
  /** The width of a dark band, and of a light one. */
  readonly inked: number
  readonly blank: number
}

/** A rhythm cuts an axis into bands in which ink may be, and bands between. Either may be empty. */
function bandsOf({ pitch, phases }: Rhythm, [start, end]: Span): Bands {
  const inked = (((phases[1] - phases[0]) % pitch) + pitch) % pitch
  const every = (phase: number, width: number): Span[] => {
    const first = start + phase + Math.ceil(-(phase + width / 2) / pitch) * pitch
    const length = Math.ceil((end - first - width / 2) / pitch)
    return Array.from({ length }, (_, i) => [first + i * pitch, first + i * pitch + width])
  }
  const blank = pitch - inked
  return { dark: every(phases[0], inked), light: every(phases[1], blank), inked, blank }
}

function arePosts({ width, amounts }: Ink, columns: Span[], rows: Span[]): boolean {
  const [xs, ys] = [columns, rows].map((spans) => spans.map(([from, to]) => (from + to) >> 1))
  const inked = ys.map((y) => xs.filter((x) => amounts[y * width + x] >= WALL_INK).length)
  return sum(inked) >= 0.95 * xs.length * ys.length
}
