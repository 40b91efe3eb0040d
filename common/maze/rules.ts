import { WALL_BELOW, WALL_RIGHT } from './cell.ts'
import { isSolid, MAX_GOALS, type Maze } from './maze.ts'

/** Whether the markers and the border of a maze from outside are as `Maze` promises. */
export function keepsRules(maze: Maze): boolean {
  const { width, cells, start, goals, teleporter } = maze
  const pair = teleporter ? [teleporter.from, teleporter.to] : []
  for (let index = width - 1; index < cells.length; index += width) {
    if (cells[index] & WALL_RIGHT) return false
  }
  return (
    cells.subarray(-width).every((cell) => !(cell & WALL_BELOW)) &&
    [start, ...pair].every((index) => index < cells.length) &&
    goals.length > 0 &&
    goals.length <= MAX_GOALS &&
    goals.every((goal, i) => goal < (goals[i + 1] ?? cells.length)) &&
    pair.every((index) => !isSolid(maze, index)) &&
    new Set(pair).size === pair.length
  )
}
