import { expect, test } from 'vitest'
import {
  connectSocket,
  joinRoom,
  mazeOf,
  openSession,
  untilSaved,
  untilState,
} from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { BLANK, sharedServerInProcess } from '../../support/server.ts'

test.each([
  ['host', ['host', 'edit', 'view']],
  ['edit', ['edit', 'view']],
  ['view', ['view']],
])('the %s key learns no stronger key, and nobody learns a secret', async (role, known) => {
  const room = await (await sharedServerInProcess()).createRoom()
  const secret = 'the secret of the host'
  const client = await connectSocket(room)
  const welcome = await client.join({ role })
  const host = await joinRoom(room, { role: 'host', secret })
  host.shared.value.edit(dab(1, 0))
  await expect.poll(() => client.frames.some(({ update }) => update)).toBe(true)

  const updates = client.frames.map(({ update = '' }) => Buffer.from(update, 'base64'))
  const heard =
    JSON.stringify([welcome, client.frames]) + Buffer.concat([welcome.update, ...updates])
  expect(welcome.role).toBe(role)
  expect(Object.keys(room.keys).filter((name) => heard.includes(room.keys[name]))).toEqual(known)
  expect(heard).not.toContain(secret)
})

test('the view key sees every edit and changes nothing', async () => {
  const server = await sharedServerInProcess()
  const room = await server.createRoom(BLANK)
  const [editor, viewer] = await Promise.all([joinRoom(room), joinRoom(room, { role: 'view' })])
  let refusals = 0
  viewer.editsRefused.listen(() => refusals++)

  viewer.shared.value.edit(dab(1, 0))
  await expect.poll(() => refusals).toBe(1)
  editor.shared.value.edit(dab(2, 0))
  await untilSaved(editor)

  await expect.poll(() => drawing(mazeOf(viewer))).toBe('S.#. ...G')
  expect(drawing(mazeOf(editor))).toBe('S.#. ...G')
  expect(drawing(await server.exportMaze(room))).toBe('S.#. ...G')
  expect(viewer.saveState.value).toBe('view-only')
})

test.each([
  ['an unknown room', () => ({ room: 'nowhere' }), 'unknown-room'],
  ['no key', () => ({ key: '' }), 'wrong-key'],
  ["another room's key", (other) => ({ key: other.keys.host }), 'wrong-key'],
])('%s is refused, with the reason', async (_name, options, reason) => {
  const server = await sharedServerInProcess()
  const session = openSession(await server.createRoom(), options(await server.createRoom()))
  await untilState(session, 'refused')
  expect([session.connection.refusal.value, session.shared.value]).toEqual([reason, null])
})

test('a secret gives one author within a room, and another in the next', async () => {
  const server = await sharedServerInProcess()
  const [first, second] = [await server.createRoom(), await server.createRoom()]
  const authorIn = async (room, secret) =>
    (await (await connectSocket(room)).join({ secret: secret.repeat(20) })).author
  const author = await authorIn(first, 'a')
  expect(await authorIn(first, 'a')).toBe(author)
  expect(await authorIn(first, 'b')).not.toBe(author)
  expect(await authorIn(second, 'a')).not.toBe(author)
})
