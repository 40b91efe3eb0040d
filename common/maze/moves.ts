import { TERRAIN, WALL_BELOW, WALL_RIGHT } from './cell.ts'
import { diagonalCost } from './cost.ts'
import { CLOCKWISE, type Direction } from './direction.ts'
import { NOWHERE } from './grid/grid.ts'
import { gridOf } from './grid/list.ts'
import { isCutOut, isSolid, type Maze, type Teleporter, terrainAt } from './maze.ts'

export { NOWHERE }

// The ways out of a cell are numbered clockwise from 0, whether they are open or not. They are its
// sides, except with 8 moves: then the odd ways are the corners between the sides.

export const MOST_WAYS = 8

/** Whether the moves are right, down, left and up, and no others. */
export function hasFourMoves({ grid, moves }: Pick<Maze, 'grid' | 'moves'>): boolean {
  return grid === 'square' && moves === 4
}

/** Whether it is a whole square grid with 4 moves, which is all that most formats can hold. */
export function isPlain(maze: Maze): boolean {
  return hasFourMoves(maze) && !isCutOut(maze)
}

/** Whether it has 4 moves on squares, one goal and no teleporter. */
export function isSimpleSquare(maze: Maze): boolean {
  return hasFourMoves(maze) && maze.goals.length === 1 && !maze.teleporter
}

export function countWays(maze: Maze, index: number): number {
  return maze.moves === 8 ? 8 : gridOf(maze).countSides(index)
}

function isDiagonal(maze: Maze, way: number): boolean {
  return maze.moves === 8 && way % 2 === 1
}

/** Whether a thin wall stands between two neighbours. */
export function hasWallBetween(maze: Maze, a: number, b: number): boolean {
  const grid = gridOf(maze)
  return (maze.cells[grid.ownerOf(a, b)] & grid.wallBetween(a, b)) !== 0
}

/** The cell beyond a side, solid or not; `NOWHERE` if a thin wall or the border is between. */
export function acrossSide(maze: Maze, index: number, side: number): number {
  const next = gridOf(maze).neighbour(index, side)
  return next === NOWHERE || hasWallBetween(maze, index, next) ? NOWHERE : next
}

function moveAcross(maze: Maze, index: number, side: number): number {
  const next = index === NOWHERE ? NOWHERE : acrossSide(maze, index, side)
  return next === NOWHERE || isSolid(maze, next) ? NOWHERE : next
}

/**
 * The cell that one move enters, or `NOWHERE` if any kind of wall is in the way. A diagonal needs
 * both ways round its corner to be open.
 */
export function moveBy(maze: Maze, index: number, way: number): number {
  if (maze.moves !== 8) return moveAcross(maze, index, way)
  const [first, second] = [way >> 1, ((way + 1) >> 1) & 3]
  const beside = moveAcross(maze, index, first)
  if (first === second) return beside
  const next = moveAcross(maze, beside, second)
  return next === moveAcross(maze, moveAcross(maze, index, second), first) ? next : NOWHERE
}

/** What the move that enters `next` by that way costs. */
export function costOfMove(maze: Maze, next: number, way: number): number {
  const terrain = terrainAt(maze, next)
  return isDiagonal(maze, way) ? diagonalCost(terrain) : terrain
}

/** What the move between two cells costs. */
export function costBetween(maze: Maze, from: number, to: number): number {
  return costOfMove(maze, to, maze.moves === 8 ? wayBetween(maze, from, to) : 0)
}

/** The way by which one move leads from a cell to another, or -1. */
export function wayBetween(maze: Maze, from: number, to: number): number {
  let way = countWays(maze, from) - 1
  while (way >= 0 && moveBy(maze, from, way) !== to) way--
  return way
}

export type MoveVisitor = (next: number, way: number) => void

/** Visits the open ways out of a cell, clockwise. Every move can also be made backwards. */
export function forEachMove(maze: Maze, index: number, visit: MoveVisitor): void {
  if (maze.grid === 'square') {
    forEachSquareMove(maze, index, visit)
    return
  }
  for (let way = 0, ways = countWays(maze, index); way < ways; way++) {
    const next = moveAcross(maze, index, way)
    if (next !== NOWHERE) visit(next, way)
  }
}

/** `moveBy` for each way at once, since a search of a square maze visits up to 16 million cells. */
function forEachSquareMove({ width, cells, moves }: Maze, at: number, visit: MoveVisitor): void {
  const x = at % width
  const below = at + width
  const above = at - width
  const right = x + 1 < width && !(cells[at] & WALL_RIGHT) && cells[at + 1] & TERRAIN
  const down = below < cells.length && !(cells[at] & WALL_BELOW) && cells[below] & TERRAIN
  const left = x > 0 && !(cells[at - 1] & WALL_RIGHT) && cells[at - 1] & TERRAIN
  const up = above >= 0 && !(cells[above] & WALL_BELOW) && cells[above] & TERRAIN
  const step = moves === 8 ? 2 : 1
  const turns = moves === 8
  if (right) visit(at + 1, 0)
  if (turns && right && down && isOpenCorner(cells, below + 1, below, at + 1)) visit(below + 1, 1)
  if (down) visit(below, step)
  if (turns && down && left && isOpenCorner(cells, below - 1, below - 1, at - 1))
    visit(below - 1, 3)
  if (left) visit(at - 1, 2 * step)
  if (turns && left && up && isOpenCorner(cells, above - 1, above - 1, above - 1))
    visit(above - 1, 5)
  if (up) visit(above, 3 * step)
  if (turns && up && right && isOpenCorner(cells, above + 1, above, above + 1)) visit(above + 1, 7)
}

/** Whether a diagonal's far cell is floor, and open towards the two cells beside the move. */
function isOpenCorner(
  cells: Uint8Array,
  far: number,
  ownsRight: number,
  ownsBelow: number,
): boolean {
  return (
    (cells[far] & TERRAIN) !== 0 &&
    !(cells[ownsRight] & WALL_RIGHT) &&
    !(cells[ownsBelow] & WALL_BELOW)
  )
}

/** The cells that one move can enter, clockwise. The jump is not a move. */
export function neighbours(maze: Maze, index: number): number[] {
  const found: number[] = []
  if (!isSolid(maze, index)) forEachMove(maze, index, (next) => found.push(next))
  return found
}

/** `acrossSide`, for code that is about square mazes alone. */
export function across(maze: Maze, index: number, direction: Direction): number {
  return acrossSide(maze, index, CLOCKWISE.indexOf(direction))
}

/** A straight move in a square maze. */
export function move(maze: Maze, index: number, direction: Direction): number {
  return moveAcross(maze, index, CLOCKWISE.indexOf(direction))
}

/** The teleporter, unless it stands on a goal: there the walk ends before the jump. */
export function activeTeleporter({ teleporter, goals }: Maze): Teleporter | null {
  return teleporter && !goals.includes(teleporter.from) ? teleporter : null
}
