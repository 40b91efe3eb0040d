import { FLOOR, OUTSIDE, THIN_WALLS } from '../maze/cell.ts'
import { type Grid, NOWHERE } from '../maze/grid/grid.ts'
import { type Frame, gridOf } from '../maze/grid/list.ts'
import { MOST_WAYS } from '../maze/moves.ts'
import type { Random } from './random.ts'

/** Hears of each wall that a generator opens or puts up, between two cells. */
export type Watcher = (from: number, to: number, isOpen: boolean) => void

/** Cells to carve passages between, with every thin wall standing at first. A side may be 1. */
export class Carving {
  readonly grid: Grid
  readonly cells: Uint8Array
  /** Whether it is a whole square grid. */
  readonly isRectangle: boolean
  /** Of the cells that are in the maze. */
  private count = 0
  private readonly found = new Int32Array(MOST_WAYS)

  /** `shape` says which cells are `OUTSIDE`. The others must be in one piece. */
  constructor(
    frame: Frame,
    shape: Uint8Array,
    private readonly watcher?: Watcher,
  ) {
    this.grid = gridOf(frame)
    this.cells = new Uint8Array(shape.length).fill(OUTSIDE)
    for (let y = 0, index = 0; y < frame.height; y++) {
      for (let x = 0; x < frame.width; x++, index++) {
        if (shape[index] & OUTSIDE) continue
        this.cells[index] = FLOOR | this.grid.wallsAt(x, y)
        this.count++
      }
    }
    this.isRectangle = frame.grid === 'square' && this.count === shape.length
  }

  has(index: number): boolean {
    return index !== NOWHERE && !(this.cells[index] & OUTSIDE)
  }

  randomCell(random: Random): number {
    let index = -1
    for (let left = random.below(this.count); left >= 0; ) if (this.has(++index)) left--
    return index
  }

  /** Removes the wall between two neighbours. */
  open(from: number, to: number): void {
    this.cells[this.grid.ownerOf(from, to)] &= ~this.grid.wallBetween(from, to)
    this.watcher?.(from, to, true)
  }

  close(from: number, to: number): void {
    this.cells[this.grid.ownerOf(from, to)] |= this.grid.wallBetween(from, to)
    this.watcher?.(from, to, false)
  }

  /** For a generator that begins with no walls. */
  openAll(): void {
    for (let index = 0; index < this.cells.length; index++) this.cells[index] &= ~THIN_WALLS
  }

  isOpen(a: number, b: number): boolean {
    return (this.cells[this.grid.ownerOf(a, b)] & this.grid.wallBetween(a, b)) === 0
  }

  /** Walled off or not, clockwise. */
  forEachNeighbour(index: number, visit: (next: number, side: number) => void): void {
    for (let side = 0, sides = this.grid.countSides(index); side < sides; side++) {
      const next = this.grid.neighbour(index, side)
      if (this.has(next)) visit(next, side)
    }
  }

  /** Each pair of neighbours once, by their owner's index and then clockwise. */
  forEachEdge(visit: (index: number, next: number, side: number) => void): void {
    let index = 0
    const visitOwn = (next: number, side: number): void => {
      if (this.grid.ownerOf(index, next) === index) visit(index, next, side)
    }
    for (; index < this.cells.length; index++)
      if (this.has(index)) this.forEachNeighbour(index, visitOwn)
  }

  /** One of the neighbours that fit, or `NOWHERE`. */
  pickNeighbour(index: number, random: Random, fits: (next: number) => boolean): number {
    let count = 0
    this.forEachNeighbour(index, (next) => {
      if (fits(next)) this.found[count++] = next
    })
    return count === 0 ? NOWHERE : this.found[random.below(count)]
  }
}
