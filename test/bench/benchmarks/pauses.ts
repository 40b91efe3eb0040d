// The two moments at which a page handles every cell on its main thread: opening, and a new epoch.

import assert from 'node:assert/strict'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { launchBrowser } from '../../support/browser.ts'
import { enterRoom, newPage, traceTasks } from '../harness/page.ts'
import { atMost, row } from '../harness/row.ts'
import { startMazeroom, writeEdits } from '../rooms/mazeroom.ts'
import { MAZES } from '../work/mazes.ts'

export default async function* pauses() {
  const browser = await launchBrowser()
  const [small, large] = [await timePauses(browser, 1024), await timePauses(browser, 4096)]
  for (const moment of ['opening', 'a new epoch']) {
    yield row(`Longest main-thread task at ${moment}, 4096² perfect`, large[moment], 'ms', {
      peer: ['1024²', small[moment]],
      target: atMost(50),
    })
  }
  await browser.close()
}

async function timePauses(browser, side) {
  const server = await startMazeroom()
  const room = await server.createRoom(MAZES.perfect(side))
  const page = await newPage(browser)
  const longest = async (work) =>
    Math.max(...(await traceTasks(browser, page, work)).map(({ ms }) => ms))
  const opening = await longest(() => enterRoom(page, room.links.edit))

  const client = await server.enter(room, 0, () => undefined)
  const rename = async (title) => {
    client.draw([{ type: 'rename', title }])
    await page.waitForFunction((start) => document.title.startsWith(start), title)
  }
  await writeEdits(client, DEFAULT_BUDGET.epoch.edits - 1)
  await rename('Full')
  await page.getByTestId('route').getByText('Solving').waitFor({ state: 'hidden' })
  assert.equal(await server.metric('epochs_total'), 0)
  const newEpoch = await longest(async () => {
    await rename('The last of its epoch')
    await rename('The first of the next')
  })
  assert.equal(await server.metric('epochs_total'), 1)
  client.close()
  await page.close()
  return { opening, 'a new epoch': newEpoch }
}
