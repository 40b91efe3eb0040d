import type { Request, Response } from 'express'
import * as v from 'valibot'
import type { Exported, ExportOptions } from '../../common/export/export.ts'
import { EXPORT_NAMES, type ExportName, PAPER_NAMES } from '../../common/export/names.ts'
import { FORMAT_NAMES, type FormatName, isFormatName } from '../../common/formats/names.ts'
import type { ReadOptions } from '../../common/formats/read.ts'
import { MAX_TITLE_LENGTH } from '../../common/maze/maze.ts'
import { storableText } from '../../common/text.ts'
import { asciiJson } from '../ascii-json.ts'
import { CELLS, POINT, SYMBOLS, type TextOption } from '../read-options.ts'
import { HttpError } from './refusals.ts'

const downloadSchema = v.object({
  format: v.optional(
    v.picklist(
      EXPORT_NAMES,
      ({ input }) => `There is no format "${input}". Use one of: ${EXPORT_NAMES.join(', ')}.`,
    ),
    'json',
  ),
  solution: v.optional(v.picklist(['true', 'false'], 'solution is true or false.')),
  paper: v.optional(v.picklist(PAPER_NAMES, `paper is ${PAPER_NAMES.join(' or ')}.`)),
  cellSize: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[1-9]\d{0,3}$/, 'cellSize is a whole number of pixels.'),
      v.transform(Number),
    ),
  ),
})

export function parseDownload({ query }: Request): { name: ExportName; options: ExportOptions } {
  const { success, output, issues } = v.safeParse(downloadSchema, query)
  if (!success) throw new HttpError(400, issues[0].message)
  const { format, solution, paper, cellSize } = output
  return { name: format, options: { solution: solution === 'true', paper, cellSize } }
}

export function sendDownload(
  response: Response,
  { bytes, losses, mediaType, fileName }: Exported,
): void {
  // A header holds only ASCII.
  if (losses.length > 0) response.set('Mazeroom-Losses', asciiJson(losses))
  // `send` would hash the file for an ETag, although nothing may cache it.
  response.attachment(fileName).type(mediaType).set('Content-Length', `${bytes.length}`).end(bytes)
}

const FORMAT: TextOption<FormatName> = {
  expected: `Expected one of: ${FORMAT_NAMES.join(', ')}.`,
  parse: (text) => (isFormatName(text) ? text : null),
}

const LAYER: TextOption<string> = {
  expected: 'Expected the name or the number of a layer.',
  parse: (text) => text || null,
}

/** The query of an upload, which has the names of the command line's flags. */
export function parseUpload({ query }: Request): ReadOptions {
  const all = <Value>(name: string, { parse, expected }: TextOption<Value>): Value[] =>
    [query[name] ?? []].flat().map((text) => {
      const value = parse(String(text))
      if (value === null) throw new HttpError(400, `${name} cannot be "${text}". ${expected}`)
      return value
    })
  const goals = all('goal', POINT)
  return {
    format: all('from', FORMAT).at(-1),
    walls: all('wall', SYMBOLS).at(-1),
    cells: all('cells', CELLS).at(-1),
    layer: all('layer', LAYER).at(-1),
    start: all('start', POINT).at(-1),
    goals: goals.length > 0 ? goals : undefined,
  }
}

/** The title that the query gives a new room, on one line. */
export function parseTitle({ query }: Request): string | undefined {
  const given = [query.title ?? []].flat().at(-1)
  if (given === undefined) return undefined
  const title = storableText(
    String(given)
      .replace(/[\r\n]+/g, ' ')
      .trim(),
  )
  if (title.length <= MAX_TITLE_LENGTH) return title
  throw new HttpError(400, `title may have at most ${MAX_TITLE_LENGTH} characters.`)
}
