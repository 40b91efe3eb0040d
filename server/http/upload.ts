import type { Request } from 'express'
import { FORMAT_NAMES, isFormatName } from '../../common/formats/names.ts'
import type { ReadOptions } from '../../common/formats/read.ts'
import { POINT_EXPECTED, pointIn, SYMBOLS_EXPECTED, symbolsIn } from '../read-options.ts'
import { HttpError } from './http-error.ts'

/** The query of an upload, which has the names of the command line's flags. */
export function parseUpload({ query }: Request): ReadOptions {
  const all = <T>(name: string, parse: (text: string) => T | null, expected: string): T[] =>
    [query[name] ?? []].flat().map((text) => {
      const value = parse(String(text))
      if (value === null) throw new HttpError(400, `${name} cannot be "${text}". ${expected}`)
      return value
    })
  const formats = `Expected one of: ${FORMAT_NAMES.join(', ')}.`
  const goals = all('goal', pointIn, POINT_EXPECTED)
  return {
    format: all('from', (text) => (isFormatName(text) ? text : null), formats).at(-1),
    walls: all('wall', symbolsIn, SYMBOLS_EXPECTED).at(-1),
    start: all('start', pointIn, POINT_EXPECTED).at(-1),
    goals: goals.length > 0 ? goals : undefined,
  }
}
