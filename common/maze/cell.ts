// A cell is one byte. Stored rooms hold these bytes, so their meaning never changes.

/** The low four bits: `SOLID`, or the cost of entering the cell. */
export const TERRAIN = 0b1111
export const SOLID = 0
export const FLOOR = 1
export const MAX_COST = 9

// A thin wall belongs to one of its two cells, and the grid says which. The border has none: it is
// closed. The names are those of a square's walls, and of the third that only a hexagon owns.
export const WALL_RIGHT = 0b001_0000
export const WALL_BELOW = 0b010_0000
export const WALL_BELOW_LEFT = 0b100_0000
export const THIN_WALLS = WALL_RIGHT | WALL_BELOW | WALL_BELOW_LEFT
export type ThinWall = typeof WALL_RIGHT | typeof WALL_BELOW | typeof WALL_BELOW_LEFT

/** The cell is no part of the maze. Its terrain is `SOLID`, so nothing that walks needs to ask. */
export const OUTSIDE = 0b1000_0000
/** All of a cell but its thin walls: a terrain, or `OUTSIDE`. */
export const GROUND = TERRAIN | OUTSIDE

export function isCell(byte: number): boolean {
  return (byte & GROUND) <= MAX_COST || (byte & GROUND) === OUTSIDE
}

/** Whether any cell has any of the bits. It reads four at a time, since there may be 16 million. */
export function anyCellHas(cells: Uint8Array, bits: number): boolean {
  const words = new DataView(cells.buffer, cells.byteOffset, cells.length)
  const inEach = bits * 0x01010101
  let at = 0
  for (; at + 4 <= cells.length; at += 4) if (words.getInt32(at) & inEach) return true
  return cells.subarray(at).some((cell) => cell & bits)
}
