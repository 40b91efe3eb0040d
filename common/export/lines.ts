// The walls and the route of a maze of any grid and shape, as straight lines of its plane.

import { type Segment, squareRouteLines, squareWallLines } from '../formats/output/outline.ts'
import type { Point } from '../maze/geometry.ts'
import { gridOf } from '../maze/grid/list.ts'
import { centreOf } from '../maze/grid/plane.ts'
import { isCutOut, isOutside, type Maze } from '../maze/maze.ts'
import { wallTest } from '../maze/rim.ts'
import type { Route } from '../solve/route.ts'

/** The thin walls, and the rim with its gaps. */
export function* wallLines(maze: Maze): Generator<Segment> {
  if (maze.grid === 'square' && !isCutOut(maze)) return yield* squareWallLines(maze)
  const [grid, drawsWall] = [gridOf(maze), wallTest(maze)]
  for (let index = 0; index < maze.cells.length; index++) {
    if (isOutside(maze, index)) continue
    for (let side = 0; side < grid.countSides(index); side++)
      if (drawsWall(index, side)) yield* segmentsOf(grid.sideLine(index, side))
  }
}

/** From centre to centre. The jump is not a line. */
export function* routeLines(maze: Maze, route: Route): Generator<Segment> {
  if (maze.grid === 'square') {
    for (const [x1, y1, x2, y2] of squareRouteLines(maze, route))
      yield [x1 + 0.5, y1 + 0.5, x2 + 0.5, y2 + 0.5]
    return
  }
  const { cells, jumpAt } = route
  const grid = gridOf(maze)
  for (let at = 0; at + 1 < cells.length; at++) {
    if (at !== jumpAt)
      yield* segmentsOf([centreOf(grid, cells[at]), ...grid.stepLine(cells[at], cells[at + 1])])
  }
}

function segmentsOf(points: readonly Point[]): Segment[] {
  return points.slice(1).map((point, at) => [...points[at], ...point])
}
