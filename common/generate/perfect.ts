import { FLOOR, SOLID, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import type { Size } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { NOWHERE } from '../maze/moves.ts'
import { Grid } from './grid.ts'
import type { Random } from './random.ts'

/** Fills a blank maze with walls. It need not leave a route. */
export type MazeGenerator = (blank: Maze, random: Random, loops: number) => Maze

/** Makes a generator for both kinds of maze out of an algorithm that carves a spanning tree. */
export function perfect(carve: (grid: Grid, random: Random) => void): MazeGenerator {
  return (blank, random, loops) => {
    const scale = blank.kind === 'thin' ? 1 : 2
    const grid = new Grid(Math.ceil(blank.width / scale), Math.ceil(blank.height / scale))
    carve(grid, random)
    if (loops > 0) openDeadEnds(grid, random, loops)
    return { ...blank, cells: blank.kind === 'thin' ? grid.cells : asBlocks(grid, blank, random) }
  }
}

function openDeadEnds(grid: Grid, random: Random, share: number): void {
  for (let index = 0; index < grid.cells.length; index++) {
    let exits = 0
    grid.forEachNeighbour(index, (next) => {
      if (grid.isOpen(index, next)) exits++
    })
    if (exits !== 1 || !random.chance(share)) continue
    const next = grid.pickNeighbour(index, random, (other) => !grid.isOpen(index, other))
    if (next !== NOWHERE) grid.open(index, next)
  }
}

/**
 * Lays the grid's cells on the even coordinates. An even side leaves a spare column or row: that
 * gets alcoves, which add no loop, so it looks like any other wall and holds the goal's corner.
 */
function asBlocks(grid: Grid, { width, height }: Size, random: Random): Uint8Array {
  const cells = new Uint8Array(width * height)
  for (let y = 0, from = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      const index = y * width + x
      const cell = grid.cells[from++]
      const opensRight = x + 2 === width ? random.chance(0.5) : !(cell & WALL_RIGHT)
      const opensDown = y + 2 === height ? random.chance(0.5) : !(cell & WALL_BELOW)
      cells[index] = FLOOR
      if (x + 1 < width && opensRight) cells[index + 1] = FLOOR
      if (y + 1 < height && opensDown) cells[index + width] = FLOOR
    }
  }
  const corner = cells.length - 1
  cells[corner] = FLOOR
  if (width % 2 === 0 && height % 2 === 0) {
    // The corner is a post here. Exactly one alcove must lead to it.
    cells[corner - 1] = cells[corner - width] === FLOOR ? SOLID : FLOOR
  }
  return cells
}
