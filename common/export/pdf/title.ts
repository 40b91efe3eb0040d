// Every PDF viewer has Helvetica, but only for Western letters. Any other title is a picture that
// a canvas has set. The text itself lies over that in a font with blank letters, to be selected,
// searched and read aloud.

import { decimal } from '../drawing.ts'
import { type CanvasMaker, type Lettering, setLine } from '../lettering.ts'
import { hexByte, type PdfFile, utf16Hex } from './file.ts'

export interface SetTitle {
  /** They draw the title one unit high, from the origin along the baseline. */
  readonly operators: string
  /** Entries for the page's fonts, and for its pictures. */
  readonly fonts: string
  readonly pictures: string
  readonly visible: boolean
}

/** Codes 128 to 159 of WinAnsiEncoding. The rest agree with Unicode. */
const WIN_ANSI = '€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ'
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc](?:[^\p{L}\d]*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])*/gu
/** About 600 dots an inch on paper. */
const PIXELS_PER_POINT = 8

/** Sets one line. `name` is for the font and the picture that it may add. */
export function setTitle(
  file: PdfFile,
  name: string,
  text: string,
  { size, bold }: { size: number; bold?: boolean },
  createCanvas?: CanvasMaker,
): SetTitle {
  const western = inHelvetica(text, bold ? 'Bold' : 'Sans')
  if (western) return { operators: western, fonts: '', pictures: '', visible: true }

  const em = Math.ceil(size * PIXELS_PER_POINT)
  const lettering = setLine(text, em, createCanvas, { isBold: bold })
  const bits = lettering && bitsOf(lettering)
  // A PDF holds letters in the order in which they stand on the page.
  const letters = [...text.replace(RIGHT_TO_LEFT, (run) => [...run].reverse().join(''))]
  const codes = letters.map((_, i) => hexByte(i + 1))
  const advance = lettering ? lettering.length / em / letters.length : 0.5
  const searchable = {
    operators: `BT /${name} 1 Tf <${codes.join('')}> Tj ET\n`,
    fonts: `/${name} ${addBlankFont(file, letters, Math.round(advance * 1000))}`,
  }
  if (!lettering || !bits?.some(Boolean)) return { ...searchable, pictures: '', visible: false }
  const { width, height, baseline } = lettering
  const place = [width, 0, 0, height, 0, baseline - height].map((pixels) => decimal(pixels / em))
  return {
    ...searchable,
    operators: `q ${place.join(' ')} cm /${name} Do Q\n${searchable.operators}`,
    pictures: `/${name} ${file.addStencil(lettering, bits)}`,
    visible: true,
  }
}

/** As `SetTitle.operators`, or null if Helvetica lacks a letter. */
function inHelvetica(text: string, font: string): string | null {
  const codes = [...text.normalize('NFC')].map((letter) =>
    WIN_ANSI.includes(letter) ? 128 + WIN_ANSI.indexOf(letter) : letter.charCodeAt(0),
  )
  return codes.every((code) => code < 256)
    ? `BT /${font} 1 Tf <${codes.map(hexByte).join('')}> Tj ET\n`
    : null
}

function bitsOf({ width, height, coverAt }: Lettering): Uint8Array {
  const stride = Math.ceil(width / 8)
  const bits = new Uint8Array(stride * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bits[y * stride + (x >> 3)] |= (coverAt(x, y) & 128) >> (x & 7)
  }
  return bits
}

/** A font that draws nothing, and whose code n stands for letter n of the title. */
function addBlankFont(file: PdfFile, letters: readonly string[], advance: number): string {
  const toUnicode = file.addStream([
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n',
    '/CMapName /Title def /CMapType 2 def 1 begincodespacerange <00> <ff> endcodespacerange\n',
    ...letters.map(
      (letter, i) => `1 beginbfchar <${hexByte(i + 1)}> <${utf16Hex(letter)}> endbfchar\n`,
    ),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ])
  const blank = file.addStream([`${advance} 0 0 -250 ${advance} 850 d1`])
  return file.add(
    `<< /Type /Font /Subtype /Type3 /FontBBox [0 -250 ${advance} 850] /FontMatrix [0.001 0 0 0.001 0 0]
/CharProcs << /blank ${blank} >> /Encoding << /Differences [1${' /blank'.repeat(letters.length)}] >>
/FirstChar 1 /LastChar ${letters.length} /Widths [${`${advance} `.repeat(letters.length)}] /ToUnicode ${toUnicode} >>`,
  )
}
