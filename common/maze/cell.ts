// A cell is one byte. Stored rooms hold these bytes, so their meaning never changes.

/** The low four bits: `SOLID`, or the cost of entering the cell. */
export const TERRAIN = 0b1111
export const SOLID = 0
export const FLOOR = 1
export const MAX_COST = 9

/** A thin wall belongs to the cell on its left or above it. The border has none: it is closed. */
export const WALL_RIGHT = 0b01_0000
export const WALL_BELOW = 0b10_0000
export const THIN_WALLS = WALL_RIGHT | WALL_BELOW

// The top two bits are never stored. The solver keeps marks there, in its own copy.

export function isCell(byte: number): boolean {
  return (byte & ~THIN_WALLS) <= MAX_COST
}
