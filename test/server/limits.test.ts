import { request } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { packMaze } from '../../common/document/change.ts'
import { MazeDocument } from '../../common/document/document.ts'
import { blankMaze } from '../../common/maze/maze.ts'
import { MB } from '../../common/protocol/limits.ts'
import { unpackPresence } from '../../common/protocol/packed-presence.ts'
import { connectSocket } from '../support/clients.ts'
import { dab, edit, shortEpochs } from '../support/history.ts'
import { noise } from '../support/noise.ts'
import { emptyFile, serve, serveInProcess } from '../support/server.ts'
import { joinClient } from '../support/test-client.ts'

const replaceWith = (maze) => ({ type: 'replace', maze: packMaze(maze) })
/** Allows `burst`, and nothing more within a test. */
const only = (burst) => ({ burst, perSecond: 1e-6 })
const untilClosed = ({ socket }) => expect.poll(() => socket.connected).toBe(false)

async function roomWith(limits) {
  const server = await serveInProcess({ limits })
  return { server, room: await server.createRoom(emptyFile(5, 2)) }
}

describe('set by the operator', () => {
  test('a crowded room turns away all but the host, until someone leaves', async () => {
    const room = await (await serve({ args: ['--max-people', '1'] })).createRoom()
    const first = await joinClient(room)
    await expect(joinClient(room)).rejects.toThrow('crowded')
    expect((await first.rejoin()).type).toBe('welcome')
    for (const one of [first, await joinClient(room, { role: 'host' })]) one.disconnect()
    await expect.poll(() => joinClient(room).then(() => 'in', String)).toBe('in')
  })

  test('an address has only so many rooms an hour, and so many connections', async () => {
    const server = await serve({ env: { MAX_NEW_ROOMS: '1', MAX_CONNECTIONS: '1' } })
    const room = await server.createRoom()
    const refusal = await server.request('/api/rooms', { method: 'POST' })
    expect([refusal.status, refusal.headers.get('Retry-After')]).toEqual([429, '3600'])
    expect((await refusal.json()).error).toContain('1 room an hour')

    await joinClient(room)
    const second = await connectSocket(room)
    await untilClosed(second)
    expect([second.dismissals, second.socket.active]).toEqual([['flood'], false])
  })

  test('a full server takes no room and no edit, until a room is deleted', async () => {
    const server = await serve({ args: ['--max-storage', '1'] })
    const ada = await joinClient(await server.createRoom(emptyFile(3, 2)))
    const hog = await joinClient(await server.createRoom(), { role: 'host' })
    await hog.save(replaceWith(noise(1500)))
    await expect(server.createRoom()).rejects.toThrow(/507.*no space/)
    ada.draw(dab(1, 0))
    expect(await ada.objection()).toEqual(['full'])

    await hog.command('delete-room')
    ada.session.applyDraft(ada.session.drafts.value[0])
    await ada.saved()
  })

  test('a full room takes no edit, and other rooms do', async () => {
    const server = await serve({ args: ['--max-room-storage', '1'] })
    const hog = await joinClient(await server.createRoom())
    await hog.save(replaceWith(noise(1500)))
    hog.draw(dab(1, 0))
    expect(await hog.objection()).toEqual(['full'])
    await (await joinClient(await server.createRoom())).save(dab(1, 0))
  })

  test('a limit that is no whole number is explained', () =>
    expect(serve({ args: ['--max-people', '0'] })).rejects.toThrow(/status 2.*whole number/))
})

describe('an author', () => {
  test.each([
    ['edits', { edits: only(1) }],
    ['bytes', { editBytes: only(1) }],
    ['cells', { cells: only(1) }],
  ])('past the rate of %s must wait, even after reconnecting; others need not', async (_, rate) => {
    const { room } = await roomWith(rate)
    const ada = await joinClient(room)
    await ada.save(dab(1, 0))
    ada.draw(dab(2, 0))
    expect(await ada.objection()).toEqual(['too-fast'])
    ada.disconnect()
    ada.objections.length = 0
    await ada.connect()
    expect(await ada.objection()).toEqual(['too-fast'])
    const bo = await joinClient(room)
    await bo.save(dab(3, 0))
    expect(bo.drawing).toBe('S#.#. ....G')
  })

  test('pays for what an undo makes everyone replay', async () => {
    const { room } = await roomWith({ cells: only(1000) })
    const [ada, bo] = [await joinClient(room), await joinClient(room)]
    await ada.save(dab(1, 0))
    await bo.save({ type: 'resize', width: 40, height: 40 })
    ada.shared.undo()
    await ada.saved()
    ada.shared.redo()
    expect(await ada.objection()).toEqual(['too-fast'])
  })

  test('cannot pack many large edits into one small push', async () => {
    const { room } = await roomWith({})
    const ada = await joinClient(room)
    const blank = replaceWith(blankMaze('block', 4096, 4096))
    const edits = [1, 2, 3, 4].map((n) => edit(n, blank))
    ada.send(new MazeDocument().append([{ ...ada.welcome, edits }]))
    expect(await ada.objection()).toEqual(['invalid'])
  })
})

describe('a connection', () => {
  test('that floods the server is told so and ended', async () => {
    const ada = await joinClient((await roomWith({ messages: only(5) })).room)
    for (let sent = 0; sent < 10; sent++) ada.socket.emit('chatter')
    await untilClosed(ada)
    expect(ada.dismissals).toEqual(['flood'])
  })

  test('past its rates has cursors dropped and requests refused', async () => {
    const ada = await joinClient((await roomWith({ presence: only(1), requests: only(2) })).room)
    for (const x of [1, 2]) ada.socket.emit('presence', { cursor: [x, 0] })
    await ada.history()
    expect(await ada.ask('history')).toEqual({ failure: 'too-fast' })
    const moves = ada.frames.flatMap(unpackPresence)
    expect(moves).toEqual([[ada.welcome.you, { cursor: [1, 0] }]])
  })

  test.each([
    ['text', { textBytes: 1000 }, 'x'.repeat(1000)],
    ['bytes', { messageBytes: 1000 }, new Uint8Array(1001)],
  ])('that sends too much %s at once is closed', async (_name, limits, message) => {
    const ada = await joinClient((await roomWith(limits)).room)
    ada.socket.emit('push', message)
    await expect.poll(() => ada.drops).toHaveLength(1)
  })

  test('that never joins is closed, and one that has joined stays', async () => {
    const { room } = await roomWith({ joinSeconds: 3 })
    const ada = await joinClient(room)
    await untilClosed(await connectSocket(room))
    await ada.save(dab(1, 0))
    expect(ada.drops).toEqual([])
  })

  test('that stops reading is dropped, and catches up when it returns', async () => {
    // A new epoch would stop the frames to a reader that does not join again.
    const server = await serveInProcess({ limits: { unreadBytes: MB }, budget: shortEpochs(1000) })
    const room = await server.createRoom()
    const [ada, slow] = [await joinClient(room), await joinClient(room)]
    const { ws } = slow.socket.io.engine.transport
    const hasLeft = () => ada.frames.some(({ left }) => left?.includes(slow.welcome.you))
    ws.pause()
    const paint = replaceWith(noise(1000))
    for (let sent = 0; sent < 100 && !hasLeft(); sent++) await ada.save(paint)
    expect(hasLeft()).toBe(true)

    ws.resume()
    await ada.save(replaceWith(blankMaze('block', 2, 2)))
    await slow.connect()
    expect([slow.drawing, slow.dismissals]).toEqual(['S. .G', []])
  })
})

describe('HTTP', () => {
  test("refuses another site's page a new room", async () => {
    const server = await serveInProcess()
    const post = (origin) => server.request('/api/rooms', { method: 'POST', headers: { origin } })
    const answers = await Promise.all(['http://other.example', 'null', server.origin].map(post))
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 201])
  })

  test('takes only so many large files at once, and small ones regardless', async () => {
    const server = await serveInProcess({ limits: { uploadBytes: 3 * MB } })
    const headers = { 'Content-Length': 2 * MB, Expect: '100-continue' }
    const stalled = request(`${server.origin}/api/rooms`, { method: 'POST', headers })
    onTestFinished(() => stalled.destroy())
    await new Promise((resolve) => stalled.on('continue', resolve).on('error', resolve))
    const large = emptyFile(1200, 1200)
    await expect(server.createRoom(large)).rejects.toThrow(/429.*other large files/)
    await server.createRoom(emptyFile(2, 2))
    stalled.destroy()
    await expect.poll(() => server.createRoom(large).then(() => 'made', String)).toBe('made')
  })

  test('limits exports', async () => {
    const { server, room } = await roomWith({ exports: only(1) })
    await server.exportMaze(room)
    await expect(server.exportMaze(room)).rejects.toThrow('429')
  })
})
