import { octantOf } from '../../../common/maze/direction.ts'
import type { Point } from '../../../common/maze/geometry.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { headingOf, sidesTowards } from '../../../common/maze/grid/plane.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { moveBy, NOWHERE } from '../../../common/maze/moves.ts'

/** Off squares, an open way counts if the cosine of its angle to the direction is this much: 50°. */
const LEAST_LEAN = 0.64

/** The way out of a cell that a direction on the screen means, or -1. It need not be open. */
export function wayTowards(maze: Maze, here: number, [dx, dy]: Point): number {
  if (maze.moves === 8) return octantOf(dx, dy)
  const grid = gridOf(maze)
  const sides = sidesTowards(grid, here, [dx, dy])
  if (maze.grid === 'square') return sides[0]
  const fits = (side: number): boolean => {
    const [x, y] = headingOf(grid, here, side)
    return (
      x * dx + y * dy >= LEAST_LEAN * Math.hypot(dx, dy) && moveBy(maze, here, side) !== NOWHERE
    )
  }
  return sides.find(fits) ?? -1
}
