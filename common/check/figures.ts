// Many programs print a bare length beside their path. It is neither a cell nor a move's count.

import type { Maze } from '../maze/maze.ts'
import type { WrittenCells } from './cells.ts'
import { countSteps, isContent, type Token } from './tokens.ts'

export function withoutFigures(tokens: readonly Token[]): readonly Token[] {
  return withoutFigureBeside(withoutFootnote(withoutFigureLines(tokens)))
}

/** Numbers alone on the first or last lines, around a path that is not written that way. */
function withoutFigureLines(tokens: readonly Token[]): readonly Token[] {
  const isAlone = ({ kind, line }: Token, at: number): boolean =>
    kind === 'number' && tokens[at - 1]?.line !== line && tokens[at + 1]?.line !== line
  const from = tokens.findIndex((token, at) => !isAlone(token, at))
  const to = tokens.findLastIndex((token, at) => !isAlone(token, at)) + 1
  if (from < 0 || tokens.some((token, at) => at > from && at < to && isAlone(token, at)))
    return tokens
  const path = tokens.slice(from, to)
  const lines = new Set(path.map(({ line }) => line)).size
  const last = tokens[to]
  const countsLines = last && 'value' in last && isLengthOf(lines, last.value)
  // A list that is wrapped over several lines may well leave one cell for the last.
  const mayBeCell =
    lines > 1 &&
    path.every((token) => token.kind !== 'close' && token.kind !== 'moves') &&
    !(countsLines && countSteps(path) === 2 * lines)
  return mayBeCell ? tokens.slice(from) : path
}

/** `8 4 5 (2)`. */
function withoutFootnote(tokens: readonly Token[]): readonly Token[] {
  const [path, end] = [tokens.slice(0, -3), tokens.slice(-3)]
  const isFootnote = isBracketed(end) && end[1].kind === 'number' && countSteps(path) > 2
  // In `R2 D1 R(1)` or `[8][4][5]` it is part of the path.
  const isApart = isFootnote && !touch(path[path.length - 1], end[0])
  return isApart && !path.some(({ text }) => text === end[0].text) ? path : tokens
}

/** `6 URRDRD`, `[8, 4, 5] 2`, or a function's result printed whole: `(2, [8, 4, 5])`. */
function withoutFigureBeside(tokens: readonly Token[]): readonly Token[] {
  const content = tokens.filter(isContent)
  const parts = isBracketed(content) ? content.slice(1, -1) : content
  for (const figure of [parts.at(0), parts.at(-1)]) {
    if (figure?.kind !== 'number') continue
    const path = parts.filter((token) => token !== figure)
    if ((isBracketed(path) || areMovesBeside(figure, path)) && countSteps(path) > 2)
      return tokens.slice(tokens.indexOf(path[0]), tokens.indexOf(path[path.length - 1]) + 1)
  }
  return tokens
}

/** A count touches a word of several moves, and seldom equals the number of all the moves. */
function areMovesBeside(figure: Token & { value: number }, path: readonly Token[]): boolean {
  return (
    path.every(
      (token) => token.kind === 'moves' && !touch(figure, token) && !touch(token, figure),
    ) &&
    (path.length === 1 || isLengthOf(countSteps(path) + 1, figure.value))
  )
}

/** Whether one pair of brackets holds them all. */
function isBracketed(tokens: readonly Token[]): boolean {
  let depth = 0
  const end = tokens.findIndex(({ kind }) => {
    depth += Number(kind === 'open') - Number(kind === 'close')
    return depth === 0
  })
  return end > 0 && end === tokens.length - 1
}

function touch(left: Token, right: Token): boolean {
  return left.line === right.line && left.column + left.text.length === right.column
}

/** A program counts either cells or steps. */
function isLengthOf(cells: number, figure: number): boolean {
  return figure === cells || figure === cells - 1
}

/** In a column of indices, only the maze can tell a length from a cell. */
export function lengthInColumn(
  { start, goals }: Maze,
  written: WrittenCells,
): { length: number; rest: WrittenCells } | undefined {
  if (written.form !== 'numbers' || !written.isColumn) return undefined
  const { numbers } = written
  const isWhole = (path: readonly number[]): boolean =>
    path[0] === start && goals.includes(path[path.length - 1])
  if (isWhole(numbers)) return undefined
  return [
    { length: numbers[0], rest: { ...written, numbers: numbers.slice(1) } },
    { length: numbers[numbers.length - 1], rest: { ...written, numbers: numbers.slice(0, -1) } },
  ].find(({ length, rest }) => isWhole(rest.numbers) && isLengthOf(rest.numbers.length, length))
}
