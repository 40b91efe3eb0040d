import { TERRAIN, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import type { Maze } from '../maze/maze.ts'

/** `neighbours` for searches that visit millions of cells: it builds no list. */
export function forEachExit(
  { width, cells }: Maze,
  index: number,
  visit: (next: number) => void,
): void {
  const x = index % width
  const below = index + width
  const above = index - width
  if (x + 1 < width && !(cells[index] & WALL_RIGHT) && cells[index + 1] & TERRAIN) visit(index + 1)
  if (below < cells.length && !(cells[index] & WALL_BELOW) && cells[below] & TERRAIN) visit(below)
  if (x > 0 && !(cells[index - 1] & WALL_RIGHT) && cells[index - 1] & TERRAIN) visit(index - 1)
  if (above >= 0 && !(cells[above] & WALL_BELOW) && cells[above] & TERRAIN) visit(above)
}
