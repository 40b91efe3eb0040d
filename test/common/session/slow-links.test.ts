import { expect, test, vi } from 'vitest'
import { packMaze } from '../../../common/document/change.ts'
import { writeMaze } from '../../../common/formats/write.ts'
import { MAX_PART_BYTES } from '../../../common/protocol/pieces/parcel.ts'
import {
  connectSocket,
  joinRoom,
  mazeOf,
  openSession,
  untilSaved,
  untilState,
} from '../../support/clients.ts'
import { dab, shortEpochs } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { noise } from '../../support/noise.ts'
import { relayTo } from '../../support/relay.ts'
import { BLANK, serveInProcess, sharedServerInProcess } from '../../support/server.ts'

const LARGE = noise(1400)
const REPLACE = { type: 'replace', maze: packMaze(LARGE) }
/** About a megabyte. */
const SIZE = REPLACE.maze.packedCells.length
const timing = { silenceMs: 800, retryMs: 50 }
/** At this rate the maze takes two and a half times as long as a silence. */
const RATE = SIZE / 2
/** What was under way at a cut, and a part that has changed. */
const RESENT = 2 * MAX_PART_BYTES

async function behindRelay(file = BLANK, serverOptions = null) {
  const server = await (serverOptions ? serveInProcess(serverOptions) : sharedServerInProcess())
  const [room, relay] = [await server.createRoom(file), await relayTo(server)]
  return { server, room, relay, options: { origin: relay.origin, timing } }
}

const largeRoom = () => behindRelay(writeMaze(LARGE, 'json').bytes)
const hasLargeMaze = (session) => Buffer.compare(mazeOf(session).cells, LARGE.cells) === 0

function recorded(signal) {
  const values = []
  signal.subscribe((value) => values.push(value))
  return values
}

function expectProgress(transfers) {
  const done = transfers.flatMap((transfer) => (transfer?.total >= SIZE ? transfer.done : []))
  expect(new Set(done).size).toBeGreaterThan(10)
  expect(done).toEqual(done.toSorted((a, b) => a - b))
  expect(transfers.at(-1)).toBeNull()
}

/** Cuts the relay once, when `transfer` is past the middle. */
function cutMidway(relay, transfer) {
  const cut = vi.fn(() => {
    relay.cut()
    relay.mend()
  })
  transfer.subscribe((now) => now?.done > SIZE * 0.6 && cut.mock.calls.length === 0 && cut())
  return cut
}

test('a large room opens on a slow link, with progress, and is never called offline', async () => {
  const { room, relay, options } = await largeRoom()
  relay.throttle(RATE)
  const ada = openSession(room, options)
  const [states, transfers] = [recorded(ada.connection.state), recorded(ada.connection.receiving)]
  await untilSaved(ada)
  expect(hasLargeMaze(ada)).toBe(true)
  expect(states).toEqual(['connecting', 'live'])
  expectProgress(transfers)
})

test('a large edit is saved on a slow link, with progress, and does not travel back', async () => {
  const { room, relay, options } = await behindRelay()
  const [ada, bo] = [await joinRoom(room, options), await joinRoom(room)]
  const [states, transfers] = [recorded(ada.saveState), recorded(ada.connection.sending)]
  relay.throttle(RATE)
  ada.shared.value.edit(REPLACE)
  await untilSaved(ada)
  await expect.poll(() => hasLargeMaze(bo)).toBe(true)
  expect(states).toEqual(['saved', 'saving', 'saved'])
  expectProgress(transfers)
  expect(relay.carried('down')).toBeLessThan(RESENT)
})

test.each([5, 600])(
  '%i edits by others during the upload of a new maze do not end up on it',
  async (count) => {
    const { room, relay, options } = await behindRelay()
    const [ada, bo] = [await joinRoom(room, options), await joinRoom(room)]
    relay.throttle(RATE, 'up')
    ada.shared.value.edit(REPLACE)
    bo.shared.value.edit(...Array.from({ length: count }, (_, at) => dab(1 + (at % 3), at % 2)))
    await untilSaved(bo, ada)
    expect([hasLargeMaze(ada), ada.drafts.value]).toEqual([true, []])
    expect(relay.carried('up')).toBeLessThan(SIZE + MAX_PART_BYTES)
  },
)

test('a freeze does not wait for the host’s upload', async () => {
  const { room, relay, options } = await behindRelay()
  const ada = await joinRoom(room, { ...options, role: 'host' })
  relay.throttle(RATE / 10, 'up')
  ada.shared.value.edit(REPLACE)
  await ada.request('host', { type: 'freeze' })
  expect([ada.rules.value.frozen, ada.saveState.value]).toEqual([true, 'saving'])
})

test('a reader who joins again is not sent the frames that it has fallen behind on', async () => {
  const { room, relay, options } = await behindRelay()
  const [ada, bo] = [await joinRoom(room, { origin: options.origin }), await joinRoom(room)]
  const frames = vi.fn()
  ada.connection.socket.on('frame', ({ update, parcels }) => (update || parcels) && frames())
  relay.hold('down')
  bo.shared.value.edit(REPLACE)
  for (const x of [1, 2, 3]) {
    await untilSaved(bo)
    bo.shared.value.edit(dab(x, 0))
  }
  await untilSaved(bo)
  ada.connection.rejoin()
  relay.throttle(4 * RATE)
  relay.release()
  await untilState(ada, 'live')
  expect(Buffer.compare(mazeOf(ada).cells, mazeOf(bo).cells)).toBe(0)
  expect(frames).toHaveBeenCalledOnce()
})

test("another's large edit reaches a slow reader, and what follows it stays in order", async () => {
  const { room, relay, options } = await behindRelay()
  const [ada, bo] = [await joinRoom(room, options), await joinRoom(room)]
  const states = recorded(ada.connection.state)
  relay.throttle(RATE)
  bo.shared.value.edit(REPLACE, { type: 'rename', title: 'Afterwards' })
  await expect.poll(() => mazeOf(ada).title).toBe('Afterwards')
  expect([hasLargeMaze(ada), states]).toEqual([true, ['live']])
})

test('opening goes on after a cut, although the room has changed meanwhile', async () => {
  const { room, relay, options } = await largeRoom()
  const bo = await joinRoom(room)
  relay.throttle(2 * RATE)
  const ada = openSession(room, options)
  const cut = cutMidway(relay, ada.connection.receiving)
  await expect.poll(() => ada.connection.receiving.value).not.toBeNull()
  bo.shared.value.edit({ type: 'rename', title: 'Meanwhile' })
  await untilSaved(ada)
  await expect.poll(() => mazeOf(ada).title).toBe('Meanwhile')
  expect([hasLargeMaze(ada), cut.mock.calls.length]).toEqual([true, 1])
  expect(relay.carried('down')).toBeLessThan(SIZE + RESENT)
})

test('saving goes on after a cut', async () => {
  const { room, relay, options } = await behindRelay()
  const ada = await joinRoom(room, options)
  const cut = cutMidway(relay, ada.connection.sending)
  relay.throttle(2 * RATE)
  ada.shared.value.edit(REPLACE)
  await untilSaved(ada)
  expect([hasLargeMaze(await joinRoom(room)), cut.mock.calls.length]).toEqual([true, 1])
  expect(relay.carried('up')).toBeLessThan(SIZE + RESENT)
})

/** Its first epoch is closed and holds the large maze, and its open one is small. */
async function withLargeHistory() {
  const scene = await behindRelay(BLANK, { budget: shortEpochs(1) })
  const bo = await joinRoom(scene.room)
  bo.shared.value.edit(REPLACE, { type: 'resize', width: 4, height: 2 })
  for (const title of 'abc') {
    await untilSaved(bo)
    bo.shared.value.edit({ type: 'rename', title })
  }
  await untilSaved(bo)
  return { ...scene, epoch: await scene.server.store.readArchive(scene.room.id, 0) }
}

test('reading the history goes on after a cut', async () => {
  const { room, relay, options, epoch } = await withLargeHistory()
  const ada = await joinRoom(room, options)
  const before = relay.carried('down')
  const cut = cutMidway(relay, ada.connection.receiving)
  relay.throttle(2 * RATE)
  expect(Buffer.compare(await ada.request('epoch', 0), epoch)).toBe(0)
  expect(cut).toHaveBeenCalledOnce()
  expect(relay.carried('down') - before).toBeLessThan(SIZE + RESENT)
})

test('a class that reads one epoch shares one copy of it', async () => {
  const { server, room, relay, options, epoch } = await withLargeHistory()
  const readers = await Promise.all(
    [1, 2, 3, 4].map(() => joinRoom(room, { origin: options.origin })),
  )
  const read = vi.spyOn(server.store, 'readArchive')
  relay.throttle(8 * RATE)
  const copies = await Promise.all(readers.map((reader) => reader.request('epoch', 0)))
  expect(copies.map((copy) => Buffer.compare(copy, epoch))).toEqual([0, 0, 0, 0])
  expect(read).toHaveBeenCalledOnce()
})

test('offers are charged, and an address can have only so much taken from kept parts', async () => {
  const rate = (burst) => ({ burst, perSecond: 0 })
  const limits = { reusedBytes: rate(150), pushBytes: rate(450) }
  const { room } = await behindRelay(BLANK, { limits })
  const { socket, join, dismissals } = await connectSocket(room)
  await join()
  const offer = () =>
    socket.emitWithAck('offer', { field: 'update', isBytes: true, parts: [['name', 100]] })
  await offer()
  await socket.emitWithAck('piece', [0, 0, new Uint8Array(100)])
  expect([await offer(), await offer(), await offer(), await offer()]).toEqual([
    [100],
    [100],
    [0],
    [0],
  ])
  await offer()
  expect(dismissals).toEqual(['flood'])
})

test('an edit that is larger than the server takes becomes a draft', async () => {
  const { room } = await behindRelay(BLANK, { limits: { messageBytes: SIZE / 2 } })
  const ada = await joinRoom(room)
  ada.shared.value.edit(REPLACE)
  await expect.poll(() => ada.drafts.value.map(({ reason }) => reason)).toEqual(['invalid'])
})

test('where requests for a websocket go unanswered, it polls, also after a cut', async () => {
  const { room, relay, options } = await behindRelay()
  relay.ignoreUpgrades()
  const ada = openSession(room, { ...options, timing: { retryMs: 50, upgradeMs: 200 } })
  const states = recorded(ada.connection.state)
  await untilState(ada, 'live')
  expect(states).toEqual(['connecting', 'live'])
  const bo = await joinRoom(room)
  ada.shared.value.edit(dab(1, 0))
  await expect.poll(() => drawing(mazeOf(bo))).toBe('S#.. ...G')

  await untilSaved(ada)
  relay.cut()
  await untilState(ada, 'offline')
  relay.ignoreUpgrades()
  bo.shared.value.edit(REPLACE)
  await expect.poll(() => hasLargeMaze(ada)).toBe(true)
})
