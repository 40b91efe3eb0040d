// The moments at which a page handles every cell: opening, a new epoch, and a replacement of the maze.

import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { packMaze } from '../../../common/document/change.ts'
import { formatNamed } from '../../../common/formats/list.ts'
import { launchBrowser } from '../../support/browser.ts'
import { median } from '../harness/measure.ts'
import { enterRoom, newPage, traceTasks } from '../harness/page.ts'
import { atMost, either, row, withinTimes } from '../harness/row.ts'
import { scratchFile } from '../harness/server.ts'
import { startMazeroom, writeEdits } from '../rooms/mazeroom.ts'
import { MAZES } from '../work/mazes.ts'

const ROUNDS = 3
/** Painting and storing go on for a while after the route is shown. */
const AFTERMATH_MS = 1500

export default async function* pauses() {
  const browser = await launchBrowser()
  const server = await startMazeroom()
  const [small, large] = [await repeat(server, browser, 64), await repeat(server, browser, 4096)]
  for (const moment of Object.keys(large[0])) {
    const [ours, theirs] = [large, small].map((runs) => median(runs.map((run) => run[moment])))
    yield row(`Longest main-thread task at ${moment}, 4096²`, ours, 'ms', {
      peer: ['64²', theirs],
      target: either(withinTimes(1.5), atMost(50)),
    })
  }
  await browser.close()
}

async function repeat(server, browser, side) {
  const maze = MAZES.perfect(side)
  const other = { ...MAZES.scatter(side), title: 'Replaced' }
  const file = scratchFile('maze.json', formatNamed('json').write({ ...maze, title: 'Opened' }))
  const runs = []
  while (runs.length < ROUNDS) runs.push(await timePauses(server, browser, maze, other, file))
  return runs
}

async function timePauses(server, browser, maze, other, file) {
  const room = await server.createRoom(maze)
  const page = await newPage(browser)
  const untilShown = async (title) => {
    await page.waitForFunction((start) => document.title.startsWith(start), title)
    await page.getByTestId('route').getByText('Solving').waitFor({ state: 'hidden' })
    await page.getByTestId('save').getByText('Saved').waitFor()
  }
  const longest = async (work) => {
    const tasks = await traceTasks(browser, page, () => work().then(() => sleep(AFTERMATH_MS)))
    return Math.max(...tasks.map(({ ms }) => ms))
  }
  const opening = await longest(() => enterRoom(page, room.links.edit))

  const client = await server.enter(room, 0, () => undefined)
  const rename = (title) => {
    client.draw([{ type: 'rename', title }])
    return untilShown(title)
  }
  const epochs = await server.metric('epochs_total')
  await writeEdits(client, DEFAULT_BUDGET.epoch.edits - 1)
  await rename('Full')
  const newEpoch = await longest(async () => {
    await rename('The last of its epoch')
    while ((await server.metric('epochs_total')) === epochs) await sleep(50)
    await rename('The first of the next')
  })
  assert.equal(await server.metric('epochs_total'), epochs + 1)

  const packed = packMaze(other)
  const theirs = await longest(() => {
    client.draw([{ type: 'replace', maze: packed }])
    return untilShown(other.title)
  })
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('tab', { name: 'File' }).click()
  const own = await longest(async () => {
    await page.locator('input[type=file]').setInputFiles(file)
    await untilShown('Opened')
  })
  client.close()
  await page.close()
  return {
    opening,
    'a new epoch': newEpoch,
    "another's replacement": theirs,
    'opening a file': own,
  }
}
