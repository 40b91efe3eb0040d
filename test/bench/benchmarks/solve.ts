// A fresh solve, from the cells to the whole route.

import assert from 'node:assert/strict'
import { findRoute } from '../../../common/solve/route.ts'
import { collectGarbage, median, medianTime, timed } from '../harness/measure.ts'
import { row, timesLess } from '../harness/row.ts'
import { MAZES } from '../work/mazes.ts'
import { pathFindingJs } from '../work/peers.ts'

/** The two alternate, so that both meet the same changes in the machine's speed. */
const ROUNDS = 5

export default function* solve() {
  for (const [kind, make] of Object.entries(MAZES)) {
    const maze = make(1024)
    const { steps } = findRoute(maze)
    const [peer] = pathFindingJs(maze).searches
    const rounds = Array.from({ length: ROUNDS }, () => {
      const theirs = timed(() => assert.equal(peer.steps(), steps)).ms
      // The peer's garbage is not to be collected on Mazeroom's time.
      collectGarbage()
      return { theirs, ours: medianTime(15, () => findRoute(maze)) }
    })
    const [ours, theirs] = ['ours', 'theirs'].map((who) =>
      median(rounds.map((round) => round[who])),
    )
    yield row(`Fresh solve, 1024² ${kind}`, ours, 'ms', {
      peer: [peer.name, theirs],
      target: timesLess(50),
    })
  }
}
