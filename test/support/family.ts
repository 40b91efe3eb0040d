import { once } from 'node:events'
import { createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/**
 * A program that starts a second process, and then runs `code`. Both hold a connection, so that
 * `count` tells how many are alive.
 */
export async function family(code) {
  const sockets = new Set()
  const server = createServer((socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)).on('error', () => {}))
    socket.resume().write('go')
  })
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy()
    server.close()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const connect = `require('net').connect(${server.address().port}, '127.0.0.1')`
  const child = JSON.stringify(`${connect}.on('data', () => process.send('up'))`)
  const parent = `${connect}.on('data', () => require('child_process')
    .spawn(process.execPath, ['-e', ${child}], { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] })
    .on('message', () => { ${code} }))`
  return { command: [process.execPath, '-e', parent], count: () => sockets.size }
}
