// A marker's letter as smooth strokes. It needs no canvas, so it is the same on every machine.

import type { Grid } from '../../formats/png/paint.ts'
import { letterShades } from '../../formats/png/palette.ts'
import type { Point } from '../../maze/geometry.ts'
import type { Marker } from '../../maze/markers.ts'

/** In pixels. In a smaller cell, a letter of dots is clearer. */
export const SMOOTH_LETTERS_FROM = 16

// In cells, from the cell's middle. They keep off its edges, where a reader looks for the marker.
const TOP = 0.24
const HALF_STROKE = 0.055
const ARC_POINTS = 24

/** Each is a list of lines through points. */
const STROKES: Readonly<Record<Marker, readonly Point[][]>> = {
  start: [
    [...arc(-TOP / 2, [0.16, TOP / 2], -25, -270), ...arc(TOP / 2, [0.17, TOP / 2], -90, 155)],
  ],
  goal: [[...arc(0, [0.21, TOP], -45, -350), [0.04, 0.04]]],
  teleporter: [
    [
      [-0.19, -TOP],
      [0.19, -TOP],
    ],
    [
      [0, -TOP],
      [0, TOP],
    ],
  ],
  landing: [
    [
      [-0.13, -TOP],
      [-0.13, TOP],
      [0.16, TOP],
    ],
  ],
}

/** Part of an ellipse whose middle is at height `y`. The angles are in degrees, clockwise. */
function arc(y: number, [across, down]: Point, from: number, to: number): Point[] {
  return Array.from({ length: ARC_POINTS }, (_, at) => {
    const angle = ((from + ((to - from) * at) / (ARC_POINTS - 1)) * Math.PI) / 180
    return [across * Math.cos(angle), y + down * Math.sin(angle)]
  })
}

/** For cells whose floor is `side` pixels wide. A maze may have thousands of goals, so it traces once. */
export function smoothLetters(side: number): (grid: Grid, marker: Marker, corner: Point) => void {
  const traced: Partial<Record<Marker, Pixel[]>> = {}
  return ({ tones, width }, marker, [left, top]) => {
    traced[marker] ??= [...trace(marker, side)]
    for (const [x, y, tone] of traced[marker]) tones[(top + y) * width + left + x] = tone
  }
}

type Pixel = readonly [x: number, y: number, tone: number]

function* trace(marker: Marker, side: number): Generator<Pixel> {
  const shades = letterShades(marker)
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const point: Point = [(x + 0.5) / side - 0.5, (y + 0.5) / side - 0.5]
      const away = Math.min(...STROKES[marker].map((line) => distanceTo(line, point)))
      const cover = Math.min(1, (HALF_STROKE - away) * side + 0.5)
      const shade = Math.round(cover * shades.length)
      if (shade > 0) yield [x, y, shades[shade - 1]]
    }
  }
}

function distanceTo(line: readonly Point[], [x, y]: Point): number {
  let least = Infinity
  for (let at = 1; at < line.length; at++) {
    const [fromX, fromY] = line[at - 1]
    const [dx, dy] = [line[at][0] - fromX, line[at][1] - fromY]
    const along = ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)
    const share = Math.max(0, Math.min(1, along))
    least = Math.min(least, Math.hypot(x - fromX - share * dx, y - fromY - share * dy))
  }
  return least
}
