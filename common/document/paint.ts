import type { Area, Point } from '../maze/geometry.ts'
import type { Paint } from './change.ts'
import { type Ink, NO_INK, overlayInk } from './ink.ts'
import { forEachRun, pack, type RunVisitor, RunWriter } from './packing.ts'

/** Ink for one cell. */
export type Dab = readonly [...Point, ink: Ink]

/** Paints an area from an ink for each of its cells, row by row. */
export function paintGrid({ x, y, width, height }: Area, inks: Uint8Array): Paint {
  return { type: 'paint', x, y, width, height, inks: pack(inks) }
}

export function paintArea(area: Area, ink: Ink): Paint {
  return paintRuns(area, [[area.width * area.height, ink]])
}

type Run = readonly [length: number, ink: Ink]

function paintRuns({ x, y, width, height }: Area, runs: readonly Run[]): Paint {
  const byte = (shift: number): Uint8Array => {
    const writer = new RunWriter()
    for (const [length, ink] of runs) writer.add(length, (ink >> shift) & 255)
    return writer.finish()
  }
  const more = runs.some(([, ink]) => ink > 255) && { moreInks: byte(8) }
  return { type: 'paint', x, y, width, height, inks: byte(0), ...more }
}

/** Paints scattered cells, at a cost that follows their number and not their spread. */
export function paintDabs(dabs: readonly Dab[]): Paint | null {
  if (dabs.length === 0) return null
  const x = dabs.reduce((least, dab) => Math.min(least, dab[0]), Infinity)
  const y = dabs.reduce((least, dab) => Math.min(least, dab[1]), Infinity)
  const width = dabs.reduce((most, dab) => Math.max(most, dab[0] - x + 1), 0)
  const height = dabs.reduce((most, dab) => Math.max(most, dab[1] - y + 1), 0)

  const inks = new Map<number, Ink>()
  for (const [dabX, dabY, ink] of dabs) {
    const offset = (dabY - y) * width + dabX - x
    inks.set(offset, overlayInk(inks.get(offset) ?? NO_INK, ink))
  }
  const runs: Run[] = []
  let written = 0
  for (const [offset, ink] of [...inks].sort((a, b) => a[0] - b[0])) {
    runs.push([offset - written, NO_INK], [1, ink])
    written = offset + 1
  }
  runs.push([width * height - written, NO_INK])
  return paintRuns({ x, y, width, height }, runs)
}

/** A cell comes twice if both bytes of its ink write something. */
function forEachInkRun({ inks, moreInks, width, height }: Paint, visit: RunVisitor): void {
  forEachRun(inks, width * height, visit)
  if (moreInks)
    forEachRun(moreInks, width * height, (start, length, byte) => visit(start, length, byte << 8))
}

/** Visits each span of one ink within one row, in the maze's coordinates. */
export function forEachSpan(
  paint: Paint,
  visit: (x: number, y: number, length: number, ink: Ink) => void,
): void {
  const { width } = paint
  forEachInkRun(paint, (start, length, ink) => {
    if (ink === NO_INK) return
    for (let at = start; at < start + length; ) {
      const column = at % width
      const span = Math.min(width - column, start + length - at)
      visit(paint.x + column, paint.y + (at - column) / width, span, ink)
      at += span
    }
  })
}

export function countPainted(paint: Paint): number {
  let count = 0
  forEachInkRun(paint, (_start, length, ink) => {
    if (ink !== NO_INK) count += length
  })
  return count
}
