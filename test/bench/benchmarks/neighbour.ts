// A small room's latency while others on its server open, replace and export mazes of 4096².

import { fork } from 'node:child_process'
import { once } from 'node:events'
import { constants, setPriority } from 'node:os'
import { median, percentile } from '../harness/measure.ts'
import { row, withinTimes } from '../harness/row.ts'
import { atExit } from '../harness/server.ts'
import { Audience, complete } from '../rooms/audience.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'

const SMALL = { clients: 10, writers: 10 }
const SPELL = { seconds: 20 }

export default async function* neighbour() {
  const server = await startMazeroom()
  const large = fork(new URL('../rooms/large-rooms.ts', import.meta.url), [server.origin])
  atExit(() => large.kill('SIGKILL'))
  // It stands for another computer, so it must not take the server's cores.
  setPriority(large.pid, constants.priority.PRIORITY_LOW)
  await once(large, 'message')

  const audience = await Audience.gather(server, SMALL)
  await audience.draw({ seconds: 2 })
  const idle = complete(await audience.draw(SPELL)).latencies
  let rounds = 0
  large.on('message', () => rounds++).send('begin')
  const busy = complete(await audience.draw(SPELL)).latencies
  if (rounds < 2 || large.exitCode !== null) throw new Error('The large rooms have not kept busy.')

  const work = 'Latency in a room of 10 beside mazes of 4096²'
  const peer = 'an idle server'
  yield row(`${work}, median`, median(busy), 'ms', { peer: [peer, median(idle)] })
  yield row(`${work}, p99`, percentile(busy, 99), 'ms', {
    peer: [peer, percentile(idle, 99)],
    target: withinTimes(2),
  })
  yield row(`${work}, the worst`, percentile(busy, 100), 'ms', {
    peer: [peer, percentile(idle, 100)],
  })
}
