import type { Area } from '../../maze/geometry.ts'
import type { Picture } from './palette.ts'

/** A part of a picture, and where it lies in the whole. */
export type Cropped = Picture & Area

export function crop(picture: Cropped, { x, y, width, height }: Area): Cropped {
  const tones = new Uint8Array(width * height)
  for (let row = 0, from = y * picture.width + x; row < height; row++, from += picture.width)
    tones.set(picture.tones.subarray(from, from + width), row * width)
  return { ...picture, x: picture.x + x, y: picture.y + y, width, height, tones }
}
