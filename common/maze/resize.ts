import { checkSize, fitFrame } from './frame.ts'
import { indexOf, isInBounds, pointOf, type Size } from './geometry.ts'
import { carryPair, clearCell, nearestFreeCell } from './markers.ts'
import { blankMaze, isOutside, type Maze, sortGoals, trimBorderWalls } from './maze.ts'

/**
 * Crops or extends the maze at its right and bottom, or a round one at its rim, as far as its grid
 * allows. Cropped markers move to free cells.
 */
export function resizeMaze(maze: Maze, size: Size): Maze {
  checkSize(size)
  const { grid, kind, title, moves } = maze
  const { width, height } = fitFrame({ grid, width: size.width, height: size.height })
  const resized = { ...blankMaze(kind, width, height, grid), title, moves }
  const keptWidth = Math.min(width, maze.width)
  for (let y = 0; y < Math.min(height, maze.height); y++) {
    resized.cells.set(maze.cells.subarray(y * maze.width, y * maze.width + keptWidth), y * width)
  }
  trimBorderWalls(resized)

  const pair = maze.teleporter ? [maze.teleporter.from, maze.teleporter.to] : []
  const taken = new Set(
    [maze.start, ...maze.goals, ...pair]
      .map((index) => pointOf(maze, index))
      .filter((point) => isInBounds(resized, point))
      .map((point) => indexOf(resized, point)),
  )
  const carry = (index: number): number => {
    const point = pointOf(maze, index)
    if (isInBounds(resized, point)) return indexOf(resized, point)
    const moved = nearestFreeCell(resized, point, taken)
    taken.add(moved)
    if (isOutside(resized, moved)) clearCell(resized, moved)
    return moved
  }
  const start = carry(maze.start)
  return carryPair(maze, { ...resized, start, goals: sortGoals(maze.goals.map(carry)) })
}
