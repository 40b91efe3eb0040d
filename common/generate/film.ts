// A generator's work, recorded so that it can be played.

import { FLOOR, OUTSIDE, SOLID } from '../maze/cell.ts'
import { gridOf } from '../maze/grid/list.ts'
import type { Maze } from '../maze/maze.ts'
import type { Watcher } from './carving.ts'

/** A larger maze has more steps than anyone would watch. */
export const MAX_FILM_CELLS = 128 * 128

export interface FilmStep {
  readonly from: number
  readonly to: number
  /** Whether the wall between the two is opened, or put up. */
  readonly isOpen: boolean
}

export interface Film {
  readonly maze: Maze
  readonly steps: readonly FilmStep[]
}

export function recordFilm(generate: (watcher: Watcher) => Maze): Film {
  const steps: FilmStep[] = []
  return { maze: generate((from, to, isOpen) => steps.push({ from, to, isOpen })), steps }
}

/** The maze after so many steps, and a 1 for each cell that the generator has come to. */
export function stillOf(
  { maze, steps }: Film,
  count: number,
): { maze: Maze; isReached: Uint8Array } {
  const { width } = maze
  const grid = gridOf(maze)
  const beginsOpen = steps[0]?.isOpen === false
  const isReached = new Uint8Array(maze.cells.length).fill(
    Number(beginsOpen || count >= steps.length),
  )
  if (count >= steps.length) return { maze, isReached }
  const cells = maze.cells.map((cell, index) => {
    const [x, y] = [index % width, Math.floor(index / width)]
    if (cell & OUTSIDE) return OUTSIDE
    if (maze.kind === 'thin') return beginsOpen ? FLOOR : FLOOR | grid.wallsAt(x, y)
    return beginsOpen && !(x & y & 1) ? FLOOR : SOLID
  })
  for (const { from, to, isOpen } of steps.slice(0, count)) {
    isReached[from] = isReached[to] = 1
    if (maze.kind === 'block') {
      cells[from] = cells[to] = FLOOR
      cells[(from + to) / 2] = isOpen ? FLOOR : SOLID
    } else if (isOpen) cells[grid.ownerOf(from, to)] &= ~grid.wallBetween(from, to)
    else cells[grid.ownerOf(from, to)] |= grid.wallBetween(from, to)
  }
  return { maze: { ...maze, cells }, isReached }
}
