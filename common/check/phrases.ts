// Parts one line of output into its label, its steps and its remarks.

import type { Line } from '../formats/input/source.ts'
import { movesSpelt, resemblesMoves } from './moves.ts'
import { axisNamed, isAxis, isStep, type Token, tokenise } from './tokens.ts'

export interface Phrase extends Line {
  /** Whether a bracket from an earlier line is still open. */
  readonly isNested: boolean
  /** The words before the steps, in lower case. */
  readonly label: string
  /** The steps and their punctuation. A word that is left among them is an error. */
  readonly tokens: readonly Token[]
  /** Its words, if it is a sentence. Any steps in that may be no part of a path. */
  readonly prose: readonly Token[]
}

export const NAMES_PATH = /\b(path|route|solution|moves|directions|cells by index)\b/i
export const NAMES_JUMP = /\b(tele?port|jump|portal|warp)/i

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
/** A row of a table, even a damaged one such as `NaN,2` or `#REF!,2`, which must not be skipped. */
const ROW = /^[^,;\s]{1,20}[,;]\d+$/
const COMMENT = /^\s*(#|\/\/)/
/** Words that programs put between steps, and that change nothing. */
const FILLER = /^(start|goal|end|exit|finish|finished|done|then|to|and|go|move|jump|teleport)$/i
/** What may stand alone after the last step. Any other lone word may be a misspelt one. */
const LAST_WORD =
  /^(reached|arrived|found|solved|success|target|destination|out|stop|ok|null|none|optimal|expanded|explored|visited|total|in|with|of|is|at|after|takes|took|[GT]|\p{So})$/iu
/** One or two cells in a sentence are more often the start and the goal than a path. */
const FEWEST_STEPS = 3

export function phraseOf(written: Line, isNested: boolean): Phrase {
  const line = { ...written, isNested }
  const blank = (found: string): string => ' '.repeat(found.length)
  const isRow = ROW.test(line.text)
  if (!isRow && COMMENT.test(line.text)) return { ...line, label: '', tokens: [], prose: [] }
  const bare = line.text.replace(ASIDE, blank)
  const text = isNested ? bare : bare.replace(ORDINAL, blank)
  const heading = isNested ? '' : headingOf(text)
  const all = tokenise({ ...line, text }, heading.length).filter(({ text }) => !FILLER.test(text))
  const first = all.findIndex(isStep)
  const lead = all.slice(0, first < 0 ? undefined : first).filter(isWord)
  const isDamaged = first >= 0 && lead.length > 0 && isMisspelt(lead[lead.length - 1], all[first])
  if (isNested || isRow || isDamaged) {
    return { ...line, label: wordsOf(heading), tokens: withoutRemarks(all, isRow), prose: [] }
  }
  const opening = lead.map((word) => word.text).join(' ')
  // After a colon, a lone word stands where a step should.
  const isOpening = !heading || lead.length > 1 || NAMES_PATH.test(opening)
  const tokens = withoutRemarks(
    isOpening ? all.filter((token, at) => !isWord(token) || (first >= 0 && at > first)) : all,
  )
  const [step, next] = all.slice(first, first + 2)
  const countsThings =
    step?.kind === 'number' && /^\p{L}{3}/u.test(next?.text ?? '') && isWord(next)
  const isSentence = (lead.length > 0 || countsThings) && countSteps(all) < FEWEST_STEPS
  return {
    ...line,
    label: wordsOf(`${heading} ${opening}`),
    tokens: first < 0 && isSentence ? [] : tokens,
    prose: isSentence ? all.filter(isWord) : [],
  }
}

function headingOf(text: string): string {
  const [whole = '', label = ''] = LABEL.exec(text) ?? []
  const followsPath = countSteps(tokenise({ text: label, line: 0 })) >= FEWEST_STEPS
  return axisNamed(label.trim()) || (followsPath && !NAMES_PATH.test(label)) ? '' : whole
}

function wordsOf(label: string): string {
  return (label.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(' ')
}

/** Drops each run of words that is a remark. Where there is doubt, the words stay. */
function withoutRemarks(tokens: readonly Token[], isRow = false): readonly Token[] {
  if (isRow || !tokens.some(isWord)) return tokens
  // Where x and y are named, nothing else can be taken for them.
  if (tokens.some(isAxis)) return tokens.filter((one) => !isWord(one) || /^[xy]$/.test(one.text))
  const steps = tokens.flatMap((token, at) => (isStep(token) ? [at] : []))
  const dropped = new Set<Token>()
  for (const [count, end] of [...steps, tokens.length].entries()) {
    const between = tokens.slice(steps[count - 1] ?? 0, end)
    const words = between.filter(isWord)
    const step = tokens[steps[count - 1] ?? end]
    if (words.length === 0 || (step && isMisspelt(words[0], step))) continue
    const left = steps.slice(count, count + FEWEST_STEPS).map((at) => tokens[at])
    const mayClose = words.length > 1 || LAST_WORD.test(words[0].text)
    const onlyFiguresFollow =
      count >= FEWEST_STEPS && left.length < FEWEST_STEPS && left.every((one) => 'value' in one)
    const isAside = isExclaimed(words) || isBracketed(between)
    const closes = step && mayClose && (left.length === 0 || (onlyFiguresFollow && !isAside))
    if (isAside || closes) for (const word of words) dropped.add(word)
    if (!closes) continue
    for (const token of tokens.slice(end)) if (isStep(token) || isWord(token)) dropped.add(token)
    break
  }
  return tokens.filter((token) => !dropped.has(token))
}

/** `Teleported!`, `via the portal`, `Found it!`. */
export function isExclaimed(words: readonly Token[]): boolean {
  return words.some(({ text }) => text === '!' || NAMES_JUMP.test(text))
}

function isBracketed(tokens: readonly Token[]): boolean {
  const [from, to] = [tokens.findIndex(isWord), tokens.findLastIndex(isWord)]
  return tokens[from - 1]?.text === '(' && tokens[to + 1]?.text === ')'
}

/** Whether a word may have been meant as another step like the one beside it. */
export function isMisspelt({ text }: Token, beside: Token): boolean {
  return beside.kind === 'moves' ? resemblesMoves(text) : /\d|^(O|l|NaN|nan|undefined)$/.test(text)
}

export function isWord({ kind }: Token): boolean {
  return kind === 'word'
}

/** Roughly how many cells or moves the tokens list. */
export function countSteps(tokens: readonly Token[]): number {
  let [pairs, items, arrows] = [0, 0, 0]
  for (const [at, token] of tokens.entries()) {
    if (token.kind === 'moves') items += movesSpelt(token.text)?.length ?? token.text.length
    else if (token.kind === 'arrow') arrows++
    else if ('value' in token) items += isAxis(token) ? 0.5 : 1
    else if (token.kind === 'close' && tokens[at - 4]?.kind === 'open') pairs++
  }
  return items - pairs || arrows
}
