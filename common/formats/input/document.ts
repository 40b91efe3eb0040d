// JSON and XML are parsed whole, so what a parser would build is bounded first.

import stripJsonComments from 'strip-json-comments'
import * as v from 'valibot'
import { MazeError, type Place } from '../../maze/error.ts'
import { cutOff, isBlank, type Line, type Source } from './source.ts'

const MAX_DOCUMENT_BYTES = 140_000_000
const MAX_NODES = 2_000_000
/** Removing comments takes some 40 bytes a letter, and no one writes them in a longer text. */
const MAX_COMMENTED_LENGTH = 1 << 22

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

function blankComments(text: string): string {
  return text.length > MAX_COMMENTED_LENGTH ? text : stripJsonComments(text)
}

/** A line of a program without its comment. A `#` begins one only before a word or a row. */
export function withoutComment(text: string): string {
  return blankComments(text).replace(/(^|\s)#+\s*(\p{L}{2}|\[).*/u, '')
}

/** The first lines from the one that opens a bracket, if only comments and titles are above it. */
export function bracketedHead({ head }: Source): Line[] {
  const texts = blankComments(head.map(({ text }) => text).join('\n')).split('\n')
  const code = head
    .map(({ line }, i) => ({ text: withoutComment(texts[i]), line }))
    .filter(({ text }) => !isBlank(text))
  const first = code.findIndex(({ text }) => /[[{]/.test(text))
  const isTitled = first >= 0 && code.slice(0, first).every(({ text }) => /\p{L}{2}|=/u.test(text))
  return isTitled ? code.slice(first) : []
}

/** Whether the file is a JSON object, or lists of them. */
export function opensJsonObject(source: Source): boolean {
  const opening = bracketedHead(source)
    .slice(0, 4)
    .map(({ text }) => text)
  return /^(\s*\{\s*("|\}|$)|[\s[]*\{\s*"[^"]*"\s*:)/.test(opening.join(''))
}

export function parseJson(source: Source): unknown {
  const opening = bracketedHead(source)[0]?.line ?? 1
  for (const title of source.head) if (title.line < opening) source.skip(title)
  const whole = blankComments(documentText(source, 'JSON', /[[{"]/g))
  // Titles and comments leave their lines behind, so that a fault keeps its place.
  const start = Math.max(0, whole.search(/^[ \t]*[[{]/m))
  const text = whole.slice(0, start).replace(/.+/g, '') + whole.slice(start)
  try {
    return JSON.parse(text)
  } catch (error) {
    const end = text.trimEnd()
    const closer = text.trimStart().startsWith('[') ? ']' : '}'
    if (!end.endsWith(closer))
      throw cutOff(`The JSON does not end with "${closer}".`, placeAt(end, end.length))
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
