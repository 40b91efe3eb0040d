// Finds the path, and the log of visited cells, among whatever else a program printed.

import type { Line } from '../formats/input/source.ts'
import {
  countSteps,
  isExclaimed,
  isMisspelt,
  isWord,
  NAMES_JUMP,
  NAMES_PATH,
  type Phrase,
  phraseOf,
} from './phrases.ts'
import { isStep, nesting, type Token } from './tokens.ts'

/** Lines of steps that follow one another. */
export interface Passage {
  /** The words before its first step, or else those of the line above. */
  readonly label: string
  readonly phrases: Phrase[]
  readonly tokens: Token[]
}

export interface Findings {
  /** Those that may be the path, the likeliest first, each with the rank of its claim. */
  readonly paths: readonly (Passage & { readonly rank: number })[]
  readonly log: Passage | undefined
  /** The first word that belongs to no passage. */
  readonly stray: Token | undefined
}

export const Rank = { None: 0, Doubtful: 1, Unlabelled: 2, Labelled: 3 } as const

const NAMES_LOG = /\b(visit|expan[ds]|explor|dequeu|pop(ped|ping)?\b|process(ed|ing)\b)/
const NAMES_FIGURE = /\b(length|cost|time|count|number|total)$/
const NAMES_OTHER =
  /\b(enqueu\w*|queue|frontier|stack|push\w*|add(ed|ing)|neighbou?rs?)\b|^(maze|grid|size|start|goal|end)$/
/** Where a second label begins on a line: `Cost: 4, path: 0 1 2, visited: 0 1 3 2`. */
const NEXT_LABEL = /(?<=[\d)\],;] {1,4})(?=(?:path|route|visited|explored)(?: order)? ?[:=])/i

export function findPassages(lines: readonly Line[]): Findings {
  const phrases = phrasesOf(lines)
  const passages = divide(phrases)
  const logs = passages.filter(isLog)
  // Alone, `Visit: (0, 0)` lines tell of a walk and not of a search.
  const isWalk =
    logs.length === 1 && logs[0].phrases.length === phrases.length && !/ed\b/.test(logs[0].label)
  const paths = passages
    .map((passage) => ({ ...passage, rank: isWalk ? Rank.Unlabelled : rankOf(passage) }))
    .filter(({ rank }) => rank > Rank.None)
    .sort((a, b) => b.rank - a.rank || b.tokens.length - a.tokens.length)
  const stray = phrases.find(({ prose }) => prose.length > 0)?.prose[0]
  return { paths, log: isWalk ? undefined : longestLog(logs), stray }
}

function phrasesOf(lines: readonly Line[]): Phrase[] {
  const phrases: Phrase[] = []
  let depth = 0
  for (const { text, line } of lines) {
    let column = 0
    for (const part of text.split(NEXT_LABEL, 8)) {
      const phrase = phraseOf({ text: ' '.repeat(column) + part, line }, depth > 0)
      column += part.length
      const hasContent = phrase.tokens.some((one) => isStep(one) || isWord(one) || nesting(one))
      if (hasContent || phrase.label) phrases.push(hasContent ? phrase : { ...phrase, tokens: [] })
      if (phrase.prose.length === 0) for (const token of phrase.tokens) depth += nesting(token)
    }
  }
  return phrases
}

function divide(phrases: readonly Phrase[]): Passage[] {
  const passages: Passage[] = []
  /** The lines without steps since the last with some. */
  let between: Phrase[] = []
  for (const [at, phrase] of phrases.entries()) {
    const last = passages.at(-1)
    const isEvent = last !== undefined && tellsOfEvent(last, phrase)
    if (isEvent && !addsCell(last, phrase, phrases[at + 1])) continue
    if (phrase.tokens.length === 0 || (!isEvent && interrupts(last, phrase, phrases[at + 1]))) {
      between.push(phrase)
      continue
    }
    if (last && (isEvent || phrase.isNested || continues(last, phrase, between))) {
      // A word in the midst of a path may be a misspelt step, so it must not be skipped.
      const stray = between.find(
        ({ prose, tokens }) => tokens.length > 0 || (prose.length === 1 && !isExclaimed(prose)),
      )
      if (stray) last.tokens.push(stray.prose[0])
      last.phrases.push(phrase)
      for (const token of phrase.tokens) last.tokens.push(token)
    } else {
      const above = between.at(-1)
      last?.tokens.push(...misspeltIn(between[0], last.tokens))
      const tokens = phrase.label ? [] : misspeltIn(above, phrase.tokens)
      const label = phrase.label || (above && isHeading(above) ? above.label : '')
      passages.push({ label, phrases: [phrase], tokens: tokens.concat(phrase.tokens) })
    }
    between = []
  }
  const last = passages.at(-1)
  last?.tokens.push(...misspeltIn(between[0], last.tokens))
  return passages
}

/** A sentence with a step in it, between two lines of one path. */
function interrupts(passage: Passage | undefined, phrase: Phrase, next?: Phrase): boolean {
  const isPlain =
    phrase.prose.length > 0 && !isNamed(phrase.label) && !NAMES_OTHER.test(phrase.label)
  if (!passage || !isPlain || !next?.tokens.length || next.label === phrase.label) return false
  return continues(passage, next, [])
}

function isNamed(label: string): boolean {
  return NAMES_PATH.test(label) || NAMES_LOG.test(label)
}

/** `12 cells explored` is about the line itself, and not about the next. */
function isHeading({ text, label }: Phrase): boolean {
  return !/\d/.test(text) || /:\s*$/.test(text) || NAMES_PATH.test(label)
}

/** A line of one word, just before or after moves, that looks like one more. */
function misspeltIn(phrase: Phrase | undefined, tokens: readonly Token[]): Token[] {
  const step = tokens.find(isStep)
  if (phrase?.prose.length !== 1 || step?.kind !== 'moves') return []
  return phrase.prose.filter((word) => isMisspelt(word, step))
}

/** A label may be repeated on every line of a path. */
function continues(passage: Passage, { label, prose, line }: Phrase, between: Phrase[]): boolean {
  const [first] = passage.phrases
  if (label !== '' || prose.length > 0) return label !== '' && label === first.label
  if (first.prose.length > 0) return false
  if (between.some(({ text, label }) => isNamed(label) || /:\s*$/.test(text))) return false
  if (passage.tokens.length === 1 && NAMES_FIGURE.test(passage.label)) return false
  if (first.label === '' && isLog(passage)) return line === lastOf(passage).line + 1
  return first.label === '' || rankOf(passage) > Rank.None
}

function lastOf({ phrases }: Passage): Phrase {
  return phrases[phrases.length - 1]
}

/** `Teleported from (0,3) to (1,8)` or `Reached (9,9)`, after a line of the path. */
function tellsOfEvent(passage: Passage, { label, tokens }: Phrase): boolean {
  const isEvent = NAMES_JUMP.test(label) || /\b(reach|arriv)/.test(label)
  return (
    isEvent && !NAMES_PATH.test(label) && tokens.length < 16 && passage.phrases[0].label !== label
  )
}

/** Whether the event is the only mention of its cell, in a path of one cell a line. */
function addsCell(passage: Passage, event: Phrase, next?: Phrase): boolean {
  const [before, own, after] = [lastOf(passage), event, next].map((phrase) =>
    (phrase?.tokens ?? []).flatMap((token) => ('value' in token ? [token.value] : [])),
  )
  const isNew = [before, after].every((other) => other.join() !== own.join())
  return own.length > 0 && own.length === before.length && isNew && !isLog(passage)
}

function isLog({ label }: Passage): boolean {
  return NAMES_LOG.test(label) && !NAMES_FIGURE.test(label) && !/(path|route|solution)$/.test(label)
}

function rankOf(passage: Passage): number {
  const { label, phrases, tokens } = passage
  const namesPath = NAMES_PATH.test(label)
  // `Nodes: 40`, `Time: 0.2`.
  const isFigure =
    phrases[0].label !== '' && tokens.length === 1 && /^-?[\d.]+$/.test(tokens[0].text)
  if (isFigure || isLog(passage) || NAMES_FIGURE.test(label)) return Rank.None
  if (NAMES_OTHER.test(label) && !namesPath) return Rank.None
  if (phrases.length === 1 && phrases[0].prose.length > 0) {
    if (!namesPath) return Rank.None
    // `The path is RD` can mean nothing else, but `a path from 0 to 7` or `path of 4` can.
    const [{ prose }] = phrases
    const endsInMoves = tokens.some(
      ({ kind, column }) => kind === 'moves' && column > prose[prose.length - 1].column,
    )
    return endsInMoves ? Rank.Labelled : countSteps(tokens) > 1 ? Rank.Doubtful : Rank.None
  }
  return namesPath ? Rank.Labelled : Rank.Unlabelled
}

/** Other lines may come between those of a log, so all with one label are joined. */
function longestLog(logs: readonly Passage[]): Passage | undefined {
  const joined = new Map<string, Passage>()
  for (const { label, phrases } of logs) {
    const log = joined.get(label) ?? { label, phrases: [], tokens: [] }
    joined.set(label, log)
    for (const { tokens } of phrases) {
      // In `Visiting (1,2) from (1,1)` only the first cell is visited.
      const end = tokens.findIndex(isWord)
      for (const token of end < 0 ? tokens : tokens.slice(0, end)) log.tokens.push(token)
    }
  }
  const isCount = ({ label, tokens }: Passage): boolean =>
    tokens.filter(isStep).length < (/^\w+ing\b|^(visit|expand|dequeue|pop)$/.test(label) ? 1 : 2)
  return [...joined.values()]
    .filter((log) => !isCount(log))
    .sort((a, b) => b.tokens.length - a.tokens.length)[0]
}
