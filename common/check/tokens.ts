import type { Line } from '../formats/input/source.ts'
import type { Direction } from '../maze/direction.ts'
import type { Place } from '../maze/error.ts'

export type Axis = 'x' | 'y'

type Meaning =
  | { readonly kind: 'number'; readonly value: number }
  /** `x=3`, `"row": 3`. The axis is null for any other name, such as `"step": 3`. */
  | { readonly kind: 'field'; readonly value: number; readonly axis: Axis | null }
  /** An arrow is a move among moves, and a separator among cells. */
  | { readonly kind: 'moves' | 'arrow'; readonly moves: readonly Direction[] }
  | { readonly kind: 'open' | 'close' | 'comma' | 'separator' | 'unknown' }

export type Token = Meaning & Required<Place> & { readonly text: string }

const FIGURE = '(?:steps|moves|length|cost|distance)'

const TOKEN = new RegExp(
  [
    // A figure beside the path: `(4 steps)`, `(length 4)`, `cost: 4`, `cost 4`, and NumPy's `dtype=int64`.
    String.raw`(?<aside>\((?:\d+ ${FIGURE}|${FIGURE}:? \d+)\)|${FIGURE} *[:=] *\d+|(?:length|cost|distance) \d+(?!\.?\d)|dtype=\w+)`,
    String.raw`["']?(?<name>[a-z_]{1,40})["']? *[:=] *(?<field>-?\d{1,15})(?:\.0+)?(?![.\d])`,
    String.raw`np\.\w+\((?<numpy>\d+)\)`,
    // The name of a class, as in `Point(1, 2)`, or of an enum, as in `Direction.UP`.
    String.raw`(?<prefix>[a-z][\w.]{2,40}(?=[([{])|[a-z]\w{2,40}(?:\.|::)(?=[a-z]))`,
    String.raw`(?<number>(?:(?<![\d)\]-])-)?\d+(?:\.\d+(?:e[-+]\d+)?|e\+\d+)?)`,
    String.raw`(?<word>\p{L}+)`,
    String.raw`(?<separator>[-=–—]+>*|<-+|[;|/⇒⟶➔]|\.{2,}|…)`,
    String.raw`[^\s"'‘’“”\x60]`,
  ].join('|'),
  'giu',
)

const AXES = new Map<string, Axis>([
  ...['x', 'c', 'col', 'column'].map((name) => [name, 'x'] as const),
  ...['y', 'r', 'row'].map((name) => [name, 'y'] as const),
])
const WORDS = spellings('right east', 'down south', 'left west', 'up north')
const ARROWS = spellings('→ >', '↓ v', '← <', '↑ ^')
const ALPHABETS = [
  spellings('r', 'd', 'l', 'u'),
  spellings('e', 's', 'w', 'n'),
  spellings('>', 'v', '<', '^'),
]
/** Words that programs put between steps, and that change nothing. */
const FILLER = /^(start|goal|end|jump|teleport|then|to|and|go|move)$/i

function spellings(right: string, down: string, left: string, up: string): Map<string, Direction> {
  const entries = Object.entries({ right, down, left, up }) as [Direction, string][]
  return new Map(
    entries.flatMap(([move, all]) => all.split(' ').map((one) => [one, move] as const)),
  )
}

export function axisNamed(name: string): Axis | null {
  return AXES.get(name.toLowerCase()) ?? null
}

/** The tokens of a line from the offset `from` on. */
export function tokenise({ text, line }: Line, from: number): Token[] {
  const tokens: Token[] = []
  for (const match of text.slice(from).matchAll(TOKEN)) {
    const meaning = meaningOf(match[0], match.groups ?? {})
    if (meaning) tokens.push({ text: match[0], line, column: from + match.index + 1, ...meaning })
  }
  return tokens
}

function meaningOf(text: string, groups: Record<string, string>): Meaning | null {
  const { aside, name, field, numpy, prefix, number = numpy, separator } = groups
  if (Number.isSafeInteger(Number(number))) return { kind: 'number', value: Number(number) }
  if (field) return { kind: 'field', value: Number(field), axis: axisNamed(name) }
  if (separator) return { kind: 'separator' }
  if ('([{'.includes(text)) return { kind: 'open' }
  if (')]}'.includes(text)) return { kind: 'close' }
  if (',.:'.includes(text)) return { kind: 'comma' }
  const arrow = ARROWS.get(text)
  if (arrow) return { kind: 'arrow', moves: [arrow] }
  const moves = movesSpelt(text)
  if (moves) return { kind: 'moves', moves }
  return aside || prefix || FILLER.test(text) ? null : { kind: 'unknown' }
}

function movesSpelt(text: string): Direction[] | undefined {
  const lower = text.toLowerCase()
  const word = WORDS.get(lower)
  if (word) return [word]
  // Mixed case marks a word, such as "We", whose letters only happen to be directions.
  if (text !== lower && text !== text.toUpperCase()) return undefined
  return ALPHABETS.map((alphabet) => [...lower].map((letter) => alphabet.get(letter))).find(
    (moves): moves is Direction[] => !moves.includes(undefined),
  )
}

/** The token that marks a line as prose: it comes first, or after a number as in `6 steps`. */
export function proseIn(tokens: readonly Token[]): Token | undefined {
  const at = tokens.findIndex(isContent)
  const [first, second] = tokens.slice(at, at + 2)
  if (first?.kind === 'unknown') return first
  const wordy =
    first?.kind !== 'open' && second?.kind === 'unknown' && /^\p{L}{3}/u.test(second.text)
  return wordy ? second : undefined
}

export function isContent({ kind }: Token): boolean {
  return kind !== 'comma' && kind !== 'separator'
}

/** Roughly how many cells or moves the tokens list. */
export function countSteps(tokens: readonly Token[]): number {
  let [brackets, items] = [0, 0]
  for (const token of tokens) {
    if (token.kind === 'close') brackets++
    else if ('moves' in token) items += token.kind === 'moves' ? token.moves.length : 0
    else if ('value' in token) items++
  }
  return brackets > 1 ? brackets : items || tokens.filter(({ kind }) => kind === 'arrow').length
}
