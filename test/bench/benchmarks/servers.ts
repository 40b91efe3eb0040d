// Two servers on one PostgreSQL, beside one server on SQLite. Clients take the servers in turn.

import { readFileSync } from 'node:fs'
import { startCluster } from '../../support/postgres-cluster.ts'
import { percentile } from '../harness/measure.ts'
import { row, withinMargin } from '../harness/row.ts'
import { atExit, startServer } from '../harness/server.ts'
import { cpuMsOf, peakMegabytesOf } from '../harness/usage.ts'
import { Audience, complete } from '../rooms/audience.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'

const PEER = 'one server on SQLite'
const SMALL = [
  { clients: 10, writers: 10 },
  { seconds: 6, rate: 20 },
]
/** So few edits that each has a commit of its own, which costs most. */
const CLASSES = [
  { rooms: 30, clients: 30, writers: 4 },
  { seconds: 15, rate: 1 },
]

export default async function* servers() {
  const cluster = await startCluster({ fsync: true })
  const pair = []
  atExit(() => {
    // The servers go first, or they would log the loss of their database.
    for (const { pid } of pair) process.kill(pid, 'SIGKILL')
    cluster.remove()
  })
  const flags = ['--database-url', await cluster.createDatabase()]
  pair.push(await startServer(flags), await startServer(flags))
  const single = await startMazeroom()
  const alone = { ...single, pids: [single.pid] }
  const shared = {
    pid: pair[0].pid,
    pids: pair.map(({ pid }) => pid),
    createRoom: () => pair[0].createRoom(),
    enter: (room, id, onEdits) => single.enter(through(pair[id % 2], room), id, onEdits),
  }

  const [near, far] = [await measure(alone, SMALL), await measure(shared, SMALL)]
  for (const [name, percent, target] of [
    ['median', 50, withinMargin(10)],
    ['p99', 99],
  ]) {
    yield row(
      `Latency across two servers, 10 clients, ${name}`,
      percentile(far.latencies, percent),
      'ms',
      {
        peer: [PEER, percentile(near.latencies, percent)],
        target,
      },
    )
  }

  const [one, two] = [await measure(alone, CLASSES), await measure(shared, CLASSES, cluster)]
  const work = '30 classes of 30 on two servers'
  yield row(`${work}: servers' CPU per edit`, two.cpuMs, 'ms', { peer: [PEER, one.cpuMs] })
  yield row(`${work}: PostgreSQL's CPU per edit`, two.databaseMs, 'ms')
  yield row(`${work}: servers' memory per client`, two.kilobytes, 'kB', {
    peer: [PEER, one.kilobytes],
  })
}

function through({ origin }, room) {
  const { pathname, hash } = new URL(room.links.edit)
  return { ...room, links: { edit: origin + pathname + hash } }
}

/** Its latencies are those between an even and an odd client: across the servers, if there are two. */
async function measure(server, [size, spell], cluster) {
  const latencies = []
  const sentAt = new Map()
  const enter = (room, id, onEdits) =>
    server.enter(room, id, (edits) => {
      for (const { writer, n } of edits.filter((edit) => edit.writer % 2 !== id % 2)) {
        latencies.push(performance.now() - sentAt.get(room)[writer][n - 1])
      }
      onEdits(edits)
    })
  const megabytesBefore = sum(server.pids.map(peakMegabytesOf))
  const audience = await Audience.gather({ ...server, enter }, size)
  for (const seat of audience.seats) sentAt.set(seat.room, seat.sentAt)
  await audience.draw({ ...spell, seconds: 2 })

  const spent = () => [sum(server.pids.map(cpuMsOf)), cluster ? familyCpuMsOf(cluster.pid) : 0]
  const before = spent()
  latencies.length = 0
  complete(await audience.draw(spell))
  const edits = audience.rooms.length * size.writers * spell.rate * spell.seconds
  const [cpuMs, databaseMs] = spent().map((after, at) => (after - before[at]) / edits)
  const megabytes = sum(server.pids.map(peakMegabytesOf)) - megabytesBefore
  audience.leave()
  return { latencies, cpuMs, databaseMs, kilobytes: (megabytes * 1000) / audience.seats.length }
}

/** PostgreSQL is a process for each connection. Those that have ended count toward their parent. */
function familyCpuMsOf(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ')
  const ticksOfEnded = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(15, 17)
  return sum([pid, ...children].map(cpuMsOf)) + 10 * sum(ticksOfEnded.map(Number))
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0)
}
