// JSON and XML are parsed whole, so what a parser would build is bounded first.

import * as v from 'valibot'
import { MazeError, type Place } from '../../maze/error.ts'
import { cutOff, type Source } from './source.ts'

const MAX_DOCUMENT_BYTES = 140_000_000
const MAX_NODES = 2_000_000

/** The whole text, unless it is too long or has too many of `opener`, which begins a node. */
export function documentText(source: Source, language: string, opener: RegExp): string {
  if (source.bytes.length > MAX_DOCUMENT_BYTES) {
    throw new MazeError(
      `The file is larger than the limit of ${MAX_DOCUMENT_BYTES / 1e6} MB for ${language}.`,
    )
  }
  const text = source.text()
  let nodes = 0
  for (const _ of text.matchAll(opener)) {
    if (++nodes > MAX_NODES) throw new MazeError(`The ${language} has too many parts to be a maze.`)
  }
  return text
}

export function opensJsonObject(source: Source): boolean {
  const opening = source.head.slice(0, 2).map(({ text }) => text)
  return /^\s*\{\s*("|\}|$)/.test(opening.join(''))
}

export function parseJson(source: Source): unknown {
  const text = documentText(source, 'JSON', /[[{"]/g)
  try {
    return JSON.parse(text)
  } catch (error) {
    const end = text.trimEnd()
    if (!end.endsWith('}'))
      throw cutOff('The JSON does not end with "}".', placeAt(end, end.length))
    // Engines word this differently, and some give no position.
    const position = /position (\d+)/.exec((error as Error).message)?.[1]
    const reason = (error as Error).message.replace(/ in JSON at .*|, (\.\.\.)?".*/s, '')
    throw new MazeError(
      `The JSON is damaged: ${reason}.`,
      position === undefined ? undefined : placeAt(text, Number(position)),
    )
  }
}

function placeAt(text: string, position: number): Place {
  let line = 1
  let lineStart = 0
  for (let at = 0; at < position; at++) {
    if (text[at] !== '\n') continue
    line++
    lineStart = at + 1
  }
  return { line, column: position - lineStart + 1 }
}

export function checkShape<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const field = `"${v.getDotPath(issue) ?? 'the file'}"`
  if (issue.input === undefined) throw new MazeError(`The field ${field} is missing.`)
  throw new MazeError(`The field ${field} is wrong. ${issue.message.slice(0, 120)}.`)
}
