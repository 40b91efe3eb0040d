import type { ThinWall } from '../cell.ts'
import { type Area, type Point, pointOf, type Size } from '../geometry.ts'

/** Stands where a cell's index is expected and there is no such cell. */
export const NOWHERE = -1

export type CellVisitor = (index: number, x: number, y: number) => void

/**
 * How the cells of a `width × height` array lie beside each other, and where they are drawn. It
 * knows nothing of what the cells hold.
 *
 * A cell's sides are numbered clockwise from 0. Places are points of a plane with y downwards, whose
 * unit is such that a square of one unit about a cell's centre has room for the cell's labels.
 */
export abstract class Grid implements Size {
  readonly width: number
  readonly height: number

  constructor({ width, height }: Size) {
    this.width = width
    this.height = height
  }

  /** The part of the plane that the cells lie in. It begins at the origin. */
  abstract get extent(): Size

  /** How many cells a row has. They come first, and the rest of the row is unused. */
  rowLength(_y: number): number {
    return this.width
  }

  has([x, y]: Point): boolean {
    return x >= 0 && y >= 0 && y < this.height && x < this.rowLength(y)
  }

  abstract countSides(index: number): number

  /** The cell beyond a side, or `NOWHERE` at the border. */
  abstract neighbour(index: number, side: number): number

  /** Which of two neighbours holds the wall between them. */
  ownerOf(a: number, b: number): number {
    return Math.min(a, b)
  }

  /** The bit in which the owner holds it. */
  abstract wallBetween(a: number, b: number): ThinWall

  /** The bits of all the walls that a cell can hold. */
  abstract wallsAt(x: number, y: number): number

  /** From one cell to another, if there were no walls. */
  abstract leastSteps(a: number, b: number): number

  abstract centre(cell: Point): Point

  /** The points along a side, clockwise. Each side begins where the last one ends. */
  abstract sideLine(index: number, side: number): Point[]

  /** The points that lead from a cell's centre, which is left out, to a neighbour's. */
  stepLine(_from: number, to: number): Point[] {
    return [this.centre(pointOf(this, to))]
  }

  /** The cell that covers a point, or `NOWHERE`. */
  abstract cellAt(x: number, y: number): number

  /** Visits every cell that reaches into an area of the plane, and maybe some that are near it. */
  abstract forEachCellIn(area: Area, visit: CellVisitor): void

  /** The index of a cell, or `NOWHERE` if there is none by that name. */
  protected indexAt(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : NOWHERE
  }

  /** For a grid of rows: the cells from one column and row to another, as far as they exist. */
  protected forEachBetween([left, top]: Point, [right, bottom]: Point, visit: CellVisitor): void {
    const first = Math.max(0, Math.floor(left))
    const end = Math.min(this.width, Math.ceil(right))
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(this.height, bottom); y++) {
      for (let x = first; x < end; x++) visit(y * this.width + x, x, y)
    }
  }
}
