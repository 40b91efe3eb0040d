// Proposes the ways in which a passage's tokens can be a path. The maze decides between them later.

import type { Direction } from '../maze/direction.ts'
import { MazeError } from '../maze/error.ts'
import { MAX_SIDE } from '../maze/maze.ts'
import { readCells } from './cells.ts'
import { keysSpelt, movesSpelt } from './moves.ts'
import { countSteps } from './phrases.ts'
import { isStep, nesting, type Token } from './tokens.ts'
import { NO_PATH, type Written } from './written.ts'

const MAX_MOVES = 20_000_000

/** The plainest first. `header` is the line above, which may name a table's columns. */
export function spellingsOf(passage: readonly Token[], header: string): Written[] {
  const tokens = withoutFigures(passage)
  const steps = tokens.filter(isStep)
  if (steps.length === 0) return [NO_PATH]
  const count = (kind: Token['kind']): number => steps.filter((one) => one.kind === kind).length
  // Cells may have moves between them, as in `(0,0) right (1,0)`. Then the cells are the path.
  const numbers = count('number') + count('field')
  const isMoves = numbers <= count('moves')
  const read = (list: readonly Token[]): Written[] =>
    isMoves ? [readMoves(list)] : readCells(list, header)

  const lines = new Set(steps.map(({ line }) => line)).size
  const lengths = [steps[0], steps[steps.length - 1]].filter((end) => {
    const rest = steps.filter((step) => step !== end)
    if (end.kind !== 'number' || rest.length === 0) return false
    if (!isMoves) return isAlone(end, rest) && [lines - 1, lines - 2].includes(end.value)
    const isApart = numbers === 1 && !rest.some((step) => touch(step, end) || touch(end, step))
    const moves = countSteps(rest)
    return isApart && ((rest.length === 1 && moves > 1) || [moves, moves + 1].includes(end.value))
  })
  const shortened = lengths.flatMap((length) => {
    const note = `The number ${length.text} was read as the path's length, not as a cell.`
    const spellings = read(tokens.filter((token) => token !== length))
    return isMoves ? spellings : spellings.map((written) => ({ ...written, note }))
  })
  // Only in a column of indices is the number as likely to be a step.
  const isColumn = !isMoves && lines === steps.length
  return isColumn || shortened.length === 0 ? [...read(tokens), ...shortened] : shortened
}

/** Drops bare numbers before and after a path, where they are not written as its steps are. */
function withoutFigures(tokens: readonly Token[]): readonly Token[] {
  let depth = 0
  const steps = tokens.flatMap((token) => {
    depth += nesting(token)
    return isStep(token) ? [{ token, depth }] : []
  })
  const isLone = ({ token }: { token: Token }, at: number): boolean =>
    token.kind === 'number' && [at - 1, at + 1].every((to) => steps[to]?.token.line !== token.line)
  // `,2` is a row with an empty field.
  const rows = new Set(tokens.filter(({ text }) => text === ',').map(({ line }) => line))
  const from = steps.findIndex((step, at) => !isLone(step, at) || rows.has(step.token.line))
  const to = steps.findLastIndex((step, at) => !isLone(step, at)) + 1
  if (to === 0) return tokens
  const path = steps.slice(from, to)
  // A list that is wrapped over several lines may well leave one cell for the last.
  const isWrapped =
    path[0].token.line !== path[path.length - 1].token.line &&
    path.every(({ token, depth }) => token.kind === 'number' && depth === steps.at(-1)?.depth)
  const figures = [...steps.slice(0, from), ...(isWrapped ? [] : steps.slice(to))]
  // `(2, [8, 4, 5])`, `8 4 5 (2)`.
  for (const end of [path[0], path[path.length - 1]]) {
    const rest = path.filter((step) => step !== end)
    const isApart = rest.every(({ depth, token }) => depth !== end.depth && token.kind !== 'moves')
    if (end.token.kind === 'number' && rest.length > 2 && isApart) figures.push(end)
  }
  const dropped = new Set(figures.map(({ token }) => token))
  return tokens.filter((token) => !dropped.has(token))
}

function isAlone({ line }: Token, others: readonly Token[]): boolean {
  return others.every((other) => other.line !== line)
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
  if (!keysSpelt(letters)) return { form: 'moves', moves: countMoves(parts, movesSpelt) }
  const asKeys = countMoves(parts, keysSpelt)
  if (!movesSpelt(letters)) return { form: 'moves', moves: asKeys }
  return { form: 'moves', moves: countMoves(parts, movesSpelt), asKeys }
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
