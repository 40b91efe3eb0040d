import { openDB } from 'idb'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { IndexedStore } from '../../../client/storage/indexed-store.ts'
import { OPEN_RULES } from '../../../common/protocol/rules.ts'
import { emptyIndexedDB } from '../../support/browser-storage.ts'
import { edit } from '../../support/history.ts'

const DAY_MS = 86_400_000
const LIMITS = { rooms: 3, bytes: 100, days: 30 }
const NOTHING = { edits: [], drafts: [] }

beforeEach(emptyIndexedDB)
afterEach(() => vi.useRealTimers())

function visit(room, day, bytes = 1) {
  vi.setSystemTime(day * DAY_MS)
  const snapshot = { epoch: 'e', lane: 1, author: 'a', rules: OPEN_RULES }
  return new IndexedStore(room, LIMITS).writeSnapshot({
    ...snapshot,
    update: new Uint8Array(bytes),
  })
}

async function stored(rooms) {
  const snapshots = await Promise.all([...rooms].map((id) => new IndexedStore(id).readSnapshot()))
  return snapshots.map((snapshot) => snapshot?.room ?? '-').join('')
}

test.each([
  ['too many', [1, 1], [2, 1], [3, 1], [4, 1], '-bcd'],
  ['too large', [1, 1], [2, 60], [3, 30], [4, 30], '--cd'],
  ['too old', [1, 1], [2, 1], [20, 1], [40, 1], '--cd'],
  ['outweighed by the open room', [1, 1], [2, 1], [3, 1], [4, 500], '---d'],
])('snapshots go, the oldest first, when they are %s', async (_, ...rest) => {
  const left = rest.pop()
  for (const [at, [day, bytes]] of rest.entries()) await visit('abcd'[at], day, bytes)
  expect(await stored('abcd')).toBe(left)
})

test('a snapshot stays for as long as unsaved edits stand on it', async () => {
  await visit('a', 1)
  const store = new IndexedStore('a')
  await store.writeUnsaved({ edits: [edit(1)], drafts: [] }, NOTHING)
  await visit('b', 400)
  await store.removeSnapshot()
  expect(await stored('ab')).toBe('ab')
})

test("edits come back in the order of their making, and no other room's", async () => {
  const [one, two] = [new IndexedStore('a'), new IndexedStore('a')]
  const write = (store, day, tab, n) => {
    vi.setSystemTime(day * DAY_MS)
    return store.writeUnsaved({ edits: [{ ...edit(n), tab }], drafts: [] }, NOTHING)
  }
  await write(one, 1, 'z', 9)
  await write(two, 2, 'y', 1)
  await write(one, 3, 'z', 10)
  await write(one, 0, 'z', 11)
  await write(new IndexedStore('ab'), 4, 'x', 1)
  const { edits } = await two.readUnsaved()
  expect(edits.map(({ tab, n }) => tab + n)).toEqual(['z9', 'y1', 'z10', 'z11'])
  // Two tabs store the same edit if both apply its draft.
  await write(two, 5, 'z', 9)
  const again = await two.readUnsaved()
  expect(again.edits.map(({ tab, n }) => tab + n)).toEqual(['y1', 'z9', 'z10', 'z11'])
})

test('an open page lets a newer one upgrade the database, and then leaves it alone', async () => {
  const store = new IndexedStore('a')
  await store.readUnsaved()
  await openDB('mazeroom', 2)
  await expect(store.readUnsaved()).rejects.toMatchObject({ name: 'VersionError' })
})
