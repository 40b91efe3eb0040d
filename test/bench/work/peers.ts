// Each peer is given its own form of the maze before the clock starts. A search's `prepare(from, to)`
// does what is not to be timed, and returns the search itself, which gives the steps or null.

import assert from 'node:assert/strict'
import createGraph from 'ngraph.graph'
import ngraph from 'ngraph.path'
import PF from 'pathfinding'
import { CLOCKWISE } from '../../../common/maze/direction.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { isSolid } from '../../../common/maze/maze.ts'
import { across } from '../../../common/maze/moves.ts'
import { collectGarbage, timed } from '../harness/measure.ts'

/** Every exact search of both libraries. `setSolid` edits the peer's own form of the maze. */
export function peerSearches(maze) {
  return [...pathFindingJs(maze), ...ngraphPath(maze)]
}

/** The milliseconds for one search, which must find a route of so many steps. */
export function timeSearch(search, { start, goals }, steps) {
  const { ms, result } = timed(search.prepare(start, goals[0]))
  assert.equal(result, steps, search.name)
  return ms
}

/** By the better of two tries, since the first may be spent on compiling. */
export function fastestOf(searches, maze, steps) {
  const times = searches.map((search) => {
    collectGarbage()
    return Math.min(timeSearch(search, maze, steps), timeSearch(search, maze, steps))
  })
  return searches[times.indexOf(Math.min(...times))]
}

function pathFindingJs(maze) {
  const grid = new PF.Grid(maze.width, maze.height)
  const setSolid = (index, solid) => grid.setWalkableAt(...pointOf(maze, index), !solid)
  for (const index of maze.cells.keys()) setSolid(index, isSolid(maze, index))
  const finders = {
    'breadth-first': new PF.BreadthFirstFinder(),
    'A*': new PF.AStarFinder(),
    'jump point': new PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Never }),
  }
  return Object.entries(finders).map(([name, finder]) => ({
    name: `PathFinding.js ${name}`,
    setSolid,
    prepare(from, to) {
      // A search spoils its grid, so the library's manual has each one work on a clone.
      const clone = grid.clone()
      return () => stepsOf(finder.findPath(...pointOf(maze, from), ...pointOf(maze, to), clone))
    },
  }))
}

function ngraphPath(maze) {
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
  return Object.entries({ 'A*': ngraph.aStar, 'NBA*': ngraph.nba }).map(([name, makeFinder]) => {
    // A finder keeps a pool of search states, so one serves every search.
    const finder = makeFinder(graph, { heuristic })
    return {
      name: `ngraph.path ${name}`,
      setSolid: (index, solid) => (solid ? graph.removeNode(index) : add(index)),
      prepare: (from, to) => () => stepsOf(finder.find(from, to)),
    }
  })
}

function stepsOf(path) {
  return path.length > 0 ? path.length - 1 : null
}
