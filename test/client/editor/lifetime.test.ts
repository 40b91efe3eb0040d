import { expect, test, vi } from 'vitest'
import { onDemand } from '../../../client/editor/components/on-demand.tsx'
import { Editor } from '../../../client/editor/editor.ts'
import { explain } from '../../../client/features/explain/index.ts'
import { host } from '../../../client/features/host/index.ts'
import { learn } from '../../../client/features/learn/index.ts'
import { joinRoom } from '../../support/clients.ts'
import { present } from '../../support/lesson.ts'
import { openFloor } from '../../support/rooms.ts'
import { sit, twoSeated } from '../../support/seat.ts'

test('a disposed editor takes back its stroke, ends its workers and hears of nothing more', async () => {
  const { room, ada } = await twoSeated(openFloor(3, 3))
  const started = vi.spyOn(Worker.prototype, 'postMessage')
  const ended = vi.spyOn(Worker.prototype, 'terminate')
  const cat = await sit(room, { features: [explain, host] })
  const { editor, session } = cat
  cat.beginDrag([
    [0, 1],
    [2, 1],
  ])
  await cat.seesRoute('No route')
  await vi.waitFor(() => expect(started).toHaveBeenCalled())
  // A second question now waits behind the first, and must not start a worker again.
  cat.hover([2, 0])
  editor.dispose()
  expect(editor.edit({ type: 'rename', title: 'Late' })).toBe(false)
  expect(new Set(ended.mock.contexts)).toEqual(new Set(started.mock.contexts))
  await ada.seesDrawing('S.. ... ..G')

  const solution = editor.routes.solution.value
  started.mockClear()
  ada.drag([0, 1], [2, 1])
  await ada.session.request('host', { type: 'give-pen', author: session.access.value.author })
  await ada.session.request('host', { type: 'start-race' })
  await cat.seesDrawing('S.. ### ..G')
  await expect.poll(() => session.rules.value.race).not.toBeNull()
  expect(editor.routes.solution.value).toBe(solution)
  expect(started).not.toHaveBeenCalled()
  expect(cat.notice).toBeUndefined()
  expect(cat.learning.racing.countdown.value).toBe(0)
  vi.restoreAllMocks()
})

test('two editors in one process keep their own mode, view and life', async () => {
  const { ada, ben: other } = await twoSeated(openFloor(3, 2))
  other.learning.practise()
  other.press('-')
  ada.click([1, 0])
  await other.seesDrawing('S#. ..G')
  expect([ada, other].map(({ editor }) => editor.mode.value.name)).toEqual(['draw', 'walk'])
  expect(other.editor.viewport.view.value).not.toEqual(ada.editor.viewport.view.value)
  other.editor.dispose()
  ada.click([1, 1])
  await ada.seesRoute('No route')
})

test('nobody draws between the start of a presentation and the arrival of its code', async () => {
  const { room, ada } = await twoSeated(openFloor(3, 2))
  const session = await joinRoom(room)
  const editor = new Editor(session, session.shared.value, [learn])
  const refusals = []
  editor.refusal.subscribe((refusal) => refusals.push(refusal))
  await present(ada.session)
  await expect
    .poll(() => refusals)
    .toEqual([
      null,
      'The host has begun a lesson.',
      expect.stringContaining('following a presentation'),
    ])
  editor.dispose()
})

test('a feature is fetched when its tab is opened, is set up once, and keeps its place', async () => {
  const { room } = await twoSeated()
  const setUp = vi.fn(() => ({ tab: { name: 'Late', Body: () => 'loaded' } }))
  const fetch = vi.fn(async () => setUp)
  const { editor } = await sit(room, { features: [onDemand({ tab: 'Late', fetch }), explain] })
  const names = () => editor.tabs.value.map(({ name }) => name)
  const before = names()
  expect(fetch).not.toHaveBeenCalled()
  editor.layout.showTab('Late')
  await expect.poll(() => editor.openTab.value.Body()).toBe('loaded')
  editor.layout.togglePanel()
  editor.layout.togglePanel()
  await Promise.all(fetch.mock.results.map(({ value }) => value))
  expect(setUp).toHaveBeenCalledOnce()
  expect(names()).toEqual(before)
})

test('whoever cannot load the lessons is told, and is not left without tools', async () => {
  const { room } = await twoSeated()
  const late = onDemand({
    tab: 'Late',
    noun: 'lessons',
    fetch: () => Promise.reject(new Error('offline')),
    awaitedMode: () => ({ name: 'waiting' }),
  })
  const seat = await sit(room, { features: [late] })
  await expect
    .poll(() => seat.notice)
    .toBe('The lessons could not be loaded. Reload the page to join in.')
  expect(seat.editor.mode.value.name).toBe('draw')
})
