// Proposes the ways in which a list can be a path. The maze decides between them later.

import { quote } from '../formats/input/source.ts'
import { type Direction, OFFSET } from '../maze/direction.ts'
import { MazeError } from '../maze/error.ts'
import type { Point } from '../maze/geometry.ts'
import { MAX_SIDE } from '../maze/maze.ts'
import { readCells } from './cells.ts'
import type { List } from './text/lists.ts'
import { keysSpelt, movesSpelt } from './text/moves.ts'
import { countSteps, isStep, isWord, nesting, type Token } from './text/tokens.ts'
import { NO_PATH, type Written } from './written.ts'

export const FORMS = 'Expected cells, such as (0,0) (1,0) or 0 1 5, or moves, such as RRD.'
/** Node prints only the first 100 items of an array. */
const CUT_OFF = /\.\.\. \d+ more items?/
const MAX_MOVES = 20_000_000

/** The plainest first. */
export function spellingsOf(list: List): Written[] {
  const cutOff = list.phrases.find(({ text }) => CUT_OFF.test(text))
  if (cutOff)
    throw new MazeError("console.log has left out the path's end. Print path.join(' ').", cutOff)
  const word = list.tokens.find(isWord)
  if (word) throw notAStep(word)
  checkBrackets(list.tokens)
  if (!list.tokens.some(isStep)) return [NO_PATH]
  const rows = list.phrases.map(({ tokens }) => tokens)
  if (rows.every((row) => indicesIn(row) <= 1)) return readColumn(list)
  const tokens = withoutLength(withoutFigures(rows).flat())
  const count = (kind: Token['kind']): number => tokens.filter((one) => one.kind === kind).length
  // Cells may have moves between them, as in `(0,0) right (1,0)`. Then the cells are the path.
  const isMoves = count('number') + count('field') <= count('moves')
  return isMoves ? [readMoves(tokens)] : readCells(tokens, list.label)
}

export function notAStep(word: Token): MazeError {
  return new MazeError(`${quote(word.text)} is not part of a path. ${FORMS}`, word)
}

function checkBrackets(tokens: readonly Token[]): void {
  const open: Token[] = []
  for (const token of tokens) {
    if (token.kind === 'open') open.push(token)
    if (token.kind === 'close' && !open.pop())
      throw new MazeError('This bracket closes nothing.', token)
  }
  const unclosed = open.pop()
  if (unclosed)
    throw new MazeError('This bracket is never closed. The path may be cut off.', unclosed)
}

/** How many numbers a row has, or `NaN` if it has brackets or other steps too. */
function indicesIn(row: readonly Token[]): number {
  const items = row.filter((token) => isStep(token) || nesting(token))
  return items.every(({ kind }) => kind === 'number') ? items.length : Number.NaN
}

/** With one index a line, only the maze can tell whether a number at either end is the length. */
function readColumn({ tokens, label }: List): Written[] {
  const steps = tokens.filter(isStep)
  const ends = steps.length > 1 ? [steps[0], steps[steps.length - 1]] : []
  const lengths = ends.filter((end) => isLengthOf(end, steps.length - 2))
  const shortened = lengths.flatMap((length) => {
    const note = `The number ${length.text} was read as the path's length, not as a cell.`
    const rest = tokens.filter((token) => token !== length)
    return readCells(rest, label).map((written) => ({ ...written, note }))
  })
  return [...readCells(tokens, label), ...shortened]
}

/** Programs count either the moves or the cells. */
function isLengthOf(token: Token, moves: number): boolean {
  return token.kind === 'number' && (token.value === moves || token.value === moves + 1)
}

/** Drops the lines that are one bare number, above and below the path. */
function withoutFigures(rows: readonly (readonly Token[])[]): readonly (readonly Token[])[] {
  const isPath = (row: readonly Token[]): boolean => row.length !== 1 || row[0].kind !== 'number'
  const [from, to] = [rows.findIndex(isPath), rows.findLastIndex(isPath) + 1]
  // Indices that are wrapped over several lines may well leave one for the last.
  const isWrapped = to - from > 1 && indicesIn(rows[from]) > 2
  const path = rows.slice(from, isWrapped ? undefined : to)
  return path.some((row) => row.some(isStep)) ? path : rows
}

/** Drops a number at either end that is not written as the steps are. */
function withoutLength(tokens: readonly Token[]): readonly Token[] {
  let depth = 0
  const steps = tokens.flatMap((token) => {
    depth += nesting(token)
    return isStep(token) ? [{ token, depth }] : []
  })
  const length = [steps[0], steps[steps.length - 1]].find((end) => {
    if (end.token.kind !== 'number' || steps.length === 1) return false
    const others = steps.filter((step) => step !== end)
    const rest = others.map(({ token }) => token)
    // `(2, [8, 4, 5])`, `8 4 5 (2)`.
    if (rest.some((token) => 'value' in token))
      return (
        rest.length > 2 &&
        others.every(({ depth, token }) => depth !== end.depth && token.kind !== 'moves')
      )
    // `6 URRDRD`, `R R D 3`, but not `2R D` or `2 right down right`.
    if (rest.some((move) => touch(move, end.token) || touch(end.token, move))) return false
    const moves = countSteps(rest)
    return (rest.length === 1 && moves > 1) || isLengthOf(end.token, moves)
  })
  return tokens.filter((token) => token !== length?.token)
}

function touch(left: Token, right: Token): boolean {
  return left.line === right.line && left.column + left.text.length === right.column
}

/** D, S and W are moves in two alphabets, so letters that fit both are kept both ways. */
function readMoves(tokens: readonly Token[]): Written {
  const isSpelt = (token: Token): boolean => token.kind === 'moves' && !/^v+$/i.test(token.text)
  const hasWords = tokens.some(isSpelt)
  const parts = tokens.filter((token) => isStep(token) && !(hasWords && token.kind === 'arrow'))
  const letters = parts.flatMap((part) => ('value' in part ? [] : [part.text])).join('')
  const asDiagonals = diagonalsIn(parts, tokens)
  const spelt = (): Written & { form: 'moves' } => ({
    form: 'moves',
    moves: countMoves(parts, movesSpelt),
    ...(asDiagonals && { asDiagonals }),
  })
  if (!keysSpelt(letters)) return spelt()
  const asKeys = countMoves(parts, keysSpelt)
  if (!movesSpelt(letters)) return { form: 'moves', moves: asKeys }
  return { ...spelt(), asKeys }
}

/**
 * A move for each word, if every word is one move or two at a right angle, and some are two. A hyphen
 * makes one word of two, as in `down-right`.
 */
function diagonalsIn(parts: readonly Token[], tokens: readonly Token[]): Point[] | undefined {
  const isJoined = (hyphen: Token, at: number): boolean =>
    hyphen.text === '-' &&
    at > 0 &&
    touch(tokens[at - 1], hyphen) &&
    touch(hyphen, tokens[at + 1] ?? hyphen)
  const joined = new Set(
    tokens.flatMap((token, at) => (isJoined(token, at) ? [tokens[at + 1]] : [])),
  )
  const words: Direction[][] = []
  for (const part of parts) {
    const spelt = movesSpelt(part.text)
    if (!spelt) return undefined
    words.push(joined.has(part) ? [...(words.pop() ?? []), ...spelt] : spelt)
  }
  const moves: Point[] = []
  for (const word of words) {
    const [first, second, third] = word.map((move) => OFFSET[move])
    if (!first || third || (second && !first[0] === !second[0])) return undefined
    moves.push(second ? [first[0] + second[0], first[1] + second[1]] : first)
  }
  return moves.some(([dx, dy]) => dx && dy) ? moves : undefined
}

/** A move may have a count, before it or after it on its line: `3R 2D`, `right 3`. */
function countMoves(parts: readonly Token[], spell: typeof movesSpelt): Direction[] {
  const countsLead = parts[0].kind === 'number'
  const moves: Direction[] = []
  for (const [at, token] of parts.entries()) {
    if ('value' in token) {
      const counted = parts[countsLead ? at + 1 : at - 1]
      const move = counted?.line === token.line && spell(counted.text)?.at(countsLead ? 0 : -1)
      if (!move || token.value < 1 || token.value > MAX_SIDE) {
        const reason = `Among moves, a number counts the move beside it, from 1 to ${MAX_SIDE}.`
        throw new MazeError(reason, token)
      }
      for (let more = 1; more < token.value; more++) moves.push(move)
    } else {
      const spelt = spell(token.text)
      if (!spelt) throw new MazeError('This is a key of WASD, but other moves are not.', token)
      for (const move of spelt) moves.push(move)
    }
    if (moves.length > MAX_MOVES)
      throw new MazeError('The path is longer than any maze needs.', token)
  }
  return moves
}
