import { MazeError, type Place } from '../../maze/error.ts'
import { checkSize } from '../../maze/frame.ts'
import type { Point, Size } from '../../maze/geometry.ts'
import { MAX_SIDE } from '../../maze/maze.ts'
import type { ParsedMaze } from './parsed.ts'
import type { NumberRecord } from './records.ts'
import { checkEnclosed, fromSides, LISTED } from './sides.ts'
import { cutOff, type Source } from './source.ts'
import { tooLarge } from './table.ts'

/** Cells listed by their coordinates, in any order, in a file that does not state its size. */
export class CellList {
  /** A row is allocated when its first cell comes. */
  private readonly rows: Uint8Array[] = []
  private width = 0
  private last: Place = { line: 1 }

  /** `name` gives a cell as the file would write it. */
  constructor(private readonly name: (point: Point) => string) {}

  add(x: number, y: number, sides: number, record: NumberRecord, place: Place): void {
    if (x >= MAX_SIDE || y >= MAX_SIDE) throw tooLarge(x >= MAX_SIDE ? 'columns' : 'rows', place)
    this.rows[y] ??= new Uint8Array(MAX_SIDE)
    if (this.rows[y][x]) throw record.fault(0, `Cell ${this.name([x, y])} is repeated.`)
    this.rows[y][x] = sides | LISTED
    this.width = Math.max(this.width, x + 1)
    this.last = place
  }

  finish(source: Source, firstRow: 'top' | 'bottom'): ParsedMaze {
    const size: Size = { width: this.width, height: this.rows.length }
    const place = this.last
    if (size.width === 0) throw new MazeError('The file lists no cells.')
    checkSize(size, place)
    const sides = new Uint8Array(size.width * size.height)
    for (let y = 0; y < size.height; y++) {
      const row = this.rows[y]?.subarray(0, size.width)
      const missing = row ? row.indexOf(0) : 0
      if (missing >= 0) throw cutOff(`Cell ${this.name([missing, y])} is missing.`, place)
      sides.set(row, (firstRow === 'top' ? y : size.height - 1 - y) * size.width)
    }
    checkEnclosed(size, sides, place)
    return fromSides(source, size, sides)
  }
}
