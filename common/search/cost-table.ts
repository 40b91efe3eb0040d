import type { Size } from '../maze/geometry.ts'
import { UNREACHED } from '../solve/distances.ts'

/** A tile is 16 cells by 16. */
const SHIFT = 4
const WITHIN = 0b1111
const TILE_CELLS = 256

/** A whole number for each cell, at first `UNREACHED`. It takes memory only for the tiles that are written to. */
export class CostTable {
  private readonly columns: number
  /** Where each tile begins in `values`. Those that were never written to share the first. */
  private readonly starts: Int32Array
  private values = new Int32Array(8 * TILE_CELLS).fill(UNREACHED, 0, TILE_CELLS)
  private used = TILE_CELLS

  constructor({ width, height }: Size) {
    this.columns = (width + WITHIN) >> SHIFT
    this.starts = new Int32Array(this.columns * ((height + WITHIN) >> SHIFT))
  }

  get(x: number, y: number): number {
    return this.values[this.starts[this.tileAt(x, y)] + placeInTile(x, y)]
  }

  set(x: number, y: number, value: number): void {
    const tile = this.tileAt(x, y)
    const start = this.starts[tile] || this.addTile(tile)
    this.values[start + placeInTile(x, y)] = value
  }

  private tileAt(x: number, y: number): number {
    return (y >> SHIFT) * this.columns + (x >> SHIFT)
  }

  private addTile(tile: number): number {
    const start = this.used
    if (start === this.values.length) {
      const larger = new Int32Array(4 * start)
      larger.set(this.values)
      this.values = larger
    }
    this.used += TILE_CELLS
    this.values.fill(UNREACHED, start, this.used)
    this.starts[tile] = start
    return start
  }
}

function placeInTile(x: number, y: number): number {
  return ((y & WITHIN) << SHIFT) | (x & WITHIN)
}
