// A room with something in every table, and all that can be learnt of it from outside.

import { expect } from 'vitest'
import { dab } from './history.ts'
import { drawing } from './mazes.ts'
import { emptyFile } from './server.ts'
import { joinClient } from './test-client.ts'

const SECRETS = { ada: 'the secret of Ada', bo: 'the secret of Bo too' }

/** The server's epochs must end within 8 edits. Resolves with the room and its host. */
export async function roomWithPast(server) {
  const room = await server.createRoom(emptyFile(6, 2))
  const ada = await joinClient(room, { role: 'host', name: 'Ada', secret: SECRETS.ada })
  const bo = await joinClient(room, { name: 'Bø "\u2028" 🐭', secret: SECRETS.bo })
  await ada.save(dab(1, 0))
  await ada.ask('version', { type: 'name', name: 'One wall' })
  for (let cost = 2; cost <= 9; cost++) await bo.save(dab(2, 0, cost), dab(3, 1, cost))
  await ada.sees('S#9... ...9.G')
  await ada.save(dab(4, 0))
  await ada.ask('version', { type: 'name', name: 'Ещё одна' })
  await ada.command('remove', { author: bo.author })
  await ada.command('replace-link', { role: 'view' })
  await ada.command('freeze')
  const { id, keys } = room
  return { room: { id, keys: { ...keys, view: ada.keys.view, retired: keys.view } }, ada }
}

export async function observe({ origin }, room) {
  const here = { ...room, origin }
  const host = await joinClient(here, { role: 'host', name: 'Ada', secret: SECRETS.ada })
  const history = await host.history()
  const timeline = await host.timeline()
  const versions = []
  for (const { instant } of history.versions)
    versions.push(drawing((await timeline.visit(instant)).maze))
  const answerTo = (options) =>
    joinClient(here, options).then(({ welcome }) => welcome.role, String)
  const seen = {
    drawing: host.drawing,
    rules: host.rules,
    keys: host.keys,
    history,
    versions,
    answers: [
      await answerTo({ role: 'edit' }),
      await answerTo({ role: 'view' }),
      await answerTo({ role: 'retired' }),
      await answerTo({ secret: SECRETS.bo }),
    ],
  }
  host.disconnect()
  return seen
}

/** Checks what `roomWithPast` made, and that its archive and marks still serve a revert. */
export async function expectPast(server, room) {
  const seen = await observe(server, room)
  expect(seen).toMatchObject({
    drawing: 'S#9.#. ...9.G',
    rules: { frozen: true },
    versions: ['S#.... .....G', 'S#9.#. ...9.G'],
    answers: ['edit', 'view', 'Error: Refused: link-replaced', 'Error: Refused: removed'],
    history: {
      authors: [{ name: 'Ada' }, { name: 'Bø "\u2028" 🐭' }],
      versions: [{ name: 'One wall' }, { name: 'Ещё одна' }],
    },
  })
  expect(seen.history.epochs.length).toBeGreaterThan(1)
  const host = await joinClient({ ...room, origin: server.origin }, { role: 'host' })
  await host.save({ type: 'revert', author: seen.history.removed[0] })
  await host.sees('S#..#. .....G')
}
