import { cpSync, rmSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { SqliteStore } from '../../../server/storage/sqlite-store.ts'
import { scratchFolder } from '../../support/cli.ts'
import { joinRoom, mazeOf, openSession, untilSaved, untilState } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { relayTo } from '../../support/relay.ts'
import { BLANK, serve, sharedServerInProcess, storedNumbers } from '../../support/server.ts'

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1)

async function withBreakableWay() {
  const server = await sharedServerInProcess()
  const [room, relay] = [await server.createRoom(BLANK), await relayTo(server)]
  const [ada, bo] = await Promise.all([joinRoom(room, { origin: relay.origin }), joinRoom(room)])
  return { server, room, relay, ada, bo }
}

test('edits made offline arrive once and land last, and those missed arrive too', async () => {
  const { server, room, relay, ada, bo } = await withBreakableWay()
  relay.cut()
  await expect.poll(() => ada.saveState.value).toBe('offline')
  ada.shared.value.edit(dab(1, 0))
  ada.shared.value.edit(dab(0, 1))
  ada.shared.value.undo()
  bo.shared.value.edit(dab(3, 0, 5), dab(2, 0, 5), dab(1, 0, 5), dab(1, 1, 5))
  await untilSaved(bo)

  relay.mend()
  await untilSaved(ada)
  expect(drawing(mazeOf(ada))).toBe('S#55 .5.G')
  await expect.poll(() => drawing(mazeOf(bo))).toBe('S#55 .5.G')
  expect(await storedNumbers(server.store, room)).toEqual([upTo(4), upTo(3)])
})

test('an edit whose acknowledgement was lost is not made again', async () => {
  const { server, room, relay, ada, bo } = await withBreakableWay()
  relay.deafen()
  ada.shared.value.edit(dab(1, 0))
  await expect.poll(() => drawing(mazeOf(bo))).toBe('S#.. ...G')
  bo.shared.value.edit(dab(1, 0, 5))
  await untilSaved(bo)
  expect(ada.saveState.value).toBe('saving')

  relay.cut()
  relay.mend()
  await untilSaved(ada)
  expect(drawing(mazeOf(ada))).toBe('S5.. ...G')
  expect(await storedNumbers(server.store, room)).toEqual([[1], [1]])
})

test('a session that starts while the server is out of reach joins once it is back', async () => {
  const { room, relay } = await withBreakableWay()
  relay.cut()
  const late = openSession(room, { origin: relay.origin })
  await untilState(late, 'offline')
  relay.mend()
  await untilState(late, 'live')
  expect(drawing(mazeOf(late))).toBe('S... ...G')
})

test('an edit that the server finds invalid is taken back, and drawing goes on', async () => {
  const { ada, bo } = await withBreakableWay()
  let refusals = 0
  ada.editsRefused.listen(() => refusals++)
  ada.shared.value.edit({ type: 'rename', title: 'x'.repeat(1000) })
  await expect.poll(() => refusals).toBe(1)
  expect(mazeOf(ada).title).toBe('')
  ada.shared.value.edit(dab(1, 0))
  await expect.poll(() => drawing(mazeOf(bo))).toBe('S#.. ...G')
})

test('what someone has seen survives kill -9, and the rest arrives once after a restart', async () => {
  const server = await serve()
  const room = await server.createRoom()
  const [ada, bo] = await Promise.all([joinRoom(room), joinRoom(room)])
  let count = 0
  const rename = () => ada.shared.value.edit({ type: 'rename', title: `${++count}` })
  // Edits are under way at the moment of the kill.
  const drawer = setInterval(rename, 1)
  onTestFinished(() => clearInterval(drawer))
  await expect.poll(() => Number(mazeOf(bo).title)).toBeGreaterThan(20)
  await server.kill()
  clearInterval(drawer)
  await Promise.all([untilState(ada, 'offline'), untilState(bo, 'offline')])
  rename()

  const left = await numbersIn(server.data, room)
  expect(left.length).toBeGreaterThanOrEqual(Number(mazeOf(bo).title))
  expect(left.length).toBeGreaterThanOrEqual(count - ada.shared.value.unsavedCount.value)

  await server.restart()
  await untilSaved(ada)
  await expect.poll(() => mazeOf(bo).title).toBe(`${count}`)
  expect(mazeOf(await joinRoom(room))).toEqual(mazeOf(ada))
  await server.kill()
  expect(await numbersIn(server.data, room)).toEqual(upTo(count))
})

test("a session that is ahead of a server with older data takes the server's maze, and keeps its own", async () => {
  const server = await serve()
  const room = await server.createRoom(BLANK)
  const older = copyOf(server.data)
  const ada = await joinRoom(room)
  ada.shared.value.edit(dab(1, 0))
  await untilSaved(ada)
  await server.kill()
  await untilState(ada, 'offline')
  ada.shared.value.edit(dab(2, 0))

  rmSync(server.data, { recursive: true })
  cpSync(older, server.data, { recursive: true })
  await server.restart()
  await untilSaved(ada)
  expect(drawing(mazeOf(ada))).toBe('S... ...G')
  expect(await server.exportMaze(room)).toEqual(mazeOf(ada))

  const [draft] = ada.drafts.value
  expect(draft.reason).toBe('restored')
  ada.applyDraft(draft)
  await untilSaved(ada)
  expect(drawing(await server.exportMaze(room))).toBe('S##. ...G')
})

function copyOf(folder) {
  const copy = scratchFolder()
  cpSync(folder, copy, { recursive: true })
  return copy
}

/** Reads a copy, so that it is left to the restarted server to recover the original. */
async function numbersIn(data, room) {
  const store = new SqliteStore(copyOf(data))
  const [numbers] = await storedNumbers(store, room)
  await store.close()
  return numbers
}
