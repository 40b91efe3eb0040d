// Each peer is given its own form of the maze before the clock starts. `steps()` is null for no route.

import createGraph from 'ngraph.graph'
import ngraph from 'ngraph.path'
import PF from 'pathfinding'
import { CLOCKWISE } from '../../../common/maze/direction.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { isSolid } from '../../../common/maze/maze.ts'
import { across } from '../../../common/maze/moves.ts'

export function pathFindingJs(maze) {
  const grid = new PF.Grid(maze.width, maze.height)
  const finder = new PF.BreadthFirstFinder()
  const setSolid = (index, solid) => grid.setWalkableAt(...pointOf(maze, index), !solid)
  for (const index of maze.cells.keys()) setSolid(index, isSolid(maze, index))
  const ends = [...pointOf(maze, maze.start), ...pointOf(maze, maze.goals[0])]
  // A search spoils its grid, so the library's manual has each one work on a clone.
  const steps = () => stepsOf(finder.findPath(...ends, grid.clone()))
  return { setSolid, searches: [{ name: 'PathFinding.js', steps }] }
}

/** Its manual holds NBA* the fastest of its exact searches, but on a grid A* can be. Both are run. */
export function ngraphPath(maze) {
  const graph = createGraph()
  const add = (index) => {
    const [x, y] = pointOf(maze, index)
    graph.addNode(index, { x, y })
    for (const direction of CLOCKWISE) {
      const other = across(maze, index, direction)
      if (graph.hasNode(other)) graph.addLink(index, other)
    }
  }
  for (const index of maze.cells.keys()) if (!isSolid(maze, index)) add(index)
  const heuristic = ({ data: a }, { data: b }) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
  const search = (name, makeFinder) => {
    // A finder keeps a pool of search states, so one serves every search.
    const finder = makeFinder(graph, { heuristic })
    const steps = () => stepsOf(finder.find(maze.start, maze.goals[0]))
    return { name: `ngraph.path ${name}`, steps }
  }
  return {
    setSolid: (index, solid) => (solid ? graph.removeNode(index) : add(index)),
    searches: [search('A*', ngraph.aStar), search('NBA*', ngraph.nba)],
  }
}

function stepsOf(path) {
  return path.length > 0 ? path.length - 1 : null
}
