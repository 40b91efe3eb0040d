// Turns what a caller gives into the maze's own terms. Callers need not be typed, so all is checked.

import { cellAt, tooManyGoals } from '../formats/input/markers.ts'
import { FLOOR, MAX_COST, SOLID } from '../maze/cell.ts'
import { MazeError } from '../maze/error.ts'
import type { Point, Size } from '../maze/geometry.ts'
import { blankMaze, MAX_GOALS, type Maze, sortGoals, type Teleporter } from '../maze/maze.ts'
import { counted } from '../words.ts'
import type { Position } from './position.ts'

export interface TeleporterPair {
  readonly from: Position
  readonly to: Position
}

export interface GridOptions<Cell> {
  /** From 1 to 9, or `Infinity` for a wall. By default 0 or false is floor, and 1 or true a wall. */
  costOf?(cell: Cell): number
  readonly start?: Position
  readonly goals?: readonly Position[]
  readonly teleporter?: TeleporterPair | null
}

export function pointAt(position: Position): Point {
  if (typeof position?.x === 'number') return [position.x, position.y]
  throw new MazeError(`Expected a Position, with an x and a y, not ${JSON.stringify(position)}.`)
}

/** `name` says in an error what the position was for. */
export function indexAt(size: Size, position: Position, name = 'position'): number {
  return cellAt(size, pointAt(position), name)
}

export function terrainCosting(cost: number): number {
  if (cost === Number.POSITIVE_INFINITY) return SOLID
  if (Number.isInteger(cost) && cost >= FLOOR && cost <= MAX_COST) return cost
  throw new MazeError(
    `A cost is a whole number from ${FLOOR} to ${MAX_COST}, or Infinity for a wall, not ${cost}.`,
  )
}

export function goalsAt(size: Size, goals: readonly Position[]): number[] {
  if (!Array.isArray(goals) || goals.length === 0)
    throw new MazeError('The goals are a list of at least one position.')
  if (goals.length > MAX_GOALS) throw tooManyGoals()
  return sortGoals(goals.map((goal) => indexAt(size, goal, 'goal')))
}

export function pairAt(size: Size, pair: TeleporterPair): Teleporter {
  const [from, to] = [indexAt(size, pair?.from, 'teleporter'), indexAt(size, pair?.to, 'landing')]
  if (from === to) throw new MazeError('The teleporter and its landing need a cell each.')
  return { from, to }
}

export function mazeFromGrid<Cell>(
  rows: readonly ArrayLike<Cell>[],
  { costOf = plainCostOf, start, goals, teleporter }: GridOptions<Cell>,
): Maze {
  if (!Array.isArray(rows)) throw new MazeError('A grid is a list of rows.')
  const maze = blankMaze('block', rows[0]?.length ?? 0, rows.length)
  const { width, cells } = maze
  for (const [y, row] of rows.entries()) {
    if (row?.length !== width)
      throw new MazeError(
        `Row ${y} has ${counted(row?.length ?? 0, 'cell')}, but row 0 has ${width}.`,
      )
    for (let x = 0; x < width; x++) cells[y * width + x] = terrainCosting(costOf(row[x]))
  }
  const pair = teleporter ? pairAt(maze, teleporter) : null
  for (const index of pair ? [pair.from, pair.to] : []) cells[index] ||= FLOOR
  return {
    ...maze,
    start: start ? indexAt(maze, start, 'start') : maze.start,
    goals: goals ? goalsAt(maze, goals) : maze.goals,
    teleporter: pair,
  }
}

function plainCostOf(cell: unknown): number {
  if (cell === 0 || cell === false) return FLOOR
  if (cell === 1 || cell === true) return Number.POSITIVE_INFINITY
  throw new MazeError(
    `A cell is 0 or false for floor and 1 or true for a wall, not ${JSON.stringify(cell)}. For other values, give costOf.`,
  )
}
