// Turns one kind of wall into the other, so that a format for one kind can keep the other's routes.

import { FLOOR, SOLID, THIN_WALLS, WALL_BELOW, WALL_RIGHT } from '../../maze/cell.ts'
import { convertMaze } from '../../maze/convert.ts'
import { OFFSET } from '../../maze/direction.ts'
import { pointOf } from '../../maze/geometry.ts'
import { isSolid, MAX_SIDE, type Maze, trimBorderWalls } from '../../maze/maze.ts'
import { borderGaps } from '../../maze/moves.ts'

export function hasThinWalls({ cells }: Maze): boolean {
  return cells.some((cell) => cell & THIN_WALLS)
}

/** The maze in blocks. A bordered one gets a wall all round, with gaps by its ends. */
export function asBlocks(maze: Maze, bordered: boolean): Maze {
  const inner = convertMaze({ ...maze, kind: 'thin' }, 'block')
  if (!bordered) return inner
  const [width, height] = [inner.width + 2, inner.height + 2]
  if (Math.max(width, height) > MAX_SIDE) return inner
  const moved = (index: number): number => {
    const [x, y] = pointOf(inner, index)
    return (y + 1) * width + x + 1
  }
  const cells = new Uint8Array(width * height).fill(SOLID)
  for (let row = 0; row < inner.cells.length; row += inner.width) {
    cells.set(inner.cells.subarray(row, row + inner.width), moved(row))
  }
  for (const { index, side } of borderGaps(maze)) {
    const [[x, y], [dx, dy]] = [pointOf(maze, index), OFFSET[side]]
    cells[(2 * y + 1 + dy) * width + 2 * x + 1 + dx] = FLOOR
  }
  const { start, goals, teleporter } = inner
  return {
    ...inner,
    width,
    height,
    cells,
    start: moved(start),
    goals: goals.map(moved),
    teleporter: teleporter && { from: moved(teleporter.from), to: moved(teleporter.to) },
  }
}

/** Each solid cell becomes floor with a thin wall on every side. */
export function asThinWalls(maze: Maze): Maze {
  const { width } = maze
  const cells = maze.cells.slice()
  for (let index = 0; index < cells.length; index++) {
    if (!isSolid(maze, index)) continue
    cells[index] = FLOOR | THIN_WALLS
    if (index % width > 0) cells[index - 1] |= WALL_RIGHT
    if (index >= width) cells[index - width] |= WALL_BELOW
  }
  const redrawn: Maze = { ...maze, kind: 'thin', cells }
  trimBorderWalls(redrawn)
  return redrawn
}
