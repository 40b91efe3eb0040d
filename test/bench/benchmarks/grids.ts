// Frames in a maze of each grid that is 512 cells across, beside those in a square one.

import { generateMaze } from '../../../common/generate/generate.ts'
import { launchBrowser } from '../../support/browser.ts'
import { timeGestures } from '../harness/gestures.ts'
import { row, withinTimes } from '../harness/row.ts'
import { startServer } from '../harness/server.ts'

const GESTURES = ['panning', 'panning close', 'zooming', 'drawing', 'drawing close']

export default async function* grids() {
  const server = await startServer()
  const browser = await launchBrowser()
  const time = (grid) => {
    const size = { width: 512, height: grid === 'round' ? 256 : 512 }
    // With loops, so that no stroke cuts the route: a page without one has other work to do.
    const maze = generateMaze({
      grid,
      ...size,
      algorithm: 'wilson',
      kind: 'thin',
      seed: 1,
      loops: 1,
    })
    return timeGestures(server, browser, maze, GESTURES)
  }
  const square = await time('square')
  for (const grid of ['hexagon', 'triangle', 'round']) {
    const run = await time(grid)
    for (const gesture of GESTURES) {
      yield row(`Frame time while ${gesture}, ${grid}, mean`, run[gesture].frame, 'ms', {
        peer: ['square', square[gesture].frame],
        target: withinTimes(1.25),
      })
    }
  }
  await browser.close()
}
