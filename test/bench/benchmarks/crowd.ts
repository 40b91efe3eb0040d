// A room of 200, of whom 50 draw: beside Hocuspocus, and beside a room of a tenth the size.

import assert from 'node:assert/strict'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { tickMs } from '../../../server/rooms/scheduling.ts'
import { median, percentile } from '../harness/measure.ts'
import { row, withinTimes } from '../harness/row.ts'
import { complete, measureRooms } from '../rooms/audience.ts'
import { startHocuspocus } from '../rooms/hocuspocus.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'

const FULL = { clients: 200, writers: 50 }
const TENTH = { clients: 20, writers: 5 }
/** One epoch's worth at 20 edits a second each, so that Mazeroom pays for one new epoch. */
const SPELL = { seconds: DEFAULT_BUDGET.epoch.edits / FULL.writers / 20 }

export default async function* crowd() {
  const mazeroom = await startMazeroom()
  const ours = complete(await measureRooms(mazeroom, FULL, SPELL))
  assert.equal(await mazeroom.metric('epochs_total'), 1)
  const flushDelay = tickMs(FULL.clients)
  const hocuspocus = await startHocuspocus({ flushDelay })
  const theirs = complete(await measureRooms(hocuspocus, FULL, SPELL))
  const peer = `Hocuspocus, flushing every ${flushDelay} ms too`
  yield row('Server CPU per edit, 200 clients', ours.cpuMsAnEdit, 'ms', {
    peer: [peer, theirs.cpuMsAnEdit],
    target: withinTimes(0.8),
  })
  yield row('Latency, 200 clients, median', median(ours.latencies), 'ms', {
    peer: [peer, median(theirs.latencies)],
  })
  yield row('Latency, 200 clients, p99', percentile(ours.latencies, 99), 'ms', {
    peer: [peer, percentile(theirs.latencies, 99)],
    target: withinTimes(1),
  })
  yield row('Latency, 200 clients, the worst', percentile(ours.latencies, 100), 'ms', {
    peer: [peer, percentile(theirs.latencies, 100)],
    target: withinTimes(1.5),
  })

  const tenth = complete(await measureRooms(await startMazeroom(), TENTH, { seconds: 5 }))
  const smaller = 'a tenth of the clients'
  yield row('Server CPU per edit, 200 clients', ours.cpuMsAnEdit, 'ms', {
    peer: [smaller, tenth.cpuMsAnEdit],
  })
  yield row("Server's peak memory, 200 clients", ours.megabytes, 'MB', {
    peer: [smaller, tenth.megabytes],
  })
}
