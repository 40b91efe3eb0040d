import { wholeArea } from '../../maze/geometry.ts'
import { NOWHERE } from '../../maze/grid/grid.ts'
import { gridOf } from '../../maze/grid/list.ts'
import { sidesOf } from '../../maze/grid/plane.ts'
import { isOutside, type Maze } from '../../maze/maze.ts'
import { distancesFromStart } from '../../solve/costs.ts'
import { axesOf, STEPS_A_UNIT } from '../axes.ts'

/** The share of a shape's length within which each end lies. */
const END_SHARE = 0.08

/**
 * Ends for a maze that has a shape. They lie on its outer rim, at the two ends of its longer side,
 * and are there as far apart by the maze's own corridors as can be found.
 */
export function withEndsOnRim(maze: Maze): Maze {
  const rim = outerRim(maze)
  const [{ offsets, span }, lanes] = axesOf(gridOf(maze), rim)
  const atEnd = (depths: readonly number[]): number[] => {
    // Only the outermost cell of each lane, so that no end lies in a nook.
    const outermost = new Map<number, number>()
    for (const [at, depth] of depths.entries()) {
      const lane = Math.round(lanes.offsets[at] / STEPS_A_UNIT)
      const rival = outermost.get(lane)
      if (depth <= END_SHARE * span && (rival === undefined || depth < depths[rival]))
        outermost.set(lane, at)
    }
    return [...outermost.values()].map((at) => rim[at])
  }
  const [first, last] = [atEnd(offsets), atEnd(offsets.map((offset) => span - offset))]
  const furthest = (from: number, cells: readonly number[]): number => {
    const distances = distancesFromStart({ ...maze, start: from })
    return cells.reduce((best, index) => (distances[index] > distances[best] ? index : best))
  }
  const start = furthest(last[0], first)
  return { ...maze, start, goals: [furthest(start, last)] }
}

/** The cells that can be come to from beyond the grid. Those round a hole are not among them. */
function outerRim(maze: Maze): number[] {
  const grid = gridOf(maze)
  const isSeen = new Uint8Array(maze.cells.length)
  const rim: number[] = []
  const waiting: number[] = []
  const reach = (index: number): void => {
    if (index === NOWHERE || isSeen[index]) return
    isSeen[index] = 1
    if (isOutside(maze, index)) waiting.push(index)
    else rim.push(index)
  }
  grid.forEachCellIn(wholeArea(grid.extent), (index) => {
    for (let side = grid.countSides(index) - 1; side >= 0; side--)
      if (grid.neighbour(index, side) === NOWHERE) reach(index)
  })
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop())
    for (const side of sidesOf(grid, index)) reach(grid.neighbour(index, side))
  return rim.sort((a, b) => a - b)
}
