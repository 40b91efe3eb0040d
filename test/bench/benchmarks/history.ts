// A room with a million past edits: what it took to write them, and what it takes to join it.

import { PUSH_LIMIT } from '../../../common/document/budget.ts'
import { median } from '../harness/measure.ts'
import { row, withinTimes } from '../harness/row.ts'
import { cpuMsOf, peakMegabytesOf } from '../harness/usage.ts'
import { timeJoin } from '../rooms/joining.ts'
import { startMazeroom, writeEdits } from '../rooms/mazeroom.ts'

const SHORT = 50_000
const LONG = 1_000_000
/** A join takes time for the edits of the open epoch, so both rooms stop this far into one. */
const INTO_EPOCH = 10_000
/** One author may not write it all at this speed. */
const EDITS_AN_AUTHOR = 100_000

export default async function* history() {
  const server = await startMazeroom()
  const [short, long] = [await server.createRoom(), await server.createRoom()]
  const cpuBefore = cpuMsOf(server.pid)
  const usage = []
  for (let done = 0; done < LONG; done += EDITS_AN_AUTHOR) {
    await write(server, long, usage.length, Math.min(EDITS_AN_AUTHOR, LONG - done))
    const seconds = (cpuMsOf(server.pid) - cpuBefore) / 1000
    usage.push({ seconds, megabytes: peakMegabytesOf(server.pid) })
  }
  await write(server, short, 0, SHORT)
  for (const room of [short, long]) await writeIntoNextEpoch(server, room, usage.length)

  const [first, last] = [usage[0], usage.at(-1)]
  const fewer = 'a tenth of the edits'
  yield row('Server CPU for 1,000,000 edits', last.seconds, 's', { peer: [fewer, first.seconds] })
  yield row("Server's peak memory over 1,000,000 edits", last.megabytes, 'MB', {
    peer: [fewer, first.megabytes],
  })

  const times = new Map([short, long].map((room) => [room, []]))
  for (let run = 0; run < 15; run++) {
    for (const room of [short, long]) times.get(room).push((await timeJoin(room)).ms)
  }
  yield row('Joining after 1,000,000 edits', median(times.get(long)), 'ms', {
    peer: ['after 50,000', median(times.get(short))],
    // The two differ by about this much from run to run, in either direction.
    target: withinTimes(1.1),
  })
}

async function write(server, room, writer, edits) {
  const client = await server.enter(room, writer, () => undefined)
  await writeEdits(client, edits)
  client.close()
}

async function writeIntoNextEpoch(server, room, writer) {
  const client = await server.enter(room, writer, () => undefined)
  const { epoch } = client.place
  while (client.place?.epoch === epoch) await writeEdits(client, client.n + PUSH_LIMIT.edits)
  await writeEdits(client, client.n + INTO_EPOCH)
  client.close()
}
