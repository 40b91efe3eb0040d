// A path as it was written, and the cells that it means under given conventions.

import { type Direction, OFFSET } from '../maze/direction.ts'
import { MazeError } from '../maze/error.ts'
import { type Point, pointOf } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { activeTeleporter } from '../maze/moves.ts'
import type { Convention } from './conventions.ts'
import { isPointOf } from './follow.ts'

export type Written = (
  | { readonly form: 'pairs'; readonly points: readonly Point[] }
  | { readonly form: 'indices'; readonly indices: readonly number[] }
  | {
      readonly form: 'moves'
      readonly moves: readonly Direction[]
      /** What the same letters mean as the keys WASD, where that differs. */
      readonly asKeys?: Direction[]
      /** What they mean in a maze with 8 moves, if some words are diagonals, such as `SE`. */
      readonly asDiagonals?: readonly Point[]
    }
  /** Cells that no convention can change: those of a drawing, or none for "No path". */
  | { readonly form: 'places'; readonly points: readonly Point[] }
) & {
  /** The cells are a dictionary's keys and values in turn. */
  readonly isLinks?: boolean
  /** What to tell the user if the text is taken this way. */
  readonly note?: string
}

export const NO_PATH: Written = { form: 'places', points: [] }

export function applies(convention: Convention, written: Written): boolean {
  if (written.form === 'places') return false
  if (written.isLinks) return convention === 'from-one' || convention === 'swapped'
  if (written.form !== 'moves') return convention !== 'wasd'
  return convention === 'reversed' || (convention === 'wasd' && written.asKeys !== undefined)
}

/** The cells in Mazeroom's conventions. They may lie outside the maze. */
export function pointsMeant(
  maze: Maze,
  written: Written,
  conventions: readonly Convention[],
): readonly Point[] {
  if (written.form === 'places') return written.points
  const has = (convention: Convention): boolean => conventions.includes(convention)
  if (written.form === 'moves') {
    if (maze.grid !== 'square')
      throw new MazeError(
        'Directions name the moves of a square maze only. List the cells instead.',
      )
    const keys = has('wasd') && written.asKeys
    const moves =
      (!keys && maze.moves === 8 && written.asDiagonals) ||
      (keys || written.moves).map((move) => OFFSET[move])
    return pointsAlong(maze, has('reversed') ? moves.map(opposite).reverse() : moves)
  }
  const [base, swapped] = [Number(has('from-one')), has('swapped')]
  // Swapped indices run down the columns.
  const inColumns = (index: number): Point => [Math.floor(index / maze.height), index % maze.height]
  const points =
    written.form === 'pairs'
      ? written.points.map(
          ([a, b]): Point => (swapped ? [b - base, a - base] : [a - base, b - base]),
        )
      : written.indices.map((at) => (swapped ? inColumns(at - base) : pointOf(maze, at - base)))
  if (written.isLinks) return pointsLinked(maze, points)
  if (has('reversed')) points.reverse()
  return has('no-start') ? [pointOf(maze, maze.start), ...points] : points
}

/** A dictionary leads from each cell to the next, or back from each cell to its parent. */
function pointsLinked(maze: Maze, entries: readonly Point[]): Point[] {
  const links = new Map<string, Point>()
  for (let at = 0; at < entries.length; at += 2) links.set(entries[at].join(), entries[at + 1])
  const start = pointOf(maze, maze.start)
  const goal = maze.goals.map((cell) => pointOf(maze, cell)).find((one) => links.has(one.join()))
  const isForward = !goal && links.has(start.join())
  const points: Point[] = []
  let here: Point | undefined = isForward ? start : (goal ?? entries.at(-2))
  while (here) {
    points.push(here)
    const key: string = here.join()
    here = !isForward && key === start.join() ? undefined : links.get(key)
    // So that a circle is gone round only once.
    links.delete(key)
  }
  return isForward ? points : points.reverse()
}

/** Where the moves lead from the start if no wall stops them. A jump lists T and then L. */
function pointsAlong(maze: Maze, moves: readonly Point[]): Point[] {
  const pair = activeTeleporter(maze)
  const points: Point[] = []
  const enter = (point: Point): void => {
    points.push(point)
    if (pair && isPointOf(maze, point, pair.from)) points.push(pointOf(maze, pair.to))
  }
  enter(pointOf(maze, maze.start))
  for (const [dx, dy] of moves) {
    const [x, y] = points[points.length - 1]
    enter([x + dx, y + dy])
  }
  return points
}

function opposite([dx, dy]: Point): Point {
  return [-dx, -dy]
}
