import { MAX_COST, TERRAIN, THIN_WALLS, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'

// Ink is one byte that says what to write into a cell. Stored rooms hold these bytes.
//
//   bits 0 to 3   0 leaves the terrain; otherwise the new terrain plus one
//   bits 4, 5     the new thin walls, as in a cell
//   bits 6, 7     which of the two thin walls to write

export type Ink = number
export type ThinWall = typeof WALL_RIGHT | typeof WALL_BELOW

/** Leaves the cell as it is. */
export const NO_INK: Ink = 0

/** Inks for different parts of a cell combine with `|`. */
export function terrainInk(terrain: number): Ink {
  return terrain + 1
}

export function wallInk(wall: ThinWall, standing: boolean): Ink {
  return (wall << 2) | (standing ? wall : 0)
}

/** The ink that turns any cell into this one. */
export function cellInk(cell: number): Ink {
  return (
    terrainInk(cell & TERRAIN) |
    wallInk(WALL_RIGHT, (cell & WALL_RIGHT) !== 0) |
    wallInk(WALL_BELOW, (cell & WALL_BELOW) !== 0)
  )
}

/** One ink with the effect of both. Where they write the same part of a cell, `later` wins. */
export function overlayInk(earlier: Ink, later: Ink): Ink {
  const written = (later & TERRAIN ? TERRAIN : 0) | ((later >> 2) & THIN_WALLS)
  return (earlier & ~written) | (later & (written | (THIN_WALLS << 2)))
}

export function isInk(byte: number): boolean {
  return (byte & TERRAIN) <= terrainInk(MAX_COST)
}

export function inked(cell: number, ink: Ink): number {
  const walls = (ink >> 2) & (WALL_RIGHT | WALL_BELOW)
  const terrain = ink & TERRAIN ? (ink & TERRAIN) - 1 : cell & TERRAIN
  return terrain | (cell & ~TERRAIN & ~walls) | (ink & walls)
}
