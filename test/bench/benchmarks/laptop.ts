// One real page in the room of 200: what it costs, and whether a slow laptop keeps up.

import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchBrowser } from '../../support/browser.ts'
import { percentile } from '../harness/measure.ts'
import { openPage } from '../harness/page.ts'
import { atMost, row } from '../harness/row.ts'
import { Audience, complete } from '../rooms/audience.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'

const SLOWDOWN = 4
const WRITERS = 50
const PROBE_MS = 250

export default async function* laptop() {
  const server = await startMazeroom()
  const audience = await Audience.gather(server, { clients: 198, writers: WRITERS })
  const [room] = audience.rooms
  const prober = await server.enter(room, WRITERS, () => undefined)
  const browser = await launchBrowser()
  const page = await openPage(browser, room.links.edit)
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' })

  // So long that the epoch ends half-way through the probe.
  await audience.draw({ seconds: 8 })
  const seconds = 5
  const before = await busySeconds(devTools)
  complete(await audience.draw({ seconds }))
  const share = ((await busySeconds(devTools)) - before) / seconds
  yield row("A page in the room of 200: its main thread's CPU", share * 100, '%')

  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  const [delays] = await Promise.all([probe(page, prober, 14), audience.draw({ seconds: 14 })])
  assert.equal(await server.metric('epochs_total'), 1)
  const work = `The same page on a CPU ${SLOWDOWN}× slower: edit to screen`
  yield row(`${work}, median`, percentile(delays, 50), 'ms')
  yield row(`${work}, p95`, percentile(delays, 95), 'ms', { target: atMost(500) })
  yield row(`${work}, the worst`, Math.max(...delays), 'ms')
  await browser.close()
}

async function busySeconds(devTools) {
  const { metrics } = await devTools.send('Performance.getMetrics')
  return metrics.find(({ name }) => name === 'TaskDuration').value
}

/** Renames the maze to the time, again and again. A page that fell behind would show each later. */
async function probe(page, prober, seconds) {
  const shown = await page.evaluateHandle(() => {
    const titles = []
    const observer = new MutationObserver(() => {
      const sentAt = Number.parseInt(document.title, 10)
      requestAnimationFrame(() => titles.push({ sentAt, shownAt: Date.now() }))
    })
    observer.observe(document.querySelector('title'), { childList: true })
    return titles
  })
  const sent = []
  while (sent.length < (seconds * 1000) / PROBE_MS) {
    sent.push(Date.now())
    prober.draw([{ type: 'rename', title: String(sent.at(-1)) }])
    await sleep(PROBE_MS)
  }
  const hasShown = ([all, last]) => all.at(-1)?.sentAt === last
  await page.waitForFunction(hasShown, [shown, sent.at(-1)], { timeout: 60_000 })
  const titles = await shown.jsonValue()
  // A title that was passed over counts as shown with the next.
  return sent.map((at) => titles.find(({ sentAt }) => sentAt >= at).shownAt - at)
}
