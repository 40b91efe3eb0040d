// Fits a title to a width without font metrics, because the viewer chooses the font.

import { sum } from '../numbers.ts'

const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}MW@%mwÆŒæœШЩЖЮ—…]/u

/** In ems. It errs on the wide side. */
function widthOf(text: string): number {
  const widths = [...text].map((letter) =>
    WIDE.test(letter) ? 1.02 : /\p{Lu}/u.test(letter) ? 0.78 : 0.6,
  )
  return sum(widths)
}

/** The title on one line, and the font size at which it fits in `width`. */
export function fitHeading(
  title: string,
  width: number,
  largest: number,
): { text: string; size: number } {
  const text = title.replace(/[\p{Cc}\s]+/gu, ' ').trim()
  return { text, size: Math.min(largest, width / widthOf(text)) }
}

/** Like `fitHeading`, but on as many lines as it takes to be no smaller than `least`. */
export function wrapHeading(
  title: string,
  width: number,
  largest: number,
  least: number,
): { lines: string[]; size: number } {
  const { text, size } = fitHeading(title, width, largest)
  if (size >= least) return { lines: text ? [text] : [], size }
  const fits = (line: string): boolean => widthOf(line.trimEnd()) * least <= width
  const letters = (word: string): string[] =>
    Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment)
  const lines = ['']
  for (const piece of text.split(/(?<= )/).flatMap((word) => (fits(word) ? word : letters(word)))) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece
    else lines.push(piece)
  }
  return { lines: lines.map((line) => line.trim()).filter(Boolean), size: least }
}
