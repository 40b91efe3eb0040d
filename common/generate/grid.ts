import { FLOOR, THIN_WALLS, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { trimBorderWalls } from '../maze/maze.ts'
import { NOWHERE } from '../maze/moves.ts'
import type { Random } from './random.ts'

/** Cells to carve passages between, with every thin wall standing at first. A side may be 1. */
export class Grid {
  readonly width: number
  readonly height: number
  readonly cells: Uint8Array
  private readonly found = new Int32Array(4)

  constructor(width: number, height: number) {
    this.width = width
    this.height = height
    this.cells = new Uint8Array(width * height).fill(FLOOR | THIN_WALLS)
    trimBorderWalls(this)
  }

  /** Removes the wall between two neighbours. */
  open(a: number, b: number): void {
    this.cells[Math.min(a, b)] &= ~this.wallBetween(a, b)
  }

  isOpen(a: number, b: number): boolean {
    return (this.cells[Math.min(a, b)] & this.wallBetween(a, b)) === 0
  }

  /** Walled off or not, clockwise from the right. */
  forEachNeighbour(index: number, visit: (next: number) => void): void {
    const { width } = this
    const x = index % width
    if (x + 1 < width) visit(index + 1)
    if (index + width < this.cells.length) visit(index + width)
    if (x > 0) visit(index - 1)
    if (index >= width) visit(index - width)
  }

  /** One of the neighbours that fit, or `NOWHERE`. */
  pickNeighbour(index: number, random: Random, fits: (next: number) => boolean): number {
    let count = 0
    this.forEachNeighbour(index, (next) => {
      if (fits(next)) this.found[count++] = next
    })
    return count === 0 ? NOWHERE : this.found[random.below(count)]
  }

  private wallBetween(a: number, b: number): number {
    return Math.abs(a - b) === this.width ? WALL_BELOW : WALL_RIGHT
  }
}
