import { anyCellHas, OUTSIDE, THIN_WALLS, WALL_BELOW_LEFT } from './cell.ts'
import { fitFrame, sameFrame } from './frame.ts'
import { gridOf } from './grid/list.ts'
import { isOutside, isSolid, MAX_GOALS, type Maze, strideAlongBorder } from './maze.ts'

/** Whether the size, the markers and the border of a maze from outside are as `Maze` promises. */
export function keepsRules(maze: Maze): boolean {
  const { cells, start, goals, teleporter } = maze
  const pair = teleporter ? [teleporter.from, teleporter.to] : []
  return (
    sameFrame(maze, fitFrame(maze)) &&
    (maze.moves === 4 || maze.grid === 'square') &&
    fitsGrid(maze) &&
    [start, ...goals, ...pair].every((index) => index < cells.length && !isOutside(maze, index)) &&
    goals.length > 0 &&
    goals.length <= MAX_GOALS &&
    goals.every((goal, i) => goal < (goals[i + 1] ?? cells.length)) &&
    pair.every((index) => !isSolid(maze, index)) &&
    new Set(pair).size === pair.length
  )
}

function fitsGrid(maze: Maze): boolean {
  const { width, height, cells } = maze
  const grid = gridOf(maze)
  for (let y = 0; y < height; y++) {
    const length = grid.rowLength(y)
    for (let x = 0, stride = strideAlongBorder(maze, y); x < width; x += stride) {
      const cell = cells[y * width + x]
      if (x < length ? cell & THIN_WALLS & ~grid.wallsAt(x, y) : cell !== OUTSIDE) return false
    }
  }
  return maze.grid !== 'square' || !anyCellHas(cells, WALL_BELOW_LEFT)
}
