import { type Area, copyArea } from '../../maze/geometry.ts'
import type { Picture } from './palette.ts'

/** A part of a picture, and where it lies in the whole. */
export type Cropped = Picture & Area

export function crop(picture: Cropped, area: Area): Cropped {
  const { x, y, width, height } = area
  const tones = copyArea(picture.tones, picture.width, area)
  return { ...picture, x: picture.x + x, y: picture.y + y, width, height, tones }
}
