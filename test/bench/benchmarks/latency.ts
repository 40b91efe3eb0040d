// From one client's edit to its arrival at another, in a room where ten people draw.

import { median } from '../harness/measure.ts'
import { row, withinMargin } from '../harness/row.ts'
import { complete, measureRooms } from '../rooms/audience.ts'
import { startHocuspocus } from '../rooms/hocuspocus.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'

export default async function* latency() {
  const ours = await medianLatency(await startMazeroom())
  const theirs = await medianLatency(await startHocuspocus())
  yield row('Latency, 10 clients, median', ours, 'ms', {
    peer: ['Hocuspocus, defaults', theirs],
    target: withinMargin(1),
  })
}

async function medianLatency(server) {
  const figures = await measureRooms(server, { clients: 10, writers: 10 }, { seconds: 4 })
  return median(complete(figures).latencies)
}
