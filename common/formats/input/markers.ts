// Settles the start, the goals and the teleporter of a file, from its marks or by a guess.

import { TERRAIN } from '../../maze/cell.ts'
import { describePlace, MazeError, type Place } from '../../maze/error.ts'
import {
  cellName,
  indexOf,
  isInBounds,
  type Point,
  pointOf,
  type Size,
} from '../../maze/geometry.ts'
import { MAX_GOALS, sortGoals, type Teleporter } from '../../maze/maze.ts'
import { counted, formatNumber } from '../../words.ts'
import type { Ends, Guesses, LikelyEnds, ParsedMaze, ReadOptions } from './parsed.ts'
import type { Source } from './source.ts'

interface SettledEnds extends Ends {
  readonly guessed: Pick<Guesses, 'start' | 'goals'>
}

/** The ends that the options give, else those that the file marks, else a guess with a warning. */
export function settleEnds(source: Source, parsed: ParsedMaze, options: ReadOptions): SettledEnds {
  const start = options.start ? cellAt(parsed, options.start, 'start') : parsed.start
  const goals = options.goals?.length
    ? options.goals.map((goal) => cellAt(parsed, goal, 'goal'))
    : (parsed.goals ?? [])
  if (goals.length > MAX_GOALS) throw tooManyGoals()
  const guessed = {
    start: start === undefined || (!options.start && !!parsed.endsGuessed?.start),
    goals: goals.length === 0 || (!options.goals?.length && !!parsed.endsGuessed?.goals),
  }
  const ends =
    start !== undefined && goals.length > 0
      ? { start, goals: sortGoals(goals) }
      : guessEnds(source, parsed, start, goals)
  const closed = parsed.gaps?.filter((gap) => gap !== ends.start && !ends.goals.includes(gap)) ?? []
  if (closed.length > 0) {
    const gaps = counted(closed.length, 'gap in the border was', 'gaps in the border were')
    const which = closed.length > 1 ? 'The first' : 'It'
    source.warn(`${gaps} closed. ${which} is at cell ${closed[0]} ${cellName(parsed, closed[0])}.`)
  }
  return { ...ends, guessed }
}

function guessEnds(
  source: Source,
  parsed: ParsedMaze,
  start: number | undefined,
  goals: readonly number[],
): Ends {
  const known = start === undefined ? goals : [start]
  let likely = endsAtGaps(parsed, known) ?? parsed.likelyEnds ?? outermostFloor(parsed)
  // The end that is known may be the one that the guess gave to the other.
  if (likely.goals[0] === start || goals.includes(likely.start)) {
    likely = { ...likely, start: likely.goals[0], goals: [likely.start] }
  }
  const ends = {
    start: start ?? likely.start,
    goals: sortGoals(goals.length === 0 ? likely.goals : goals),
  }
  const taken = [
    ...(start === undefined ? [['start', cellName(parsed, ends.start)]] : []),
    ...(goals.length === 0 ? [['goal', cellName(parsed, ends.goals[0])]] : []),
  ]
  source.warn(
    `The file marks no ${taken.map(([end]) => end).join(' or ')}. ` +
      `Guessed from ${likely.reason}: ${taken.map((end) => end.join(' ')).join(', ')}.`,
  )
  return ends
}

export function tooManyGoals(): MazeError {
  return new MazeError(`A maze has at most ${formatNumber(MAX_GOALS)} goals.`)
}

export function cellAt(size: Size, point: Point, name: string): number {
  if (point.every(Number.isInteger) && isInBounds(size, point)) return indexOf(size, point)
  throw new MazeError(
    `The ${name} (${point}) is not a cell of this ${size.width}×${size.height} maze, ` +
      `which runs from (0,0) to (${size.width - 1},${size.height - 1}).`,
  )
}

/** Two gaps in the border are the ends. A lone one is whichever end is not `known`. */
function endsAtGaps(parsed: ParsedMaze, known: readonly number[]): LikelyEnds | undefined {
  const gaps = parsed.gaps ?? borderCells(parsed).filter((index) => isFloor(parsed.cells[index]))
  const [first, second] = gaps
  if (gaps.length === 2)
    return { start: first, goals: [second], reason: 'the two gaps in the border' }
  if (gaps.length !== 1 || known.length === 0) return undefined
  // A mark just inside a gap belongs to it.
  const [x, y] = pointOf(parsed, first)
  const distances = known
    .map((end) => pointOf(parsed, end))
    .map(([a, b]) => Math.hypot(a - x, b - y))
  if (distances.some((distance) => distance <= (parsed.gaps ? 0 : 1))) return undefined
  return { start: first, goals: [first], reason: 'the gap in the border' }
}

/** The rule of the contest: from the bottom left to any of the centre cells. */
export function micromouseEnds({ width, height }: Size): Ends {
  const middle = (side: number): number[] => [Math.floor((side - 1) / 2), Math.floor(side / 2)]
  const goals = middle(height).flatMap((y) => middle(width).map((x) => y * width + x))
  return { start: (height - 1) * width, goals: sortGoals(goals) }
}

function outermostFloor({ cells }: ParsedMaze): LikelyEnds {
  const last = cells.findLastIndex(isFloor)
  return {
    start: Math.max(0, cells.findIndex(isFloor)),
    goals: [last < 0 ? cells.length - 1 : last],
    reason: 'the first and last floor cells',
  }
}

function isFloor(cell: number): boolean {
  return (cell & TERRAIN) !== 0
}

/** In reading order. */
export function borderCells({ width, height }: Size): number[] {
  return Array.from({ length: height }, (_, y) =>
    y === 0 || y === height - 1
      ? Array.from({ length: width }, (_, x) => y * width + x)
      : [y * width, y * width + width - 1],
  ).flat()
}

export interface Mark {
  readonly index: number
  readonly place: Place
}

/** The one mark of a kind that a maze has at most one of. */
export function onlyMark(marks: readonly Mark[], name: string): Mark | undefined {
  if (marks.length < 2) return marks[0]
  const first = describePlace(marks[0].place).toLowerCase()
  throw new MazeError(
    `A second ${name}: a maze has only one. The first is at ${first}.`,
    marks[1].place,
  )
}

export function pairOf(teleporters: readonly Mark[], landings: readonly Mark[]): Teleporter | null {
  const from = onlyMark(teleporters, 'teleporter (T)')
  const to = onlyMark(landings, 'landing (L)')
  if (from && to) return { from: from.index, to: to.index }
  if (from) throw new MazeError('This teleporter (T) has no landing (L).', from.place)
  if (to) throw new MazeError('This landing (L) has no teleporter (T).', to.place)
  return null
}
