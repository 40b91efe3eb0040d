// Finds where a path begins and ends within a sentence, as in `The path is 0 1 2, of length 2`.

import { countSteps, proseIn, type Token, tokenise } from './tokens.ts'

const CELL = String.raw`(?:\([\d, ]{1,20}\)|\[[\d, ]{1,20}\]|\d+(?:,\d+)?|\p{L}+)`
const ENDS = `from ${CELL} to ${CELL}`
const MEASURE = '(?:length|len|cost|distance|dist)'
const UNIT = '(?:steps?|moves?|cells?|nodes?)'
const FIGURE = String.raw`\(?(?:${MEASURE}(?: is | of | ?[:=] ?| )\d+|\d+ ${UNIT}\b)\)?`
const LINK = String.raw`(?:is|was|are|found|taken|goes|through|via|has|with|of|in|and|a|total|(?:by|using) [\w*]+)\b`

const OPENING = new RegExp(
  String.raw`\b(?:path|route|solution|moves|directions)\b(?:[ ,]*(?:${ENDS}|${FIGURE}|${LINK})){0,12}[ :=]*`,
  'iu',
)
/** Only known words begin one, so that a misspelt last step is still an error. */
const CLOSING = new RegExp(
  String.raw`[,;(|–—-] ?\d+ ${UNIT}\b(?![ :=]*\d)|\(?\b(?:${ENDS}|${UNIT}[ :=]+\d|(?:${MEASURE}|with|in|of|is|was|which|has|takes|took|found|total|time)\b)`,
  'iu',
)
const MORE_STEPS = /\d[ ,>-]+\d+[ ,>-]+\d|\b(?:right|down|left|up|east|south|west|north)\b/i
/** How far from either end of a line its words are sought. */
const REACH = 200
/** Two cells in a sentence are more often the start and the goal. */
const FEWEST_STEPS = 3

/** The offset of a path that follows words which name it, with or without a colon. */
export function startInSentence(text: string): number | undefined {
  const opening = OPENING.exec(text.slice(0, REACH))
  if (!opening) return undefined
  const from = opening.index + opening[0].length
  const tokens = tokenise({ text: withoutClosingWords(text, from), line: 0 }, from)
  // A later colon ends a longer label, as in `Path 2: 0 1 5`.
  return isList(tokens) && !tokens.some((token) => ':='.includes(token.text)) ? from : undefined
}

/** Cuts off what a line says after the path that begins at `from`. */
export function withoutClosingWords(text: string, from: number): string {
  const near = Math.max(from, text.length - REACH)
  const closing = CLOSING.exec(text.slice(near))
  if (!closing || MORE_STEPS.test(text.slice(near + closing.index))) return text
  const kept = text.slice(0, near + closing.index)
  return isList(tokenise({ text: kept, line: 0 }, from)) ? kept : text
}

function isList(tokens: readonly Token[]): boolean {
  return !proseIn(tokens) && countSteps(tokens) >= FEWEST_STEPS
}
