import { expect, test } from 'vitest'
import { writeMaze } from '../../common/formats/write.ts'
import { generateMaze } from '../../common/generate/generate.ts'
import { pointOf } from '../../common/maze/geometry.ts'
import { describeRoute } from '../../common/solve/describe.ts'
import { findRoute } from '../../common/solve/route.ts'
import { twoInRoom } from '../support/participant.ts'
import { openFloor } from '../support/rooms.ts'

const WHITE = [255, 255, 255]
const isBlue = ([red, , blue]) => blue - red > 60

test('zoomed far out, a stroke shows where it was drawn, and goes when it is undone', async () => {
  const { ada, ben } = await twoInRoom(openFloor(1500, 700))
  await expect.poll(() => ben.colourAt([1030, 401])).toEqual(WHITE)
  // It crosses from one tile of the picture into the next.
  await ada.drag([900, 401], [1100, 401])
  for (const x of [950, 1050]) {
    await expect.poll(async () => (await ben.colourAt([x, 401]))[0]).toBeLessThan(240)
  }
  expect(await ben.colourAt([1050, 420])).toEqual(WHITE)
  await ada.press('ControlOrMeta+Z')
  for (const x of [950, 1050]) await expect.poll(() => ben.colourAt([x, 401])).toEqual(WHITE)
})

test('a very long route is visible zoomed out, and goes when it is cut', async () => {
  const size = { width: 1001, height: 1001 }
  const maze = generateMaze({ algorithm: 'backtracker', kind: 'block', seed: 1, ...size })
  const route = findRoute(maze)
  expect(route.steps).toBeGreaterThan(25_000)
  const [cut, ...others] = [0.5, 0.2, 0.8].map((share) =>
    pointOf(maze, route.cells[Math.round(share * route.steps)]),
  )
  const { ada, ben } = await twoInRoom(writeMaze(maze, 'json').bytes)
  await ben.sees('route', describeRoute(route))
  for (const cell of others) await expect.poll(() => ben.colourAt(cell)).toSatisfy(isBlue)
  await ada.click(cut)
  await ben.sees('route', 'No route')
  await expect.poll(async () => isBlue(await ben.colourAt(others[1]))).toBe(false)
})
