import { expect, test } from 'vitest'
import { connectSocket, joinRoom, untilState } from '../../support/clients.ts'
import { relayTo } from '../../support/relay.ts'
import { sharedServerInProcess } from '../../support/server.ts'

const SKETCH = { shape: 'line', thin: false, from: [0, 0], to: [2, 1] }

const roster = (session) =>
  session.people.others.value.map(({ name, role, colour }) => `${name} ${role} ${colour}`)
const whereabouts = (watcher, other) =>
  watcher.people.whereabouts.value.get(other.people.me.value.id)
const cursorOf = (watcher, other) => watcher.people.cursors.value.get(other.people.me.value.id)?.at

async function newRoom() {
  return (await sharedServerInProcess()).createRoom()
}

test('the roster follows who comes, changes and goes, and gives each a colour', async () => {
  const room = await newRoom()
  const ada = await joinRoom(room, { role: 'host' })
  const bo = await joinRoom(room, { name: 'Bo', role: 'view' })
  expect(roster(bo)).toEqual(['Ada host 0'])
  await expect.poll(() => roster(ada)).toEqual(['Bo view 1'])
  bo.setProfile({ name: '  <b>Bo</b> ', colour: 7 })
  await expect.poll(() => roster(ada)).toEqual(['<b>Bo</b> view 7'])
  bo.connection.close()
  await expect.poll(() => roster(ada)).toEqual([])
})

test('cursors reach those present and those who come later, but a ping is sent once', async () => {
  const room = await newRoom()
  const [ada, bo] = await Promise.all([joinRoom(room), joinRoom(room)])
  const pings = []
  bo.people.pings.listen(({ person, cell }) => pings.push([person.id, cell]))
  ada.people.show({ cursor: [0, 0], sketch: SKETCH, ping: [3, 4] })
  ada.people.show({ cursor: [1.5, 2] })
  await expect.poll(() => cursorOf(bo, ada)).toEqual([1.5, 2])
  expect(whereabouts(bo, ada)).toEqual({ sketch: SKETCH })

  const { presence } = await (await connectSocket(room)).join()
  const { id } = ada.people.me.value
  expect(new Map(presence).get(id)).toEqual({ cursor: [1.5, 2], sketch: SKETCH })
  expect(pings).toEqual([[id, [3, 4]]])
})

test('a viewer shows a cursor, but no sketch', async () => {
  const room = await newRoom()
  const [ada, viewer] = await Promise.all([joinRoom(room), joinRoom(room, { role: 'view' })])
  viewer.people.show({ cursor: [1, 1], sketch: SKETCH })
  await expect.poll(() => cursorOf(ada, viewer)).toEqual([1, 1])
  expect(whereabouts(ada, viewer)).toBeUndefined()
})

test('bad profiles and presence are ignored, and a profile cannot set a role', async () => {
  const room = await newRoom()
  const ada = await joinRoom(room)
  const { socket, join } = await connectSocket(room)
  const { you } = await join({ role: 'view' })
  socket.emit('profile', { name: 'Bo', colour: 3, role: 'host' })
  for (const name of [' ', 'x'.repeat(41), 5]) socket.emit('profile', { name, colour: 3 })
  socket.emit('profile', { name: 'Bo', colour: 99 })
  socket.emit('presence', { view: 'everything' })
  socket.emit('presence', { cursor: [1, 1] })

  await expect.poll(() => ada.people.cursors.value.get(you)?.at).toEqual([1, 1])
  expect(ada.people.whereabouts.value.has(you)).toBe(false)
  expect(roster(ada)).toEqual(['Bo view 3'])
})

test('someone who reconnects is there once, with the same colour and cursor', async () => {
  const server = await sharedServerInProcess()
  const [room, relay] = [await server.createRoom(), await relayTo(server)]
  const first = await joinRoom(room)
  const ada = await joinRoom(room, { origin: relay.origin })
  const bo = await joinRoom(room, { name: 'Bo' })
  ada.people.show({ cursor: [2, 2] })
  first.connection.close()
  relay.cut()
  await untilState(ada, 'offline')
  expect(roster(ada)).toEqual([])

  relay.mend()
  await untilState(ada, 'live')
  await expect.poll(() => cursorOf(bo, ada)).toEqual([2, 2])
  expect(roster(bo)).toEqual(['Ada edit 1'])
})
