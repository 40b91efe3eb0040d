import { expect, onTestFinished, test, vi } from 'vitest'
import { IndexedStore } from '../../../client/storage/indexed-store.ts'
import { Random } from '../../../common/generate/random.ts'
import { mazeOf, untilSaved, untilState } from '../../support/clients.ts'
import { dab, shortEpochs } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { storedEntries, storedNumbers } from '../../support/server.ts'
import { away, closeTab, draw, rename, roomAndBrowser, untilShows } from '../../support/tabs.ts'

const SHORT_EPOCHS = shortEpochs(6, 2)
const NOTHING = { edits: [], drafts: [] }

test('a room opens from the store without a server, and its edits merge once', async () => {
  const { server, room, relay, host, ada, openTab, storedWork } = await away()
  await closeTab(ada)
  const again = await openTab()
  expect(drawing(mazeOf(again))).toBe('S#.. ...G')
  expect([again.saveState.value, again.canEdit.value]).toEqual(['offline', true])
  draw(again, dab(2, 0))

  relay.mend()
  await untilSaved(again)
  await untilShows(host, 'S##. ...G')
  expect(await storedNumbers(server.store, room)).toEqual([[1], [1]])
  await expect.poll(storedWork).toEqual(NOTHING)
})

test('a key that this browser has never used does not open the stored room', async () => {
  const { ada, startTab } = await away()
  await closeTab(ada)
  const stranger = startTab({ key: 'mistyped' })
  await untilState(stranger, 'offline')
  await expect.poll(() => stranger.localMaze.value).not.toBeNull()
  expect(stranger.shared.value).toBeNull()
})

test('an open tab saves what a tab that has closed since left behind', async () => {
  const { relay, host, ada, openTab } = await away()
  const other = await openTab()
  draw(other, dab(2, 0))
  await closeTab(other)
  relay.mend()
  await untilShows(host, 'S##. ...G')
  await untilSaved(ada)
})

test('an edit that was saved unheard is not made again after a reload and a new epoch', async () => {
  const { server, room, relay, host, openTab } = await roomAndBrowser({ budget: SHORT_EPOCHS })
  const ada = await openTab()
  relay.deafen()
  draw(ada, dab(1, 0))
  await untilShows(host, 'S#.. ...G')
  await closeTab(ada)
  draw(host, dab(1, 0, 5), ...[...'abcdefghij'].map(rename))
  await untilSaved(host)

  relay.mend()
  const again = await openTab()
  await untilSaved(again)
  expect(drawing(mazeOf(again))).toBe('S5.. ...G')
  expect(again.drafts.value).toEqual([])
  expect((await storedNumbers(server.store, room))[0]).toEqual([1])
})

test('edits whose stored snapshot is damaged are still saved', async () => {
  const { room, relay, host, ada, openTab } = await away()
  await closeTab(ada)
  const store = new IndexedStore(room.id)
  await store.writeSnapshot({ ...(await store.readSnapshot()), update: Uint8Array.of(9, 9) })
  relay.mend()
  await openTab()
  await untilShows(host, 'S#.. ...G')
})

test('a tab on the view link leaves the edits to a tab that can save them', async () => {
  const { room, relay, host, ada, openTab } = await away()
  await closeTab(ada)
  relay.mend()
  const projector = await openTab({ key: room.keys.view })
  await untilState(projector, 'live')
  expect(projector.drafts.value).toEqual([])
  await closeTab(projector)
  await openTab()
  await untilShows(host, 'S#.. ...G')
})

test('a deleted room leaves nothing in the store', async () => {
  const { room, host, openTab } = await roomAndBrowser()
  await openTab()
  const stored = () => new IndexedStore(room.id).readSnapshot()
  await expect.poll(stored).not.toBeNull()
  await host.request('host', { type: 'delete-room' })
  await expect.poll(stored).toBeNull()
})

test('a closed copy has stored what came before, and stores nothing more', async () => {
  const { ada, storedWork } = await away()
  await ada.copy.close()
  draw(ada, dab(2, 0))
  await ada.copy.flush()
  expect((await storedWork()).edits.map(({ n }) => n)).toEqual([1])
})

test('a full store is reported, and is caught up once it has room', async () => {
  const { ada, storedWork } = await away()
  const { copy } = ada
  await copy.flush()
  const full = new DOMException('', 'QuotaExceededError')
  vi.spyOn(ada.store, 'writeUnsaved').mockRejectedValueOnce(full)
  draw(ada, dab(2, 0))
  await copy.flush()
  expect([copy.trouble.value, copy.isSafe]).toEqual(['full', false])

  draw(ada, dab(3, 0))
  await copy.flush()
  expect([copy.trouble.value, copy.isSafe]).toEqual([null, true])
  expect((await storedWork()).edits.map(({ n }) => n)).toEqual([1, 2, 3])
})

test('a store that never answers does not keep the room shut', async () => {
  const { host, startTab } = await roomAndBrowser()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const ada = startTab({ store: { readUnsaved: () => new Promise(() => {}) } })
  await new Promise((resolve) => ada.connection.socket.on('connect', resolve))
  vi.advanceTimersByTime(4000)
  vi.useRealTimers()
  await untilState(ada, 'live')
  draw(ada, dab(1, 0))
  expect(ada.copy.isSafe).toBe(false)
  await untilShows(host, 'S#.. ...G')
})

test('tabs that come and go through outages and epochs save every edit once', async () => {
  const { server, room, relay, host, openTab, storedWork } = await roomAndBrowser({
    budget: SHORT_EPOCHS,
  })
  const random = new Random(Number(process.env.SEED ?? 1))
  const tabs = [await openTab(), await openTab(), await openTab()]
  const titles = []
  let leftBehind = 0
  for (let step = 0; step < 150; step++) {
    const at = random.below(tabs.length)
    for (let count = random.below(4); count > 0; count--) {
      titles.push(`${titles.length}`)
      draw(tabs[at], rename(titles.at(-1)))
    }
    await tabs[at].copy.flush()
    const event = random.below(10)
    if (event === 0) relay.cut()
    else if (event === 1) relay.deafen()
    else if (event < 6) {
      // What a deaf relay has swallowed is only made good by a new connection.
      relay.cut()
      if (event < 5) relay.mend()
      leftBehind += tabs[at].shared.value.unsavedCount.value
      await closeTab(tabs[at])
      tabs[at] = await openTab()
    }
  }
  relay.cut()
  for (const tab of tabs) await untilState(tab, 'offline')
  relay.mend()
  await untilSaved(...tabs)

  const saved = (await storedEntries(server.store, room)).map(({ action }) => action.title)
  expect(saved.toSorted()).toEqual(titles.toSorted())
  expect(leftBehind).toBeGreaterThan(50)
  for (const tab of [...tabs, host]) await expect.poll(() => mazeOf(tab).title).toBe(saved.at(-1))
  await expect.poll(storedWork).toEqual(NOTHING)
})
