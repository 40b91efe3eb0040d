import { CLOCKWISE, type Direction, OFFSET } from '../maze/direction.ts'
import { MazeError, oneOf } from '../maze/error.ts'

/** A place on the grid. (0,0) is the top left. It never changes, and may lie outside a maze. */
export class Position {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw new MazeError(`A position is two whole numbers, not (${x},${y}).`)
    }
    Object.freeze(this)
  }

  /** The same for equal positions, for use in a `Map` or a `Set`. */
  get key(): string {
    return `${this.x},${this.y}`
  }

  equals(other: Position): boolean {
    return this.x === other.x && this.y === other.y
  }

  /** The position one step that way, whatever stands there. */
  move(direction: Direction): Position {
    const [dx, dy] = OFFSET[oneOf(CLOCKWISE, direction, 'direction')]
    return new Position(this.x + dx, this.y + dy)
  }

  toString(): string {
    return `(${this.key})`
  }
}
