import { setImmediate } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { MazeDocument } from '../../../common/document/document.ts'
import { pushMessage } from '../../../common/protocol/messages.ts'
import { connectSocket, joinRoom, mazeOf, untilSaved, untilState } from '../../support/clients.ts'
import { anyDeed, dab, edit, plainFold, shortEpochs } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { relayTo } from '../../support/relay.ts'
import { BLANK, serveInProcess, storedEntries, storedNumbers } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'
import { withResolvers } from '../../support/with-resolvers.ts'

const budget = {
  ...DEFAULT_BUDGET,
  epoch: { ...DEFAULT_BUDGET.epoch, edits: 5 },
  tail: { ...DEFAULT_BUDGET.tail, edits: 2 },
}

const epochOf = async (server, room) => (await server.store.loadRoom(room.id)).archive.length

/** Saves enough edits, one by one, to end an epoch `count` times. */
async function passEpochs(session, count, { epoch } = budget) {
  for (let n = 0; n < count * (epoch.edits + 1); n++) {
    session.shared.value.edit({ type: 'rename', title: `${n}` })
    await untilSaved(session)
  }
}

test('two people draw and undo through many new epochs, and no edit is lost or doubled', async () => {
  const server = await serveInProcess({ budget })
  const room = await server.createRoom()
  const first = await server.exportMaze(room)
  const people = await Promise.all([joinRoom(room), joinRoom(room)])
  const made = new Map()
  for (const { shared } of people)
    shared.value.ownEdits.listen(({ tab, n }) => made.set(tab, [...(made.get(tab) ?? []), n]))
  const states = new Set()
  for (const { saveState } of people) saveState.subscribe((state) => states.add(state))

  const turns = fc.sample(fc.tuple(fc.nat(1), anyDeed()), 400)
  for (const [at, [who, [verb, change]]] of turns.entries()) {
    people[who].shared.value[verb](change)
    // One of the two never waits, so that new epochs catch edits on their way.
    await (at % 10 === 0 ? untilSaved(people[0]) : setImmediate())
  }
  await untilSaved(...people)
  // What met the other's replace or resize has become a draft.
  for (const person of people) {
    while (person.drafts.value.length > 0) {
      person.applyDraft(person.drafts.value[0])
      await untilSaved(person)
    }
  }

  const expected = plainFold(first, await storedEntries(server.store, room))
  await expect.poll(() => people.map(mazeOf)).toEqual([expected, expected])
  expect(mazeOf(await joinRoom(room))).toEqual(expected)
  expect(new Set(await storedNumbers(server.store, room))).toEqual(new Set(made.values()))
  expect(await epochOf(server, room)).toBeGreaterThan(10)
  expect(states).toEqual(new Set(['saved', 'saving']))
})

test('a new epoch sends nobody back to join again, unless an archived resize is undone', async () => {
  const server = await serveInProcess({ budget })
  const room = await server.createRoom(BLANK)
  const [ada, bo] = [await joinRoom(room), await connectSocket(room)]
  await bo.join()
  ada.shared.value.edit({ type: 'resize', width: 5, height: 2 })
  ada.shared.value.edit(dab(1, 0))
  await untilSaved(ada)
  await passEpochs(await joinRoom(room), 2)
  ada.shared.value.undo()
  await expect.poll(() => bo.frames.filter(({ turn }) => turn)).toHaveLength(3)
  expect(bo.rejoins).toEqual([])

  ada.shared.value.undo()
  await expect.poll(() => bo.rejoins).toEqual(['new-epoch'])
})

test('a push that has crossed a turn is ignored, and saved once when it comes again', async () => {
  const server = await serveInProcess({ budget })
  const room = await server.createRoom(BLANK)
  const ada = await joinClient(room)
  const { epoch, lane, author } = ada.welcome
  await passEpochs(await joinRoom(room), 1)
  await expect.poll(() => ada.shared.replica.epoch).not.toBe(epoch)

  const edits = [edit(1, dab(2, 0), { tab: ada.tab, clock: budget.epoch.edits + 2 })]
  ada.socket.emit('push', pushMessage(epoch, new MazeDocument().append([{ lane, author, edits }])))
  await ada.save(dab(1, 0))
  expect(drawing(await server.exportMaze(room))).toBe('S#.. ...G')
})

test('undo and redo reach a gesture that was archived epochs ago', async () => {
  const server = await serveInProcess({ budget })
  const room = await server.createRoom(BLANK)
  const [ada, bo] = await Promise.all([joinRoom(room), joinRoom(room)])
  const drawings = () => [ada, bo].map((session) => drawing(mazeOf(session)))
  ada.shared.value.edit(dab(1, 0), dab(2, 0))
  await expect.poll(drawings).toEqual(['S##. ...G', 'S##. ...G'])
  bo.shared.value.edit(dab(2, 0, 5))
  await passEpochs(bo, 4)

  ada.shared.value.undo()
  await expect.poll(drawings).toEqual(['S.5. ...G', 'S.5. ...G'])
  await passEpochs(bo, 2)
  ada.shared.value.redo()
  await expect.poll(drawings).toEqual(['S#5. ...G', 'S#5. ...G'])
  expect(await epochOf(server, room)).toBeGreaterThanOrEqual(8)
})

test('someone who was away for several epochs has only the unsaved edits added', async () => {
  const server = await serveInProcess({ budget })
  const [room, relay] = [await server.createRoom(BLANK), await relayTo(server)]
  const [ada, bo] = await Promise.all([joinRoom(room, { origin: relay.origin }), joinRoom(room)])
  relay.deafen()
  ada.shared.value.edit(dab(1, 0))
  await expect.poll(() => drawing(mazeOf(bo))).toBe('S#.. ...G')
  relay.cut()
  await untilState(ada, 'offline')
  ada.shared.value.edit(dab(2, 0))
  bo.shared.value.edit(dab(1, 0, 5), dab(2, 0, 5))
  await passEpochs(bo, 2)

  relay.mend()
  await untilSaved(ada)
  expect(drawing(mazeOf(ada))).toBe('S5#. ...G')
  expect(drawing(await server.exportMaze(room))).toBe('S5#. ...G')
})

test('a new epoch that could not be stored is started when the room is next loaded', async () => {
  const server = await serveInProcess({ budget })
  const room = await server.createRoom(BLANK)
  const ada = await joinRoom(room)
  ada.shared.value.edit(dab(1, 0))
  await passEpochs(await joinRoom(room), 1)
  await expect.poll(() => epochOf(server, room)).toBe(1)

  const startEpoch = vi.spyOn(server.store, 'startEpoch')
  startEpoch.mockRejectedValueOnce(new Error('The disk is full.'))
  ada.shared.value.undo()
  await expect.poll(() => startEpoch.mock.settledResults[0]?.type).toBe('rejected')
  expect(drawing(await server.exportMaze(room))).toBe('S... ...G')
})

/** Makes the next read of the archive wait, as a long replay does. Resolves once one has begun. */
function pauseReplay({ store }) {
  const [begun, resumed] = [withResolvers(), withResolvers()]
  const read = store.readArchive.bind(store)
  vi.spyOn(store, 'readArchive').mockImplementationOnce(async (...asked) => {
    begun.resolve(resumed.resolve)
    await resumed.promise
    return read(...asked)
  })
  return begun.promise
}

/** Ada's wall is two epochs old, and her undo of it is being replayed. */
async function duringOldUndo(options) {
  const server = await serveInProcess({ budget, ...options })
  const room = await server.createRoom(BLANK)
  const [ada, bo] = [await joinClient(room), await joinClient(room, { role: 'host' })]
  await ada.save(dab(1, 0))
  await bo.save(dab(3, 0))
  await passEpochs(await joinRoom(room), 2, options?.budget)
  const paused = pauseReplay(server)
  ada.shared.undo()
  return { server, room, ada, bo, resume: await paused }
}

test('others draw, join and export while an old undo is replayed, and nobody joins again', async () => {
  const { server, room, ada, bo, resume } = await duringOldUndo()
  ada.shared.edit(dab(0, 1))
  await bo.save(dab(2, 0))
  const cy = await joinClient(room)
  expect([cy.drawing, ada.session.saveState.value]).toEqual(['S### ...G', 'saving'])
  expect(drawing(await server.exportMaze(room))).toBe('S### ...G')

  resume()
  await expect
    .poll(() => [ada, bo, cy].map((one) => one.drawing))
    .toEqual(Array(3).fill('S.## #..G'))
  expect([ada, bo, cy].map(({ welcomes }) => welcomes.length)).toEqual([1, 1, 1])
})

test('a new gesture can be undone while an old undo is replayed', async () => {
  const { ada, bo, resume } = await duringOldUndo({ budget: shortEpochs(12, 4) })
  await bo.save(dab(2, 0))
  bo.shared.undo()
  await bo.save(dab(0, 1))
  resume()
  await expect.poll(() => [ada.drawing, bo.drawing]).toEqual(['S..# #..G', 'S..# #..G'])
})

test('the archive is replayed once, however much is drawn meanwhile', async () => {
  const { server, ada, bo, resume } = await duringOldUndo({ budget: shortEpochs(12, 2) })
  await bo.save(dab(0, 1), dab(1, 1), dab(2, 1), dab(2, 0))
  resume()
  await expect.poll(() => [ada.drawing, bo.drawing]).toEqual(['S.## ###G', 'S.## ###G'])
  expect(server.store.readArchive.mock.calls.map(([, epoch]) => epoch)).toEqual([0, 1])
  expect([ada.welcomes.length, bo.welcomes.length]).toEqual([1, 1])
})

test('an old undo does not count as having missed what was drawn while it was replayed', async () => {
  const { ada, bo, resume } = await duringOldUndo()
  await bo.save(dab(2, 0))
  const now = performance.now.bind(performance)
  const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 4500)
  onTestFinished(() => later.mockRestore())
  resume()
  await expect.poll(() => ada.drawing).toBe('S.## ...G')
  expect(ada.welcomes).toHaveLength(1)
})

test('a server that stops saves the old undo that it is replaying', async () => {
  const { server, room, resume } = await duringOldUndo()
  const closed = server.close()
  resume()
  await closed
  const next = await serveInProcess({ budget, data: server.data })
  expect(drawing(await next.exportMaze(room))).toBe('S..# ...G')
})

test('two old undos at once both take effect', async () => {
  const { server, room, ada, bo, resume } = await duringOldUndo()
  bo.shared.undo()
  await joinRoom(room)
  resume()
  await untilSaved(ada.session, bo.session)
  expect(drawing(await server.exportMaze(room))).toBe('S... ...G')
  await expect.poll(() => [ada.drawing, bo.drawing]).toEqual(['S... ...G', 'S... ...G'])
})

test('an old undo takes effect although its epoch fills up while it is replayed', async () => {
  const { room, ada, bo, resume } = await duringOldUndo()
  await passEpochs(await joinRoom(room), 1)
  resume()
  await expect.poll(() => [ada.drawing, bo.drawing]).toEqual(['S..# ...G', 'S..# ...G'])
})

test('an old undo is saved although its author has left meanwhile', async () => {
  const { ada, bo, resume } = await duringOldUndo()
  ada.session.close()
  await expect.poll(() => bo.frames.some(({ left }) => left)).toBe(true)
  resume()
  await expect.poll(() => bo.drawing).toBe('S..# ...G')
})

test('an old undo that a freeze overtakes is not applied, and the next epoch does not hold it', async () => {
  const { server, room, ada, bo, resume } = await duringOldUndo()
  await bo.session.request('host', { type: 'freeze' })
  resume()
  await expect.poll(() => ada.objections).toEqual([['frozen']])
  await passEpochs(bo.session, 1)
  expect(drawing(await server.exportMaze(room))).toBe('S#.# ...G')
})

test('an epoch that is past its budget ends by itself once it is folded', async () => {
  const server = await serveInProcess({ budget: shortEpochs(200, 10) })
  const room = await server.createRoom(BLANK)
  const ada = await joinClient(room)
  const renames = Array.from({ length: 201 }, (_, n) => ({ type: 'rename', title: `${n}` }))
  await ada.save(...renames)
  await ada.save(dab(1, 0))
  await expect.poll(() => ada.frames.filter(({ turn }) => turn)).toHaveLength(1)
  expect([ada.drawing, ada.maze.title, ada.welcomes.length]).toEqual(['S#.. ...G', '200', 1])
  expect(await storedEntries(server.store, room)).toHaveLength(202)
})
