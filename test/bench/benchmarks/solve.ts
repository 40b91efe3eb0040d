// The library's first answer for a maze, from the cells to the list of positions.

import { generateMaze } from '../../../common/generate/generate.ts'
import { Random } from '../../../common/generate/random.ts'
import { mazeOf } from '../../../common/library/maze.ts'
import { indexOf } from '../../../common/maze/geometry.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { collectGarbage, median, medianTime, rest } from '../harness/measure.ts'
import { row, timesLess, withinTimes } from '../harness/row.ts'
import { MAZES, scatter } from '../work/mazes.ts'
import { fastestOf, peerSearches, timeSearch } from '../work/peers.ts'

const SIDE = 1024
/** The two alternate, so that both meet the same changes in the machine's speed. */
const ROUNDS = 5
const SEEDS = [1, 11, 21]
/** The first after those whose route is longer than it would be on open ground. Its detour is near the goal. */
const DETOUR_SEED = 121
const PAIRS = 9
const QUERIES = 200
/** After a collection, other threads go on sweeping the peer's large heap. */
const SWEEPING_MS = 400

export default function* solve() {
  const answer = (kind, { ours, peer }, target) =>
    row(`First answer, 1024² ${kind}`, ours, 'ms', { peer, target })
  yield answer('open', compare(MAZES.open(SIDE)), timesLess(5))
  const seeded = SEEDS.map((seed) => compare(scatter(SIDE, seed)))
  const [worst] = seeded.sort(byLead)
  yield answer(`scatter with no detour, the worst of ${SEEDS.length} seeds`, worst, timesLess(15))
  for (const [where, maze] of Object.entries(detours()))
    yield answer(`scatter with a detour ${where}`, compare(maze), timesLess(15))
  const size = { width: SIDE, height: SIDE }
  const dense = generateMaze({ algorithm: 'scatter', kind: 'block', ...size, seed: 1 })
  yield answer('dense scatter', compare(dense), timesLess(15))
  yield answer('perfect', compare(MAZES.perfect(SIDE)), withinTimes(1))

  const within = scatter(SIDE)
  const pairs = randomPairs(within).map((ends) => ({ ...within, ...ends }))
  const searches = peerSearches(within)
  const ratios = pairs.map((maze) => compare(maze, searches, 1)).sort(byLead)
  yield answer(
    `scatter, the median of ${PAIRS} random starts and goals`,
    ratios[PAIRS >> 1],
    timesLess(15),
  )

  const large = scatter(4096)
  for (const moves of [4, 8]) {
    // The first round only warms the code up.
    const [, onLarge, onSmall] = [large, large, cornerOf(large, 128)].map((maze) =>
      timeShortQueries({ ...maze, moves }),
    )
    yield row(`A short query with ${moves} moves, 4096² scatter, median`, onLarge, 'ms', {
      peer: ['the same on 128²', onSmall],
      target: withinTimes(2),
    })
  }
}

const byLead = (a, b) => a.peer[1] / a.ours - b.peer[1] / b.ours

function detours() {
  const maze = scatter(SIDE, DETOUR_SEED)
  const turned = maze.cells.toReversed()
  const half = turned.length / 2
  return {
    'near the goal': maze,
    'near the start': { ...maze, cells: turned },
    'near both': { ...maze, cells: maze.cells.map((cell, at) => (at < half ? turned[at] : cell)) },
  }
}

function randomPairs(maze) {
  const [random, pairs] = [new Random(1), []]
  while (pairs.length < PAIRS) {
    const ends = { start: random.below(SIDE ** 2), goals: [random.below(SIDE ** 2)] }
    if (findRoute({ ...maze, ...ends })) pairs.push(ends)
  }
  return pairs
}

function compare(maze, searches = peerSearches(maze), length = ROUNDS) {
  const { steps } = findRoute(maze)
  const search = fastestOf(searches, maze, steps)
  const rounds = Array.from({ length }, () => {
    const theirs = timeSearch(search, maze, steps)
    // The peer's garbage is not to be collected on Mazeroom's time.
    collectGarbage()
    rest(SWEEPING_MS)
    return { theirs, ours: medianTime(9, () => mazeOf(maze).shortestPath()) }
  })
  const [ours, theirs] = ['ours', 'theirs'].map((who) => median(rounds.map((round) => round[who])))
  return { ours, peer: [search.name, theirs] }
}

function cornerOf(maze, side) {
  const corner = MAZES.open(side)
  const cellAt = (index) => maze.cells[indexOf(maze, [index % side, Math.floor(index / side)])]
  return { ...corner, cells: corner.cells.map((_, index) => cellAt(index)) }
}

/** Between cells of the top left corner that are 25 steps apart on open ground. */
function timeShortQueries(model) {
  const maze = mazeOf(model)
  const at = (x, y) => maze.positionOf(indexOf(model, [x, y]))
  const times = Array.from({ length: QUERIES }, (_, n) => {
    const [x, y] = [20 + (n % 20) * 3, 20 + Math.floor(n / 20) * 5]
    const ends = [at(x, y), at(x + 20, y + 5)]
    const isFloor = ends.every((end) => maze.costAt(end) === 1)
    return isFloor ? medianTime(3, () => maze.pathBetween(...ends)) : []
  })
  return median(times.flat())
}
