// Undoing a room's first edit after 265,000 more: what it costs, and what the others notice.

import { setTimeout as sleep } from 'node:timers/promises'
import { SOLID } from '../../../common/maze/cell.ts'
import { indexOf } from '../../../common/maze/geometry.ts'
import { until } from '../../../common/session/until.ts'
import { dab } from '../../support/history.ts'
import { percentile } from '../harness/measure.ts'
import { atMost, row } from '../harness/row.ts'
import { cpuMsOf } from '../harness/usage.ts'
import { Audience, complete } from '../rooms/audience.ts'
import { openSession, startMazeroom, writeEdits } from '../rooms/mazeroom.ts'

/** One author may not write it all at this speed. */
const AUTHORS = [100, 101, 102, 103, 104]
const EDITS_AN_AUTHOR = 53_000
/** No other writer reaches this cell. */
const CELL = [0, 100]
const ROOMS = [
  { clients: 30, writers: 10 },
  { clients: 200, writers: 50 },
]
const SPELL = { seconds: 4 }
/** After this long the server has stopped its idle threads, as it would have in a real lesson. */
const IDLE_MS = 31_000

export default async function* undo() {
  const server = await startMazeroom()
  const room = await server.createRoom()
  const ada = await openSession(room.links.edit)
  const shared = ada.shared.value
  const untilCell = (isSolid) =>
    until(
      ({ cells, ...size } = shared.maze.value) =>
        (cells[indexOf(size, CELL)] === SOLID) === isSolid,
    )
  shared.edit(dab(...CELL))
  for (const author of AUTHORS) {
    const client = await server.enter(room, author, () => undefined)
    await writeEdits(client, EDITS_AN_AUTHOR)
    client.close()
  }
  await sleep(IDLE_MS)

  const [began, cpuBefore] = [performance.now(), cpuMsOf(server.pid)]
  shared.undo()
  await untilCell(false)
  const work = 'Undoing the first of 265,000 edits'
  const [ms, cpuMs] = [performance.now() - began, cpuMsOf(server.pid) - cpuBefore]
  yield row(`${work}: server CPU`, cpuMs, 'ms', { target: atMost(1000) })
  yield row(`${work}: until it shows`, ms, 'ms')

  for (const size of ROOMS) {
    const audience = await Audience.gather({ ...server, createRoom: () => room }, size)
    await audience.draw({ seconds: 2 })
    const before = complete(await audience.draw(SPELL))
    const isRedo = shared.canRedo.value
    const drawing = audience.draw(SPELL)
    shared[isRedo ? 'redo' : 'undo']()
    await untilCell(isRedo)
    const during = complete(await drawing)
    const rejoins = audience.seats.reduce((total, { client }) => total + client.rejoins, 0)
    audience.leave()
    const same = `The same in a room of ${size.clients}`
    yield row(`${same}: people who join again`, rejoins, '', { target: atMost(0) })
    yield row(
      `${same}: the worst latency of their edits`,
      percentile(during.latencies, 100),
      'ms',
      {
        peer: ['no undo', percentile(before.latencies, 100)],
        target: atMost(100),
      },
    )
  }
}
