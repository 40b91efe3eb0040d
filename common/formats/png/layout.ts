// Finds where the cells of a picture are, from the lines at which dark and light change.

import { borderCells } from '../input/markers.ts'
import { DARK } from './palette.ts'
import type { Picture } from './tones.ts'

/** The pixels to look at. With thin walls they alternate, from the border: wall, cell, wall. */
export interface Layout {
  readonly thin: boolean
  readonly xs: readonly number[]
  readonly ys: readonly number[]
}

/** A run of columns, or of rows, that are all alike. */
interface Band {
  readonly start: number
  readonly length: number
}

type Axes = readonly [across: Band[], down: Band[]]

/** For cells `pitch` pixels apart, with walls `wall` pixels thick between them or none. */
export function regularLayout({ width, height }: Picture, pitch: number, wall: number): Layout {
  const samples = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / pitch) }, (_, i) => i * pitch)
      .flatMap((at) => (wall > 0 ? [at, at + wall] : [at]))
      .filter((at) => at < length)
  return { thin: wall > 0, xs: samples(width), ys: samples(height) }
}

export function findLayout(picture: Picture): Layout {
  const whole = bandsOf(picture)
  const framed = withoutMargin(picture, whole)
  return (
    thinLayout(picture, framed ?? whole) ??
    (framed && blockLayout(framed)) ??
    blockLayout(whole) ??
    regularLayout(picture, 1, 0)
  )
}

function bandsOf({ width, height, tones }: Picture): Axes {
  const [columns, rows] = [new Uint8Array(width), new Uint8Array(height)]
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const dark = tones[i] === DARK
      if (x === 0 || dark !== (tones[i - 1] === DARK)) columns[x] = 1
      if (y === 0 || dark !== (tones[i - width] === DARK)) rows[y] = 1
    }
  }
  const bands = (edges: Uint8Array): Band[] => {
    const starts = [...edges.keys()].filter((at) => edges[at])
    return starts.map((start, i) => ({ start, length: (starts[i + 1] ?? edges.length) - start }))
  }
  return [bands(columns), bands(rows)]
}

/** The bands inside a light margin, if a wall runs round them. */
function withoutMargin({ width, tones }: Picture, [across, down]: Axes): Axes | null {
  const isDark = (x: Band, y: Band): boolean => tones[y.start * width + x.start] === DARK
  const trim = (bands: Band[], inked: (band: Band) => boolean): Band[] =>
    bands.slice(bands.findIndex(inked), bands.findLastIndex(inked) + 1)
  const xs = trim(across, (x) => down.some((y) => isDark(x, y)))
  const ys = trim(down, (y) => across.some((x) => isDark(x, y)))
  if (xs.length < 3 || ys.length < 3) return null
  const rim = borderCells({ width: xs.length, height: ys.length })
  const dark = rim.filter((i) => isDark(xs[i % xs.length], ys[Math.floor(i / xs.length)]))
  return dark.length >= rim.length * 0.75 ? [xs, ys] : null
}

/** Near the corner, clear of any letter or route in the middle. */
function sampleIn(start: number, length: number): number {
  return Math.floor(start + length / 8)
}

/** Narrow bands for walls, with wide ones between them that are mostly light. */
function thinLayout({ width, tones }: Picture, axes: Axes): Layout | null {
  if (axes.some((bands) => bands.length < 5 || bands.length % 2 === 0)) return null
  const lengths = (parity: number): number[] =>
    axes.flatMap((bands) => bands.filter((_, i) => i % 2 === parity).map(({ length }) => length))
  const [walls, cells] = [lengths(0), lengths(1)]
  const narrowest = Math.min(...cells)
  if (narrowest < Math.max(...walls) + 2 || Math.max(...cells) > narrowest * 1.1 + 1) return null
  const [xs, ys] = axes.map((bands) => bands.map(({ start, length }) => sampleIn(start, length)))
  const open = ys.some(
    (y, row) => row % 2 && xs.some((x, i) => i % 2 && tones[y * width + x] !== DARK),
  )
  return open ? { thin: true, xs, ys } : null
}

/** Bands that are whole numbers of one cell, exactly or but for rounding. */
function blockLayout(axes: Axes): Layout | null {
  const lengths = axes.flat().map(({ length }) => length)
  // A plain picture has no lines to measure by.
  if (lengths.length === 2) return null
  const shortest = Math.min(...lengths)
  const singles = lengths.filter((length) => length <= shortest + 1)
  const mean = singles.reduce((sum, length) => sum + length) / singles.length
  const roughly = (length: number): boolean =>
    Math.abs(length / mean - Math.round(length / mean)) < 0.25
  const pitch = shortest >= 4 && lengths.every(roughly) ? mean : lengths.reduce(greatestDivisor)
  if (pitch === 1) return null
  const [xs, ys] = axes.map((bands) =>
    bands.flatMap(({ start, length }) => {
      const count = Math.round(length / pitch)
      return Array.from({ length: count }, (_, i) =>
        sampleIn(start + (i * length) / count, length / count),
      )
    }),
  )
  return xs.length > 1 && ys.length > 1 ? { thin: false, xs, ys } : null
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b)
}
