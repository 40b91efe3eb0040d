// Two ways to fill a server. Each carries a thousand edits a second.

import { percentile } from '../harness/measure.ts'
import { atMost, row } from '../harness/row.ts'
import { measureRooms } from '../rooms/audience.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'

const LOADS = [
  // It lasts into a new epoch, at which everyone joins again at once.
  ['1,000 viewers and 50 writers', { clients: 1050, writers: 50 }, { seconds: 20, rate: 20 }],
  ['500 rooms of 4', { rooms: 500, clients: 4, writers: 4 }, { seconds: 10, rate: 0.5 }],
]

export default async function* capacity() {
  for (const [name, size, spell] of LOADS) {
    const { missing, megabytes, latencies } = await measureRooms(await startMazeroom(), size, spell)
    yield row(`${name}: edits not delivered`, missing, '', { target: atMost(0) })
    yield row(`${name}: server's peak memory`, megabytes, 'MB', { target: atMost(500) })
    yield row(`${name}: latency, median`, percentile(latencies, 50), 'ms')
    yield row(`${name}: latency, p99`, percentile(latencies, 99), 'ms')
  }
}
