import {
  FLOOR,
  GROUND,
  MAX_COST,
  OUTSIDE,
  TERRAIN,
  THIN_WALLS,
  type ThinWall,
  WALL_BELOW,
  WALL_BELOW_LEFT,
  WALL_RIGHT,
} from '../maze/cell.ts'

// Ink says what to write into a cell. Stored rooms hold it, the two bytes apart.
//
//   bits 0 to 3   0 leaves the ground; 1 to 10 are the new terrain plus one, for a cell of the maze;
//                 11 takes the cell out of the maze, and 12 brings it in as floor
//   bits 4, 5     the first two thin walls, as in a cell
//   bits 6, 7     which of those two to write
//   bits 8, 9     the third thin wall, and whether to write it

export type Ink = number

/** Leaves the cell as it is. */
export const NO_INK: Ink = 0
export const OUTSIDE_INK: Ink = MAX_COST + 2
export const INSIDE_INK: Ink = MAX_COST + 3

const FIRST_WALLS = WALL_RIGHT | WALL_BELOW
const THIRD_WALL = 1 << 8
const WRITES_THIRD = 1 << 9

/** Inks for different parts of a cell combine with `|`. */
export function terrainInk(terrain: number): Ink {
  return terrain + 1
}

export function wallInk(wall: ThinWall, standing: boolean): Ink {
  if (wall === WALL_BELOW_LEFT) return WRITES_THIRD | (standing ? THIRD_WALL : 0)
  return (wall << 2) | (standing ? wall : 0)
}

/** The ink that turns any cell of a square maze into this one. */
export function cellInk(cell: number): Ink {
  return (
    terrainInk(cell & TERRAIN) |
    wallInk(WALL_RIGHT, (cell & WALL_RIGHT) !== 0) |
    wallInk(WALL_BELOW, (cell & WALL_BELOW) !== 0)
  )
}

/** One ink with the effect of both. Where they write the same part of a cell, `later` wins. */
export function overlayInk(earlier: Ink, later: Ink): Ink {
  const walls = ((later >> 2) & FIRST_WALLS) | (later & WRITES_THIRD ? THIRD_WALL : 0)
  const written = (later & TERRAIN ? TERRAIN : 0) | walls
  return (earlier & ~written) | (later & (written | (FIRST_WALLS << 2) | WRITES_THIRD))
}

export function isInk(byte: number): boolean {
  return (byte & TERRAIN) <= INSIDE_INK
}

export function isSecondInkByte(byte: number): boolean {
  return byte << 8 <= (WRITES_THIRD | THIRD_WALL)
}

export function inked(cell: number, ink: Ink): number {
  const written = ((ink >> 2) & FIRST_WALLS) | (ink & WRITES_THIRD ? WALL_BELOW_LEFT : 0)
  const walls = (ink & FIRST_WALLS) | (ink & THIRD_WALL ? WALL_BELOW_LEFT : 0)
  return (
    groundAfter(cell & GROUND, ink & TERRAIN) | (cell & THIN_WALLS & ~written) | (walls & written)
  )
}

function groundAfter(ground: number, ink: Ink): number {
  if (ground === OUTSIDE) return ink === INSIDE_INK ? FLOOR : OUTSIDE
  if (ink === OUTSIDE_INK) return OUTSIDE
  return ink === NO_INK || ink === INSIDE_INK ? ground : ink - 1
}
