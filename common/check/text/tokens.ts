import type { Line } from '../../formats/input/source.ts'
import type { Place } from '../../maze/error.ts'
import { movesSpelt, spellsMoves } from './moves.ts'

export type Axis = 'x' | 'y'

type Meaning =
  | { readonly kind: 'number'; readonly value: number }
  /** `x=3`, `row 3`. The axis is null for any other name, such as `"id": 3`. */
  | { readonly kind: 'field'; readonly value: number; readonly axis: Axis | null }
  /** An arrow is a move among moves, and a separator among cells. */
  | { readonly kind: 'moves' | 'arrow' | 'word' | 'open' | 'close' | 'comma' | 'separator' }

export type Token = Meaning & Required<Place> & { readonly text: string }

const COMPASS = '(?:right|down|left|up|east|south|west|north)'

const TOKEN = new RegExp(
  [
    String.raw`["']?(?!path|route)(?<name>[a-z_]{1,40}(?=["']? *[:=])|(?:row|col|column|x|y)(?= ))["']? *[:=]? *(?<field>-?\d{1,15})(?:\.0+)?(?!\.?\d)`,
    String.raw`np\.\w+\((?<numpy>\d+)\)`,
    // An enum's member: `Direction.UP`, `DIR_UP`, `MoveUp`, `<Move.UP: 1>`.
    String.raw`(?:<\w{1,40}\.|(?!${COMPASS}[._])[a-z]\w{1,40}(?:\.|::|_)|move|go)(?<member>${COMPASS}|[rdluneswa])\b(?:: [^>]{1,20}>)?`,
    // The name of a class, as in `Point(1, 2)`, or of a record's cell, as in `pos=(1, 2)`.
    String.raw`(?<prefix>[a-z][\w.]{2,40}(?=[([{])|(?<=[({,] ?["']?)\w*[a-z](?=["']? ?[:=] ?[([]))`,
    String.raw`(?<number>(?:(?<![\d)\]-])-)?\d+(?:\.\d+(?:e[-+]\d+)?|e\+\d+)?)`,
    // English that happens to spell moves.
    String.raw`(?<english>(?:a|as|was|we|see|seen|new)(?= \p{L}{3})|(?<=(?:path|route|solution) )was\b|a\*)`,
    String.raw`\p{L}+`,
    String.raw`(?<separator>=(?=-\d)|[-=–—]+>*|<-+|[;|/⇒⟶➔]|\.{2,}|…)`,
    String.raw`[^\s"'‘’“”\x60]`,
  ].join('|'),
  'giu',
)

export function axisNamed(name: string): Axis | null {
  return /^(x|c|col|column)$/i.test(name) ? 'x' : /^(y|r|row)$/i.test(name) ? 'y' : null
}

/** The tokens of a line from the offset `from` on. */
export function tokenise({ text, line }: Line, from = 0): Token[] {
  const tokens: Token[] = []
  for (const { 0: whole, index, groups = {} } of text.slice(from).matchAll(TOKEN)) {
    const word = groups.member ?? whole
    const meaning = meaningOf(word, groups)
    if (meaning) tokens.push({ text: word, line, column: from + index + 1, ...meaning })
  }
  return tokens
}

function meaningOf(text: string, groups: Record<string, string>): Meaning | null {
  const { name, field, numpy, prefix, number = numpy, english, separator } = groups
  if (Number.isSafeInteger(Number(number))) return { kind: 'number', value: Number(number) }
  if (field) return { kind: 'field', value: Number(field), axis: axisNamed(name) }
  if (separator) return { kind: 'separator' }
  if ('([{'.includes(text)) return { kind: 'open' }
  if (')]}'.includes(text)) return { kind: 'close' }
  if (',.:'.includes(text)) return { kind: 'comma' }
  if ('→↓←↑>v<^'.includes(text)) return { kind: 'arrow' }
  if (!english && spellsMoves(text)) return { kind: 'moves' }
  return prefix ? null : { kind: 'word' }
}

export function isStep({ kind }: Token): boolean {
  return kind === 'number' || kind === 'field' || kind === 'moves' || kind === 'arrow'
}

export function isWord({ kind }: Token): boolean {
  return kind === 'word'
}

export function isAxis(token: Token): token is Token & { value: number; axis: Axis } {
  return token.kind === 'field' && token.axis !== null
}

/** By how much a token deepens the brackets. */
export function nesting({ kind }: Token): number {
  return Number(kind === 'open') - Number(kind === 'close')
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
