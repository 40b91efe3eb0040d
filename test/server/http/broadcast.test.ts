import { once } from 'node:events'
import { createServer } from 'node:http'
import { Server } from 'socket.io'
import { expect, onTestFinished, test } from 'vitest'
import { broadcastOver } from '../../../server/http/broadcast.ts'
import { connectSocket } from '../../support/clients.ts'

/** A bare socket.io server and one reader, who hears `keys` as if it were a frame. */
async function serveOne(transports) {
  const http = createServer()
  const io = new Server(http)
  onTestFinished(() => io.close())
  await once(http.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${http.address().port}`
  const { socket, frames } = await connectSocket({ origin }, { transports })
  await expect.poll(() => socket.io.engine.transport.name).toBe(transports.at(-1))
  socket.on('keys', (keys) => frames.push(keys))
  const broadcast = broadcastOver(io)
  return { io, frames, broadcast, send: (frame) => broadcast([socket], frame) }
}

test.each([[['websocket']], [['polling']], [['polling', 'websocket']]])(
  'frames keep their place among other messages over %j, also behind a large one',
  async (transports) => {
    const { io, frames, send } = await serveOne(transports)
    const sent = [1, 1, 1, 1, 900_000, 1, 1, 900_000, 1, 1].map((length, at) => ({
      update: `${at}`.repeat(length),
    }))
    for (const [at, message] of sent.entries()) {
      if (at % 4 === 1 || at % 4 === 2) io.emit('keys', message)
      else send(message)
    }
    await expect.poll(() => frames.length).toBe(sent.length)
    expect(frames.map(({ update }) => update[0]).join('')).toBe('0123456789')
  },
)

test('a frame for nobody reaches nobody', async () => {
  const { frames, broadcast, send } = await serveOne(['websocket'])
  broadcast([], { left: [1] })
  send({ left: [2] })
  await expect.poll(() => frames).toEqual([{ left: [2] }])
})
