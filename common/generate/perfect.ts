import { FLOOR, OUTSIDE, SOLID, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { MazeError } from '../maze/error.ts'
import type { Size } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { NOWHERE } from '../maze/moves.ts'
import { Carving, type Watcher } from './carving.ts'
import type { Random } from './random.ts'
import { joinPieces } from './shape/pieces.ts'

export interface Settings {
  readonly random: Random
  readonly loops: number
  /** Told of cells of the maze. In a block maze they are two apart, and the wall is the cell between. */
  readonly watcher?: Watcher
}

/** Fills a blank maze, whose cells are in one piece, with walls. It need not leave a route. */
export type MazeGenerator = (blank: Maze, settings: Settings) => Maze

/** Makes a generator for both kinds of maze out of an algorithm that carves a spanning tree. */
export function perfect(carve: (carving: Carving, random: Random) => void): MazeGenerator {
  return (blank, { random, loops, watcher }) => {
    const isThin = blank.kind === 'thin'
    const carving = isThin ? new Carving(blank, blank.cells, watcher) : latticeOf(blank, watcher)
    carve(carving, random)
    if (loops > 0) openDeadEnds(carving, random, loops)
    return { ...blank, cells: isThin ? carving.cells : asBlocks(carving, blank, random) }
  }
}

function openDeadEnds(carving: Carving, random: Random, share: number): void {
  for (let index = 0; index < carving.cells.length; index++) {
    if (!carving.has(index)) continue
    let exits = 0
    carving.forEachNeighbour(index, (next) => {
      if (carving.isOpen(index, next)) exits++
    })
    if (exits !== 1 || !random.chance(share)) continue
    const next = carving.pickNeighbour(index, random, (other) => !carving.isOpen(index, other))
    if (next !== NOWHERE) carving.open(index, next)
  }
}

/** The cells of a block maze that have even coordinates. */
function latticeOf(blank: Maze, watcher?: Watcher): Carving {
  if (blank.grid !== 'square')
    throw new MazeError(`On a ${blank.grid} grid, only caves and scatter can be made of blocks.`)
  const [width, height] = [blank.width, blank.height].map((side) => Math.ceil(side / 2))
  const blockOf = (index: number): number =>
    2 * (Math.floor(index / width) * blank.width + (index % width))
  const cells = new Uint8Array(width * height).map((_, index) => blank.cells[blockOf(index)])
  const frame = { grid: blank.grid, width, height }
  joinPieces({ ...frame, cells })
  const onBlocks: Watcher = (from, to, isOpen) => watcher?.(blockOf(from), blockOf(to), isOpen)
  return new Carving(frame, cells, watcher && onBlocks)
}

/**
 * Lays the carved cells on the even coordinates. An even side leaves a spare column or row: that
 * gets alcoves, which add no loop, so it looks like any other wall and holds the goal's corner.
 */
function asBlocks(carving: Carving, { width, height }: Size, random: Random): Uint8Array {
  const cells = new Uint8Array(width * height)
  for (let y = 0, from = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      const index = y * width + x
      const cell = carving.cells[from++]
      const opensRight = x + 2 === width ? random.chance(0.5) : !(cell & WALL_RIGHT)
      const opensDown = y + 2 === height ? random.chance(0.5) : !(cell & WALL_BELOW)
      cells[index] = FLOOR
      if (x + 1 < width && opensRight) cells[index + 1] = FLOOR
      if (y + 1 < height && opensDown) cells[index + width] = FLOOR
    }
  }
  if (!carving.isRectangle) return cutLike(carving, cells, width)
  const corner = cells.length - 1
  cells[corner] = FLOOR
  if (width % 2 === 0 && height % 2 === 0) {
    // The corner is a post here. Exactly one alcove must lead to it.
    cells[corner - 1] = cells[corner - width] === FLOOR ? SOLID : FLOOR
  }
  return cells
}

/** A block is outside the maze if any carved cell that it lies on or between is. */
function cutLike(carving: Carving, blocks: Uint8Array, width: number): Uint8Array {
  const { grid } = carving
  const around = (at: number, cells: number): number[] => [
    at >> 1,
    Math.min(cells - 1, (at + 1) >> 1),
  ]
  return blocks.map((block, index) => {
    const [left, right] = around(index % width, grid.width)
    const isWhole = (y: number): boolean =>
      carving.has(y * grid.width + left) && carving.has(y * grid.width + right)
    return around(Math.floor(index / width), grid.height).every(isWhole) ? block : OUTSIDE
  })
}
