// Frames while panning, zooming and drawing, with one input event a frame.

import assert from 'node:assert/strict'
import { launchBrowser } from '../../support/browser.ts'
import { cellLocator, createRoomOf, openPage, traceTasks } from '../harness/page.ts'
import { atMost, row, withinTimes } from '../harness/row.ts'
import { startServer } from '../harness/server.ts'
import { MAZES } from '../work/mazes.ts'

const FRAMES = 90
const GESTURES = ['panning', 'zooming', 'drawing']

export default async function* frames() {
  const server = await startServer()
  const browser = await launchBrowser()
  const small = await timeGestures(server, browser, 64)
  const large = await timeGestures(server, browser, 4096)
  for (const gesture of GESTURES) {
    yield row(`Frame time while ${gesture}, 4096² perfect, mean`, large[gesture].frame, 'ms', {
      peer: ['64²', small[gesture].frame],
      target: withinTimes(2),
    })
  }
  const tasksOf = (run) => GESTURES.flatMap((gesture) => run[gesture].tasks)
  const cpuAFrame = (run) =>
    tasksOf(run).reduce((sum, { cpuMs }) => sum + cpuMs, 0) / (FRAMES * GESTURES.length)
  const longest = (run) => Math.max(...tasksOf(run).map(({ ms }) => ms))
  yield row('Main-thread CPU per frame in all three', cpuAFrame(large), 'ms', {
    peer: ['64²', cpuAFrame(small)],
  })
  yield row('Longest main-thread task in all three', longest(large), 'ms', {
    peer: ['64²', longest(small)],
    target: atMost(50),
  })
  await browser.close()
}

async function timeGestures(server, browser, side) {
  const { links } = await createRoomOf(server, MAZES.perfect(side))
  const page = await openPage(browser, links.edit)
  const [x, y] = (await cellLocator(page))([side / 2, side / 2])
  const run = {}
  const editsBefore = await server.metric('edits_total')
  for (const gesture of GESTURES) {
    await page.keyboard.press('0')
    await page.mouse.move(x, y)
    if (gesture === 'drawing') await page.mouse.down()
    let frame = 0
    const tasks = await traceTasks(browser, page, async () => {
      frame = await page.evaluate(play, { gesture, x, y, frames: FRAMES })
    })
    run[gesture] = { frame, tasks }
  }
  await page.mouse.up()
  await page.getByTestId('save').getByText('Saved').waitFor()
  const edits = (await server.metric('edits_total')) - editsBefore
  assert(edits > FRAMES / 4, `The drawing made only ${edits} edits.`)
  await page.close()
  return run
}

/** Runs in the page. Returns the mean time from one frame to the next. */
async function play({ gesture, x, y, frames }) {
  const stage = document.querySelector('.stage')
  const fitted = Number(stage.dataset.view.split(' ')[2])
  // In from the whole maze to 32 pixels a cell, and out again.
  const zoomStep = (100 * Math.log(32 / fitted)) / (frames / 2)
  const began = await new Promise(requestAnimationFrame)
  let ended = began
  const views = new Set()
  for (let frame = 0; frame < frames; frame++) {
    const [sin, cos] = [Math.sin, Math.cos].map((wave) => wave((2 * Math.PI * frame) / frames))
    const at = { clientX: x, clientY: y, bubbles: true, cancelable: true }
    const events = {
      panning: new WheelEvent('wheel', { ...at, deltaX: 15 * cos, deltaY: 8 * sin }),
      zooming: new WheelEvent('wheel', {
        ...at,
        ctrlKey: true,
        deltaY: frame < frames / 2 ? -zoomStep : zoomStep,
      }),
      drawing: new PointerEvent('pointermove', {
        ...at,
        pointerId: 1,
        pointerType: 'mouse',
        isPrimary: true,
        clientX: x + 150 * sin,
        clientY: y + 150 * (1 - cos),
      }),
    }
    stage.dispatchEvent(events[gesture])
    await new Promise(requestAnimationFrame)
    ended = performance.now()
    views.add(stage.dataset.view)
  }
  // An idle page would pass every target.
  if (gesture !== 'drawing' && views.size < frames / 4) throw new Error(`No ${gesture} happened.`)
  return (ended - began) / frames
}
