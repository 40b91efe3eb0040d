// Pans, zooms and draws in a page, with one input event a frame.

import assert from 'node:assert/strict'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { cellLocator, createRoomOf, openPage, traceTasks } from './page.ts'

export const FRAMES = 90
/** In pixels a cell: near enough to draw thin walls, and far enough to show thousands. */
const CLOSE = 14

/** A gesture begins with the whole maze in sight, unless its name ends in `close`. */
export async function timeGestures(server, browser, maze, gestures) {
  const { links } = await createRoomOf(server, maze)
  const page = await openPage(browser, links.edit)
  const { width, height } = gridOf(maze).extent
  const [x, y] = (await cellLocator(page))([width / 2, height / 2])
  const run = {}
  const editsBefore = await server.metric('edits_total')
  for (const name of gestures) {
    const [gesture, isClose] = name.split(' ')
    await page.keyboard.press('0')
    await page.mouse.move(x, y)
    if (isClose) await page.evaluate(zoomTo, { x, y, size: CLOSE })
    if (gesture === 'drawing') await page.mouse.down()
    let frame = 0
    const tasks = await traceTasks(browser, page, async () => {
      frame = await page.evaluate(play, { gesture, x, y, frames: FRAMES })
    })
    run[name] = { frame, tasks }
    if (gesture === 'drawing') await page.mouse.up()
  }
  await page.getByTestId('save').getByText('Saved').waitFor()
  const edits = (await server.metric('edits_total')) - editsBefore
  assert(edits > FRAMES / 4, `The drawing made only ${edits} edits.`)
  await page.close()
  return run
}

/** Runs in the page. */
async function zoomTo({ x, y, size }) {
  const stage = document.querySelector('.stage')
  const wheel = { clientX: x, clientY: y, ctrlKey: true, bubbles: true, cancelable: true }
  for (let round = 0; round < 30; round++) {
    const deltaY = 100 * Math.log(Number(stage.dataset.view.split(' ')[2]) / size)
    stage.dispatchEvent(new WheelEvent('wheel', { ...wheel, deltaY }))
    await new Promise(requestAnimationFrame)
  }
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
