import { equalFlat } from 'lib0/array'
import { FLOOR, SOLID, TERRAIN, THIN_WALLS, WALL_BELOW, WALL_RIGHT } from './cell.ts'
import { MazeError, type Place } from './error.ts'
import type { Size } from './geometry.ts'

export const MIN_SIDE = 2
export const MAX_SIDE = 4096
export const MAX_GOALS = 10_000
export const MAX_TITLE_LENGTH = 200

export const MAZE_KINDS = ['block', 'thin'] as const
/** Sets the default tool and the look. The rules are the same for both. */
export type MazeKind = (typeof MAZE_KINDS)[number]

/** Two different floor cells: entering `from` (T) puts the walker on `to` (L). */
export interface Teleporter {
  readonly from: number
  readonly to: number
}

/** Plain data, so that it can be sent to a worker. Cells are named by index: `y * width + x`. */
export interface Maze extends Size {
  readonly kind: MazeKind
  readonly title: string
  /** A byte a cell, row by row; see cell.ts. */
  readonly cells: Uint8Array
  readonly start: number
  /** At least one, ascending, without repeats. */
  readonly goals: readonly number[]
  readonly teleporter: Teleporter | null
}

export function isSide(length: number): boolean {
  return Number.isInteger(length) && length >= MIN_SIDE && length <= MAX_SIDE
}

export function checkSize({ width, height }: Size, place?: Place): void {
  if (isSide(width) && isSide(height)) return
  throw new MazeError(
    `A maze has ${MIN_SIDE} to ${MAX_SIDE} cells a side, but this one is ${width}×${height}.`,
    place,
  )
}

/** All floor, from the top left to the bottom right. */
export function blankMaze(kind: MazeKind, width: number, height: number): Maze {
  checkSize({ width, height })
  const cells = new Uint8Array(width * height).fill(FLOOR)
  const goals = [cells.length - 1]
  return { kind, title: '', width, height, cells, start: 0, goals, teleporter: null }
}

export function copyMaze(maze: Maze): Maze {
  return { ...maze, cells: maze.cells.slice() }
}

export function sortGoals(goals: Iterable<number>): number[] {
  return [...new Set(goals)].sort((a, b) => a - b)
}

/** The cost of entering a cell, or `SOLID`. */
export function terrainAt(maze: Maze, index: number): number {
  return maze.cells[index] & TERRAIN
}

export function isSolid(maze: Maze, index: number): boolean {
  return terrainAt(maze, index) === SOLID
}

export function hasThinWalls({ cells }: Maze): boolean {
  return cells.some((cell) => cell & THIN_WALLS)
}

/** Whether the two differ in nothing but their title and look. */
export function sameLayout(a: Maze, b: Maze): boolean {
  return markersKey(a) === markersKey(b) && equalFlat(a.cells, b.cells)
}

/** All of a maze's layout that its cells do not hold. */
export function markersKey({ width, start, goals, teleporter }: Maze): string {
  return [width, start, teleporter?.from, teleporter?.to, goals].join()
}

export function hasCosts({ cells }: Maze): boolean {
  return cells.some((cell) => (cell & TERRAIN) > FLOOR)
}

/** Whether T or L stands on the cell. */
export function holdsPair({ teleporter }: Maze, index: number): boolean {
  return teleporter !== null && (index === teleporter.from || index === teleporter.to)
}

/** Drops thin walls that lie on the border, so that equal mazes have equal bytes. */
export function trimBorderWalls({ width, height, cells }: Size & Pick<Maze, 'cells'>): void {
  for (let y = 0; y < height; y++) cells[y * width + width - 1] &= ~WALL_RIGHT
  for (let x = 0; x < width; x++) cells[(height - 1) * width + x] &= ~WALL_BELOW
}
