import { MazeError } from '../../maze/error.ts'

const SAMPLE_BYTES = 4096

const WORKBOOK = 'Save the sheet as CSV, or copy its cells and paste them.'
const PICTURE = 'Only a PNG drawn on an exact grid can be read.'

/** Files that people take for mazes, by their first bytes. */
const FOREIGN: readonly [magic: RegExp, what: string][] = [
  [/^504b0304/, `a spreadsheet workbook or another ZIP archive. ${WORKBOOK}`],
  [/^d0cf11e0/, `a spreadsheet workbook or another Office file. ${WORKBOOK}`],
  [/^ffd8ff/, `a JPEG photo. ${PICTURE}`],
  [/^.{8}66747970/, `a photo or a video. ${PICTURE}`],
  [/^47494638/, `a GIF picture. ${PICTURE}`],
  [/^52494646.{8}57454250/, `a WebP picture. ${PICTURE}`],
  [/^424d.{8}00000000/, `a BMP picture. ${PICTURE}`],
  [/^(49492a00|4d4d002a)/, `a TIFF picture. ${PICTURE}`],
  [/^25504446/, 'a PDF document. Open the file that it was made from.'],
  [/^7b5c727466/, 'a rich text document. Save it as plain text.'],
  [/^1f8b/, 'a gzip archive. Unpack it first.'],
]

/** The encoding of a text file. Any other file is refused, by name if possible. */
export function encodingOf(bytes: Uint8Array): string {
  const hex = (byte: number): string => byte.toString(16).padStart(2, '0')
  const magic = Array.from(bytes.subarray(0, 12), hex).join('')
  const foreign = FOREIGN.find(([pattern]) => pattern.test(magic))
  if (foreign) throw new MazeError(`This is ${foreign[1]}`)

  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const encoding = wideEncoding(sample, magic) ?? (isUtf8(sample) ? 'utf-8' : 'windows-1252')
  const text = new TextDecoder(encoding).decode(sample)
  const controls = [...text].filter((letter) => letter < ' ' && !/\s/.test(letter)).length
  if (controls > 1 + text.length / 50) {
    throw new MazeError('This is not a maze file: it is neither text, a PNG nor a micromouse dump.')
  }
  return encoding
}

function wideEncoding(sample: Uint8Array, magic: string): string | null {
  if (magic.startsWith('fffe')) return 'utf-16le'
  if (magic.startsWith('feff')) return 'utf-16be'
  // With no byte-order mark, UTF-16 shows in the zero half of each ASCII letter.
  if (sample.filter((byte) => byte === 0).length <= sample.length / 8) return null
  // The line ─ is U+2500, so its zero lies in the other half.
  const hasZeros = (parity: number): boolean =>
    sample.some((byte, at) => byte === 0 && at % 2 === parity && sample[at ^ 1] !== 0x25)
  if (hasZeros(0)) return hasZeros(1) ? null : 'utf-16be'
  return 'utf-16le'
}

function isUtf8(sample: Uint8Array): boolean {
  // Looking for U+FFFD in the result would mistake a file that really holds that character.
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(sample, { stream: true })
    return true
  } catch {
    return false
  }
}
