// The solver at one and at ten times the cells. The larger maze is the largest there can be.

import { MAX_SIDE } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { Solver } from '../../../common/solve/solver.ts'
import { median, medianTime, megabytesHeld, timed } from '../harness/measure.ts'
import { row } from '../harness/row.ts'
import { chooseFlips, flip } from '../work/flips.ts'
import { MAZES } from '../work/mazes.ts'

const TENTH = Math.round(MAX_SIDE / Math.sqrt(10))

export default function* growth() {
  const [small, large] = [TENTH, MAX_SIDE].map((side) => measure(MAZES.scatter(side)))
  for (const [at, [work, figure, unit]] of large.entries()) {
    yield row(`${work}, ${MAX_SIDE}² scatter`, figure, unit, {
      peer: [`a tenth of the cells, ${TENTH}²`, small[at][1]],
    })
  }
}

function measure(maze) {
  const fresh = medianTime(3, () => findRoute(maze))
  const before = megabytesHeld()
  const solver = new Solver()
  const { cells } = solver.solve(maze)
  const held = megabytesHeld() - before
  const edits = chooseFlips(cells, 1000).map((cell) => {
    const areas = flip(maze, cell)
    return timed(() => solver.solve(maze, areas)).ms
  })
  return [
    ['Fresh solve', fresh, 'ms'],
    ['One edit on the route, median', median(edits), 'ms'],
    ["The solver's memory", held, 'MB'],
  ]
}
