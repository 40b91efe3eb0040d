// Decides which numbers of a path belong together.

import { MazeError } from '../maze/error.ts'
import type { Point } from '../maze/geometry.ts'
import { counted } from '../words.ts'
import { axisNamed, isAxis, type Token } from './text/tokens.ts'
import type { Written } from './written.ts'

/** What stands before a number, from the weakest separator to the strongest. */
const Gap = { Space: 0, Comma: 1, Separator: 2, Line: 3, Bracket: 4 } as const

interface Numeral {
  readonly token: Token
  readonly value: number
  readonly gap: number
}

/** The plainest spelling first. `header` is the line above, which may name a table's columns. */
export function readCells(tokens: readonly Token[], header: string): Written[] {
  if (tokens.some(isAxis)) return [{ form: 'pairs', points: namedPoints(tokens) }]
  const numerals = numeralsOf(tokens)
  const indices = numerals.map(({ value }) => value)
  const link = tokens[0].text === '{' ? tokens.findIndex(isLink) : -1
  if (link >= 0) return [dictionary(tokens, indices, numeralsOf(tokens.slice(0, link)).length)]
  const points = tablePoints(numerals, header) ?? inOrderOf(header, groupedPoints(numerals))
  const lines = new Set(tokens.map(({ line }) => line)).size
  if (points) return [{ form: 'pairs', points: withoutOverlaps(points, lines) }]
  if (indices.length % 2 === 1) return [{ form: 'indices', indices }]
  const spellings: Written[] = [
    { form: 'indices', indices },
    { form: 'pairs', points: inTwos(indices) },
  ]
  const [first, second] = tokens
  const isOnePair = indices.length === 2 && (first.text === '(' || second.kind === 'open')
  return isOnePair ? spellings.reverse() : spellings
}

function inTwos(numbers: readonly number[]): Point[] {
  return numbers.flatMap((x, at): Point[] => (at % 2 === 0 ? [[x, numbers[at + 1]]] : []))
}

function isLink({ text }: Token): boolean {
  return text === ':' || text === '=' || text === '=>'
}

/** `{(1, 0): (0, 0), …}`, where a cell is `size` numbers. */
function dictionary(tokens: readonly Token[], numbers: number[], size: number): Written {
  if (size > 2 || numbers.length !== 2 * size * tokens.filter(isLink).length)
    throw new MazeError('This dictionary does not lead from each cell to one other.', tokens[0])
  return size === 1
    ? { form: 'indices', indices: numbers, isLinks: true }
    : { form: 'pairs', points: inTwos(numbers), isLinks: true }
}

/** Steps written as `(0,0) -> (1,0)`, `(1,0) -> (2,0)` name each cell twice. */
function withoutOverlaps(points: Point[], lines: number): Point[] {
  const isRepeat = (at: number): boolean => points[at].join() === points[at - 1].join()
  // Four cells may as well be a path with a repeat, unless they stand two to a line.
  const isEdges =
    (points.length > 4 || (points.length === 4 && lines === 2)) &&
    points.length % 2 === 0 &&
    points.every((_, at) => at === 0 || isRepeat(at) === (at % 2 === 0))
  return isEdges ? points.filter((_, at) => at === 0 || at % 2 === 1) : points
}

function namedPoints(tokens: readonly Token[]): Point[] {
  const fields = tokens.filter(isAxis)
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
  const isEmptyAt = (at: number): boolean =>
    tokens[at]?.kind === 'open' && tokens[at + 1]?.kind === 'close'
  let gap: number = Gap.Space
  for (const [at, token] of tokens.entries()) {
    // What is left of a remark in brackets parts nothing.
    if (isEmptyAt(at) || isEmptyAt(at - 1)) continue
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

/** A label such as `Path (row, col):` says which number comes first. */
function inOrderOf(label: string, points: Point[] | undefined): Point[] | undefined {
  return /\b(row col(umn)?|r c|y x)$/.test(label) ? points?.map(([y, x]) => [x, y]) : points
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
    // A third number that counts the steps may come first or last.
    const counter = [0, 2].find((column) =>
      groups.every(
        (group, at) =>
          group.length === 3 &&
          groups[0][column].value <= 1 &&
          group[column].value === groups[0][column].value + at,
      ),
    )
    if (counter === 0) return groups.map(([, x, y]) => [x.value, y.value])
    if (counter === 2) return groups.map(([x, y]) => [x.value, y.value])
    const odd = groups.filter((group) => group.length !== 2)
    if (odd.length === 0) return groups.map(([x, y]) => [x.value, y.value])
    if (odd.length * 2 < groups.length) {
      const reason = `This cell has ${counted(odd[0].length, 'number')}, but the others have 2.`
      throw new MazeError(reason, odd[0][0].token)
    }
  }
  return undefined
}
