import { indexOf, isInside, pointOf, type Size } from './geometry.ts'
import { carryPair, nearestFreeCell } from './markers.ts'
import { blankMaze, type Maze, sortGoals, trimBorderWalls } from './maze.ts'

/** Crops or extends the maze at its right and bottom. Cropped markers move to free cells. */
export function resizeMaze(maze: Maze, { width, height }: Size): Maze {
  const resized = { ...blankMaze(maze.kind, width, height), title: maze.title }
  const keptWidth = Math.min(width, maze.width)
  for (let y = 0; y < Math.min(height, maze.height); y++) {
    resized.cells.set(maze.cells.subarray(y * maze.width, y * maze.width + keptWidth), y * width)
  }
  trimBorderWalls(resized)

  const pair = maze.teleporter ? [maze.teleporter.from, maze.teleporter.to] : []
  const taken = new Set(
    [maze.start, ...maze.goals, ...pair]
      .map((index) => pointOf(maze, index))
      .filter((point) => isInside(resized, point))
      .map((point) => indexOf(resized, point)),
  )
  const carry = (index: number): number => {
    const point = pointOf(maze, index)
    if (isInside(resized, point)) return indexOf(resized, point)
    const moved = nearestFreeCell(resized, point, taken)
    taken.add(moved)
    return moved
  }
  const start = carry(maze.start)
  return carryPair(maze, { ...resized, start, goals: sortGoals(maze.goals.map(carry)) })
}
