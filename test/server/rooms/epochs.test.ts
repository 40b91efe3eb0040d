import { setImmediate } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { MazeDocument } from '../../../common/document/document.ts'
import { pushMessage } from '../../../common/protocol/messages.ts'
import { connectSocket, joinRoom, mazeOf, untilSaved, untilState } from '../../support/clients.ts'
import { anyDeed, dab, edit, plainFold } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { relayTo } from '../../support/relay.ts'
import { BLANK, serveInProcess, storedEntries, storedNumbers } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'

const budget = {
  ...DEFAULT_BUDGET,
  epoch: { ...DEFAULT_BUDGET.epoch, edits: 5 },
  tail: { ...DEFAULT_BUDGET.tail, edits: 2 },
}

const epochOf = async (server, room) => (await server.store.loadRoom(room.id)).archive.length

/** Saves enough edits, one by one, to end an epoch `count` times. */
async function passEpochs(session, count) {
  for (let n = 0; n < count * (budget.epoch.edits + 1); n++) {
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

test('a new epoch sends nobody back to join again, unless an undo has reached into the archive', async () => {
  const server = await serveInProcess({ budget })
  const room = await server.createRoom(BLANK)
  const [ada, bo] = [await joinRoom(room), await connectSocket(room)]
  await bo.join()
  ada.shared.value.edit(dab(1, 0))
  await passEpochs(await joinRoom(room), 2)
  await expect.poll(() => bo.frames.filter(({ turn }) => turn)).toHaveLength(2)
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
