// Files that people take for mazes, and that no format reads. Each is named, with what to do.

import { MazeError } from '../../maze/error.ts'
import type { Source } from './source.ts'

const AS_CSV = 'Save the sheet as CSV, or copy its cells and paste them.'
const AS_PNG = 'Save it as a PNG, and open that.'
const AS_NUMBERS = 'Save the grid as text, with numpy.savetxt for example.'

type Kinds = readonly (readonly [opening: RegExp, what: string])[]

/** By their first bytes. */
const BINARY: Kinds = [
  [
    /^PK\cC\cD/,
    `a spreadsheet workbook or another ZIP archive. ${AS_CSV} Unpack any other archive first.`,
  ],
  [/^\xd0\xcf\cQ\xe0/, `a spreadsheet workbook or another Office file. ${AS_CSV}`],
  [/^\p{Cc}\x8b\cH/u, 'a gzip archive. Unpack it first.'],
  [/^%PDF/, 'a PDF document. Take a screenshot of the maze, and open that.'],
  [/^\{\\rtf/, 'a rich text document. Save it as plain text.'],
  [/^.{4}ftyp/s, `a HEIC or AVIF picture, or a video. ${AS_PNG}`],
  [/^RIFF.{4}WEBP/s, `a WebP picture. ${AS_PNG}`],
  [/^(II\*\0|MM\0\*)/, `a TIFF picture. ${AS_PNG}`],
  [/^P[4-6]\s+(#|\d+\s+\d)/, `a PBM, PGM or PPM picture. ${AS_PNG}`],
  [/^\x93NUMPY/, `a NumPy array. ${AS_NUMBERS}`],
  [/^\x80[\cB-\cE]/, `a Python pickle. ${AS_NUMBERS}`],
  [/^MATLAB \d\.\d MAT-file/, 'a MATLAB file. Save the grid as CSV, with writematrix for example.'],
  [
    /^version https:\/\/git-lfs/,
    'a Git LFS pointer, which stands in for the real file. Run "git lfs pull", or download the file itself.',
  ],
]

/** By the name of their root element. */
const MARKUP: Kinds = [
  [/^svg$/, `an SVG drawing. ${AS_PNG}`],
  [
    /^html$/,
    'a web page. If it shows a maze file, download the raw file, or copy the maze and paste it.',
  ],
  [/^tileset$/, 'a Tiled tileset. Open the map that uses it, which ends in .tmx or .tmj.'],
  [/^(sdf|robot|mujoco)$/, 'a model for a robot simulator. Open the grid that it was made from.'],
]

export function refuseForeignBytes({ signature }: Source): void {
  refuse(BINARY, signature)
}

/** `opening` is the start of an XML or HTML file. */
export function refuseForeignMarkup(opening: string): void {
  const root = /<(?:!doctype\s+)?(?:\w+:)?([a-z][\w-]*)/i.exec(
    opening.replace(/<!--.*?(-->|$)/gs, ''),
  )
  refuse(MARKUP, root?.[1].toLowerCase() ?? '')
}

/** Tiled's JSON says what kind of file it is, as its XML does by the root element. */
export function refuseTileset(data: unknown): void {
  if ((data as { type?: unknown } | null)?.type === 'tileset') refuse(MARKUP, 'tileset')
}

function refuse(kinds: Kinds, opening: string): void {
  const what = kinds.find(([pattern]) => pattern.test(opening))?.[1]
  if (what) throw new MazeError(`This is ${what}`)
}
