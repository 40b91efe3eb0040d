import { expect, test, vi } from 'vitest'
import { serveInProcess } from '../../support/server.ts'

async function loadsAfterExports(idleSeconds) {
  const server = await serveInProcess({ limits: { idleSeconds } })
  const room = await server.createRoom()
  const loadRoom = vi.spyOn(server.store, 'loadRoom')
  for (let count = 0; count < 3; count++) await server.exportMaze(room)
  return loadRoom.mock.calls.length
}

test('a room that is used in quick turns is loaded once, and an idle one is let go', async () => {
  expect(await loadsAfterExports(60)).toBe(1)
  expect(await loadsAfterExports(0)).toBeGreaterThan(1)
})
