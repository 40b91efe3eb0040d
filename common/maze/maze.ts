import { equalFlat } from 'lib0/array'
import { anyCellHas, FLOOR, GROUND, OUTSIDE, SOLID, TERRAIN, THIN_WALLS } from './cell.ts'
import { MazeError } from './error.ts'
import { checkFrame } from './frame.ts'
import { indexOf, isInBounds, type Point, type Size } from './geometry.ts'
import { type Frame, type GridName, gridOf, MAX_SIDE, MIN_SIDE } from './grid/list.ts'

export { MAX_SIDE, MIN_SIDE }
export const MAX_GOALS = 10_000
export const MAX_TITLE_LENGTH = 200

export const MAZE_KINDS = ['block', 'thin'] as const
/** Sets the default tool and the look. The rules are the same for both. */
export type MazeKind = (typeof MAZE_KINDS)[number]

export const MOVE_COUNTS = [4, 8] as const
export type MoveCount = (typeof MOVE_COUNTS)[number]

/** Two different floor cells: entering `from` (T) puts the walker on `to` (L). */
export interface Teleporter {
  readonly from: number
  readonly to: number
}

/** Plain data, so that it can be sent to a worker. Cells are named by index: `y * width + x`. */
export interface Maze extends Frame {
  readonly kind: MazeKind
  /** With 8, a walker may also move diagonally. Only a square maze has that; any other says 4. */
  readonly moves: MoveCount
  readonly title: string
  /** A byte a cell, row by row; see cell.ts. */
  readonly cells: Uint8Array
  /** No marker is ever on a cell that is outside the maze. */
  readonly start: number
  /** At least one, ascending, without repeats. */
  readonly goals: readonly number[]
  readonly teleporter: Teleporter | null
}

/** All floor, from the top left to the bottom right, or in a round maze from the top to the centre. */
export function blankMaze(
  kind: MazeKind,
  width: number,
  height: number,
  grid: GridName = 'square',
): Maze {
  const frame = checkFrame({ grid, width, height })
  const cells = new Uint8Array(frame.width * frame.height).fill(FLOOR)
  const [start, goal] = grid === 'round' ? [cells.length - frame.width, 0] : [0, cells.length - 1]
  const maze = { ...frame, kind, moves: 4 as const, title: '', cells, start, goals: [goal] }
  clearUnusedCells(maze)
  return { ...maze, teleporter: null }
}

/** Throws a `MazeError` if the grid has no such moves. */
export function withMoves(maze: Maze, moves: MoveCount): Maze {
  if (!MOVE_COUNTS.includes(moves)) throw new MazeError(`A maze has 4 or 8 moves, not ${moves}.`)
  if (moves === 8 && maze.grid !== 'square')
    throw new MazeError('Only a square maze can have 8 moves.')
  return { ...maze, moves }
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

export function isOutside({ cells }: Pick<Maze, 'cells'>, index: number): boolean {
  return (cells[index] & OUTSIDE) !== 0
}

/** Whether a cell by that name is part of the maze. */
export function contains(maze: Maze, point: Point): boolean {
  return isInBounds(maze, point) && !isOutside(maze, indexOf(maze, point))
}

/** Whether any cell of the grid is outside the maze. */
export function isCutOut(maze: Frame & Pick<Maze, 'cells'>): boolean {
  const { width, height, cells } = maze
  const grid = gridOf(maze)
  for (let y = 0; y < height; y++)
    if (anyCellHas(cells.subarray(y * width, y * width + grid.rowLength(y)), OUTSIDE)) return true
  return false
}

export function hasThinWalls({ cells }: Maze): boolean {
  return anyCellHas(cells, THIN_WALLS)
}

/** Whether the two differ in nothing but their title and look. */
export function sameLayout(a: Maze, b: Maze): boolean {
  return markersKey(a) === markersKey(b) && equalFlat(a.cells, b.cells)
}

/** All of a maze's layout that its cells do not hold. */
export function markersKey({ grid, moves, width, start, goals, teleporter }: Maze): string {
  return [grid, moves, width, start, teleporter?.from, teleporter?.to, goals].join()
}

export function hasCosts({ cells }: Maze): boolean {
  return cells.some((cell) => (cell & TERRAIN) > FLOOR)
}

/** Whether T or L stands on the cell. */
export function holdsPair({ teleporter }: Pick<Maze, 'teleporter'>, index: number): boolean {
  return teleporter !== null && (index === teleporter.from || index === teleporter.to)
}

type Cells = Size & Pick<Maze, 'cells'> & Partial<Frame>

/** Drops thin walls that lie on the border, so that equal mazes have equal bytes. */
export function trimBorderWalls({ grid: name = 'square', width, height, cells }: Cells): void {
  const frame = { grid: name, width, height }
  const grid = gridOf(frame)
  for (let y = 0; y < height; y++) {
    for (let x = 0, stride = strideAlongBorder(frame, y); x < width; x += stride)
      cells[y * width + x] &= GROUND | grid.wallsAt(x, y)
  }
}

/** A step along a row that misses no cell of the border. It skips the inside of a square maze. */
export function strideAlongBorder({ grid, width, height }: Frame, y: number): number {
  return grid === 'square' && y + 1 < height ? Math.max(1, width - 1) : 1
}

/** Marks the ends of rows that the grid does not use as outside. */
export function clearUnusedCells(maze: Frame & Pick<Maze, 'cells'>): void {
  const { width, height, cells } = maze
  const grid = gridOf(maze)
  for (let y = 0; y < height; y++)
    cells.fill(OUTSIDE, y * width + grid.rowLength(y), (y + 1) * width)
}
