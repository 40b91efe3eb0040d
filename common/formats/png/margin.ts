// Mazeroom's own pictures have a margin, which holds the border and the title.

import { type Cropped, crop } from './crop.ts'
import { BORDER, DARK, LIGHT, MARGIN, type Picture } from './palette.ts'

/** The maze alone, if the picture has such a margin. Its tones mean nothing in any other picture. */
export function withoutOwnMargin(picture: Picture): Cropped {
  const whole = { ...picture, x: 0, y: 0 }
  const inner = insideMargin(whole) ?? whole
  if (!inner.tones.includes(MARGIN) && !inner.tones.includes(BORDER)) return inner
  const plain = (tone: number): number => (tone === MARGIN ? LIGHT : tone === BORDER ? DARK : tone)
  return { ...inner, tones: inner.tones.map(plain) }
}

/** The title is above the maze, so the maze is sought from below. */
function insideMargin(picture: Cropped): Cropped | null {
  const { width: stride, tones } = picture
  if (tones.at(-1) !== MARGIN) return null
  let last = tones.findLastIndex((tone) => tone !== MARGIN)
  let first = last
  while (first % stride > 0 && tones[first - 1] !== MARGIN) first--
  while (first >= stride && tones[first - stride] !== MARGIN) first -= stride
  while (tones[first] === BORDER && first < last) {
    first += stride + 1
    last -= stride + 1
  }
  const width = (last % stride) - (first % stride) + 1
  const height = Math.floor(last / stride) - Math.floor(first / stride) + 1
  if (width < 2 || height < 2) return null
  const inside = crop(picture, { x: first % stride, y: Math.floor(first / stride), width, height })
  return inside.tones.includes(MARGIN) ? null : inside
}
