import { MazeError } from '../maze/error.ts'
import type { Format } from './format.ts'
import { hex } from './hex.ts'
import { quote } from './input/source.ts'
import { json } from './json.ts'
import { lineArt } from './line-art.ts'
import { matrix } from './matrix.ts'
import { micromouse } from './micromouse.ts'
import { micromouseBinary } from './micromouse-binary.ts'
import { micromouseNum } from './micromouse-num.ts'
import { movingai } from './movingai.ts'
import { FORMAT_NAMES, type FormatName, isFormatName } from './names.ts'
import { png } from './png.ts'
import { pyamaze } from './pyamaze.ts'
import { text } from './text.ts'
import { tiled } from './tiled.ts'
import { tiles } from './tiles.ts'
import { walls } from './walls.ts'

/** In the order of detection: a format with a plain signature comes before those it resembles. */
export const FORMATS: Readonly<Record<FormatName, Format>> = {
  png,
  'micromouse-binary': micromouseBinary,
  tiled,
  json,
  movingai,
  pyamaze,
  'line-art': lineArt,
  micromouse,
  walls,
  'micromouse-num': micromouseNum,
  tiles,
  hex,
  matrix,
  text,
}

/** Checks the name too, for callers that have no types. */
export function formatNamed(name: FormatName): Format {
  if (isFormatName(name)) return FORMATS[name]
  throw new MazeError(`Unknown format ${quote(`${name}`)}. Choose from ${FORMAT_NAMES.join(', ')}.`)
}
