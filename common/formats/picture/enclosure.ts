// Finds a walled maze among a picture's margins, frames, captions and axes.

import { type Area, wholeArea } from '../../maze/geometry.ts'
import { mean, sum } from '../../numbers.ts'
import { borderCells } from '../input/markers.ts'
import type { Picture } from '../png/palette.ts'
import { FAINT_INK, type Ink } from './ink.ts'
import { TONES } from './tones.ts'

/** How much of a rim is inked, at least, where it is a border. */
const CLOSED = 0.75
/** And where ink is left outside it, which may else be part of a maze with no border. */
const PLAINLY_CLOSED = 0.88
const BARE = 0.25
/** A border is at least this long, as a share of the most inked line. */
const LONG = 0.6
const UNBROKEN = 0.98
/** In levels of lightness. */
const PAGE_NOISE = 16

/** An area, and how many pixels are inked in each of its columns and rows. */
interface Survey {
  readonly area: Area
  readonly counts: readonly [columns: number[], rows: number[]]
}

type Range = readonly [from: number, to: number]

export interface Enclosure {
  readonly area: Area
  /** Whether it may be only a part of a maze that has no border. */
  readonly isDoubtful: boolean
}

/** The area that a border runs round, or null if there is none. */
export function findEnclosure(ink: Ink): Enclosure | null {
  const whole = survey(ink, wholeArea(ink))
  const outer = enclosureIn(ink, whole)
  const framed = insideFrame(ink, whole) ?? (outer && insideFrame(ink, outer))
  if (framed) return { area: framed.area, isDoubtful: false }
  if (!outer) return null
  const isBroken = rimOf(outer).some((share) => share >= BARE && share < LONG)
  return { area: outer.area, isDoubtful: isBroken || inkIn(outer) < inkIn(whole) }
}

/** The area within a margin that has the shade of the picture's corner, if that runs all round. */
export function findInsideMargin(picture: Picture): Area | null {
  const { width, height, tones } = picture
  const page = TONES[tones[0]].lightness
  const table = TONES.map(({ lightness }) => (Math.abs(lightness - page) > PAGE_NOISE ? 255 : 0))
  const rim = borderCells(picture).map((pixel) => Number(table[tones[pixel]] === 0))
  if (mean(rim) < UNBROKEN) return null
  const ink = { width, height, amounts: new Uint8Array(tones.length) }
  for (let i = 0; i < tones.length; i++) ink.amounts[i] = table[tones[i]]
  const { area } = narrow(ink, survey(ink, wholeArea(ink)), betweenBorders)
  const margins = [area.x, area.y, width - area.x - area.width, height - area.y - area.height]
  return Math.min(...margins) > 0 ? area : null
}

/** Cuts away more and more, until what is left has a border. */
function enclosureIn(ink: Ink, whole: Survey): Survey | null {
  let part = whole
  for (const choose of [inked, heaviestPart, heaviestPart, betweenBorders]) {
    part = narrow(ink, part, choose)
    const sides = rimOf(part).sort((a, b) => a - b)
    const least = inkIn(part) < inkIn(whole) ? PLAINLY_CLOSED : CLOSED
    const isClosed = mean(sides) >= least || (sides[0] < BARE && mean(sides.slice(1)) >= least)
    const { width, height } = part.area
    if (!isClosed || 2 * inkIn(part) <= inkIn(whole) || Math.min(width, height) < 3) continue
    if (sides[0] >= BARE) return part
    // A bare side is a border that was clipped off, unless there is a border further in.
    const inner = narrow(ink, part, betweenBorders)
    if (inkIn(inner) > 0.8 * inkIn(part) && mean(rimOf(inner)) >= PLAINLY_CLOSED) return inner
    if (choose !== inked) return part
  }
  return null
}

/** The inked share of the left, right, top and bottom. Smoothing may have thinned the outermost line. */
function rimOf({ area, counts }: Survey): number[] {
  const reach = Math.min(area.width, area.height) > 64 ? 2 : 1
  return counts.flatMap((lines, axis) =>
    [lines.slice(0, reach), lines.slice(-reach)].map(
      (outer) => Math.max(...outer) / (axis === 0 ? area.height : area.width),
    ),
  )
}

/** A frame or a title bar is unbroken, and the blank within it is wider than a corridor would be. */
function insideFrame(ink: Ink, outer: Survey): Survey | null {
  const sides = rimOf(outer).filter((share) => share >= BARE)
  if (sides.length === 0 || Math.min(...sides) < UNBROKEN) return null
  const within = narrow(ink, outer, (_, axis) => insideBorders(outer, axis))
  if (Math.max(...rimOf(within)) > 0) return null
  const inner = enclosureIn(ink, within)
  if (!inner || Math.min(...rimOf(inner)) < LONG || 3 * inner.area.width < within.area.width)
    return null
  const [thickness] = insideBorders(inner, 0)
  const blank = Math.max(
    within.area.width - inner.area.width,
    within.area.height - inner.area.height,
  )
  return blank > 2 * Math.min(thickness, within.area.x - outer.area.x) ? inner : null
}

/** One line more on each side leaves out the borders' blur. */
function insideBorders({ area, counts }: Survey, axis: number): Range {
  const isInside = (count: number): boolean =>
    count < CLOSED * (axis === 0 ? area.height : area.width)
  return [counts[axis].findIndex(isInside) + 1, counts[axis].findLastIndex(isInside)]
}

function inked(lines: readonly number[]): Range {
  return spanOf(lines, 1)
}

function betweenBorders(lines: readonly number[]): Range {
  return spanOf(lines, Math.max(1, LONG * Math.max(...lines)))
}

function spanOf(lines: readonly number[], least: number): Range {
  const first = lines.findIndex((count) => count >= least)
  return [Math.max(0, first), lines.findLastIndex((count) => count >= least) + 1]
}

/** The run between blank lines that holds most of the ink, if one does. */
function heaviestPart(lines: readonly number[]): Range {
  const total = sum(lines)
  for (let from = 0, to = 0; from < lines.length; from = to + 1) {
    to = lines.indexOf(0, from)
    if (to < 0) to = lines.length
    if (2 * sum(lines.slice(from, to)) > total) return [from, to]
  }
  return inked(lines)
}

function narrow(
  ink: Ink,
  part: Survey,
  choose: (lines: readonly number[], axis: number) => Range,
): Survey {
  const { x, y, width, height } = part.area
  const [[left, right], [top, bottom]] = part.counts.map(choose)
  if (right <= left || bottom <= top) return part
  if (right - left === width && bottom - top === height) return part
  return survey(ink, { x: x + left, y: y + top, width: right - left, height: bottom - top })
}

function survey({ width: stride, amounts }: Ink, area: Area): Survey {
  const [columns, rows] = [new Int32Array(area.width), new Int32Array(area.height)]
  for (let y = 0; y < area.height; y++) {
    for (let x = 0, i = (area.y + y) * stride + area.x; x < area.width; x++, i++) {
      if (amounts[i] < FAINT_INK) continue
      columns[x]++
      rows[y]++
    }
  }
  return { area, counts: [[...columns], [...rows]] }
}

function inkIn({ counts }: Survey): number {
  return sum(counts[0])
}
