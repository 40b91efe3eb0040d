// Fits a title to a width without font metrics, because the viewer chooses the font.

const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}MW@%mwÆŒæœШЩЖЮ—…]/u

/** In ems. It errs on the wide side. */
function widthOf(text: string): number {
  const widths = [...text].map((letter) =>
    WIDE.test(letter) ? 1.02 : /\p{Lu}/u.test(letter) ? 0.78 : 0.6,
  )
  return widths.reduce((sum, width) => sum + width, 0)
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
