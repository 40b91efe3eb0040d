import { type CanvasMaker, setLine } from '../../export/lettering.ts'
import { MazeError } from '../../maze/error.ts'
import { MAX_WORD_LENGTH } from '../names.ts'
import { type Silhouette, traceSilhouette } from './silhouette.ts'

/** In pixels: the font's size, and how far its strokes are widened each way to hold corridors. */
const EM = 120
const WIDENING = 3
/** In pixels, from one line to the next. */
const LEADING = 132
/** In letters. One long line would be a strip too thin to solve. */
const LONGEST_LINE = 8
/** In ems. Letters that touched would run into one. */
const SPACING = 0.1

/** In the system's bold sans-serif letters, so another machine may give other outlines. */
export function shapeOfWord(word: string, createCanvas?: CanvasMaker): Silhouette {
  const text = word.replace(/[\p{Cc}\s]+/gu, ' ').trim()
  if ([...text].length > MAX_WORD_LENGTH)
    throw new MazeError(`A word for a shape has at most ${MAX_WORD_LENGTH} letters.`)
  const lines = wrap(text).map((line) => {
    const lettering = setLine(` ${line}`, EM, createCanvas, { isBold: true, spacing: SPACING })
    if (lettering) return lettering
    throw new MazeError('Nothing here can draw letters. Use a picture of the word.')
  })
  const width = Math.max(...lines.map((line) => line.width))
  const isInked = (x: number, y: number): boolean =>
    lines.some((line, row) => {
      const [across, down] = [x - ((width - line.width) >> 1), y - row * LEADING]
      const isOnIt = across >= 0 && down >= 0 && across < line.width && down < line.height
      return isOnIt && line.coverAt(across, down) >= 128
    })
  const steps = [-WIDENING, 0, WIDENING]
  const height = lines[0].height + (lines.length - 1) * LEADING
  const shape = traceSilhouette({ width, height }, (x, y) =>
    steps.some((dx) => steps.some((dy) => isInked(x + dx, y + dy))),
  )
  if (shape) return shape
  throw new MazeError(text ? 'No font here has the letters of that word.' : 'The word is empty.')
}

/** It breaks only at spaces. */
function wrap(text: string): string[] {
  const [first, ...words] = text.split(' ')
  const lines = [first]
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`
    if ([...longer].length <= LONGEST_LINE) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}
