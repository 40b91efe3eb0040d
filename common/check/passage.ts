// Finds the path among whatever else a program printed.

import { type Line, quote } from '../formats/input/source.ts'
import { MazeError } from '../maze/error.ts'
import { startInSentence, withoutClosingWords } from './sentence.ts'
import { axisNamed, isContent, proseIn, type Token, tokenise } from './tokens.ts'

/** Lines of path that follow one another. */
export interface Passage {
  /** What stands before its colon, or on the line above it. */
  readonly label: string
  /** Whether the label and the first token share a line. */
  readonly inline: boolean
  readonly tokens: Token[]
}

/** `Path:`, `path =`, `Route from (0,0) to (3,3):`. */
const LABEL = /^((?:[^:=()[\]{}]|\([^:=()]*\)){1,200}?)(?::(?!:)|=(?![=>]))/
/** `3.`, `3)`, `3:` or `Step 3:`, before that step. */
const ORDINAL = /^\s*(?:(?:step|move) *#?\d+ *[.):]?|\d+(?:[.)](?=\s)|:(?=\s|\()))(?=.*\w)/i
/** What a console puts before a value: `[1]` in R, `Out[3]:` in a notebook, `[INFO]` in a log. */
const PROMPT = /^\s*(?:\[\d+\](?= +["\d])|Out ?\[\d+\]:|\[(?:INFO|DEBUG)\]|(?:INFO|DEBUG):[\w.]+:)/
/** The path's own label, wherever it stands: `Cost: 4, path: 0 1 2`. */
const PATH_LABEL = /\b(?:path|route) ?[:=]/i
const COMMENT = /^\s*(#|\/\/)/
/** A row of a table, even a damaged one such as `NaN,2` or `#REF!,2`, which must not be skipped. */
const ROW = /^[^,;]{1,20}[,;]\d+$/
const NAMES_PATH = /\b(path|route|solution|moves|directions|cells by index)\b/i
const NAMES_OTHER =
  /\b(length|cost|time|count|number|total|visited|explored|expanded)\W*$|^\W*(maze|grid|size|start|goal|end)\W*$/i
const NAMES_FIGURE = /\b(length|cost|time)\W*$/i
const NO_PATH =
  /\bno (path|route|solution)\b|^\s*(none|null)\s*$|\b(path|route)\W{1,5}(none|null)\b/i
/** The path's key in a JSON object or a Python dictionary. */
const KEY = /["'](?:path|route|solution|moves|directions)["']\s*:\s*(?=[["'])/i
const MAX_LABEL = 200
const FORMS = 'Expected cells, such as (0,0) (1,0) or 0 1 5, or moves, such as RRD.'

/** The likeliest path, which is empty if the text says "no path", and one with as good a claim. */
export function findPassage(lines: readonly Line[]): { passage: Passage; rival?: Passage } {
  const { passages, prose } = divide(keepKeyedValue(lines))
  const [passage, second] = passages
    .filter((found) => found.tokens.length > 0 && rank(found) >= 0)
    .sort((a, b) => rank(b) - rank(a) || b.tokens.length - a.tokens.length)
  const listsSteps = passage?.tokens.some((token) => 'value' in token || 'moves' in token)
  if (!listsSteps && lines.some(({ text }) => NO_PATH.test(text))) {
    return { passage: { label: '', inline: false, tokens: [] } }
  }
  const unknown = passage ? passage.tokens.find(({ kind }) => kind === 'unknown') : prose
  if (unknown)
    throw new MazeError(`${quote(unknown.text)} is not part of a path. ${FORMS}`, unknown)
  if (!passage) throw new MazeError(`There is no path here. ${FORMS}`)
  checkBrackets(passage.tokens)
  return { passage, rival: second && rank(second) === rank(passage) ? second : undefined }
}

/** Above 0 if its label calls it the path, and below if it is some other figure. */
function rank(passage: Passage): number {
  if (NAMES_OTHER.test(passage.label) || isFigure(passage)) return -1
  return NAMES_PATH.test(passage.label) ? 1 : 0
}

/** `Steps: 40` or `Time: 0.2`. */
function isFigure({ inline, tokens }: Passage): boolean {
  return inline && tokens.length === 1 && /^[\d.]+$/.test(tokens[0].text)
}

function divide(lines: readonly Line[]): { passages: Passage[]; prose: Token | undefined } {
  const passages: Passage[] = []
  let prose: Token | undefined
  /** The prose since the last line of path. */
  let heading: { text: string; unknown: Token } | undefined
  let depth = 0
  for (const line of lines) {
    const isRow = ROW.test(line.text)
    if (!isRow && COMMENT.test(line.text)) continue
    const { label, from } = depth > 0 ? { label: '', from: 0 } : labelOf(line.text)
    const tokens = tokenise({ ...line, text: withoutClosingWords(line.text, from) }, from)
    const unknown = depth > 0 || isRow ? undefined : proseIn(tokens)
    if (unknown) {
      prose ??= unknown
      heading = { text: line.text.slice(0, MAX_LABEL), unknown }
      continue
    }
    if (label === '' && !tokens.some(isContent)) continue
    const last = passages.at(-1)
    if (!last || !continues(last, label, heading?.text)) {
      passages.push({
        label: label || (heading?.text ?? ''),
        inline: label !== '' && tokens.length > 0,
        tokens,
      })
    } else {
      // Prose in the midst of a path may be a misspelt step, so it must not be skipped.
      if (heading && last.tokens.length > 0) last.tokens.push(heading.unknown)
      for (const token of tokens) last.tokens.push(token)
    }
    heading = undefined
    for (const { kind } of tokens) depth += Number(kind === 'open') - Number(kind === 'close')
  }
  return { passages, prose }
}

/** A label may be repeated on every line of a path. */
function continues(passage: Passage, label: string, heading = ''): boolean {
  if (label !== '') return label === passage.label
  if (passage.tokens.length === 1 && NAMES_FIGURE.test(passage.label)) return false
  return !NAMES_PATH.test(heading) && !(passage.inline && rank(passage) < 0)
}

function labelOf(line: string): { label: string; from: number } {
  const text = line.replace(PROMPT, (prompt) => ' '.repeat(prompt.length))
  const ordinal = ORDINAL.exec(text)
  if (ordinal) return { label: '', from: ordinal[0].length }
  const named = PATH_LABEL.exec(text)
  const from = named ? named.index + named[0].length : startInSentence(text)
  if (from) return { label: text.slice(Math.max(0, from - MAX_LABEL), from), from }
  const [whole = '', label = ''] = LABEL.exec(text) ?? []
  const followsPath = label !== '' && withoutClosingWords(text, 0).length < whole.length
  const isLabel = /\p{L}/u.test(label) && !axisNamed(label.trim()) && !followsPath
  return isLabel ? { label, from: whole.length } : { label: '', from: text.search(/\S|$/) }
}

/** If the text is an object with a path in it, blanks all else, so that places stay true. */
function keepKeyedValue(lines: readonly Line[]): readonly Line[] {
  const whole = lines.map(({ text }) => text).join('\n')
  const key = KEY.exec(whole)
  if (!key) return lines
  const from = key.index + key[0].length
  const kept =
    whole.slice(0, from).replace(/[^\n]/g, ' ') + whole.slice(from, endOfValue(whole, from))
  return kept.split('\n').map((text, at) => ({ text, line: lines[at].line }))
}

function endOfValue(text: string, from: number): number {
  if (text[from] !== '[') return text.indexOf(text[from], from + 1) + 1 || text.length
  for (let at = from, depth = 0; at < text.length; at++) {
    depth += Number(text[at] === '[') - Number(text[at] === ']')
    if (depth === 0) return at + 1
  }
  return text.length
}

function checkBrackets(tokens: readonly Token[]): void {
  const open: Token[] = []
  for (const token of tokens) {
    if (token.kind === 'open') open.push(token)
    if (token.kind === 'close' && !open.pop())
      throw new MazeError('This bracket closes nothing.', token)
  }
  const unclosed = open.pop()
  if (unclosed)
    throw new MazeError('This bracket is never closed. The path may be cut off.', unclosed)
}
