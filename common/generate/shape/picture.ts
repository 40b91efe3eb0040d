// Finds the shape in a picture: clip art, a drawn outline, or a photo of either.

import { type Pixels, placeAsShown } from '../../formats/picture/decode.ts'
import { CLOCKWISE, OFFSET } from '../../maze/direction.ts'
import type { Point, Size } from '../../maze/geometry.ts'
import { median, sum } from '../../numbers.ts'
import { type Silhouette, traceSilhouette } from './silhouette.ts'

/** Of 255, in any channel. JPEG noise and the grain of paper stay under it. */
const LEAST_CONTRAST = 56
/** With less ground than this along its edge, a picture is cropped so that its corners may be shape. */
const LEAST_CLEAR_EDGE = 0.85
/** Ink that covers less than this of all that it encloses is an outline. */
const MOST_OUTLINE_INK = 1 / 3

/** Where red, green and blue lie in a colour. */
const SHIFTS = [16, 8, 0]
type Ground = (x: number, y: number, channel: number) => number

export function shapeInPicture(pixels: Pixels): Silhouette | null {
  const { width, height } = pixels
  const ground = groundOf(pixels)
  const shown = placeAsShown(pixels)
  const dots = new Uint8Array(width * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      if (standsOut(pixels, ground, x, y)) dots[shown.corner + x * shown.along + y * shown.next] = 1
  }
  const ink = traceSilhouette(shown, (x, y) => dots[y * shown.width + x] === 1)
  return ink && filledIfOutline(ink)
}

function channelAt({ width, colourAt }: Pixels, x: number, y: number, channel: number): number {
  return (colourAt(y * width + x) >> SHIFTS[channel]) & 255
}

function standsOut({ width, colourAt }: Pixels, ground: Ground, x: number, y: number): boolean {
  const colour = colourAt(y * width + x)
  for (let channel = 0; channel < SHIFTS.length; channel++) {
    const level = (colour >> SHIFTS[channel]) & 255
    if (Math.abs(level - ground(x, y, channel)) >= LEAST_CONTRAST) return true
  }
  return false
}

/** A blend of the corners, as paper is seldom lit evenly. Where that fits badly, the edge's lightest colour. */
function groundOf(pixels: Pixels): Ground {
  const edge = edgeOf(pixels)
  const blend = blendOfCorners(pixels)
  const clear = edge.filter(([x, y]) => !standsOut(pixels, blend, x, y))
  if (clear.length >= LEAST_CLEAR_EDGE * edge.length) return blend
  const colours = edge.map(([x, y]) => SHIFTS.map((_, channel) => channelAt(pixels, x, y, channel)))
  const lightest = colours.reduce((best, colour) => (sum(colour) > sum(best) ? colour : best))
  return (_x, _y, channel) => lightest[channel]
}

function blendOfCorners(pixels: Pixels): Ground {
  const [right, bottom] = [pixels.width - 1, pixels.height - 1]
  // The middle of a few pixels, so that a speck does not count.
  const insets = [0, 1, 2, 3, 4].map((step) => step * Math.floor(Math.min(right, bottom) / 200))
  const corner = (x: number, y: number): number[] =>
    SHIFTS.map((_, channel) =>
      median(insets.map((by) => channelAt(pixels, Math.abs(x - by), Math.abs(y - by), channel))),
    )
  const [a, b, c, d] = [corner(0, 0), corner(right, 0), corner(0, bottom), corner(right, bottom)]
  return (x, y, channel) => {
    const [across, down] = [x / (right || 1), y / (bottom || 1)]
    const above = a[channel] + (b[channel] - a[channel]) * across
    const below = c[channel] + (d[channel] - c[channel]) * across
    return above + (below - above) * down
  }
}

function edgeOf({ width, height }: Size): Point[] {
  const edge: Point[] = []
  for (let x = 0; x < width; x++) edge.push([x, 0], [x, height - 1])
  for (let y = 0; y < height; y++) edge.push([0, y], [width - 1, y])
  return edge
}

function filledIfOutline(ink: Silhouette): Silhouette {
  const { width, height, dots } = ink
  const filled = new Uint8Array(dots.length).fill(1)
  const waiting = new Int32Array(dots.length)
  let size = 0
  const reach = (x: number, y: number): void => {
    const at = y * width + x
    if (x < 0 || y < 0 || x >= width || y >= height || dots[at] || !filled[at]) return
    filled[at] = 0
    waiting[size++] = at
  }
  for (const [x, y] of edgeOf(ink)) reach(x, y)
  for (let next = 0; next < size; next++) {
    const [x, y] = [waiting[next] % width, Math.floor(waiting[next] / width)]
    for (const direction of CLOCKWISE) reach(x + OFFSET[direction][0], y + OFFSET[direction][1])
  }
  const inked = dots.reduce((count, dot) => count + dot, 0)
  return inked < MOST_OUTLINE_INK * (dots.length - size) ? { ...ink, dots: filled } : ink
}
