import { WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import type { Grid } from './grid.ts'
import type { Random } from './random.ts'
import { DisjointSets } from './sets.ts'

/** Takes the walls in random order, and opens each that parts two cells not yet connected. */
export function kruskal(grid: Grid, random: Random): void {
  const sets = new DisjointSets(grid.cells.length)
  for (const wall of shuffledWalls(grid, random)) {
    const index = wall >> 1
    const next = index + (wall & 1 ? grid.width : 1)
    if (sets.join(index, next)) grid.open(index, next)
  }
}

/** A wall is twice its cell's index, plus one if it is the lower wall. */
function shuffledWalls({ cells }: Grid, random: Random): Int32Array {
  const walls = new Int32Array(2 * cells.length)
  let count = 0
  const insert = (wall: number): void => {
    const slot = random.below(count + 1)
    walls[count++] = walls[slot]
    walls[slot] = wall
  }
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] & WALL_RIGHT) insert(2 * index)
    if (cells[index] & WALL_BELOW) insert(2 * index + 1)
  }
  return walls.subarray(0, count)
}
