import { once } from 'node:events'
import { createServer } from 'node:http'
import { Server } from 'socket.io'
import { expect, onTestFinished, test } from 'vitest'
import { Maze, MazeError, Position } from '../../../common/index.ts'
import { connect } from '../../../common/library/room.ts'
import { version } from '../../../package.json'
import { joinRoom, untilSaved } from '../../support/clients.ts'
import { drawing } from '../../support/mazes.ts'
import { freePort } from '../../support/programs.ts'
import { relayTo } from '../../support/relay.ts'
import { fileOf } from '../../support/rooms.ts'
import { sharedServerInProcess } from '../../support/server.ts'

const at = (x, y) => new Position(x, y)

async function newRoom() {
  const server = await sharedServerInProcess()
  const made = await server.createRoom(fileOf('S.. ..G'))
  return { ...made, server, saved: async () => drawing(await server.exportMaze(made)) }
}

async function open(link, options) {
  const room = await connect(link, options)
  onTestFinished(() => room.close())
  return room
}

async function throughRelay(made) {
  const relay = await relayTo(made.server)
  return { relay, room: await open(made.links.edit.replace(made.origin, relay.origin)) }
}

test('an edit shows at once, is saved when it resolves, and reaches a listener', async () => {
  const made = await newRoom()
  const [writer, reader] = [await open(made.links.edit), await open(made.links.view)]
  const before = reader.maze
  const heard = new Promise((resolve) => reader.on('change', resolve))
  const saving = writer.setWall(at(1, 0), true)
  expect(writer.shortestPath().indices).toEqual([0, 3, 4, 5])
  await saving
  expect(await made.saved()).toBe('S#. ..G')
  expect(await heard).toBeInstanceOf(Maze)
  expect([before, await heard].map((maze) => maze.kindAt(at(1, 0)))).toEqual(['floor', 'wall'])
  await writer.undo()
  expect(await made.saved()).toBe('S.. ..G')
  await writer.redo()
  expect(await made.saved()).toBe('S#. ..G')
})

test('a listener may edit, and can stop listening', async () => {
  const made = await newRoom()
  const room = await open(made.links.edit)
  const stop = room.on('change', () => {
    stop()
    void room.setWall(at(2, 0))
  })
  await room.setWall(at(1, 0))
  await expect.poll(made.saved).toBe('S## ..G')
  expect(() => room.on('update', () => {})).toThrow('Unknown event "update"')
})

test("it has the link's rights, under the host's rules", async () => {
  const made = await newRoom()
  const host = await joinRoom(made, { role: 'host' })
  const [editor, viewer] = [
    await open(made.links.edit, { name: 'Bot' }),
    await open(made.links.view),
  ]
  await expect(viewer.setWall(at(1, 0))).rejects.toThrow('This link can only view the room.')
  await host.request('host', { type: 'freeze' })
  await expect.poll(() => editor.canEdit).toBe(false)
  await expect(editor.setWall(at(1, 0))).rejects.toThrow('The host has frozen the room')
  expect(host.people.others.value.map(({ name }) => name)).toEqual(['Bot', 'Script'])
  expect(await made.saved()).toBe('S.. ..G')
})

test('an edit waits out a lost connection', async () => {
  const made = await newRoom()
  const { relay, room } = await throughRelay(made)
  relay.cut()
  await expect.poll(() => room.isOnline).toBe(false)
  const saving = room.setWall(at(1, 0))
  relay.mend()
  await saving
  expect(await made.saved()).toBe('S#. ..G')
})

test.each([
  ['freezes the room', (host) => host.request('host', { type: 'freeze' }), /not saved.*frozen/],
  [
    'resizes the maze',
    (host) => host.shared.value.edit({ type: 'resize', width: 4, height: 2 }),
    /not saved.*resized/,
  ],
])('an edit is refused and taken back if the host %s first', async (_name, act, message) => {
  const made = await newRoom()
  const host = await joinRoom(made, { role: 'host' })
  const { relay, room } = await throughRelay(made)
  relay.hold()
  const refused = expect(room.setWall(at(1, 0))).rejects.toThrow(message)
  await act(host)
  await untilSaved(host)
  relay.release()
  await refused
  expect(room.maze.kindAt(at(1, 0))).toBe('floor')
  await host.request('host', { type: 'thaw' })
  await expect.poll(() => room.canEdit).toBe(true)
  await room.setWall(at(0, 1))
  expect(await made.saved()).toMatch(/^S\.+ #/)
})

test('closing ends the wait of an unsaved edit, and refuses later ones', async () => {
  const { relay, room } = await throughRelay(await newRoom())
  relay.hold()
  const saving = room.setWall(at(1, 0))
  room.close()
  await expect(saving).rejects.toThrow('The edit may not have been saved.')
  await expect(room.setWall(at(0, 1))).rejects.toThrow('The room has been closed.')
})

test('says why the room has shut it out', async () => {
  const made = await newRoom()
  const [host, room] = [await joinRoom(made, { role: 'host' }), await open(made.links.edit)]
  const closed = new Promise((resolve) => room.on('close', resolve))
  await host.request('host', { type: 'replace-link', role: 'edit' })
  expect(await closed).toEqual(
    new MazeError('The host has replaced this link. Ask for the new one.'),
  )
  expect(room.maze.width).toBe(3)
})

test('says why it cannot join', async () => {
  const { origin, id, keys } = await newRoom()
  const causes = {
    'maze.csv': /is not a room's link/,
    [`${origin}/r/${id}`]: /lacks its key/,
    [`${origin}/r/${id}#wrong`]: /does not open the room/,
    [`${origin}/r/nosuchroom#${keys.edit}`]: /no such room/,
    [`http://127.0.0.1:${await freePort()}/r/${id}#${keys.edit}`]: /No Mazeroom server answers/,
  }
  for (const [link, cause] of Object.entries(causes))
    await expect(connect(link)).rejects.toThrow(cause)
})

test.each([
  ['9.1.0', 'Install its version here: mazeroom@9.1.0.'],
  [undefined, `It runs 0.1.0, so install mazeroom@${version} on the server.`],
])('against a server of version %s it says what to install', async (theirs, advice) => {
  const http = createServer()
  const io = new Server(http)
  io.on('connection', (socket) =>
    socket.on('join', (_request, reply) =>
      reply({ type: 'refusal', reason: 'protocol', version: theirs }),
    ),
  )
  onTestFinished(() => io.close())
  await once(http.listen(0, '127.0.0.1'), 'listening')
  await expect(connect(`http://127.0.0.1:${http.address().port}/r/a#b`)).rejects.toThrow(advice)
})
