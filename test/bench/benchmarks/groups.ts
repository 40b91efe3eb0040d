// The host's overview of 40 groups of 5, who all draw: what it costs, and whether it stays live.

import assert from 'node:assert/strict'
import { launchBrowser, overLan } from '../../support/browser.ts'
import { percentile } from '../harness/measure.ts'
import { busyShare, newPage, probeDelays, SLOWDOWN } from '../harness/page.ts'
import { atMost, row } from '../harness/row.ts'
import { Audience, complete } from '../rooms/audience.ts'
import { startMazeroom } from '../rooms/mazeroom.ts'

const [GROUPS, WRITERS] = [40, 5]
/** As many cells a second as a steady drag crosses. */
const RATE = 10

export default async function* groups() {
  const server = await startMazeroom()
  const main = await server.createRoom()
  const rooms = await server.split(main, GROUPS)
  const unfilled = [...rooms]
  const audience = await Audience.gather(
    { ...server, createRoom: () => unfilled.shift() },
    { rooms: GROUPS, clients: WRITERS, writers: WRITERS },
  )
  const prober = await server.enter(rooms.at(-1), WRITERS, () => undefined)
  const draw = async (seconds) => complete(await audience.draw({ seconds, rate: RATE }))
  await draw(2)
  const unwatched = await draw(5)

  const browser = await launchBrowser()
  const page = await newPage(browser)
  await page.goto(overLan(main.links.host))
  await page
    .getByTestId('group-route')
    .nth(GROUPS - 1)
    .getByText('steps')
    .waitFor()
  const cards = await page.getByTestId('group').last().boundingBox()
  assert.ok(cards.y + cards.height <= page.viewportSize().height, 'All groups are on screen.')
  const devTools = await page.context().newCDPSession(page)

  const spell = draw(5)
  const [share, watched] = [await busyShare(devTools, () => spell), await spell]
  const work = `The overview of ${GROUPS} groups of ${WRITERS}`
  yield row(`${work}: its main thread's CPU`, share * 100, '%')
  yield row(`${work}: server CPU per edit`, watched.cpuMsAnEdit, 'ms', {
    peer: ['no overview', unwatched.cpuMsAnEdit],
  })

  const card = page.getByRole('button', { name: `Enter group ${GROUPS}` })
  for (const slowdown of [1, SLOWDOWN]) {
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: slowdown })
    const [delays] = await Promise.all([probeDelays(page, card, prober, 10), draw(10)])
    const how = slowdown === 1 ? work : `The same on a CPU ${slowdown}× slower`
    yield row(`${how}: edit to screen, median`, percentile(delays, 50), 'ms')
    yield row(`${how}: edit to screen, p95`, percentile(delays, 95), 'ms', {
      target: atMost(slowdown === 1 ? 1000 : 2000),
    })
  }
  await browser.close()
}
