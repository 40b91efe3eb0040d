import { MazeError } from '../maze/error.ts'
import type { Format } from './format.ts'
import { quote } from './input/source.ts'
import { json } from './json.ts'
import { FORMAT_NAMES, type FormatName, isFormatName } from './names.ts'
import { tiles } from './tiles.ts'
import { walls } from './walls.ts'

/** In the order of detection: a format with a plain signature comes before those it resembles. */
export const FORMATS: Readonly<Record<FormatName, Format>> = {
  json,
  walls,
  tiles,
}

/** Checks the name too, for callers that have no types. */
export function formatNamed(name: FormatName): Format {
  if (isFormatName(name)) return FORMATS[name]
  throw new MazeError(`Unknown format ${quote(`${name}`)}. Choose from ${FORMAT_NAMES.join(', ')}.`)
}
