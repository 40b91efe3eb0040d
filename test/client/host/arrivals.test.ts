import { signal } from '@preact/signals'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ABSENCE_MS, Arrivals, SHOWN_MS } from '../../../client/features/host/arrivals.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** A room as Ada's page sees it. Each name is a tab. */
function roomWith(...first) {
  const tabs = (names) => new Map(names.map((name, id) => [id, { id, name, author: name }]))
  const people = signal(tabs(['Ada', ...first]))
  const arrivals = new Arrivals(people, 'Ada')
  return {
    set(...names) {
      people.value = tabs(['Ada', ...names])
    },
    disconnect() {
      people.value = new Map()
    },
    told: () => arrivals.recent.value.map(({ person, kind }) => `${person.name} ${kind}`),
  }
}

test('a newcomer is told of for a while, and those who were there are not', () => {
  const room = roomWith('Ben')
  expect(room.told()).toEqual([])
  room.set('Ben', 'Cy')
  expect(room.told()).toEqual(['Cy joined'])
  vi.advanceTimersByTime(SHOWN_MS)
  expect(room.told()).toEqual([])
})

test('a second tab, anyone’s, is no arrival, and closing it is no departure', () => {
  const room = roomWith('Ben')
  room.set('Ben', 'Ben', 'Ada')
  expect(room.told()).toEqual([])
  room.set('Ben')
  vi.advanceTimersByTime(ABSENCE_MS)
  expect(room.told()).toEqual([])
})

test('whoever is back at once has neither left nor joined, and whoever stays away has left', () => {
  const room = roomWith('Ben', 'Cy')
  room.set()
  vi.advanceTimersByTime(ABSENCE_MS - 1)
  room.set('Ben')
  expect(room.told()).toEqual([])
  vi.advanceTimersByTime(1)
  expect(room.told()).toEqual(['Cy left'])
  room.set('Ben', 'Cy')
  expect(room.told()).toEqual(['Cy joined'])
})

test('an outage tells of nobody, even if the others are back later than this page', () => {
  const room = roomWith('Ben', 'Cy', 'Di')
  room.set('Ben', 'Cy')
  room.disconnect()
  vi.advanceTimersByTime(ABSENCE_MS)
  expect(room.told()).toEqual([])
  room.set('Eve')
  room.set('Eve', 'Ben', 'Di')
  expect(room.told()).toEqual([])
  vi.advanceTimersByTime(ABSENCE_MS)
  expect(room.told()).toEqual([])
})

test('a class that comes one by one is gathered', () => {
  const room = roomWith()
  const names = Array.from({ length: 30 }, (_, place) => `Student ${place}`)
  for (const place of names.keys()) {
    vi.advanceTimersByTime(SHOWN_MS / 2)
    room.set(...names.slice(0, place + 1))
  }
  expect(room.told()).toEqual(names.map((name) => `${name} joined`))
})
