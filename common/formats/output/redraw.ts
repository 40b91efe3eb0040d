// Turns one kind of wall into the other, so that a format for one kind can keep the other's routes.

import { FLOOR, SOLID, TERRAIN, THIN_WALLS, WALL_BELOW, WALL_RIGHT } from '../../maze/cell.ts'
import { OFFSET } from '../../maze/direction.ts'
import { MazeError } from '../../maze/error.ts'
import { pointOf } from '../../maze/geometry.ts'
import { isSolid, MAX_SIDE, type Maze, sortGoals, trimBorderWalls } from '../../maze/maze.ts'
import { borderGaps } from '../../maze/moves.ts'

export function hasThinWalls({ cells }: Maze): boolean {
  return cells.some((cell) => cell & THIN_WALLS)
}

/** Each thin wall, and each gap between two cells, becomes a cell of its own. */
export function asBlocks(maze: Maze, bordered: boolean): Maze {
  const margin = bordered ? 1 : 0
  const [width, height] = [maze.width, maze.height].map((side) => 2 * (side + margin) - 1)
  if (Math.max(width, height) > MAX_SIDE) {
    throw new MazeError(
      `This format has no thin walls, and drawn in blocks the maze would be ${width}×${height}, ` +
        `past the limit of ${MAX_SIDE} a side. Choose a format with thin walls.`,
    )
  }
  const moved = (index: number): number => {
    const [x, y] = pointOf(maze, index)
    return (2 * y + margin) * width + 2 * x + margin
  }
  const cells = new Uint8Array(width * height).fill(SOLID)
  for (let index = 0; index < maze.cells.length; index++) {
    if (isSolid(maze, index)) continue
    const cell = maze.cells[index]
    const at = moved(index)
    cells[at] = cell & TERRAIN
    const hasRight = (index + 1) % maze.width > 0 && !isSolid(maze, index + 1)
    if (hasRight && !(cell & WALL_RIGHT)) cells[at + 1] = FLOOR
    const hasBelow = index + maze.width < maze.cells.length && !isSolid(maze, index + maze.width)
    if (hasBelow && !(cell & WALL_BELOW)) cells[at + width] = FLOOR
  }
  for (const { index, side } of bordered ? borderGaps(maze) : []) {
    const [dx, dy] = OFFSET[side]
    cells[moved(index) + dy * width + dx] = FLOOR
  }
  const { title, start, goals, teleporter } = maze
  return {
    kind: 'block',
    title,
    width,
    height,
    cells,
    start: moved(start),
    goals: sortGoals(goals.map(moved)),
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
