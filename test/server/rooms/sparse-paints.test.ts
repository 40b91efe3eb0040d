import { expect, test } from 'vitest'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { terrainInk } from '../../../common/document/ink.ts'
import { paintDabs } from '../../../common/document/paint.ts'
import { lineCells } from '../../../common/draw/shapes.ts'
import { writeMaze } from '../../../common/formats/write.ts'
import { joinRoom, mazeOf, untilSaved } from '../../support/clients.ts'
import { noise } from '../../support/noise.ts'
import { serveInProcess } from '../../support/server.ts'
import { draw } from '../../support/tabs.ts'

const SIDE = 256

test('diagonal lines store no copies of the maze, and can be reverted', async () => {
  // As in the largest maze, three times its area ends an epoch.
  const epoch = { ...DEFAULT_BUDGET.epoch, cells: 3 * SIDE * SIDE }
  const limits = { retentionBytes: 1 }
  const server = await serveInProcess({ budget: { ...DEFAULT_BUDGET, epoch }, limits })
  const maze = noise(SIDE)
  const room = await server.createRoom(writeMaze(maze, 'json').bytes)
  const [host, ada] = await Promise.all([joinRoom(room, { role: 'host' }), joinRoom(room)])
  for (let at = 0; at < 36; at++) {
    const line = lineCells([at, 0], [SIDE - 1 - at, SIDE - 1])
    draw(ada, paintDabs(line.map((cell) => [...cell, terrainInk(0)])))
  }
  await untilSaved(ada)
  await expect.poll(() => mazeOf(host).cells.join()).toBe(mazeOf(ada).cells.join())
  expect((await server.store.loadRoom(room.id)).archive).toEqual([])

  host.shared.value.revert(ada.access.value.author)
  await expect.poll(() => mazeOf(ada).cells.join()).toBe(maze.cells.join())
})
