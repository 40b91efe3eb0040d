// Parts each line of output into its label, its steps and its remarks.

import type { Line } from '../../formats/input/source.ts'
import { resemblesMoves } from './moves.ts'
import {
  axisNamed,
  countSteps,
  isAxis,
  isStep,
  isWord,
  nesting,
  type Token,
  tokenise,
} from './tokens.ts'

export interface Phrase extends Line {
  /**
   * A `sentence` has words and then only one or two steps, which are more often the start and the
   * goal than a path. A `nested` phrase lies within a bracket from an earlier line.
   */
  readonly kind: 'steps' | 'nested' | 'sentence' | 'words'
  /** The words before the steps, in lower case. */
  readonly label: string
  readonly topic: Topic
  /** The steps and their punctuation. A word that is left among them is an error. */
  readonly tokens: readonly Token[]
  /** Every word after the colon, or on a line with none. */
  readonly words: readonly Token[]
}

export type Topic = 'path' | 'log' | 'figure' | 'event' | 'other' | 'unknown'

const JUMP = /\b(tele?port|jump|portal|warp)/i
/** What a label speaks of. The first that matches holds. */
const TOPICS: readonly (readonly [Topic, RegExp])[] = [
  ['figure', /\b(length|cost|time|count|number|total)$/],
  ['path', /\b(path|route|solution)$/],
  ['log', /\b(visit|expan[ds]|explor|dequeu|pop(ped|ping)?\b|process(ed|ing)\b)/],
  ['path', /\b(path|route|solution|moves|directions|cells by index)\b/],
  ['event', JUMP],
  ['event', /\b(reach|arriv)/],
  ['other', /\b(enqueu\w*|queue|frontier|stack|push\w*|add(ed|ing)|neighbou?rs?)\b/],
  ['other', /^(maze|grid|size|start|goal|end)$/],
]

const CELL = String.raw`(?:\([\d, ]{1,20}\)|\[[\d, ]{1,20}\]|\d+(?:,\d+)?|\p{L}+)`
const AMOUNT = String.raw`\d{1,20}(?:\.\d+)?`
const NO_MOVE = String.raw`(?! ?(?:right|down|left|up|east|south|west|north)\b)`
const FIGURE = [
  String.raw`\b(?:length|len|cost|distance|dist|depth|time)["']?(?: is | of | ?[:=] ?| )${AMOUNT}(?: ?m?s\b)?`,
  String.raw`\b(?:steps|moves)["']?(?: ?[:=] ?| )\d+\b(?![ ,>-]*\d)${NO_MOVE}`,
  String.raw`(?<=[,;(|\d)\]] ?)(?:visited|explored|expanded)[ :=]+\d+\b(?![ ,>-]*\d)`,
  String.raw`\b${AMOUNT} ?(?:ms|sec|second|step|move|cell|node|state|iteration)s?\b(?! ?[:=] *\d| \d+\W*$)${NO_MOVE}`,
  String.raw`\b\d+\.\d+ ?s\b`,
].join('|')
/** What has numbers in it, but is never a step. */
const ASIDE = new RegExp(
  [
    // What a console puts first: `[1]` in R, `Out[3]:` in a notebook, `[INFO]` in a log.
    String.raw`^\s*(?:\[\d+\](?= +["\d])|Out ?\[\d+\]:|\[(?:INFO|DEBUG)\]|(?:INFO|DEBUG):[\w.]+:)`,
    String.raw`\((?:${FIGURE})\)|${FIGURE}|dtype=\w+|\b\d{1,4} ?[x×] ?\d+\b(?! ?y)`,
    `from(?<=(?:path|route|solution|moves|directions)\\b.{1,40}) ${CELL} to ${CELL}`,
    // A field that holds no cell, and the root in a dictionary of parents.
    String.raw`(?<=[({,] ?)["']?(?:\w{2,40}|\d|${CELL})["']? ?[:=] ?(?:none|null|true|false)\b`,
    String.raw`\b(?:step|[fgh])["']? ?[:=] ?${AMOUNT}(?=[,)}]|$)`,
  ].join('|'),
  'giu',
)
/** `3.`, `3)`, `3:` or `Step 3:`, before that step. */
const ORDINAL = /^\s*(?:(?:step|move) *#?\d+ *[.):]?|\d+(?:[.)](?=\s)|:(?=\s|\()))(?=.*\w)/i
/** `Path:`, `path =`, `Shortest path (BFS):`. */
const LABEL = /^ *(?! )(?=[^:=]*\p{L})((?:[^:=()[\]{}]|\([^:=()]*\)){1,200}?)(?::(?!:)|=(?![=>]))/u
/** Where a second label begins on a line: `Cost: 4, path: 0 1 2, visited: 0 1 3 2`. */
const NEXT_LABEL = /(?<=[\d)\],;] {1,4})(?=(?:path|route|visited|explored)(?: order)? ?[:=])/i
/** A row of a table, even a damaged one such as `NaN,2` or `#REF!,2`, which must not be skipped. */
const ROW = /^[^,;\s]{1,20}[,;]\d+$/
const COMMENT = /^\s*(#|\/\/)/
/** Words that programs put between steps, and that change nothing. */
const FILLER = /^(start|goal|end|exit|finish|finished|done|then|to|and|go|move|jump|teleport)$/i
/** What may stand alone beside the steps. Any other lone word may be a misspelt step. */
const KNOWN_WORD =
  /^(path|route|reached|arrived|found|solved|success|target|destination|out|stop|ok|null|none|optimal|expanded|explored|visited|total|in|with|of|is|at|after|takes|took|[GT]|\p{So})$/iu
const FEWEST_STEPS = 3
/** However few steps follow these words, they are the path. */
const PATH_IS = /\b(path|route|solution|moves|directions)\b.* (is|was|are)$/

/** Comments and lines with nothing to read are left out. */
export function phrasesOf(lines: readonly Line[]): Phrase[] {
  const phrases: Phrase[] = []
  let depth = 0
  for (const { text, line } of lines) {
    if (COMMENT.test(text) && !ROW.test(text)) continue
    let column = 0
    for (const part of text.split(NEXT_LABEL, 8)) {
      const phrase = phraseOf({ text: ' '.repeat(column) + part, line }, depth > 0)
      column += part.length
      depth = Math.max(
        0,
        phrase.tokens.reduce((sum, one) => sum + nesting(one), depth),
      )
      if (phrase.tokens.length + phrase.words.length > 0 || phrase.label) phrases.push(phrase)
    }
  }
  return phrases
}

function phraseOf({ text, line }: Line, isNested: boolean): Phrase {
  const blank = (found: string): string => ' '.repeat(found.length)
  const bare = text.replace(ASIDE, blank)
  const plain = isNested ? bare : bare.replace(ORDINAL, blank)
  const heading = isNested ? '' : headingOf(plain)
  const all = tokenise({ text: plain, line }, heading.length).filter(
    (one) => !FILLER.test(one.text),
  )
  const words = all.filter(isWord)
  const lead = isNested || ROW.test(text) ? [] : leadOf(all, heading !== '')
  const label = labelOf(`${heading} ${lead.map((word) => word.text).join(' ')}`)
  const phrase = (kind: Phrase['kind'], tokens: readonly Token[]): Phrase => ({
    text,
    line,
    kind,
    label,
    topic: topicOf(label),
    tokens,
    words,
  })
  if (isNested) return phrase('nested', withoutRemarks(all))
  if (!all.some(isStep)) {
    const isBrackets = words.length === 0 ? all.some(nesting) : /[[{]\s*$/.test(text)
    return isBrackets ? phrase('steps', all.filter(nesting)) : phrase('words', [])
  }
  if (ROW.test(text)) return phrase('steps', all)
  const leadEnd = lead.at(-1)?.column ?? 0
  const tokens = withoutRemarks(all.filter((token) => !isWord(token) || token.column > leadEnd))
  const isSentence = lead.length > 0 && countSteps(all) < FEWEST_STEPS && !PATH_IS.test(label)
  return phrase(isSentence ? 'sentence' : 'steps', tokens)
}

/** The label that ends in a colon or an equals sign, if there is one. */
function headingOf(text: string): string {
  const [whole, label] = LABEL.exec(text) ?? []
  if (!whole) return ''
  const followsPath = countSteps(tokenise({ text: label, line: 0 })) >= FEWEST_STEPS
  if (followsPath && topicOf(labelOf(label)) !== 'path') return ''
  return axisNamed(label.trim()) ? '' : whole
}

/** The words that lead up to the steps, unless they may be a misspelt first step. */
function leadOf(tokens: readonly Token[], isAfterColon: boolean): Token[] {
  const first = tokens.findIndex(isStep)
  if (first < 0) return tokens.filter(isWord)
  const [step, next] = [tokens[first], tokens[first + 1]]
  // In `12 walls found` the number comes before its label.
  const countsThings =
    step.kind === 'number' && next?.kind === 'word' && /^\p{L}{3}/u.test(next.text)
  if (countsThings && countSteps(tokens) === 1) return tokens.filter(isWord)
  const lead = tokens.slice(0, first).filter(isWord)
  if (lead.length === 0 || isMisspelt(lead[lead.length - 1], step)) return []
  return isAfterColon && !isProse(lead) ? [] : lead
}

/** Drops the words that are in brackets, tell of a jump, or are prose after the last step. */
function withoutRemarks(tokens: readonly Token[]): readonly Token[] {
  if (!tokens.some(isWord)) return tokens
  // Where x and y are named, nothing else can be taken for them.
  if (tokens.some(isAxis)) return tokens.filter((one) => !isWord(one) || /^[xy]$/.test(one.text))
  const steps = tokens.flatMap((token, at) => (isStep(token) ? [at] : []))
  const remarks = [...steps, tokens.length].flatMap((end, count) => {
    const gap = tokens.slice(steps[count - 1] ?? 0, end)
    const words = gap.filter(isWord)
    const step = tokens[steps[count - 1] ?? end]
    if (words.length === 0 || (step && isMisspelt(words[0], step))) return []
    const isAside = isBracketed(gap) || words.some(({ text }) => text === '!' || JUMP.test(text))
    return isAside || (step && end === tokens.length && isProse(words)) ? words : []
  })
  const dropped = new Set(remarks)
  return tokens.filter((token) => !dropped.has(token))
}

function isProse(words: readonly Token[]): boolean {
  return words.length > 1 || KNOWN_WORD.test(words[0].text)
}

function isBracketed(tokens: readonly Token[]): boolean {
  const [from, to] = [tokens.findIndex(isWord), tokens.findLastIndex(isWord)]
  return tokens[from - 1]?.text === '(' && tokens[to + 1]?.text === ')'
}

/** Whether a word may have been meant as another step like the one beside it. */
export function isMisspelt({ text }: Token, beside: Token): boolean {
  return beside.kind === 'moves' ? resemblesMoves(text) : /\d|^(O|l|NaN|nan|undefined)$/.test(text)
}

function labelOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(' ')
}

function topicOf(label: string): Topic {
  return TOPICS.find(([, pattern]) => pattern.test(label))?.[0] ?? 'unknown'
}
