import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { packPresence } from '../../../common/protocol/packed-presence.ts'
import { cursorsToShow } from '../../../common/session/active-cursors.ts'
import { People } from '../../../common/session/people.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const viewAt = (x) => ({ x, y: 0, width: 10, height: 10 })

/** The pages of one room, each told at once what any of them sends. The first is the host's. */
function pagesOf(count) {
  const people = Array.from({ length: count }, (_, id) => ({ id, role: id ? 'edit' : 'host' }))
  const pages = people.map(({ id }) => {
    const sent = []
    const page = new People((presence) => {
      sent.push(presence)
      for (const other of pages) other.receive(packPresence([[id, presence]]))
    })
    return Object.assign(page, { sent })
  })
  for (const [you, page] of pages.entries()) page.welcome({ you, people, presence: [] })
  return pages
}

/** Shows a change every 50 ms for three seconds. Returns how many each page sent in the last two. */
function keepShowing(pages, changeAt) {
  for (let step = 1; step <= 60; step++) {
    for (const page of pages) page.show(changeAt(step))
    vi.advanceTimersByTime(50)
    if (step === 20) for (const { sent } of pages) sent.length = 0
  }
  return pages.map(({ sent }) => sent.length)
}

test('in a crowd, only the cursors that some page shows move at the full rate', () => {
  const pages = pagesOf(14)
  const counts = keepShowing(pages, (step) => ({ cursor: [step, 0] }))
  const shown = pages.flatMap(({ others, cursors }) =>
    cursorsToShow(others.value, cursors.value, performance.now()).map(({ person }) => person.id),
  )
  expect(new Set(shown).size).toBe(9)
  for (const [id, count] of counts.entries()) {
    if (shown.includes(id)) expect(count).toBe(40)
    else expect(count).toBe(2)
  }

  vi.advanceTimersByTime(1000)
  expect(pages[0].cursors.value.get(13).at).toEqual([60, 0])
})

test('a crowd that pans shares a fixed rate, but the host’s view never waits', () => {
  const pages = pagesOf(41)
  const [host, ...others] = keepShowing(pages, (step) => ({ view: viewAt(step) }))
  expect(host).toBe(40)
  expect(new Set(others)).toEqual(new Set([4]))

  vi.advanceTimersByTime(500)
  expect(pages[0].whereabouts.value.get(40).view).toEqual(viewAt(60))
})

test('someone who alone moves in a full room is not slowed', () => {
  const last = pagesOf(41).slice(-1)
  const [count] = keepShowing(last, (step) => ({ cursor: [step, 0], view: viewAt(step) }))
  expect(count).toBe(40)
})

test('a walker does not wait for a cursor that nobody sees', () => {
  const pages = pagesOf(12)
  keepShowing(pages, (step) => ({ cursor: [step, 0] }))
  const walker = [1, 1]
  pages[11].show({ cursor: [0, 0], walker })
  vi.advanceTimersByTime(50)
  expect(pages[0].whereabouts.value.get(11)).toEqual({ walker })
})

test('a cursor that moves or goes leaves the whereabouts as they are', () => {
  const [ada, bo] = pagesOf(2)
  const before = bo.whereabouts.value
  ada.show({ cursor: [1, 2] })
  expect(bo.cursors.value.get(0).at).toEqual([1, 2])
  ada.show({ cursor: null })
  vi.advanceTimersByTime(50)
  expect(bo.cursors.value.size).toBe(0)
  expect(bo.whereabouts.value).toBe(before)
})
