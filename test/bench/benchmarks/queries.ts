// Queries with 8 moves between random cells of a map, as the Moving AI benchmarks make them.

import assert from 'node:assert/strict'
import createGraph from 'ngraph.graph'
import ngraph from 'ngraph.path'
import PF from 'pathfinding'
import { Random } from '../../../common/generate/random.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { isSolid } from '../../../common/maze/maze.ts'
import { forEachMove } from '../../../common/maze/moves.ts'
import { openDistance } from '../../../common/search/heuristic.ts'
import { costQueries } from '../../../common/search/jump/queries.ts'
import { distancesFromStart } from '../../../common/solve/costs.ts'
import { collectGarbage, median, medianTime, timed } from '../harness/measure.ts'
import { row, timesLess } from '../harness/row.ts'
import { GAME_MAPS } from '../work/mazes.ts'

/** By a map's side. The peer's untimed clones take most of the benchmark's time. */
const QUERIES = { 256: 60, 512: 20, 1024: 8 }
const ROUNDS = 3
/** Other queries, which come first. The timed ones are too short for the compiler to optimise ours. */
const WARM_UP = 1000

const options = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
}
/** Its exact searches that have an estimate. The bidirectional ones may miss the shortest path. */
const FINDERS = { 'A*': new PF.AStarFinder(options), 'jump point': new PF.JumpPointFinder(options) }

export default function* queries() {
  for (const side of [256, 512, 1024]) {
    for (const [kind, make] of Object.entries(GAME_MAPS)) {
      const maze = { ...make(side), moves: 8 }
      const pairs = pairsIn(maze, QUERIES[side])
      const query = costQueries(maze)
      for (const pair of pairsIn(maze, WARM_UP, 2)) query(...pair)
      const costs = pairs.map((pair) => query(...pair))
      const grid = gridFor(maze)
      const rounds = Array.from({ length: ROUNDS }, () => ({
        ...Object.fromEntries(
          Object.entries(FINDERS).map(([name, finder]) => [
            name,
            timePeer(finder, grid, maze, pairs, costs),
          ]),
        ),
        ours: timeOurs(query, pairs),
      }))
      const figure = (who) => median(rounds.map((round) => round[who])) / pairs.length
      const peers = [
        ...Object.keys(FINDERS).map((name) => [`PathFinding.js ${name}`, figure(name)]),
        ...timeNgraph(maze, pairs, costs),
      ]
      yield row(`Query with 8 moves, ${side}² ${kind}`, figure('ours'), 'ms', {
        peer: peers.reduce((best, peer) => (peer[1] < best[1] ? peer : best)),
        target: timesLess(15),
      })
      if (side < 1024 || kind !== 'rooms') continue
      yield row(
        'Preparing that map once',
        medianTime(3, () => costQueries(maze)),
        'ms',
        { peer: ['PathFinding.js grid', medianTime(3, () => gridFor(maze))] },
      )
    }
  }
}

function gridFor(maze) {
  const grid = new PF.Grid(maze.width, maze.height)
  for (const index of maze.cells.keys())
    if (isSolid(maze, index)) grid.setWalkableAt(...pointOf(maze, index), false)
  return grid
}

/** Seeded pairs of cells that are connected to the start. */
function pairsIn(maze, count, seed = 1) {
  const [random, reach] = [new Random(seed), distancesFromStart(maze)]
  const cells = [...reach.keys()].filter((cell) => reach[cell] >= 0)
  return Array.from({ length: count }, () => [0, 1].map(() => cells[random.below(cells.length)]))
}

function timeOurs(query, pairs) {
  // The peer's garbage is not to be collected on Mazeroom's time.
  collectGarbage()
  return timed(() => pairs.map((pair) => query(...pair))).ms
}

/** A search spoils its grid. The clone that each needs is not timed, nor is collecting the last. */
function timePeer(finder, grid, maze, pairs, costs) {
  let ms = 0
  for (const [at, pair] of pairs.entries()) {
    const [clone, ends] = [grid.clone(), pair.flatMap((cell) => pointOf(maze, cell))]
    collectGarbage()
    let path = []
    ms += timed(() => {
      path = finder.findPath(...ends, clone)
    }).ms
    assert(Math.abs(PF.Util.pathLength(path) - costs[at]) < 1e-6, 'The two disagree on a cost.')
  }
  return ms
}

/** Gives `[name, time for a query]` for both searches. Its graph is large, so it is made last and not kept. */
function timeNgraph(maze, pairs, costs) {
  const graph = createGraph()
  for (const cell of maze.cells.keys()) {
    if (isSolid(maze, cell)) continue
    forEachMove(maze, cell, (next, way) => {
      if (next > cell) graph.addLink(cell, next, way % 2 ? Math.SQRT2 : 1)
    })
  }
  const octile = openDistance(maze)
  const heuristic = (a, b) => octile(a.id, b.id)
  return Object.entries({ 'A*': ngraph.aStar, 'NBA*': ngraph.nba }).map(([name, makeFinder]) => {
    const finder = makeFinder(graph, { heuristic, distance: (_a, _b, link) => link.data })
    const findAll = () => pairs.map((pair) => finder.find(...pair))
    for (const [at, path] of findAll().entries()) {
      const length = PF.Util.pathLength(path.map(({ id }) => pointOf(maze, id)))
      assert(Math.abs(length - costs[at]) < 1e-6, 'The two disagree on a cost.')
    }
    return [`ngraph.path ${name}`, timed(findAll).ms / pairs.length]
  })
}
