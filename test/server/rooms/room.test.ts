import { expect, test, vi } from 'vitest'
import { MazeDocument } from '../../../common/document/document.ts'
import { pushMessage } from '../../../common/protocol/messages.ts'
import { connectSocket, joinRoom, mazeOf, untilSaved, untilState } from '../../support/clients.ts'
import { dab, edit } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import {
  BLANK,
  serveInProcess,
  sharedServerInProcess,
  storedNumbers,
} from '../../support/server.ts'

async function blankRoom(start = sharedServerInProcess) {
  const server = await start()
  return { server, room: await server.createRoom(BLANK) }
}

const pushOf = ({ epoch, lane }, made, author = 'ada') =>
  pushMessage(epoch, new MazeDocument().append([{ lane, author, edits: [made] }]))

test('an edit reaches everyone in its room, and nobody in another', async () => {
  const { server, room } = await blankRoom()
  const [ada, bo] = await Promise.all([joinRoom(room), joinRoom(room)])
  const elsewhere = await joinRoom(await server.createRoom(BLANK))
  ada.shared.value.draw(dab(1, 0))
  expect(ada.saveState.value).toBe('saving')
  await expect.poll(() => drawing(mazeOf(bo))).toBe('S#.. ...G')

  elsewhere.shared.value.edit(dab(2, 0))
  await untilSaved(ada, elsewhere)
  expect(drawing(mazeOf(elsewhere))).toBe('S.#. ...G')
})

test('an edit that cannot be stored is shown to nobody, and is saved once storage works', async () => {
  const { server, room } = await blankRoom(serveInProcess)
  const [ada, bo] = await Promise.all([joinRoom(room), joinRoom(room)])
  const append = vi.spyOn(server.store, 'append').mockRejectedValue(new Error('The disk is full.'))
  ada.shared.value.edit(dab(1, 0))
  await untilState(ada, 'unavailable')
  expect(ada.saveState.value).toBe('failing')
  expect(drawing(await server.exportMaze(room))).toBe('S... ...G')
  expect(drawing(mazeOf(bo))).toBe('S... ...G')

  append.mockRestore()
  await expect.poll(() => drawing(mazeOf(bo))).toBe('S#.. ...G')
  await untilSaved(ada)
  expect(await storedNumbers(server.store, room)).toEqual([[1]])
})

test.each([
  ['text', () => 'a wall, please', 'invalid'],
  ['text as an update', ({ epoch }) => ({ epoch, update: 'a wall, please' }), 'invalid'],
  ['an update without an epoch', (at) => ({ update: pushOf(at, edit(1)).update }), 'invalid'],
  ['an edit that breaks the rules', (at) => pushOf(at, edit(1, dab(-1, 0))), 'invalid'],
  ["an edit in another's lane", (at) => pushOf({ ...at, lane: at.lane + 1 }, edit(1)), 'invalid'],
  ['a clock from the future', (at) => pushOf(at, edit(1, dab(1, 0), { clock: 9 })), 'out-of-step'],
])('a push of %s is refused, and holds up nobody', async (_name, push, reason) => {
  const { server, room } = await blankRoom()
  const [ada, client] = await Promise.all([joinRoom(room), connectSocket(room)])
  const welcome = await client.join()
  client.socket.emit('push', push(welcome))
  client.socket.emit('push', pushOf(welcome, edit(1)))
  await expect.poll(() => client.rejoins).toEqual([reason])

  ada.shared.value.edit(dab(2, 0))
  await untilSaved(ada)
  expect(drawing(await server.exportMaze(room))).toBe('S.#. ...G')
})

test('an edit that two connections both deliver is saved once', async () => {
  const { server, room } = await blankRoom()
  const request = { secret: 'one browser, two sockets', tabs: ['first-tab'] }
  const [old, fresh] = await Promise.all([connectSocket(room), connectSocket(room)])
  const welcomes = [await old.join(request), await fresh.join(request)]
  old.socket.emit('push', pushOf(welcomes[0], edit(1)))
  await expect.poll(() => fresh.frames.some(({ update }) => update)).toBe(true)
  fresh.socket.emit('push', pushOf(welcomes[1], edit(1)))

  await expect.poll(() => fresh.rejoins).toEqual(['out-of-step'])
  expect((await fresh.join(request)).saved).toEqual({ 'first-tab': 1 })
  expect(await storedNumbers(server.store, room)).toEqual([[1]])
})

test("an edit bears its sender's author, whichever it claims", async () => {
  const { room } = await blankRoom()
  const client = await connectSocket(room)
  const { author, ...place } = await client.join()
  client.socket.emit('push', pushOf(place, edit(1), 'someone else'))
  await expect.poll(() => client.frames.some(({ update }) => update)).toBe(true)
  const { update } = await client.join()
  expect(new MazeDocument().merge([update])).toMatchObject([{ author }])
})
