import { describe, expect, onTestFinished, test } from 'vitest'
import { newAccess } from '../../server/rooms/people/access.ts'
import { SqliteStore } from '../../server/storage/sqlite-store.ts'
import { TOUCH_MS } from '../../server/storage/store.ts'
import { scratchFolder } from '../support/cli.ts'
import { connectStore, openStore, withPostgres } from '../support/postgres.ts'
import { runSql } from '../support/postgres-cluster.ts'

const cluster = withPostgres()

const bytes = (...values) => Uint8Array.from(values)
const epoch = (number) => ({ number, id: `epoch${number}`, firstUpdate: bytes(0, number) })
const mark = (n, author = 'ada') => ({ author, tab: 'tab', n })
const CLOSING = {
  update: bytes(7, 0, 7),
  vector: bytes(9),
  moments: 2,
  reach: 0,
  replayBytes: 2 ** 40,
}

const STORES = {
  SQLite() {
    const store = new SqliteStore(scratchFolder())
    onTestFinished(() => store.close())
    return store
  },
  PostgreSQL: async () => openStore(await cluster.createDatabase()),
}

describe.each(Object.keys(STORES))('a store on %s', (kind) => {
  async function withRooms() {
    const store = await STORES[kind]()
    const access = newAccess()
    for (const room of ['room', 'other']) await store.createRoom(room, access, epoch(0))
    return { store, access }
  }

  test('gives a room back as it was made, and nothing for any other id', async () => {
    const { store, access } = await withRooms()
    await expect(store.createRoom('room', newAccess(), epoch(0))).rejects.toThrow()
    expect(await store.loadRoom('room')).toEqual({
      access,
      authors: [],
      versions: [],
      archive: [],
      epochId: 'epoch0',
      updates: [bytes(0, 0)],
    })
    for (const id of ['Room', '', "'; --", 'no\0room']) expect(await store.loadRoom(id)).toBeNull()
    await store.check()
  })

  test('keeps updates in order, and marks by epoch', async () => {
    const { store } = await withRooms()
    await store.append('room', 0, bytes(8, 1, 8).subarray(1, 2), [mark(1)])
    await store.append('room', 0, bytes(2), [mark(3), mark(2 ** 50, 'bo')])
    expect((await store.loadRoom('room')).updates).toEqual([bytes(0, 0), bytes(1), bytes(2)])
    await store.startEpoch('room', CLOSING, epoch(1))
    await store.append('room', 1, bytes(3), [mark(5), mark(1, 'cy')])

    const marks = ['ada', 'bo', 'dee'].map((author) => store.readTabCounter('room', author, 'tab'))
    expect(await Promise.all(marks)).toEqual([5, 2 ** 50, 0])
    const edits = [3, 4, 6].map((n) => store.findEdit('room', mark(n)))
    expect(await Promise.all(edits)).toEqual([0, 1, null])
    const authors = ['ada', 'cy', 'dee'].map((author) => store.findAuthor('room', author))
    expect(await Promise.all(authors)).toEqual([0, 1, null])
    expect(await store.readTabCounter('other', 'ada', 'tab')).toBe(0)
  })

  test('archives an epoch as one update', async () => {
    const { store } = await withRooms()
    await store.append('room', 0, bytes(1), [])
    await store.startEpoch('room', CLOSING, epoch(1))
    expect(await store.loadRoom('room')).toMatchObject({
      archive: [{ moments: 2, reach: 0, replayBytes: 2 ** 40, bytes: 3 }],
      epochId: 'epoch1',
      updates: [bytes(0, 1)],
    })
    expect(await store.readArchive('room', 0)).toEqual(CLOSING.update)
    await expect(store.readArchive('room', 2)).rejects.toThrow('missing')
    const vectors = ['epoch0', 'epoch1', '\0'].map((id) => store.readClosingVector('room', id))
    expect(await Promise.all(vectors)).toEqual([bytes(9), null, null])
  })

  test('leaves nothing of a write that fails', async () => {
    const { store } = await withRooms()
    await store.startEpoch('room', CLOSING, epoch(1))
    const before = await store.loadRoom('room')
    const again = store.startEpoch('room', { ...CLOSING, update: bytes(5) }, epoch(1))
    await expect(again).rejects.toThrow()
    await expect(store.append('room', 5, bytes(1), [mark(1)])).rejects.toThrow()
    expect(await store.loadRoom('room')).toEqual(before)
    expect(await store.readArchive('room', 0)).toEqual(CLOSING.update)
    expect(await store.readTabCounter('room', 'ada', 'tab')).toBe(0)
  })

  test('keeps access, and authors and versions in the order of their coming', async () => {
    const { store } = await withRooms()
    const access = { ...newAccess(), removed: ['zoe'] }
    const [zoe, ada] = ['zoe', 'ada'].map((author) => ({ author, name: `"{\\'🐭,`, colour: 1 }))
    const instant = { epoch: 0, clock: 2 ** 40, lane: 2 ** 32 }
    const versions = ['z', 'm', 'a'].map((id) => ({
      id,
      name: 'NULL',
      author: 'zoe',
      time: 5,
      instant,
    }))
    await store.saveAccess('room', access)
    await store.saveAuthors('room', [zoe, ada])
    await store.saveAuthors('room', [{ ...zoe, colour: 2 }])
    for (const version of versions) await store.addVersion('room', version)
    await store.removeVersion('room', 'm')
    expect(await store.loadRoom('room')).toMatchObject({
      access,
      authors: [{ ...zoe, colour: 2 }, ada],
      versions: [versions[0], versions[2]],
    })
  })

  test('takes a name with a NUL', async () => {
    const { store } = await withRooms()
    await store.saveAuthors('room', [{ author: 'ada', name: 'Ada\0', colour: 1 }])
    expect((await store.loadRoom('room')).authors[0].name).toMatch(/^Ada/)
  })

  test('forgets all of a deleted room, and frees its space at once', async () => {
    const { store } = await withRooms()
    await store.append('room', 0, new Uint8Array(1_000_000), [mark(1)])
    const full = await store.size()
    await store.deleteRoom('room')
    expect(full - (await store.size())).toBeGreaterThan(990_000)
    expect([await store.loadRoom('room'), await store.findAuthor('room', 'ada')]).toEqual([
      null,
      null,
    ])
    expect(await store.loadRoom('other')).not.toBeNull()
  })

  test('expires only the rooms that were not used since', async () => {
    const { store } = await withRooms()
    const later = Date.now() + 10 * TOUCH_MS
    await store.createRoom('third', newAccess(), epoch(0))
    await store.touch('room', later)
    const counts = []
    for (let round = 0; round < 3; round++) counts.push(await store.expire(later, 1))
    expect(counts).toEqual([1, 1, 0])
    expect(await store.loadRoom('room')).not.toBeNull()
  })
})

describe('stores on one PostgreSQL', () => {
  async function twoStores() {
    const url = await cluster.createDatabase()
    const [a, b] = await Promise.all([openStore(url), openStore(url)])
    await a.createRoom('room', newAccess(), epoch(0))
    return { url, a, b }
  }

  test('migrate once when they start together', async () => {
    const url = await cluster.createDatabase()
    await Promise.all(Array.from({ length: 8 }, () => openStore(url)))
    expect(await runSql(url, 'SELECT * FROM mazeroom_schema')).toEqual([{ version: 2 }])
  })

  test('refuse a database that cannot hold every name', async () => {
    const url = await cluster.createDatabase("ENCODING 'LATIN1' TEMPLATE template0")
    await expect(connectStore(url)).rejects.toThrow('names need UTF8')
  })

  test('take turns under the lock, each seeing what the last one saved', async () => {
    const { a, b } = await twoStores()
    const count = async (store) => {
      for (let round = 0; round < 20; round++) {
        await store.sharing.lock('room', async () => {
          const n = await store.readTabCounter('room', 'ada', 'tab')
          await store.append('room', 0, bytes(n), [mark(n + 1)])
        })
      }
    }
    await Promise.all([count(a), count(b)])
    const { updates } = await a.loadRoom('room')
    expect(updates.slice(1).map(([n]) => n)).toEqual([...Array(40).keys()])
  })

  test('show nothing of the work under a lock until it has ended well', async () => {
    const { a, b } = await twoStores()
    const failing = a.sharing.lock('room', async () => {
      await a.append('room', 0, bytes(1), [])
      throw new Error(`B sees ${(await b.loadRoom('room')).updates.length}`)
    })
    await expect(failing).rejects.toThrow('B sees 1')
    expect((await a.loadRoom('room')).updates).toHaveLength(1)
  })

  test('read a closed epoch outside the transaction that holds the lock, if asked to', async () => {
    const { a } = await twoStores()
    await a.startEpoch('room', CLOSING, epoch(1))
    let read = null
    const failing = a.sharing.lock('room', async () => {
      // After this, the lock's own connection refuses every statement.
      await a.append('room', 5, bytes(1), []).catch(() => null)
      read = await a.readArchive('room', 0, 'apart')
      throw new Error('Roll back.')
    })
    await expect(failing).rejects.toThrow('Roll back.')
    expect(read).toEqual(CLOSING.update)
  })

  test('relay notes of any size in order, to the listeners of that room alone', async () => {
    const { a, b } = await twoStores()
    const listen = ({ sharing }, room) =>
      new Promise((resolve) => {
        const notes = []
        sharing.relay.listen(room, {
          onConnect: () => resolve(notes),
          onNote: (one) => notes.push(one),
        })
      })
    const [own, heard, unrelated] = await Promise.all([
      listen(a, 'room'),
      listen(b, 'room'),
      listen(b, 'other'),
    ])
    const notes = ['same', 'same', '🐭\0'.repeat(20_000), 'x'.repeat(40_000), { last: true }]
    for (const note of notes) a.sharing.relay.send('room', note)
    await expect.poll(() => heard).toEqual(notes)
    expect([own, unrelated]).toEqual([[], []])
  })
})
