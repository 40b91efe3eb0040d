import { describe, expect, onTestFinished, test } from 'vitest'
import { unpackMaze } from '../../../common/document/change.ts'
import { cellInk } from '../../../common/document/ink.ts'
import { paintArea } from '../../../common/document/paint.ts'
import { FLOOR } from '../../../common/maze/cell.ts'
import { mazeOf, untilSaved, untilState } from '../../support/clients.ts'
import { dab, shortEpochs } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { storedNumbers } from '../../support/server.ts'
import { closeTab, draw, rename, replace, roomAndBrowser, untilShows } from '../../support/tabs.ts'

/** The page notices a silence at once, or not within the test. Neither may change what is saved. */
const NOTICED = { timing: { silenceMs: 400, retryMs: 50 } }
const UNNOTICED = { timing: { silenceMs: 600_000, retryMs: 50 } }
const RESIZE = { type: 'resize', width: 2, height: 2 }

const SILENCES = [
  ['both ways, noticed', undefined, NOTICED],
  ['both ways, unnoticed', undefined, UNNOTICED],
  ['towards the server, noticed', 'up', NOTICED],
  ['towards the server, unnoticed', 'up', UNNOTICED],
]

/** Ada has clicked two cells into a silence. She has a pen, so that she can lose it. */
async function inSilence(direction, options, serverOptions) {
  const scene = await roomAndBrowser(serverOptions)
  const { room, relay, host, openTab } = scene
  const ada = await openTab({ ...options, key: room.keys.view, knownKeys: undefined })
  const { author } = ada.access.value
  await host.request('host', { type: 'give-pen', author })
  await untilSaved(ada)
  relay.hold(direction)
  draw(ada, dab(1, 0))
  draw(ada, dab(2, 0))
  if (options === NOTICED) await untilState(ada, 'offline')
  return { ...scene, ada, author }
}

async function onlyDraft(tab) {
  await expect.poll(() => tab.drafts.value).toHaveLength(1)
  await untilState(tab, 'live')
  const [{ reason, isQuiet, maze, edits }] = tab.drafts.value
  return { reason, isQuiet, drawing: drawing(unpackMaze(maze)), edits: edits.length }
}

const BOTH_CLICKS = { isQuiet: false, drawing: 'S##. ...G', edits: 2 }

const NEWS = [
  [
    'a taken pen',
    'forbidden',
    ({ host, author }) => host.request('host', { type: 'take-pen', author }),
  ],
  ['a race', 'frozen', ({ host }) => host.request('host', { type: 'start-race' })],
  ['a resize', 'reshaped', ({ host }) => draw(host, RESIZE)],
  ['a new maze', 'reshaped', ({ host }) => draw(host, replace('S..# #..G'))],
]

for (const [news, reason, cause] of NEWS) {
  test.each(SILENCES)(
    `clicks that meet ${news} in a silence %s become a draft`,
    async (_, ...how) => {
      const scene = await inSilence(...how)
      const { server, room, relay, host, ada } = scene
      await cause(scene)
      await expect.poll(() => host.shared.value.unsaved).toEqual([])
      const before = drawing(mazeOf(host))
      relay.release()
      expect(await onlyDraft(ada)).toEqual({ ...BOTH_CLICKS, reason })
      expect([await server.exportMaze(room), mazeOf(ada)].map(drawing)).toEqual([before, before])
    },
  )
}

test.each(SILENCES)(
  'clicks that meet only drawing in a silence %s are saved once',
  async (_, ...how) => {
    const { server, room, relay, host, ada } = await inSilence(...how)
    draw(host, dab(0, 1))
    await untilSaved(host)
    relay.release()
    await untilSaved(ada)
    for (const tab of [ada, host]) await untilShows(tab, 'S##. #..G')
    expect(await storedNumbers(server.store, room)).toContainEqual([1, 2])
    expect(ada.drafts.value).toEqual([])
  },
)

test.each([
  ['noticed', NOTICED],
  ['unnoticed', UNNOTICED],
])(
  'a silence from the server, %s, makes a draft of only what came too late',
  async (_, options) => {
    const { relay, host, openTab } = await roomAndBrowser()
    const ada = await openTab(options)
    relay.hold('down')
    draw(ada, dab(1, 0))
    await untilShows(host, 'S#.. ...G')
    await host.request('host', { type: 'freeze' })
    draw(ada, dab(2, 0))
    if (options === NOTICED) await untilState(ada, 'offline')
    relay.release()
    expect(await onlyDraft(ada)).toMatchObject({ reason: 'frozen', drawing: 'S##. ...G', edits: 1 })
    expect(drawing(mazeOf(ada))).toBe('S#.. ...G')
  },
)

test('a draft is withdrawn if its edits were on their way, and are saved after all', async () => {
  const { server, room, relay, host, ada, storedWork } = await inSilence('up', UNNOTICED)
  draw(host, RESIZE)
  await expect.poll(() => ada.drafts.value).toHaveLength(1)
  host.shared.value.undo()
  await untilSaved(host)
  // Slowly, so that the edits are committed before the join behind them arrives.
  relay.throttle(3000, 'up')
  relay.release()
  await untilShows(ada, 'S##. ...G')
  expect([ada.drafts.value, drawing(await server.exportMaze(room))]).toEqual([[], 'S##. ...G'])
  await expect.poll(storedWork).toEqual({ edits: [], drafts: [] })
  ada.shared.value.undo()
  await untilShows(host, 'S#.. ...G')
})

test('held clicks are not sent again onto a new maze that has ended the epoch', async () => {
  const { relay, host, ada } = await inSilence(undefined, UNNOTICED, { budget: shortEpochs(1) })
  draw(host, replace('S..# #..G'), ...[...'abcd'].map(rename))
  await untilSaved(host)
  relay.release()
  expect(await onlyDraft(ada)).toEqual({ ...BOTH_CLICKS, reason: 'reshaped' })
})

test('a stored edit knows its shape, even if the stored document is a later one', async () => {
  const { relay, host, ada, openTab, storedWork } = await inSilence(undefined, UNNOTICED)
  await ada.copy.flush()
  expect((await storedWork()).edits).toHaveLength(2)
  relay.cut()
  await closeTab(ada)
  draw(host, replace('S..# #..G'))
  await untilSaved(host)
  await ada.store.writeSnapshot({ ...host.snapshot(), author: ada.access.value.author })
  relay.release()
  relay.mend()
  expect(await onlyDraft(await openTab())).toMatchObject({ reason: 'reshaped', edits: 2 })
})

test('an edit that an earlier release stored without a shape is judged by the stored document', async () => {
  const { relay, host, ada, openTab, storedWork } = await inSilence(undefined, UNNOTICED)
  relay.cut()
  await closeTab(ada)
  const edits = (await storedWork()).edits.map(({ shape: _, ...edit }) => edit)
  await ada.store.writeUnsaved({ edits, drafts: [] }, { edits: [], drafts: [] })
  draw(host, RESIZE)
  await untilSaved(host)
  relay.release()
  relay.mend()
  expect(await onlyDraft(await openTab())).toEqual({ ...BOTH_CLICKS, reason: 'reshaped' })
})

test.each([
  ['by itself', []],
  ['behind a click', [dab(1, 0)]],
])(
  'a replace that is held %s does not cover what others have drawn, unless asked',
  async (_, before) => {
    const { relay, host, openTab } = await roomAndBrowser({ limits: { unseenSeconds: 0 } })
    const ada = await openTab(UNNOTICED)
    relay.hold()
    draw(ada, ...before)
    draw(ada, replace('S#G ...'))
    draw(host, dab(3, 0))
    await untilSaved(host)
    relay.release()
    expect(await onlyDraft(ada)).toMatchObject({ reason: 'replaces', drawing: 'S#G ...' })
    expect(drawing(mazeOf(host))).toBe('S..# ...G')
    ada.applyDraft(ada.drafts.value[0])
    await untilShows(host, 'S#G ...')
  },
)

test('a held click lands after what others have drawn meanwhile, as it does after a cut', async () => {
  const { relay, host, openTab } = await roomAndBrowser({ limits: { unseenSeconds: 0 } })
  const ada = await openTab(UNNOTICED)
  relay.hold()
  draw(ada, dab(1, 0))
  draw(host, dab(3, 0))
  draw(host, paintArea({ x: 0, y: 0, width: 4, height: 2 }, cellInk(FLOOR)))
  await untilSaved(host)
  relay.release()
  await untilShows(host, 'S#.. ...G')
  expect(ada.drafts.value).toEqual([])
})

describe('on a link so slow that every push misses some of another’s drawing', () => {
  async function alwaysBehind() {
    const { relay, host, openTab } = await roomAndBrowser({ limits: { unseenSeconds: 0 } })
    const ada = await openTab(UNNOTICED)
    relay.delay(150)
    let clicks = 0
    const timer = setInterval(() => draw(host, rename(`Busy ${clicks++}`)), 20)
    onTestFinished(() => clearInterval(timer))
    return { host, ada }
  }

  test('clicks are saved', async () => {
    const { host, ada } = await alwaysBehind()
    draw(ada, dab(1, 0))
    await untilShows(host, 'S#.. ...G')
    draw(ada, dab(2, 0))
    await untilShows(host, 'S##. ...G')
    expect(ada.drafts.value).toEqual([])
  })

  test('a replace is asked about once', async () => {
    const { host, ada } = await alwaysBehind()
    draw(ada, replace('S#G ...'))
    expect(await onlyDraft(ada)).toMatchObject({ reason: 'replaces' })
    ada.applyDraft(ada.drafts.value[0])
    await untilShows(host, 'S#G ...')
  })
})

test('a replace that crosses the latest stroke of another is saved', async () => {
  const { relay, host, openTab } = await roomAndBrowser({ limits: { unseenSeconds: 600 } })
  const ada = await openTab(UNNOTICED)
  relay.hold()
  draw(ada, replace('S#G ...'))
  draw(host, rename('Crossed'))
  await untilSaved(host)
  relay.release()
  await expect.poll(() => mazeOf(host).width).toBe(3)
})

test('clicks after a resize of their own author fit it, however long both are held', async () => {
  const { relay, host, ada } = await inSilence(undefined, NOTICED)
  draw(ada, { type: 'resize', width: 4, height: 3 })
  draw(ada, dab(0, 2))
  relay.release()
  await untilShows(host, 'S##. ...G #...')
})

test.each([[undefined], ['up'], ['down']])(
  'a page with nothing to save notices a silence (%s), and comes back by itself',
  async (direction) => {
    const { room, relay, host, openTab } = await roomAndBrowser()
    const projector = await openTab({ ...NOTICED, key: room.keys.view })
    relay.hold(direction)
    await untilState(projector, 'offline')
    draw(host, dab(1, 0))
    relay.release()
    await untilShows(projector, 'S#.. ...G')
    expect(projector.saveState.value).toBe('view-only')
  },
)

test('a connection that stays silent is given up for a new one', async () => {
  const { relay, host, openTab } = await roomAndBrowser()
  const ada = await openTab(NOTICED)
  const { socket } = ada.connection
  const reasons = []
  socket.on('disconnect', (reason) => reasons.push(reason))
  relay.hold()
  draw(ada, dab(1, 0))
  await expect.poll(() => reasons).toEqual(['io client disconnect'])
  relay.release()
  await untilSaved(ada)
  await untilShows(host, 'S#.. ...G')
})

/** Ada's browser knows the edit link too. She has drawn offline on the view link, and has left. */
async function penHolderAway() {
  const scene = await roomAndBrowser()
  const { room, host, openTab, cut } = scene
  const openView = () => openTab({ key: room.keys.view })
  const ada = await openView()
  const { author } = ada.access.value
  await host.request('host', { type: 'give-pen', author })
  await untilSaved(ada)
  await cut(ada)
  draw(ada, dab(1, 0))
  await closeTab(ada)
  return { ...scene, author, openView }
}

test('a pen holder on the view link finds the edits again, offline and online', async () => {
  const { relay, host, openView } = await penHolderAway()
  const offline = await openView()
  expect([drawing(mazeOf(offline)), offline.canEdit.value]).toEqual(['S#.. ...G', true])
  await closeTab(offline)
  relay.mend()
  await openView()
  await untilShows(host, 'S#.. ...G')
})

test('one whose pen was taken meanwhile gets a draft, which outlasts a reload', async () => {
  const { relay, host, author, openView } = await penHolderAway()
  await host.request('host', { type: 'take-pen', author })
  relay.mend()
  const draft = { reason: 'forbidden', drawing: 'S#.. ...G' }
  const again = await openView()
  expect(await onlyDraft(again)).toMatchObject(draft)
  await closeTab(again)
  expect(await onlyDraft(await openView())).toMatchObject(draft)
})
