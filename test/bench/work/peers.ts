// Each peer is given its own form of the maze before the clock starts. `steps()` is null for no route.

import PF from 'pathfinding'
import { pointOf } from '../../../common/maze/geometry.ts'
import { isSolid } from '../../../common/maze/maze.ts'

export function pathFindingJs(maze) {
  const grid = new PF.Grid(maze.width, maze.height)
  const finder = new PF.BreadthFirstFinder()
  const setSolid = (index, solid) => grid.setWalkableAt(...pointOf(maze, index), !solid)
  for (const index of maze.cells.keys()) setSolid(index, isSolid(maze, index))
  const ends = [...pointOf(maze, maze.start), ...pointOf(maze, maze.goals[0])]
  // A search spoils its grid, so the library's manual has each one work on a clone.
  const steps = () => stepsOf(finder.findPath(...ends, grid.clone()))
  return { name: 'PathFinding.js', setSolid, steps }
}

function stepsOf(path) {
  return path.length > 0 ? path.length - 1 : null
}
