import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { unpackMaze } from '../../../common/document/change.ts'
import { mazeOf, untilSaved, untilState } from '../../support/clients.ts'
import { dab, shortEpochs } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { storedNumbers } from '../../support/server.ts'
import {
  away,
  closeTab,
  draw,
  rename,
  replace,
  roomAndBrowser,
  untilShows,
} from '../../support/tabs.ts'

const SHORT_EPOCHS = shortEpochs(6, 2)
const NOTHING = { edits: [], drafts: [] }

async function untilDraft(tab, reason, text) {
  const { drafts } = tab
  await expect.poll(() => drafts.value.map((draft) => draft.reason)).toEqual([reason])
  expect(drawing(unpackMaze(drafts.value[0].maze))).toBe(text)
  await untilState(tab, 'live')
  return drafts.value[0]
}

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

  ada.applyDraft(draft)
  await untilShows(host, both)
  ada.shared.value.undo()
  await untilShows(host, theirs)
})

test('a replace that new epochs have folded away is noticed, however alike the mazes', async () => {
  const { relay, host, ada } = await away({ budget: SHORT_EPOCHS })
  draw(host, replace('S... ...G'), ...[...'abcdefghij'].map(rename))
  await untilSaved(host)
  relay.mend()
  await untilDraft(ada, 'reshaped', 'S#.. ...G')
})

test('much drawing, folded into a new epoch, raises no question', async () => {
  const { relay, host } = await away({ budget: SHORT_EPOCHS })
  draw(host, dab(3, 0), dab(0, 1), ...[...'abcdefghij'].map(rename))
  await untilSaved(host)
  relay.mend()
  await untilShows(host, 'S#.# #..G')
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
  const { relay, host, ada, openTab, storedWork } = await away()
  draw(ada, replace('S#G ...'))
  relay.mend()
  await untilDraft(ada, 'replaces', 'S#G ...')
  await closeTab(ada)

  const again = await openTab()
  again.discardDraft(await untilDraft(again, 'replaces', 'S#G ...'))
  await again.copy.flush()
  expect(await storedWork()).toEqual(NOTHING)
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
  for (const tab of [ada, other]) tab.applyDraft(tab.drafts.value[0])
  await untilSaved(ada, other)
  await untilShows(host, 'S#5. ...G')
  expect(await storedNumbers(server.store, room)).toEqual([[1, 2], [1]])
})

test('a stroke that a freeze cuts short is offered quietly, and can be finished', async () => {
  const { relay, host, openTab } = await roomAndBrowser()
  const ada = await openTab()
  ada.shared.value.draw(dab(1, 0))
  await untilSaved(ada)
  relay.hold()
  ada.shared.value.draw(dab(2, 0))
  await host.request('host', { type: 'freeze' })
  relay.release()
  const draft = await untilDraft(ada, 'frozen', 'S##. ...G')
  expect([draft.isQuiet, drawing(mazeOf(ada))]).toEqual([true, 'S#.. ...G'])

  await host.request('host', { type: 'thaw' })
  await expect.poll(() => ada.canEdit.value).toBe(true)
  ada.applyDraft(draft)
  await untilShows(host, 'S##. ...G')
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
  const refusals = []
  ada.editsRefused.listen(({ reason }) => refusals.push(reason))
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
  expect(refusals).toEqual(['too-old'])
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

test('the save state stays at failing through every retry, until the edit is stored', async () => {
  const { server, host, openTab } = await roomAndBrowser()
  const ada = await openTab()
  const append = vi.spyOn(server.store, 'append').mockRejectedValue(new Error('disk full'))
  // Makes every retry come after the shortest pause.
  const random = vi.spyOn(Math, 'random').mockReturnValue(0)
  onTestFinished(() => random.mockRestore())
  const states = []
  ada.saveState.subscribe((state) => states.push(state))
  draw(ada, replace('S#G ...'))
  await expect.poll(() => append.mock.calls.length).toBeGreaterThan(1)
  append.mockRestore()
  await untilShows(host, 'S#G ...')
  await expect.poll(() => states).toEqual(['saved', 'saving', 'failing', 'saved'])
})

describe('a draft of only the first edits of a tab, made by a second tab', () => {
  /** Ada's tab is still offline, the room is frozen, and the second tab has closed. */
  async function split() {
    const scene = await away()
    const { room, host, ada, openTab } = scene
    await ada.copy.flush()
    await host.request('host', { type: 'freeze' })
    const second = await openTab({ origin: room.origin })
    await untilDraft(second, 'frozen', 'S#.. ...G')
    await closeTab(second)
    draw(ada, dab(2, 0))
    return scene
  }

  test.each([0, 1])(
    'is not overtaken by its later edits if draft %i is applied first',
    async (at) => {
      const { room, host, ada, openTab } = await split()
      await closeTab(ada)
      await host.request('host', { type: 'thaw' })
      const next = await openTab({ origin: room.origin })
      await expect.poll(() => next.drafts.value).toHaveLength(2)
      next.applyDraft(next.drafts.value[at])
      await untilShows(host, at === 0 ? 'S#.. ...G' : 'S##. ...G')
      for (const rest of next.drafts.value) next.applyDraft(rest)
      await untilShows(host, 'S##. ...G')
    },
  )

  test('can be applied and drawn over without harm to the draft of all of them', async () => {
    const { relay, host, ada } = await split()
    relay.mend()
    await expect.poll(() => ada.drafts.value).toHaveLength(2)
    const [first, all] = ada.drafts.value
    await host.request('host', { type: 'thaw' })
    ada.applyDraft(first)
    draw(ada, dab(0, 1))
    await untilShows(host, 'S#.. #..G')
    ada.applyDraft(all)
    await untilShows(host, 'S##. #..G')
  })
})

test('a draft that another tab has applied is withdrawn, and Undo still takes the last edit', async () => {
  const { relay, host, ada, openTab } = await away()
  await host.request('host', { type: 'freeze' })
  relay.mend()
  await untilDraft(ada, 'frozen', 'S#.. ...G')
  await Promise.all([ada.copy.flush(), host.request('host', { type: 'thaw' })])
  const second = await openTab()
  second.applyDraft(await untilDraft(second, 'frozen', 'S#.. ...G'))
  await untilShows(ada, 'S#.. ...G')
  draw(ada, dab(2, 0))
  ada.connection.rejoin()
  await expect.poll(() => ada.drafts.value).toEqual([])
  ada.shared.value.undo()
  expect(drawing(mazeOf(ada))).toBe('S#.. ...G')
})
