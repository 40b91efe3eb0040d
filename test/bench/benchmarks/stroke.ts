// From a press on the route in one browser to the end of the frame that paints the new route in another.

import { setTimeout as pause } from 'node:timers/promises'
import { pointOf } from '../../../common/maze/geometry.ts'
import { launchBrowser } from '../../support/browser.ts'
import { percentile } from '../harness/measure.ts'
import { cellLocator, createRoomOf, openPage } from '../harness/page.ts'
import { row, withinTimes } from '../harness/row.ts'
import { startServer } from '../harness/server.ts'
import { chooseFlips, PLACES } from '../work/flips.ts'
import { MAZES } from '../work/mazes.ts'

const WARMING_STROKES = 10
const STROKES = 60

export default async function* stroke() {
  const server = await startServer()
  const browser = await launchBrowser()
  for (const kind of ['scatter', 'perfect']) {
    const small = await timeStrokes(server, browser, MAZES[kind](10))
    const large = await timeStrokes(server, browser, MAZES[kind](1024))
    yield row(`Stroke to the route in another browser, 1024² ${kind}, p95`, large, 'ms', {
      peer: ['10×10', small],
      target: withinTimes(1.5),
    })
  }
  await browser.close()
}

async function timeStrokes(server, browser, maze) {
  const { links } = await createRoomOf(server, maze)
  const [writer, watcher] = [
    await openPage(browser, links.edit),
    await openPage(browser, links.view),
  ]
  const locate = await cellLocator(writer)
  await writer.evaluate(notePresses)
  await watcher.evaluate(noteRoutePaints)
  const times = []
  for (const cell of chooseFlips(PLACES['on the route'](maze), WARMING_STROKES + STROKES)) {
    await writer.mouse.move(...locate(pointOf(maze, cell)))
    // Uneven, so that presses fall anywhere within a frame.
    await pause(80 + (times.length % 17))
    await watcher.evaluate(() => globalThis.expectPaint())
    await writer.mouse.down()
    const paintedAt = await watcher.evaluate(() => globalThis.painted)
    times.push(paintedAt - (await writer.evaluate(() => globalThis.pressedAt)))
    await writer.mouse.up()
  }
  // Only a stroke that changed the route is reported there, so they did hit their cells.
  await watcher.getByTestId('route-change').waitFor()
  await Promise.all([writer.close(), watcher.close()])
  return percentile(times.slice(WARMING_STROKES), 95)
}

// These two run in the page.

function notePresses() {
  addEventListener('pointerdown', ({ timeStamp }) => {
    globalThis.pressedAt = performance.timeOrigin + timeStamp
  })
}

function noteRoutePaints() {
  // The route's layer is the third. It is cleared whenever it is painted.
  const context = document.querySelectorAll('.stage > canvas')[2].getContext('2d')
  const status = document.querySelector('[data-testid="route"]')
  const afterFrame = new MessageChannel()
  context.clearRect = (...box) => {
    CanvasRenderingContext2D.prototype.clearRect.apply(context, box)
    if (!status.textContent.startsWith('Solving')) afterFrame.port1.postMessage(null)
  }
  globalThis.expectPaint = () => {
    globalThis.painted = new Promise((resolve) => {
      afterFrame.port2.onmessage = () => resolve(performance.timeOrigin + performance.now())
    })
  }
}
