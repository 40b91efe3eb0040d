import { expect, test } from 'vitest'
import { connectSocket } from '../support/clients.ts'
import { startNginx } from '../support/nginx.ts'
import { freePort } from '../support/programs.ts'
import { serveInProcess } from '../support/server.ts'

test('the nginx example holds the sockets of a hall of 1,050 on one worker', async () => {
  // These sockets join no room, and must not be closed for that on a slow machine.
  const server = await serveInProcess({ limits: { joinSeconds: 600 } })
  const nginx = await startNginx(await freePort(), [server, server])
  const sockets = []
  while (sockets.length < 1050) {
    sockets.push(...(await Promise.all(Array.from({ length: 50 }, () => connectSocket(nginx)))))
  }
  expect(sockets.filter(({ socket }) => socket.connected)).toHaveLength(1050)
})
