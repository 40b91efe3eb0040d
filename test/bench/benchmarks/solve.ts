// A fresh solve, from the cells to the whole route.

import assert from 'node:assert/strict'
import { findRoute } from '../../../common/solve/route.ts'
import { medianTime } from '../harness/measure.ts'
import { row, timesLess } from '../harness/row.ts'
import { MAZES } from '../work/mazes.ts'
import { pathFindingJs } from '../work/peers.ts'

export default function* solve() {
  for (const [kind, make] of Object.entries(MAZES)) {
    const maze = make(1024)
    const { steps } = findRoute(maze)
    const [peer] = pathFindingJs(maze).searches
    const theirs = medianTime(3, () => assert.equal(peer.steps(), steps))
    // The peer's garbage is not to be collected on Mazeroom's time.
    globalThis.gc()
    const ours = medianTime(21, () => findRoute(maze))
    yield row(`Fresh solve, 1024² ${kind}`, ours, 'ms', {
      peer: [peer.name, theirs],
      target: timesLess(50),
    })
  }
}
