// Turns what a caller gives into the maze's own terms. Callers need not be typed, so all is checked.

import { cellAt, tooManyGoals } from '../formats/input/markers.ts'
import { FLOOR, MAX_COST, SOLID } from '../maze/cell.ts'
import { CLOCKWISE, type Direction } from '../maze/direction.ts'
import { MazeError, oneOf } from '../maze/error.ts'
import { cellName, type Point, type Size } from '../maze/geometry.ts'
import { gridOf } from '../maze/grid/list.ts'
import { sidesOf } from '../maze/grid/plane.ts'
import {
  blankMaze,
  isOutside,
  MAX_GOALS,
  type Maze,
  sortGoals,
  type Teleporter,
} from '../maze/maze.ts'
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

export function goalsAt(maze: Maze, goals: readonly Position[]): number[] {
  if (!Array.isArray(goals) || goals.length === 0)
    throw new MazeError('The goals are a list of at least one position.')
  if (goals.length > MAX_GOALS) throw tooManyGoals()
  return sortGoals(goals.map((goal) => insideAt(maze, goal, 'goal')))
}

export function pairAt(maze: Maze, pair: TeleporterPair): Teleporter {
  const [from, to] = [insideAt(maze, pair?.from, 'teleporter'), insideAt(maze, pair?.to, 'landing')]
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

/** The number of a cell's side, given its direction or the cell beyond it. */
export function sideAt(maze: Maze, index: number, side: Direction | Position): number {
  if (typeof side !== 'object' || side === null) {
    const direction = oneOf(CLOCKWISE, side, 'direction')
    if (maze.grid === 'square') return CLOCKWISE.indexOf(direction)
    throw new MazeError(`In a ${maze.grid} maze, name a side by the Position beyond it.`)
  }
  const [grid, beyond] = [gridOf(maze), indexAt(maze, side)]
  const found = sidesOf(grid, index).find((one) => grid.neighbour(index, one) === beyond)
  if (found !== undefined) return found
  throw new MazeError(`${cellName(maze, index)} and ${cellName(maze, beyond)} share no side.`)
}

/** `indexAt`, for what can only be done to a cell of the maze. */
export function insideAt(maze: Maze, position: Position, name?: string): number {
  const index = indexAt(maze, position, name)
  if (!isOutside(maze, index)) return index
  throw new MazeError(`${cellName(maze, index)} is outside the maze's shape.`)
}
