// Frames while panning, zooming and drawing, with one input event a frame.

import { launchBrowser } from '../../support/browser.ts'
import { FRAMES, timeGestures } from '../harness/gestures.ts'
import { atMost, row, withinTimes } from '../harness/row.ts'
import { startServer } from '../harness/server.ts'
import { MAZES } from '../work/mazes.ts'

const GESTURES = ['panning', 'zooming', 'drawing']

export default async function* frames() {
  const server = await startServer()
  const browser = await launchBrowser()
  const small = await timeGestures(server, browser, MAZES.perfect(64), GESTURES)
  const large = await timeGestures(server, browser, MAZES.perfect(4096), GESTURES)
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
