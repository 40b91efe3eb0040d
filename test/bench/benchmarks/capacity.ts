// Two ways to fill a server. Each carries a thousand edits a second.

import assert from 'node:assert/strict'
import { percentile } from '../harness/measure.ts'
import { atMost, row } from '../harness/row.ts'
import { measureRooms } from '../rooms/audience.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'

/** Each is a name, the rooms, the spell of drawing, and the new epochs that it brings. */
const LOADS = [
  ['1,000 viewers and 50 writers', { clients: 1050, writers: 50 }, { seconds: 20, rate: 20 }, 1],
  ['500 rooms of 4', { rooms: 500, clients: 4, writers: 4 }, { seconds: 10, rate: 0.5 }, 0],
]

export default async function* capacity() {
  for (const [name, size, spell, epochs] of LOADS) {
    const server = await startMazeroom()
    const { missing, megabytes, latencies } = await measureRooms(server, size, spell)
    assert.equal(await server.metric('epochs_total'), epochs)
    yield row(`${name}: edits not delivered`, missing, '', { target: atMost(0) })
    yield row(`${name}: server's peak memory`, megabytes, 'MB', { target: atMost(500) })
    yield row(`${name}: latency, median`, percentile(latencies, 50), 'ms')
    yield row(`${name}: latency, p99`, percentile(latencies, 99), 'ms')
  }
}
