import { expect, test } from 'vitest'
import { PROTOCOL_VERSION } from '../../../common/protocol/messages.ts'
import { version } from '../../../package.json'
import { connectSocket } from '../../support/clients.ts'
import { sharedServerInProcess } from '../../support/server.ts'

const refusal = (reason) => ({ type: 'refusal', reason })

async function newRoom() {
  return (await sharedServerInProcess()).createRoom()
}

test('another version of the protocol is told so, whatever else its request holds', async () => {
  const { socket } = await connectSocket(await newRoom())
  const answer = await socket.emitWithAck('join', { protocol: PROTOCOL_VERSION + 1 })
  expect(answer).toEqual({ ...refusal('protocol'), version })
})

test.each([
  ['a secret that could be guessed', { secret: 'short' }],
  ['no name', { name: '' }],
  ['a key that is no text', { key: 5 }],
  ['a state vector that is not bytes', { progress: { epoch: 'any', vector: [0] } }],
])('a join with %s is malformed', async (_name, fault) => {
  const { join } = await connectSocket(await newRoom())
  expect(await join(fault)).toEqual(refusal('malformed'))
})

test('a socket keeps to one room', async () => {
  const server = await sharedServerInProcess()
  const { join } = await connectSocket(await server.createRoom())
  const other = await server.createRoom()
  await join()
  expect(await join({ room: other.id, key: other.keys.edit })).toEqual(refusal('malformed'))
})

test('messages before a join, and a join that wants no answer, are ignored', async () => {
  const { socket, join } = await connectSocket(await newRoom())
  socket.emit('push', { epoch: 'any', update: Uint8Array.of(1) })
  socket.emit('presence', { cursor: [0, 0] })
  socket.emit('profile', { name: 'Early', colour: 0 })
  socket.emit('join', null)
  expect(await join()).toMatchObject({ type: 'welcome', people: [{ name: 'Ada' }], presence: [] })
})

test.each(['websocket', 'polling'])('only its own pages may connect by %s', async (transport) => {
  const room = await newRoom()
  const from = (origin) =>
    connectSocket(room, { transports: [transport], extraHeaders: { origin } })
  expect((await (await from(room.origin)).join()).type).toBe('welcome')
  for (const foreign of ['http://elsewhere.test', 'http://127.0.0.1:1', 'null']) {
    await expect(from(foreign)).rejects.toThrow()
  }
})

test("another site's page may connect if it names a room that exists", async () => {
  const room = await newRoom()
  const naming = (id) =>
    connectSocket(room, { query: { room: id }, extraHeaders: { origin: 'http://elsewhere.test' } })
  expect((await (await naming(room.id)).join()).type).toBe('welcome')
  await expect(naming('nosuchroom')).rejects.toThrow()
})
