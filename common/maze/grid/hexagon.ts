import { type ThinWall, WALL_BELOW, WALL_BELOW_LEFT, WALL_RIGHT } from '../cell.ts'
import { type Area, type Point, pointOf, type Size } from '../geometry.ts'
import { type CellVisitor, Grid } from './grid.ts'

const ACROSS = 1.2
const SIDE = ACROSS / Math.sqrt(3)
const ROW = 1.5 * SIDE

/** Where each side begins, from the centre. */
const CORNERS: readonly Point[] = [
  [ACROSS / 2, -SIDE / 2],
  [ACROSS / 2, SIDE / 2],
  [0, SIDE],
  [-ACROSS / 2, SIDE / 2],
  [-ACROSS / 2, -SIDE / 2],
  [0, -SIDE],
]

/** To the cell beyond each side, from an even row. */
const DX = [1, 0, -1, -1, -1, 0]
const DY = [0, 1, 1, 0, -1, -1]

/**
 * Hexagons with pointed tops, and odd rows shifted right. The sides are right, lower right, lower
 * left, left, upper left and upper right. A cell owns the first three.
 */
export class HexagonGrid extends Grid {
  get extent(): Size {
    return { width: (this.width + 0.5) * ACROSS, height: this.height * ROW + SIDE / 2 }
  }

  countSides(): number {
    return 6
  }

  neighbour(index: number, side: number): number {
    const y = Math.floor(index / this.width)
    return this.indexAt(index - y * this.width + DX[side] + (DY[side] & y & 1), y + DY[side])
  }

  wallBetween(a: number, b: number): ThinWall {
    const [owner, other] = a < b ? [a, b] : [b, a]
    const y = Math.floor(owner / this.width)
    if (other < (y + 1) * this.width) return WALL_RIGHT
    return other - owner === this.width + (y & 1) ? WALL_BELOW : WALL_BELOW_LEFT
  }

  wallsAt(x: number, y: number): number {
    const right = x + 1 < this.width ? WALL_RIGHT : 0
    if (y + 1 === this.height) return right
    const shifted = x + (y & 1)
    return right | (shifted < this.width ? WALL_BELOW : 0) | (shifted > 0 ? WALL_BELOW_LEFT : 0)
  }

  leastSteps(a: number, b: number): number {
    const [[ax, ay], [bx, by]] = [pointOf(this, a), pointOf(this, b)]
    const rows = Math.abs(ay - by)
    // Each row that is crossed also covers half a column.
    const halves = Math.abs(2 * ax + (ay & 1) - 2 * bx - (by & 1))
    return rows + Math.max(0, halves - rows) / 2
  }

  centre([x, y]: Point): Point {
    return [(x + (y & 1 ? 1 : 0.5)) * ACROSS, y * ROW + SIDE]
  }

  sideLine(index: number, side: number): Point[] {
    const [x, y] = this.centre(pointOf(this, index))
    return [CORNERS[side], CORNERS[(side + 1) % 6]].map(([dx, dy]) => [x + dx, y + dy])
  }

  cellAt(x: number, y: number): number {
    let row = Math.floor(y / ROW)
    const along = x / ACROSS - (row & 1) / 2
    // Beside a cell's pointed top lie two cells of the row above.
    if (y - row * ROW < Math.abs(along - Math.floor(along) - 0.5) * SIDE) row--
    return this.indexAt(Math.floor(x / ACROSS - (row & 1) / 2), row)
  }

  forEachCellIn({ x, y, width, height }: Area, visit: CellVisitor): void {
    const last: Point = [(x + width) / ACROSS, (y + height) / ROW]
    this.forEachBetween([x / ACROSS - 0.5, (y - SIDE / 2) / ROW], last, visit)
  }
}
