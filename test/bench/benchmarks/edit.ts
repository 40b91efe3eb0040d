// From one flipped cell to the whole new route.

import assert from 'node:assert/strict'
import { isSolid } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { Solver } from '../../../common/solve/solver.ts'
import { median, percentile, timed } from '../harness/measure.ts'
import { row, timesLess, withinTimes } from '../harness/row.ts'
import { chooseFlips, flip, PLACES } from '../work/flips.ts'
import { MAZES } from '../work/mazes.ts'
import { fastestOf, peerSearches, timeSearch } from '../work/peers.ts'

const FLIPS = 100
const WARMING_FLIPS = 100
/** A peer's search takes up to seconds, so the peers do only the first few, and are compared on those. */
const PEER_FLIPS = 10

export default function* edit() {
  for (const [kind, make] of Object.entries(MAZES)) {
    const maze = make(1024)
    const runs = Object.entries(PLACES).map(([place, cellsOf]) => {
      const flips = chooseFlips(cellsOf(maze), FLIPS + WARMING_FLIPS)
      const solver = new Solver()
      for (const cell of flips.splice(FLIPS)) solver.solve(maze, flip(maze, cell))
      return { place, flips, ...timeMazeroom(maze, solver, flips) }
    })
    const search = fastestOf(peerSearches(maze), maze, findRoute(maze).steps)
    for (const run of runs) yield* rowsOf(kind, run, timePeer(maze, search, run))
    globalThis.gc()
  }
}

/** The fresh solves come afterwards, or they would sweep the caches before each repair. */
function timeMazeroom(maze, solver, flips) {
  const repairs = flips.map((cell) => {
    const areas = flip(maze, cell)
    return timed(() => solver.solve(maze, areas))
  })
  const fresh = flips.map((cell, at) => {
    flip(maze, cell)
    const { ms, result } = timed(() => findRoute(maze))
    assert.deepEqual(repairs[at].result, result)
    return ms
  })
  const steps = repairs.map(({ result }) => result?.steps ?? null)
  return { repairs: repairs.map(({ ms }) => ms), fresh, steps }
}

/** Gives `[name, median]`. The peer's own edit is not timed. */
function timePeer(maze, search, { flips, steps }) {
  const times = flips.slice(0, PEER_FLIPS).map((cell, at) => {
    flip(maze, cell)
    search.setSolid(cell, isSolid(maze, cell))
    return timeSearch(search, maze, steps[at])
  })
  return [search.name, median(times)]
}

function* rowsOf(kind, { place, repairs, fresh }, peer) {
  const work = `One edit ${place}, 1024² ${kind}`
  yield row(`${work}, median of ${PEER_FLIPS}`, median(repairs.slice(0, PEER_FLIPS)), 'ms', {
    peer,
    target: timesLess(kind === 'perfect' ? 30 : 100),
  })
  yield row(`${work}, median`, median(repairs), 'ms', { peer: ['a full solve', median(fresh)] })
  yield row(`${work}, p95`, percentile(repairs, 95), 'ms', {
    peer: ['a full solve', percentile(fresh, 95)],
    target: withinTimes(1.5),
  })
}
