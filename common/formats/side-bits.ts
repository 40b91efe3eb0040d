// Thin-wall formats give each cell its four sides. The model gives each wall to one cell.

import { WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import type { Maze } from '../maze/maze.ts'

export const NORTH = 1
export const EAST = 2
export const SOUTH = 4
export const WEST = 8
export const ALL_SIDES = 15

/** The walled sides of a cell, the border among them. */
export function sidesAt({ width, cells }: Maze, index: number): number {
  const x = index % width
  return (
    (index < width || cells[index - width] & WALL_BELOW ? NORTH : 0) |
    (x === width - 1 || cells[index] & WALL_RIGHT ? EAST : 0) |
    (index + width >= cells.length || cells[index] & WALL_BELOW ? SOUTH : 0) |
    (x === 0 || cells[index - 1] & WALL_RIGHT ? WEST : 0)
  )
}

/** For each value of `sidesAt`, its text: 1 or 0 for each of `order`. */
export function sideTexts(order: readonly number[], separator: string): string[] {
  return Array.from({ length: ALL_SIDES + 1 }, (_, sides) =>
    order.map((side) => (sides & side ? 1 : 0)).join(separator),
  )
}
