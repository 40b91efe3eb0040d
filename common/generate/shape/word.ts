import { type CanvasMaker, setLine } from '../../export/lettering.ts'
import { MazeError } from '../../maze/error.ts'
import { MAX_WORD_LENGTH } from '../names.ts'
import { type Silhouette, traceSilhouette } from './silhouette.ts'

/** In pixels: the font's size, and how far its strokes are widened each way to hold corridors. */
const EM = 120
const WIDENING = 3
/** In ems. Letters that touched would run into one. */
const SPACING = 0.1

/** In the system's bold sans-serif letters, so another machine may give other outlines. */
export function shapeOfWord(word: string, createCanvas?: CanvasMaker): Silhouette {
  const text = word.replace(/[\p{Cc}\s]+/gu, ' ').trim()
  if ([...text].length > MAX_WORD_LENGTH)
    throw new MazeError(`A word for a shape has at most ${MAX_WORD_LENGTH} letters.`)
  const lettering = setLine(` ${text}`, EM, createCanvas, { isBold: true, spacing: SPACING })
  if (!lettering) throw new MazeError('Nothing here can draw letters. Use a picture of the word.')
  const { width, height, coverAt } = lettering
  const steps = [-WIDENING, 0, WIDENING]
  const isInked = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && coverAt(x, y) >= 128
  const shape = traceSilhouette(lettering, (x, y) =>
    steps.some((dx) => steps.some((dy) => isInked(x + dx, y + dy))),
  )
  if (shape) return shape
  throw new MazeError(text ? 'No font here has the letters of that word.' : 'The word is empty.')
}
