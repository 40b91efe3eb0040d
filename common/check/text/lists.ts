// Joins phrases into lists, and tells by their labels which is the path and which the log.

import { isMisspelt, type Phrase, type Topic } from './phrases.ts'
import { countSteps, isAxis, isStep, isWord, nesting, type Token } from './tokens.ts'

/** Lines of steps that follow one another. */
export interface List {
  /** The words before its first step, or else those of the line above. */
  readonly label: string
  readonly topic: Topic
  readonly phrases: Phrase[]
  readonly tokens: Token[]
}

/**
 * How strongly a list claims to be the path. A bare number, a short sentence or a dictionary is
 * `Doubtful`. Programs print their answer after all else, so a last line with no label is `Closing`.
 */
export const Claim = {
  None: 0,
  Doubtful: 1,
  Unlabelled: 2,
  Closing: 3,
  Labelled: 4,
  Final: 5,
} as const

const NAMES_FINAL = /\b(final|shortest|best|optimal)\b/

export interface Lists {
  /** Those that may be the path: the strongest claim first, and then the last `Final` or the longest. */
  readonly paths: readonly (List & { readonly claim: number })[]
  readonly log: List | undefined
}

/** In tokens. `Goal reached via (0,0) (1,0) (2,0) (2,1)` is a list of its own. */
const LONGEST_EVENT = 15
/** Its number, x, y and cost. */
const MOST_IN_A_STEP = 4

export function findLists(phrases: readonly Phrase[]): Lists {
  // `Path: []` is a list too.
  const lists = join(phrases).filter(({ topic, tokens }) => topic === 'path' || tokens.some(isStep))
  // Alone, `Visit: (0, 0)` lines tell of a walk and not of a search.
  const [first] = lists
  const isAlone = first?.phrases.length === phrases.length
  if (isAlone && first.topic === 'log' && !/ed\b/.test(first.label))
    return { paths: [{ ...first, claim: Claim.Unlabelled }], log: undefined }
  const candidates = lists.filter((list) => claimOf(list) > Claim.None)
  const last = candidates.findLast((list) => claimOf(list) > Claim.Doubtful)
  const [earliest, latest] = [candidates.toReversed(), candidates].map(
    (all) => new Map(all.map((list) => [list.label, list])),
  )
  const claimAmongAll = (list: List): number => {
    const claim = claimOf(list)
    if (claim === Claim.Unlabelled) return list === last && isBareLine(list) ? Claim.Closing : claim
    if (claim !== Claim.Labelled || earliest.get(list.label) === latest.get(list.label))
      return claim
    // `path: […]` at each turn of the search only shows its progress.
    return list === latest.get(list.label) ? Claim.Unlabelled : Claim.Doubtful
  }
  const paths = candidates
    .map((list) => ({ ...list, claim: claimAmongAll(list) }))
    .sort((a, b) => b.claim - a.claim || precedenceOf(b) - precedenceOf(a))
  return { paths, log: longestLog(lists.filter(({ topic }) => topic === 'log')) }
}

function precedenceOf({ claim, phrases, tokens }: Lists['paths'][number]): number {
  return claim === Claim.Final ? phrases[0].line : tokens.length
}

function join(phrases: readonly Phrase[]): List[] {
  const lists: List[] = []
  /** The headings and remarks since the last line of a list. */
  let between: Phrase[] = []
  for (const [at, phrase] of phrases.entries()) {
    const [list, next] = [lists.at(-1), phrases[at + 1]]
    const isRepeat = phrase.label === list?.phrases[0].label
    const isEvent = phrase.topic === 'event' && phrase.tokens.length <= LONGEST_EVENT && !isRepeat
    const isLoneSentence = phrase.kind === 'sentence' && !isRepeat && phrase.label !== next?.label
    if (list && isEvent) {
      if (addsCell(list, phrase, next)) add(list, phrase, between.splice(0))
    } else if (phrase.kind === 'words' || (isLoneSentence && phrase.topic === 'unknown')) {
      between.push(phrase)
    } else if (list && continues(list, phrase, between)) {
      add(list, phrase, between.splice(0))
    } else {
      list?.tokens.push(...misspeltStep(between[0], list))
      lists.push(begin(phrase, between.at(-1)))
      between = []
    }
  }
  const last = lists.at(-1)
  last?.tokens.push(...misspeltStep(between[0], last))
  return lists
}

function begin(phrase: Phrase, above?: Phrase): List {
  const labelled = phrase.label || !above ? phrase : above
  const topic = labelled === phrase || isHeading(labelled) ? labelled.topic : 'unknown'
  const list = { label: labelled.label, topic, phrases: [phrase], tokens: [...phrase.tokens] }
  // Above a label, a lone word is a title.
  if (!phrase.label || above?.words.length !== 1) list.tokens.push(...misspeltStep(above, list))
  return list
}

/** A remark in the midst of a list must not be skipped if it may be a step. */
function add(list: List, phrase: Phrase, remarks: readonly Phrase[]): void {
  for (const remark of remarks) {
    if (remark.kind === 'sentence' || remark.words.length === 1) list.tokens.push(remark.words[0])
    else list.tokens.push(...misspeltStep(remark, list))
  }
  list.phrases.push(phrase)
  for (const token of phrase.tokens) list.tokens.push(token)
}

/** The last word of a line that is written as the list's moves are: `rihgt`, `Moving rihgt`. */
function misspeltStep(remark: Phrase | undefined, { phrases, tokens }: List): Token[] {
  const [word, step] = [remark?.words.at(-1), tokens.find(isStep)]
  if (!remark || !word || step?.kind !== 'moves' || !isMisspelt(word, step)) return []
  return remark.words.length === 1 || remark.label.startsWith(`${phrases[0].label} `) ? [word] : []
}

/** `12 cells explored` is about the line itself, and not about the next. */
function isHeading({ kind, text, topic }: Phrase): boolean {
  if (kind !== 'words') return false
  return /:\s*$/.test(text) || topic === 'path' || (topic === 'log' && !/\d/.test(text))
}

/** A label is repeated on every line of a list, or else is given once. */
function continues(list: List, phrase: Phrase, between: readonly Phrase[]): boolean {
  const [first] = list.phrases
  if (phrase.kind === 'nested') return true
  if (isWhole(first) || (isWhole(phrase) && list.tokens.length > 0)) return false
  if (phrase.label) return phrase.label === first.label
  if (between.some(isHeading) || first.kind === 'sentence' || list.topic === 'figure') return false
  if (first.label && list.phrases[1]?.label) return false
  if (first.label) return list.topic === 'path' || (mayBePath(list) && !isOneNumber(list))
  // Under a heading, an empty line ends what is not the path.
  return mayBePath(list) || phrase.line === lastOf(list).line + 1
}

/** Whether `Teleported to (1,8)` is the only mention of its cell, in a path of one cell a line. */
function addsCell(list: List, event: Phrase, next?: Phrase): boolean {
  const [before, own, after] = [lastOf(list), event, next].map((phrase) =>
    (phrase?.tokens ?? []).flatMap((token) => ('value' in token ? [token.value] : [])),
  )
  const isNew = [before, after].every((other) => other.join() !== own.join())
  return own.length > 0 && own.length === before.length && isNew && mayBePath(list)
}

/** A list or dictionary in one pair of brackets, with more in it than the record of one step has. */
function isWhole({ tokens }: Phrase): boolean {
  const isLong = tokens.filter(isStep).length > MOST_IN_A_STEP || tokens[1]?.kind === 'open'
  if (!/^[[{]$/.test(tokens[0]?.text) || !isLong) return false
  let depth = 0
  const end = tokens.findIndex((token) => {
    depth += nesting(token)
    return depth === 0
  })
  return end === tokens.length - 1 && !tokens.some(isAxis)
}

function lastOf({ phrases }: List): Phrase {
  return phrases[phrases.length - 1]
}

function mayBePath({ topic }: List): boolean {
  return topic === 'path' || topic === 'event' || topic === 'unknown'
}

function isOneNumber({ tokens }: List): boolean {
  const first = tokens.find(isStep)
  return first !== undefined && 'value' in first && first === tokens.findLast(isStep)
}

function isBareLine({ phrases: [first, second], tokens }: List): boolean {
  return !second && !first.label && countSteps(tokens) > 2
}

function claimOf(list: List): number {
  const [{ kind, label }, second] = list.phrases
  if (!mayBePath(list)) return Claim.None
  // `Nodes: 40`, or a bare `-1`.
  if (isOneNumber(list) && list.tokens[0].text !== '[') return label ? Claim.None : Claim.Doubtful
  if (kind === 'sentence' && !second) return list.topic === 'path' ? Claim.Doubtful : Claim.None
  if (list.topic === 'path') return NAMES_FINAL.test(list.label) ? Claim.Final : Claim.Labelled
  return list.tokens[0].text === '{' && !list.tokens.some(isAxis)
    ? Claim.Doubtful
    : Claim.Unlabelled
}

/** Other lines may come between those of a log, so all with one label are joined. */
function longestLog(logs: readonly List[]): List | undefined {
  const joined = new Map<string, List>()
  for (const list of logs) {
    const log = joined.get(list.label) ?? { ...list, tokens: [] }
    joined.set(list.label, log)
    for (const { tokens } of list.phrases) {
      // In `Visiting (1,2) from (1,1)` only the first cell is visited.
      const end = tokens.findIndex(isWord)
      for (const token of end < 0 ? tokens : tokens.slice(0, end)) log.tokens.push(token)
    }
  }
  return [...joined.values()]
    .filter((log) => !isOneNumber(log))
    .sort((a, b) => b.tokens.length - a.tokens.length)[0]
}
