// One real page in the room of 200: what it costs, and whether a slow laptop keeps up.

import assert from 'node:assert/strict'
import { launchBrowser } from '../../support/browser.ts'
import { percentile } from '../harness/measure.ts'
import { busyShare, openPage, probeDelays, SLOWDOWN } from '../harness/page.ts'
import { atMost, row } from '../harness/row.ts'
import { Audience, complete } from '../rooms/audience.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'

const WRITERS = 50

export default async function* laptop() {
  const server = await startMazeroom()
  const audience = await Audience.gather(server, { clients: 198, writers: WRITERS })
  const [room] = audience.rooms
  const prober = await server.enter(room, WRITERS, () => undefined)
  const browser = await launchBrowser()
  const page = await openPage(browser, room.links.edit)
  const devTools = await page.context().newCDPSession(page)

  // So long that the epoch ends half-way through the probe.
  await audience.draw({ seconds: 8 })
  const share = await busyShare(devTools, async () => complete(await audience.draw({ seconds: 5 })))
  yield row("A page in the room of 200: its main thread's CPU", share * 100, '%')

  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  const [delays] = await Promise.all([
    probeDelays(page, page.locator('title'), prober, 14),
    audience.draw({ seconds: 14 }),
  ])
  assert.equal(await server.metric('epochs_total'), 1)
  const work = `The same page on a CPU ${SLOWDOWN}× slower: edit to screen`
  yield row(`${work}, median`, percentile(delays, 50), 'ms')
  yield row(`${work}, p95`, percentile(delays, 95), 'ms', { target: atMost(500) })
  yield row(`${work}, the worst`, Math.max(...delays), 'ms')
  await browser.close()
}
