// Turns thin walls into blocks, so that a format for blocks can keep a maze's routes.

import { FLOOR, THIN_WALLS } from '../../maze/cell.ts'
import { toLattice } from '../../maze/convert.ts'
import { OFFSET } from '../../maze/direction.ts'
import { indexOf, pointOf } from '../../maze/geometry.ts'
import { MAX_SIDE, type Maze } from '../../maze/maze.ts'
import { borderGaps } from '../../maze/moves.ts'

export function hasThinWalls({ cells }: Maze): boolean {
  return cells.some((cell) => cell & THIN_WALLS)
}

/** A bordered maze gets a wall all round, with gaps by its ends, if there is room for one. */
export function asBlocks(maze: Maze, bordered: boolean): Maze {
  if (!bordered || 2 * Math.max(maze.width, maze.height) + 1 > MAX_SIDE) return toLattice(maze, 0)
  const blocks = toLattice(maze, 1)
  for (const { index, side } of borderGaps(maze)) {
    const [[x, y], [dx, dy]] = [pointOf(maze, index), OFFSET[side]]
    blocks.cells[indexOf(blocks, [2 * x + 1 + dx, 2 * y + 1 + dy])] = FLOOR
  }
  return blocks
}
