import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SqliteStore } from '../../../server/storage/sqlite-store.ts'
import { anyDeed, plainFold } from '../../support/history.ts'
import { expectLawful } from '../../support/mazes.ts'
import { seededDice } from '../../support/seed.ts'
import { serveShortEpochs, storedEntries } from '../../support/server.ts'
import { IS_SOAK, report, SOAK_TIMEOUT } from '../../support/soak.ts'
import { joinClient } from '../../support/test-client.ts'

const ROOMS = IS_SOAK ? 40 : 2
const TURNS = 300

/** Edits that meet a replace or a resize become a draft, which their author applies all the same. */
async function reconnect(person) {
  await person.connect()
  applyDrafts(person)
}

function applyDrafts({ session }) {
  for (const draft of session.drafts.value) session.applyDraft(draft)
}

async function play(people, deeds, roll) {
  const [host] = people
  for (const [method, change] of deeds) {
    const person = people[roll(people.length)]
    const chance = roll(30)
    if (chance === 0) person.disconnect()
    else if (chance < 4 && !person.socket.connected) await reconnect(person)
    else if (chance === 4) host.draw({ type: 'revert', author: person.author })
    else if (chance < 9) for (let times = roll(6); times > 0; times--) person.shared.undo()
    else person.shared[method](change)
    expectLawful(person.maze)
    // Otherwise nothing would ever arrive between two turns.
    if (roll(3) === 0 && person.socket.connected) await person.ask('history')
  }
  for (const person of people) {
    if (!person.socket.connected) await reconnect(person)
    do {
      applyDrafts(person)
      await expect.poll(() => person.isSaved).toBe(true)
    } while (person.session.drafts.value.length > 0)
  }
}

test(
  'with disconnects, undo, revert, resize, replace and new epochs, all agree with a plain fold',
  async () => {
    const server = await serveShortEpochs(20)
    const deeds = fc.sample(anyDeed(), ROOMS * TURNS)
    const played = []
    for (let index = 0; index < ROOMS; index++) {
      const room = await server.createRoom(',T,\n,W,\nL,,\n')
      const first = await server.exportMaze(room)
      const people = []
      for (const role of ['host', 'edit', 'edit', 'edit'])
        people.push(await joinClient(room, { role }))
      await play(people, deeds.splice(0, TURNS), seededDice(index))

      const last = await server.exportMaze(room)
      for (const person of people) await expect.poll(() => person.maze).toEqual(last)
      const objections = people.flatMap((person) => person.objections)
      expect(objections.filter(([reason]) => reason !== 'reshaped')).toEqual([])
      const timeline = await people[0].timeline()
      expect((await timeline.seek(timeline.length)).maze).toEqual(last)
      expect((await timeline.seek(0)).maze).toEqual(first)
      for (const { session } of people) session.close()
      played.push({ room, first, last })
    }
    await server.kill()

    const store = new SqliteStore(server.data)
    const met = { epochs: 0, reachedBack: 0, undo: 0, redo: 0, revert: 0, resize: 0, replace: 0 }
    for (const { room, first, last } of played) {
      const entries = await storedEntries(store, room)
      expect(last).toEqual(plainFold(first, entries))
      expect(new Set(entries.map(({ tab, n }) => `${tab} ${n}`)).size).toBe(entries.length)
      const { archive } = await store.loadRoom(room.id)
      met.epochs += archive.length
      met.reachedBack += archive.filter(({ reach }, number) => reach < number).length
      for (const { action } of entries) if (action.type in met) met[action.type]++
    }
    await store.close()
    expect(Object.entries(met).filter(([, count]) => count < ROOMS)).toEqual([])
    report({ rooms: ROOMS, turns: ROOMS * TURNS, ...met })
  },
  SOAK_TIMEOUT,
)
