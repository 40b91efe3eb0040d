// The changes that may make a maze simpler. Some break a rule or a promise: the shrinker skips those.

import { FLOOR, TERRAIN } from '../maze/cell.ts'
import { pointOf } from '../maze/geometry.ts'
import { isSolid, type Maze, MIN_SIDE, sortGoals } from '../maze/maze.ts'
import { wallsOf } from './every-maze.ts'
import { repeating, upTo, withLines } from './lines.ts'

/** Without many columns and rows at once, from its middle or either side. The most come first. */
export function* crops(maze: Maze): Generator<Maze> {
  const side = Math.max(maze.width, maze.height)
  for (let count = side >> 1; count > 1; count >>= 1) {
    yield* withoutLines(maze, count, (last) => [...new Set([last, last >> 1, 0])])
  }
}

/** Without one column and one row, or two of each, since a wall and its corridor go together. */
export function* narrowings(maze: Maze): Generator<Maze> {
  for (const count of [1, 2]) yield* withoutLines(maze, count, (last) => upTo(last + 1).reverse())
}

/** `startsUpTo` chooses where the `count` lines that go may begin. */
function* withoutLines(
  maze: Maze,
  count: number,
  startsUpTo: (last: number) => number[],
): Generator<Maze> {
  const [columnLists, rowLists] = [maze.width, maze.height].map((length) =>
    length - count < MIN_SIDE
      ? []
      : startsUpTo(length - count).map((start) => upTo(length).toSpliced(start, count)),
  )
  for (const columns of columnLists) for (const rows of rowLists) yield picked(maze, columns, rows)
  for (const columns of columnLists) yield picked(maze, columns, upTo(maze.height))
  for (const rows of rowLists) yield picked(maze, upTo(maze.width), rows)
}

/** The same size, with a row or column that has walls exchanged for one that has fewer. */
export function* squeezes(maze: Maze): Generator<Maze> {
  const walls = wallsOf(maze).map(({ cell }) => pointOf(maze, cell))
  const all = [upTo(maze.width), upTo(maze.height)]
  for (const [axis, lines] of all.entries()) {
    const counts = lines.map(() => 0)
    for (const wall of walls) counts[wall[axis]]++
    const barest = lines.filter((line) => counts[line] === Math.min(...counts))
    for (const gone of lines.filter((line) => !barest.includes(line))) {
      for (const repeated of new Set([barest[0], barest[barest.length - 1]])) {
        const [columns, rows] = all.with(
          axis,
          repeating(lines.toSpliced(gone, 1), repeated, lines.length),
        )
        const squeezed = picked(maze, columns, rows)
        if (wallsOf(squeezed).length < walls.length) yield squeezed
      }
    }
  }
}

/** With a marker less, or one moved up or left, after which other walls and lines may be needless. */
export function* nudges(maze: Maze): Generator<Maze> {
  const { width, start, goals, teleporter } = maze
  const before = (cell: number): number[] =>
    [cell - width, cell % width === 0 ? -1 : cell - 1].filter(
      (next) => next >= 0 && !isSolid(maze, next),
    )
  if (teleporter) {
    yield { ...maze, teleporter: null }
    for (const from of before(teleporter.from))
      yield { ...maze, teleporter: { ...teleporter, from } }
    for (const to of before(teleporter.to)) yield { ...maze, teleporter: { ...teleporter, to } }
  }
  for (const moved of before(start)) yield { ...maze, start: moved }
  for (const [at, goal] of goals.entries()) {
    yield { ...maze, goals: goals.toSpliced(at, 1) }
    for (const moved of before(goal)) yield { ...maze, goals: sortGoals(goals.with(at, moved)) }
  }
}

/** A marker that had floor under it gets floor where it comes to stand. */
function picked(maze: Maze, columns: readonly number[], rows: readonly number[]): Maze {
  const result = withLines(maze, columns, rows)
  const { start, goals, teleporter, cells } = result
  const markers = [
    ...(isSolid(maze, maze.start) ? [] : [start]),
    ...(isSolid(maze, maze.goals[0]) ? [] : goals),
    ...(teleporter ? [teleporter.from, teleporter.to] : []),
  ]
  for (const cell of markers) if (!(cells[cell] & TERRAIN)) cells[cell] |= FLOOR
  return result
}
