import { type ThinWall, WALL_BELOW, WALL_RIGHT } from '../cell.ts'
import { type Area, type Point, pointOf, type Size } from '../geometry.ts'
import { type CellVisitor, Grid, NOWHERE } from './grid.ts'

/** Where each side begins, from the cell's top left. */
const CORNERS: readonly Point[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
]

/** Its sides are right, down, left and up. A cell owns the first two. */
export class SquareGrid extends Grid {
  get extent(): Size {
    return { width: this.width, height: this.height }
  }

  countSides(): number {
    return 4
  }

  neighbour(index: number, side: number): number {
    const { width } = this
    if (side === 0) return (index + 1) % width === 0 ? NOWHERE : index + 1
    if (side === 1) return index + width >= width * this.height ? NOWHERE : index + width
    if (side === 2) return index % width === 0 ? NOWHERE : index - 1
    return index < width ? NOWHERE : index - width
  }

  wallBetween(a: number, b: number): ThinWall {
    return Math.abs(a - b) === this.width ? WALL_BELOW : WALL_RIGHT
  }

  wallsAt(x: number, y: number): number {
    return (x + 1 < this.width ? WALL_RIGHT : 0) | (y + 1 < this.height ? WALL_BELOW : 0)
  }

  leastSteps(a: number, b: number): number {
    const { width } = this
    return Math.abs((a % width) - (b % width)) + Math.abs(((a / width) | 0) - ((b / width) | 0))
  }

  centre([x, y]: Point): Point {
    return [x + 0.5, y + 0.5]
  }

  sideLine(index: number, side: number): Point[] {
    const [x, y] = pointOf(this, index)
    return [CORNERS[side], CORNERS[(side + 1) % 4]].map(([dx, dy]) => [x + dx, y + dy])
  }

  cellAt(x: number, y: number): number {
    return this.indexAt(Math.floor(x), Math.floor(y))
  }

  forEachCellIn({ x, y, width, height }: Area, visit: CellVisitor): void {
    this.forEachBetween([x, y], [x + width, y + height], visit)
  }
}
