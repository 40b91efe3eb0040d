// Makes a maze of the sides that a thin-wall file gives for each cell.

import { FLOOR, WALL_BELOW, WALL_RIGHT } from '../../maze/cell.ts'
import type { Place } from '../../maze/error.ts'
import { cellName, type Size } from '../../maze/geometry.ts'
import { counted } from '../../words.ts'
import { ALL_SIDES, EAST, NORTH, SOUTH, WEST } from '../side-bits.ts'
import type { ParsedMaze } from './parsed.ts'
import { cutOff, type Source } from './source.ts'

/** Set beside the sides of a cell that the file has listed. */
export const LISTED = 16

export function fromSides(source: Source, size: Size, sides: Uint8Array): ParsedMaze {
  const { width, height } = size
  const cells = new Uint8Array(sides.length).fill(FLOOR)
  let oneSided = 0
  let first = 0
  const join = (index: number, near: number, far: number, wall: number): void => {
    if (near || far) cells[index] |= wall
    if (!near !== !far && oneSided++ === 0) first = index
  }
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (x + 1 < width) join(i, sides[i] & EAST, sides[i + 1] & WEST, WALL_RIGHT)
      if (y + 1 < height) join(i, sides[i] & SOUTH, sides[i + width] & NORTH, WALL_BELOW)
    }
  }
  if (oneSided > 0) {
    const walls = counted(oneSided, 'wall is', 'walls are')
    source.warn(
      `${walls} listed from one side only, and kept. The first is at cell ${first} ${cellName(size, first)}.`,
    )
  }
  const gaps = openings(size, sides)
  return { kind: 'thin', title: '', width, height, cells, gaps, teleporter: null }
}

/** The cells whose side is open to the outside, for each of the sides in `wanted`. */
export function openings({ width, height }: Size, sides: Uint8Array, wanted = ALL_SIDES): number[] {
  const edges = [
    [NORTH, 0, 1, width],
    [WEST, 0, width, height],
    [EAST, width - 1, width, height],
    [SOUTH, (height - 1) * width, 1, width],
  ]
  return edges
    .filter(([side]) => side & wanted)
    .flatMap(([side, first, step, length]) =>
      Array.from({ length }, (_, i) => first + i * step).filter((index) => !(sides[index] & side)),
    )
    .sort((a, b) => a - b)
}

/** For files that state no size: one that is cut off lacks most of a side of its border. */
export function checkEnclosed(size: Size, sides: Uint8Array, place: Place): void {
  const borders = [
    [SOUTH, 'bottom', size.width],
    [EAST, 'right', size.height],
    [NORTH, 'top', size.width],
  ] as const
  for (const [side, name, length] of borders) {
    const open = openings(size, sides, side).length
    if (open > 2 && open * 4 > length)
      throw cutOff(`The ${name} border is open at ${open} cells.`, place)
  }
}
