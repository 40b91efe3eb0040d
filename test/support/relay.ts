import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** A way to a server that a test can break. Connect to its `origin` instead of the server's. */
export async function relayTo(server) {
  const sockets = new Set()
  let state = 'working'
  const relay = createServer((near) => {
    if (state === 'cut') return near.destroy()
    const far = connect(Number(server.port), '127.0.0.1')
    near.on('data', (chunk) => {
      if (state === 'no-sockets' && chunk.includes('/socket.io/')) near.destroy()
      else far.write(chunk)
    })
    far.on('data', (chunk) => state === 'deaf' || near.write(chunk))
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay())
      socket.on('error', () => socket.destroy())
      socket.on('close', () => {
        near.destroy()
        far.destroy()
      })
    }
  })
  const cut = () => {
    state = 'cut'
    for (const socket of sockets) socket.destroy()
    sockets.clear()
  }
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    cut()
    relay.close()
  })
  return {
    origin: `http://127.0.0.1:${relay.address().port}`,
    /** Drops every connection, and turns new ones away. */
    cut,
    /** Drops every connection, and from then on lets pages through but no sockets. */
    cutSockets() {
      cut()
      state = 'no-sockets'
    },
    /** Loses all that the server sends, while the server still hears the client. */
    deafen() {
      state = 'deaf'
    },
    mend() {
      state = 'working'
    },
  }
}
