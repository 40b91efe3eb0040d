// Fonts for all scripts weigh tens of megabytes. So a title that a file must hold as a picture is
// set by a canvas, which has the system's fonts and knows how to join and order letters.

import type { Size } from '../maze/geometry.ts'

/** What is needed of a canvas. A browser's `OffscreenCanvas` has it, as do those for Node. */
export interface TextCanvas {
  getContext(kind: '2d'): {
    font: string
    measureText(text: string): { readonly width: number }
    fillText(text: string, x: number, y: number): void
    getImageData(
      x: number,
      y: number,
      width: number,
      height: number,
    ): { readonly data: ArrayLike<number> }
  } | null
}

export type CanvasMaker = (width: number, height: number) => TextCanvas | null

/** A line of text in pixels. Some letters reach past its `length`. */
export interface Lettering extends Size {
  readonly length: number
  readonly baseline: number
  /** How much of a pixel is inked, from 0 to 255. */
  coverAt(x: number, y: number): number
}

export const FONT_FAMILY = 'Helvetica, Arial, "Noto Sans", sans-serif'

/** `spacing` is added between letters, in ems. Null where there is no canvas. */
export function setLine(
  text: string,
  em: number,
  createCanvas: CanvasMaker = offscreenCanvas,
  { isBold = false, spacing = 0 } = {},
): Lettering | null {
  const font = `${isBold ? 'bold ' : ''}${em}px ${FONT_FAMILY}`
  const ruler = createCanvas(1, 1)?.getContext('2d')
  if (!ruler) return null
  const letterSpacing = `${spacing * em}px`
  Object.assign(ruler, { font, letterSpacing })
  const length = ruler.measureText(text).width
  const [width, height, baseline] = [Math.ceil(length) + em, 2 * em, Math.round(1.4 * em)]
  const pen = createCanvas(width, height)?.getContext('2d')
  if (!pen) return null
  Object.assign(pen, { font, letterSpacing })
  pen.fillText(text, 0, baseline)
  const { data } = pen.getImageData(0, 0, width, height)
  return { width, height, length, baseline, coverAt: (x, y) => data[4 * (y * width + x) + 3] }
}

export function offscreenCanvas(width: number, height: number): OffscreenCanvas | null {
  return typeof OffscreenCanvas === 'undefined' ? null : new OffscreenCanvas(width, height)
}
