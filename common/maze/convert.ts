import { FLOOR, GROUND, OUTSIDE, SOLID, TERRAIN, WALL_BELOW, WALL_RIGHT } from './cell.ts'
import { MazeError } from './error.ts'
import { isSide } from './frame.ts'
import { clampInside, indexOf, type Point, pointOf, type Size } from './geometry.ts'
import { gridOf } from './grid/list.ts'
import {
  holdsPair,
  isOutside,
  isSolid,
  MAX_SIDE,
  type Maze,
  type MazeKind,
  sortGoals,
} from './maze.ts'
import { NOWHERE } from './moves.ts'

// On the lattice, thin cell (x, y) is block cell (2x, 2y). Between two such cells lies a link, and
// between four a post. There is no frame: the border is closed anyway, and corners stay corners.

/**
 * The same maze as the other kind, with its markers, costs and title. Thin to block doubles the
 * grid. A block maze on the lattice, framed or not, halves again. Any other keeps its size, and
 * thin walls trace the outline of its blocks.
 */
export function convertMaze(maze: Maze, kind: MazeKind): Maze {
  if (kind === maze.kind) return maze
  if (maze.grid !== 'square') throw new MazeError('Only a square maze can be converted.')
  if (kind === 'block') return toLattice(maze, 0)
  return fromLattice(maze, 0) ?? fromLattice(maze, 1) ?? traceBlocks(maze)
}

/** The maze in blocks, inside a solid frame so many cells thick. */
export function toLattice(maze: Maze, frame: 0 | 1): Maze {
  const [across, down] = [2 * maze.width - 1, 2 * maze.height - 1]
  const size = { width: across + 2 * frame, height: down + 2 * frame }
  if (!isSide(size.width) || !isSide(size.height)) {
    throw new MazeError(
      `As blocks this maze would be ${size.width}×${size.height}, but a maze has at most ${MAX_SIDE} cells a side.`,
    )
  }
  const cells = new Uint8Array(size.width * size.height).fill(SOLID)
  for (let y = 0; y < down; y++) {
    const row = (y + frame) * size.width + frame
    for (let x = 0; x < across; x++) cells[row + x] = latticeCell(maze, x, y)
  }
  const double = ([x, y]: Point): Point => [2 * x + frame, 2 * y + frame]
  return { ...withMarkers(maze, size, double), kind: 'block', cells }
}

/** A link or a post is solid if a wall touches it, and otherwise as cheap as the cheapest beside it. */
function latticeCell({ width, cells }: Maze, x: number, y: number): number {
  const first = (y >> 1) * width + (x >> 1)
  const right = first + (x & 1)
  const below = first + (y & 1) * width
  if ((cells[first] | cells[right] | cells[below] | cells[below + (x & 1)]) & OUTSIDE)
    return OUTSIDE
  if (x & 1 && (cells[first] | cells[below]) & WALL_RIGHT) return SOLID
  if (y & 1 && (cells[first] | cells[right]) & WALL_BELOW) return SOLID
  return Math.min(
    cells[first] & TERRAIN,
    cells[right] & TERRAIN,
    cells[below] & TERRAIN,
    cells[below + (x & 1)] & TERRAIN,
  )
}

/** The thin maze that `maze` is a picture of, inside a frame so many cells thick, if there is one. */
function fromLattice(maze: Maze, frame: 0 | 1): Maze | null {
  const size = { width: (maze.width + 1) / 2 - frame, height: (maze.height + 1) / 2 - frame }
  if (!isSide(size.width) || !isSide(size.height)) return null
  const halve = ([x, y]: Point): Point => clampInside(size, [(x - frame) / 2, (y - frame) / 2])
  const blockOf = (x: number, y: number): number => (2 * y + frame) * maze.width + 2 * x + frame

  // A start or a goal may stand in a gap of the frame, and steps inside.
  const survives = (index: number): boolean => {
    const point = halve(pointOf(maze, index))
    if (!point.every(Number.isInteger)) return false
    const inner = blockOf(...point)
    if (inner === index) return true
    return [index, inner].every((cell) => !isSolid(maze, cell) && !holdsPair(maze, cell))
  }
  const pair = maze.teleporter ? [maze.teleporter.from, maze.teleporter.to] : []
  if (![maze.start, ...maze.goals, ...pair].every(survives)) return null

  const cells = new Uint8Array(size.width * size.height)
  for (let y = 0, index = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, index++) {
      const block = blockOf(x, y)
      cells[index] = maze.cells[block] & GROUND
      if (x + 1 < size.width && isWallBetween(maze, block, 1)) cells[index] |= WALL_RIGHT
      if (y + 1 < size.height && isWallBetween(maze, block, maze.width)) cells[index] |= WALL_BELOW
    }
  }
  const thin: Maze = { ...withMarkers(maze, size, halve), kind: 'thin', cells }
  return pictures(maze, thin, frame) ? thin : null
}

function isWallBetween(maze: Maze, block: number, step: number): boolean {
  return isSolid(maze, block + step) && !isSolid(maze, block) && !isSolid(maze, block + 2 * step)
}

/** Whether nothing would be lost but free-standing posts and the frame with its gaps. */
function pictures({ width, height, cells }: Maze, thin: Maze, frame: number): boolean {
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cells[index++]
      if (x < frame || y < frame || x >= width - frame || y >= height - frame) {
        if (cell !== SOLID && !(cell === FLOOR && (x + y) & 1)) return false
      } else if (cell !== latticeCell(thin, x - frame, y - frame)) {
        if (!(cell === SOLID && (x - frame) & (y - frame) & 1)) return false
      }
    }
  }
  return true
}

/** Turns blocks into floor, with thin walls along their outline. */
export function traceBlocks(maze: Maze): Maze {
  const thin = wallOffBlocks(maze, 'outline')
  // A wall that covers an end stays, or a route might open inside what was a block.
  for (const end of [maze.start, ...maze.goals]) if (isSolid(maze, end)) thin.cells[end] &= ~TERRAIN
  return thin
}

/** Leaves no solid cell. Thin walls go round each group of blocks, or round each block. */
export function wallOffBlocks(maze: Maze, around: 'outline' | 'each'): Maze {
  const grid = gridOf(maze)
  const cells = maze.cells.slice()
  for (let index = 0; index < cells.length; index++) {
    if (!isSolid(maze, index) || isOutside(maze, index)) continue
    cells[index] |= FLOOR
    for (let side = 0; side < grid.countSides(index); side++) {
      const next = grid.neighbour(index, side)
      if (next === NOWHERE || isOutside(maze, next)) continue
      if (around === 'each' || !isSolid(maze, next))
        cells[grid.ownerOf(index, next)] |= grid.wallBetween(index, next)
    }
  }
  return { ...maze, kind: 'thin', cells }
}

function withMarkers(maze: Maze, size: Size, to: (point: Point) => Point): Maze {
  const carry = (index: number): number => indexOf(size, to(pointOf(maze, index)))
  const { start, goals, teleporter } = maze
  return {
    ...maze,
    ...size,
    start: carry(start),
    goals: sortGoals(goals.map(carry)),
    teleporter: teleporter && { from: carry(teleporter.from), to: carry(teleporter.to) },
  }
}
