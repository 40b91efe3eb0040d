// How an SVG and a PNG are laid out, in pixels.

import type { Size } from '../maze/geometry.ts'
import { costSizeIn, type Look } from './drawing.ts'

const MARGIN = 16
export const TITLE_SIZE = 24
export const TITLE_BASELINE = MARGIN + TITLE_SIZE
const LEAST_TITLE_WIDTH = 320
const NUMBERED_FROM = 20
const SMALLEST_MARKER = 12
const COSTS_FROM = 8
const CLEAR_DIGIT = 12

interface Layout extends Size {
  /** The width within the margins. */
  readonly inner: number
  /** The maze's corner. */
  readonly left: number
  readonly top: number
}

export function layOutOnScreen(maze: Size, hasTitle: boolean): Layout {
  const inner = Math.max(maze.width, hasTitle ? LEAST_TITLE_WIDTH : 0)
  const top = MARGIN + (hasTitle ? 1.75 * TITLE_SIZE : 0)
  const left = MARGIN + Math.floor((inner - maze.width) / 2)
  return { inner, left, top, width: inner + 2 * MARGIN, height: top + maze.height + MARGIN }
}

/** For cells so many pixels wide. */
export function lookOnScreen(cell: number): Look {
  return {
    plain: false,
    numbered: cell >= NUMBERED_FROM,
    costSize: cell >= COSTS_FROM ? costSizeIn(cell, CLEAR_DIGIT) : null,
    markerSize: SMALLEST_MARKER / cell,
  }
}
