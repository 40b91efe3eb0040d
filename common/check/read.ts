import { type Line, Source } from '../formats/input/source.ts'
import type { Direction } from '../maze/direction.ts'
import { MazeError } from '../maze/error.ts'
import type { Point } from '../maze/geometry.ts'
import { MAX_SIDE, type Maze } from '../maze/maze.ts'
import { readCells, type WrittenCells } from './cells.ts'
import { lengthInColumn, withoutFigures } from './figures.ts'
import { findPassage } from './passage.ts'
import { type Token, tokenise } from './tokens.ts'
import { NO_PATH, type Written } from './written.ts'

const MAX_PATH_BYTES = 20_000_000

/** A file with many escapes would count as binary, so each is read as a delete instead. */
const [ESCAPE, DELETE] = [0x1b, 0x7f]
/** A terminal's codes for colour and for moving its cursor. */
const ANSI_CODE = /\x7f(?:\[[0-?]*[ -/]*[@-~]|\(B)/g

/** What a program printed, before any convention is applied. */
export interface Printout {
  /** The ways in which its path can be taken, the plainest first. */
  readonly spellings: readonly Written[]
  /** The same for the cells that it logged as visited. */
  readonly log: readonly Written[] | null
  readonly notes: readonly string[]
}

/** Text that cannot be read throws a `MazeError`. */
export function readPrintout(maze: Maze, input: string | Uint8Array): Printout {
  const lines = linesOf(input)
  const logged = lines.filter(({ text }) => VISIT.test(text))
  const rest = lines.filter(({ text }) => !VISIT.test(text))
  const hasLog = logged.length > 0 && rest.some(({ text }) => text.trim())
  const { passage, rival } = findPassage(hasLog ? rest : lines)
  const tokens = withoutFigures(passage.tokens)
  const spell = (cells: WrittenCells): Written[] => {
    if (cells.form === 'pairs') return [cells]
    const column = lengthInColumn(maze, cells)
    const { numbers } = column?.rest.form === 'numbers' ? column.rest : cells
    if (numbers.length === 0) return [NO_PATH]
    const note =
      column && `The number ${column.length} was read as the path's length, not as a cell.`
    const indices: Written = { form: 'indices', indices: numbers, note }
    const points = numbers.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, numbers[at + 1]]]))
    if (numbers.length === 2 && numbers[0] === numbers[1]) return [{ form: 'pairs', points }]
    return numbers.length % 2 ? [indices] : [indices, { form: 'pairs', points }]
  }
  const visits = logged.flatMap((line) => tokenise(line, VISIT.exec(line.text)?.[0].length ?? 0))
  return {
    spellings: isMoves(tokens) ? [readMoves(tokens)] : spell(readCells(tokens, passage.label)),
    log: hasLog ? spell(readCells(visits, '')) : null,
    notes: rival
      ? [`The path was read from line ${tokens[0].line}, not from line ${rival.tokens[0].line}.`]
      : [],
  }
}

const VISIT = /^\s*(?:visit|expand|explor|dequeu)\w*(?: order)?:?(?=[ ([]*\d[\d\W]*$)/i

function linesOf(input: string | Uint8Array): Line[] {
  if (input.length > MAX_PATH_BYTES) {
    throw new MazeError(`The path is larger than the limit of ${MAX_PATH_BYTES / 1e6} MB.`)
  }
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input
  const source = new Source(bytes.map((byte) => (byte === ESCAPE ? DELETE : byte)))
  try {
    return Array.from(source.lines(), ({ text, line }) => ({
      text: text.replace(ANSI_CODE, ''),
      line,
    }))
  } catch (error) {
    // Its own message would speak of maze files.
    if (error instanceof MazeError)
      throw new MazeError('This is not text. Save the path as plain text.')
    throw error
  }
}

/** Cells may have moves between them, as in `(0,0) right (1,0)`. Then the cells are the path. */
function isMoves(tokens: readonly Token[]): boolean {
  const count = (wanted: Token['kind']): number =>
    tokens.filter(({ kind }) => kind === wanted).length
  const numbers = count('number') + count('field')
  return numbers === 0 ? count('moves') + count('arrow') > 0 : numbers <= count('moves')
}

/** A move may have a count, before it or after it on its line: `3R 2D`, `right 3`. */
function readMoves(tokens: readonly Token[]): Written {
  const spelt = tokens.some((token) => token.kind === 'moves' && !/^v+$/i.test(token.text))
  const parts = tokens.filter(
    ({ kind }) =>
      kind === 'number' || kind === 'field' || kind === 'moves' || (kind === 'arrow' && !spelt),
  )
  const countsLead = parts[0].kind === 'number'
  const moves: Direction[] = []
  for (const [at, token] of parts.entries()) {
    if ('moves' in token) {
      for (const move of token.moves) moves.push(move)
    } else if ('value' in token) {
      const counted = parts[countsLead ? at + 1 : at - 1]
      const isBeside = counted?.line === token.line
      const move =
        isBeside && 'moves' in counted ? counted.moves.at(countsLead ? 0 : -1) : undefined
      if (!move || token.value < 1 || token.value > MAX_SIDE) {
        const reason = `Among moves, a number counts the move beside it, from 1 to ${MAX_SIDE}.`
        throw new MazeError(reason, token)
      }
      for (let more = 1; more < token.value; more++) moves.push(move)
    }
    if (moves.length > MAX_PATH_BYTES)
      throw new MazeError('The path is longer than any maze needs.', token)
  }
  return { form: 'moves', moves }
}
