// Decides which numbers of a path belong together.

import { MazeError } from '../maze/error.ts'
import type { Point } from '../maze/geometry.ts'
import { counted } from '../words.ts'
import { axisNamed, type Token } from './tokens.ts'

export type WrittenCells =
  | { readonly form: 'pairs'; readonly points: readonly Point[] }
  /** Indices, or perhaps pairs with nothing to mark them off. */
  | { readonly form: 'numbers'; readonly numbers: readonly number[]; readonly isColumn: boolean }

/** What stands before a number, from the weakest separator to the strongest. */
const Gap = { Space: 0, Comma: 1, Separator: 2, Line: 3, Bracket: 4 } as const

interface Numeral {
  readonly token: Token
  readonly value: number
  readonly gap: number
}

/** `header` is the line above the path, which may name its columns. */
export function readCells(tokens: readonly Token[], header: string): WrittenCells {
  if (tokens.some((token) => token.kind === 'field' && token.axis)) {
    return { form: 'pairs', points: namedPoints(tokens) }
  }
  const numerals = numeralsOf(tokens)
  const points = tablePoints(numerals, header) ?? groupedPoints(numerals)
  if (points) return { form: 'pairs', points }
  const isColumn = tokens.every(({ line }, at) => line !== tokens[at - 1]?.line)
  return { form: 'numbers', numbers: numerals.map((n) => n.value), isColumn }
}

function namedPoints(tokens: readonly Token[]): Point[] {
  const fields = tokens.flatMap((token) => (token.kind === 'field' && token.axis ? [token] : []))
  const points: Point[] = []
  for (let at = 0; at < fields.length; at += 2) {
    const [a, b] = [fields[at], fields[at + 1]]
    if (!b || a.axis === b.axis)
      throw new MazeError(`This cell has no ${a.axis === 'x' ? 'y' : 'x'}.`, a)
    points.push(a.axis === 'x' ? [a.value, b.value] : [b.value, a.value])
  }
  return points
}

function numeralsOf(tokens: readonly Token[]): Numeral[] {
  const numerals: Numeral[] = []
  let gap: number = Gap.Space
  for (const token of tokens) {
    if (token.kind === 'number' || token.kind === 'field') {
      if (token.line !== numerals.at(-1)?.token.line) gap = Math.max(gap, Gap.Line)
      numerals.push({ token, value: token.value, gap })
      gap = Gap.Space
    } else if (token.kind === 'close') gap = Gap.Bracket
    else gap = Math.max(gap, token.kind === 'comma' ? Gap.Comma : Gap.Separator)
  }
  return numerals
}

function split(numerals: readonly Numeral[], parts: (gap: number) => boolean): Numeral[][] {
  const groups: Numeral[][] = []
  for (const numeral of numerals) {
    if (groups.length === 0 || parts(numeral.gap)) groups.push([numeral])
    else groups[groups.length - 1].push(numeral)
  }
  return groups
}

/** Rows under a header such as `step,row,col`. */
function tablePoints(numerals: readonly Numeral[], header: string): Point[] | undefined {
  const axes = (header.match(/\p{L}+/gu) ?? []).map(axisNamed)
  const [x, y] = [axes.indexOf('x'), axes.indexOf('y')]
  if (x < 0 || y < 0) return undefined
  const rows = split(numerals, (gap) => gap >= Gap.Line)
  if (rows.some((row) => row.length !== axes.length)) return undefined
  return rows.map((row) => [row[x].value, row[y].value])
}

/** Tries each kind of gap, the strongest first, until one parts the numbers mostly into twos. */
function groupedPoints(numerals: readonly Numeral[]): Point[] | undefined {
  const strong = [Gap.Bracket, Gap.Line, Gap.Separator].map(
    (least) => (gap: number) => gap >= least,
  )
  // `0,0 1,0` is parted by its spaces, and `0 0, 1 0` by its commas.
  const withinCell = numerals[1]?.gap === Gap.Comma ? Gap.Comma : Gap.Space
  for (const parts of [...strong, (gap: number) => gap !== withinCell]) {
    const groups = split(numerals, parts)
    if (groups.length < 2) continue
    const first = groups[0][0].value
    if (
      first <= 1 &&
      groups.every((group, at) => group.length === 3 && group[0].value === first + at)
    ) {
      return groups.map(([, x, y]) => [x.value, y.value])
    }
    const odd = groups.filter((group) => group.length !== 2)
    if (odd.length === 0) return groups.map(([x, y]) => [x.value, y.value])
    if (odd.length * 2 < groups.length) {
      const reason = `This cell has ${counted(odd[0].length, 'number')}, but the others have 2.`
      throw new MazeError(reason, odd[0][0].token)
    }
  }
  return undefined
}
