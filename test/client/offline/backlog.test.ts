import { expect, test, vi } from 'vitest'
import { IndexedShelf } from '../../../client/offline/indexed-shelf.ts'
import { packMaze, unpackMaze } from '../../../common/document/change.ts'
import { Random } from '../../../common/generate/random.ts'
import { mazeOf, untilSaved, untilState } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { drawing, drawn } from '../../support/mazes.ts'
import { storedEntries, storedNumbers } from '../../support/server.ts'
import { closeTab, roomAndBrowser } from '../../support/shelves.ts'
import { shortEpochs } from '../../support/writer.ts'

const SHORT_EPOCHS = shortEpochs(6, 2)
const NOTHING = { edits: [], drafts: [] }
const draw = (tab, ...changes) => tab.shared.value.edit(...changes)
const replace = (text) => ({ type: 'replace', maze: packMaze(drawn(text)) })
const rename = (title) => ({ type: 'rename', title })
const untilShows = (tab, text) => expect.poll(() => drawing(mazeOf(tab))).toBe(text)

async function untilDraft(tab, reason, text) {
  const { drafts } = tab.backlog
  await expect.poll(() => drafts.value.map((draft) => draft.reason)).toEqual([reason])
  expect(drawing(unpackMaze(drafts.value[0].maze))).toBe(text)
  await untilState(tab, 'live')
  return drafts.value[0]
}

/** Ada is offline, and has drawn one wall. */
async function away(options) {
  const scene = await roomAndBrowser(options)
  const ada = await scene.openTab()
  await scene.cut(ada)
  draw(ada, dab(1, 0))
  return { ...scene, ada }
}

test('a room opens from the shelf without a server, and its edits merge once', async () => {
  const { server, room, relay, host, ada, openTab, onShelf } = await away()
  await closeTab(ada)
  const again = await openTab()
  expect(drawing(mazeOf(again))).toBe('S#.. ...G')
  expect([again.saveState.value, again.canEdit.value]).toEqual(['offline', true])
  draw(again, dab(2, 0))

  relay.mend()
  await untilSaved(again)
  await untilShows(host, 'S##. ...G')
  expect(await storedNumbers(server.store, room)).toEqual([[1], [1]])
  await expect.poll(onShelf).toEqual(NOTHING)
})

test('a key that this browser has never used does not open the stored room', async () => {
  const { ada, startTab } = await away()
  await closeTab(ada)
  const stranger = startTab({ key: 'mistyped' })
  await untilState(stranger, 'offline')
  await expect.poll(() => stranger.backlog.shared.value).not.toBeNull()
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
  expect(again.backlog.drafts.value).toEqual([])
  expect((await storedNumbers(server.store, room))[0]).toEqual([1])
})

test('edits whose stored document is damaged are still saved', async () => {
  const { room, relay, host, ada, openTab } = await away()
  await closeTab(ada)
  const shelf = new IndexedShelf(room.id)
  await shelf.writeDocument({ ...(await shelf.readDocument()), update: Uint8Array.of(9, 9) })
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
  expect(projector.backlog.drafts.value).toEqual([])
  await closeTab(projector)
  await openTab()
  await untilShows(host, 'S#.. ...G')
})

test.each([
  ['replaced', replace('S..# #..G'), 'S..# #..G', 'S#.# #..G'],
  ['resized', { type: 'resize', width: 4, height: 3 }, 'S... ...G ....', 'S#.. ...G ....'],
])('edits to a maze that was %s meanwhile wait for an answer', async (_, change, theirs, both) => {
  const { relay, host, ada } = await away()
  draw(host, change)
  await untilSaved(host)
  relay.mend()
  const draft = await untilDraft(ada, 'reshaped', 'S#.. ...G')
  expect(drawing(mazeOf(ada))).toBe(drawing(mazeOf(host)))

  ada.backlog.apply(draft)
  await untilShows(host, both)
  ada.shared.value.undo()
  await untilShows(host, theirs)
})

test('a replace that a new epoch has folded away is noticed', async () => {
  const { relay, host, ada } = await away({ budget: SHORT_EPOCHS })
  draw(host, replace('S..# #..G'), ...[...'abcdefghij'].map(rename))
  await untilSaved(host)
  relay.mend()
  await untilDraft(ada, 'reshaped', 'S#.. ...G')
})

test('a replace that was undone, by either side, raises no question', async () => {
  const { relay, host, ada } = await away()
  for (const tab of [host, ada]) {
    draw(tab, replace('S..# #..G'))
    tab.shared.value.undo()
  }
  await untilSaved(host)
  relay.mend()
  await untilShows(host, 'S#.. ...G')
})

test('a replace made offline waits for an answer, which outlasts a reload', async () => {
  const { relay, host, ada, openTab, onShelf } = await away()
  draw(ada, replace('S#G ...'))
  relay.mend()
  await untilDraft(ada, 'replaces', 'S#G ...')
  await closeTab(ada)

  const again = await openTab()
  await again.backlog.discard(await untilDraft(again, 'replaces', 'S#G ...'))
  expect(await onShelf()).toEqual(NOTHING)
  expect([again, host].map((tab) => drawing(mazeOf(tab)))).toEqual(['S... ...G', 'S... ...G'])
})

test('a draft that two tabs apply lands once, after what they have drawn since', async () => {
  const { server, room, relay, host, ada, openTab } = await away()
  await host.request('host', { type: 'freeze' })
  relay.mend()
  await untilDraft(ada, 'frozen', 'S#.. ...G')
  expect([drawing(mazeOf(ada)), ada.saveState.value]).toEqual(['S... ...G', 'view-only'])
  await host.request('host', { type: 'thaw' })
  await expect.poll(() => ada.canEdit.value).toBe(true)
  draw(ada, dab(1, 0, 5), dab(2, 0, 5))
  await untilSaved(ada)

  const other = await openTab()
  await untilDraft(other, 'frozen', 'S#.. ...G')
  for (const { backlog } of [ada, other]) backlog.apply(backlog.drafts.value[0])
  await untilSaved(ada, other)
  await untilShows(host, 'S#5. ...G')
  expect(await storedNumbers(server.store, room)).toEqual([[1, 2], [1]])
})

test('a stroke that a freeze cuts short makes no draft', async () => {
  const { host, openTab, onShelf } = await roomAndBrowser()
  const ada = await openTab()
  const setbacks = []
  ada.editsRefused.listen((setback) => setbacks.push(setback))
  await host.request('host', { type: 'freeze' })
  ada.shared.value.draw(dab(1, 0))
  await expect.poll(() => setbacks).toEqual([{ reason: 'frozen', isKept: false }])
  expect(drawing(mazeOf(ada))).toBe('S... ...G')
  await expect.poll(onShelf).toEqual(NOTHING)
})

test('an edit that a full room refuses becomes a draft, even if it has not waited', async () => {
  const { openTab } = await roomAndBrowser({ limits: { roomBytes: 1 } })
  const ada = await openTab()
  draw(ada, dab(1, 0))
  await untilDraft(ada, 'full', 'S#.. ...G')
  expect([drawing(mazeOf(ada)), ada.saveState.value]).toEqual(['S... ...G', 'saved'])
})

test('an undo past the retention is dropped, and the edits after it are saved', async () => {
  const limits = { retentionBytes: 1 }
  const { relay, host, openTab, cut } = await roomAndBrowser({ budget: SHORT_EPOCHS, limits })
  const ada = await openTab()
  const setbacks = []
  ada.editsRefused.listen(({ reason }) => setbacks.push(reason))
  draw(ada, dab(1, 0))
  await untilSaved(ada)
  draw(host, ...[...'abcdefghij'].map(rename))
  await expect.poll(() => mazeOf(ada).title).toBe('j')
  await cut(ada)
  ada.shared.value.undo()
  draw(ada, dab(2, 0))
  relay.mend()
  await untilShows(host, 'S##. ...G')
  await untilShows(ada, 'S##. ...G')
  expect(setbacks).toEqual(['too-old'])
})

test('the edits of someone who was removed are saved once they are let back in', async () => {
  const { relay, host, openTab, cut } = await roomAndBrowser()
  const ada = await openTab()
  draw(ada, dab(2, 0))
  await untilSaved(ada)
  await cut(ada)
  draw(ada, dab(1, 0))
  const { author } = ada.access.value
  await host.request('host', { type: 'remove', author })
  relay.mend()
  await expect.poll(() => ada.connection.refusal.value).toBe('removed')
  await closeTab(ada)
  await host.request('host', { type: 'readmit', author })
  await openTab()
  await untilShows(host, 'S##. ...G')
})

test('a deleted room leaves nothing on the shelf', async () => {
  const { room, host, openTab } = await roomAndBrowser()
  await openTab()
  const stored = () => new IndexedShelf(room.id).readDocument()
  await expect.poll(stored).not.toBeNull()
  await host.request('host', { type: 'delete-room' })
  await expect.poll(stored).toBeNull()
})

test('a full shelf is reported, and is caught up once it has room', async () => {
  const { ada, onShelf } = await away()
  const { outbox } = ada.backlog
  await outbox.flush()
  const full = new DOMException('', 'QuotaExceededError')
  vi.spyOn(ada.options.shelf, 'writeUnsaved').mockRejectedValueOnce(full)
  draw(ada, dab(2, 0))
  await outbox.flush()
  expect([outbox.trouble.value, outbox.isSafe]).toEqual(['full', false])

  draw(ada, dab(3, 0))
  await outbox.flush()
  expect([outbox.trouble.value, outbox.isSafe]).toEqual([null, true])
  expect((await onShelf()).edits.map(({ n }) => n)).toEqual([1, 2, 3])
})

test('a shelf that never answers does not keep the room shut', async () => {
  const { host, openTab } = await roomAndBrowser()
  const ada = await openTab({ shelf: { readUnsaved: () => new Promise(() => {}) } })
  draw(ada, dab(1, 0))
  expect(ada.backlog.outbox.isSafe).toBe(false)
  await untilShows(host, 'S#.. ...G')
})

test('the save state stays at failing through every retry, until the edit is stored', async () => {
  const { server, host, openTab } = await roomAndBrowser()
  const ada = await openTab()
  const append = vi.spyOn(server.store, 'append').mockRejectedValue(new Error('disk full'))
  const states = []
  ada.saveState.subscribe((state) => states.push(state))
  draw(ada, replace('S#G ...'))
  await expect.poll(() => append.mock.calls.length).toBeGreaterThan(1)
  append.mockRestore()
  await untilShows(host, 'S#G ...')
  await expect.poll(() => states).toEqual(['saved', 'saving', 'failing', 'saved'])
})

test('tabs that come and go through outages and epochs save every edit once', async () => {
  const { server, room, relay, host, openTab, onShelf } = await roomAndBrowser({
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
    await tabs[at].backlog.outbox.flush()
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
  await expect.poll(onShelf).toEqual(NOTHING)
})
