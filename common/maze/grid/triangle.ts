import { type ThinWall, WALL_BELOW, WALL_RIGHT } from '../cell.ts'
import { type Area, type Point, pointOf, type Size } from '../geometry.ts'
import { type CellVisitor, Grid } from './grid.ts'

/** A side is two units long, so that one cell is a unit from the next. */
const ROW = Math.sqrt(3)

// For a cell that points up, and for one that points down: where each side begins, in columns and
// rows from the cell's top left, and the way to the cell beyond it.
const CORNER_X = [1, 2, 0, 2, 1, 0]
const CORNER_Y = [0, 1, 1, 0, 1, 0]
const DX = [1, 0, -1, 1, -1, 0]
const DY = [0, 1, 0, 0, 0, -1]

/**
 * A cell points up where `x + y` is even, and then has the sides right, down and left. The others
 * have right, left and up. A cell owns the right one and the lower one.
 */
export class TriangleGrid extends Grid {
  get extent(): Size {
    return { width: this.width + 1, height: this.height * ROW }
  }

  countSides(): number {
    return 3
  }

  neighbour(index: number, side: number): number {
    const y = Math.floor(index / this.width)
    const x = index - y * this.width
    const at = 3 * ((x + y) & 1) + side
    return this.indexAt(x + DX[at], y + DY[at])
  }

  wallBetween(a: number, b: number): ThinWall {
    return Math.abs(a - b) === this.width ? WALL_BELOW : WALL_RIGHT
  }

  wallsAt(x: number, y: number): number {
    const hasLower = (x + y) % 2 === 0 && y + 1 < this.height
    return (x + 1 < this.width ? WALL_RIGHT : 0) | (hasLower ? WALL_BELOW : 0)
  }

  /** A step crosses one line, and the lines run in three directions. */
  leastSteps(a: number, b: number): number {
    const [[ax, ay], [bx, by]] = [pointOf(this, a), pointOf(this, b)]
    const falling = Math.abs(((ax - ay + 1) >> 1) - ((bx - by + 1) >> 1))
    return Math.abs(ay - by) + falling + Math.abs(((ax + ay) >> 1) - ((bx + by) >> 1))
  }

  centre([x, y]: Point): Point {
    return [x + 1, (y + ((x + y) & 1 ? 1 / 3 : 2 / 3)) * ROW]
  }

  sideLine(index: number, side: number): Point[] {
    const [x, y] = pointOf(this, index)
    return [side, (side + 1) % 3].map((corner) => {
      const at = 3 * ((x + y) & 1) + corner
      return [x + CORNER_X[at], (y + CORNER_Y[at]) * ROW]
    })
  }

  cellAt(x: number, y: number): number {
    const row = Math.floor(y / ROW)
    const column = Math.floor(x)
    // One slanted side crosses each column of a row. The cell named for the column is on its right.
    const down = y / ROW - row
    const slant = (column + row) & 1 ? down : 1 - down
    return this.indexAt(x - column >= slant ? column : column - 1, row)
  }

  forEachCellIn({ x, y, width, height }: Area, visit: CellVisitor): void {
    this.forEachBetween([x - 1, y / ROW], [x + width, (y + height) / ROW], visit)
  }
}
