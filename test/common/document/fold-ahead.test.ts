import fc from 'fast-check'
import { expect, test } from 'vitest'
import { firstEpoch, mazeOfEpoch, nextEpoch, readEpoch } from '../../../common/document/epoch.ts'
import { finishEpoch, foldAhead } from '../../../common/document/fold-ahead.ts'
import { anyHistory, appended, dab, editsOnly, entry } from '../../support/history.ts'
import { anyMaze, drawing, drawn } from '../../support/mazes.ts'

test('an epoch that is folded ahead gives the same base as one folded at its end, or none', () => {
  const outcomes = { finished: 0, refused: 0 }
  fc.assert(
    fc.property(anyMaze(), anyHistory(), fc.nat(8), fc.nat(8), (maze, history, count, length) => {
      const tail = editsOnly(length)
      const cut = Math.max(0, history.length - count)
      const early = appended(firstEpoch(maze), ...history.slice(0, cut))
      const later = history.slice(cut)
      const finished = finishEpoch(foldAhead(early, tail), later, tail)
      if (later.length > 0 && cut > length) outcomes[finished ? 'finished' : 'refused']++
      if (finished)
        expect(readEpoch(finished)).toEqual(readEpoch(nextEpoch([appended(early, ...later)], tail)))
    }),
    { numRuns: 500 },
  )
  expect(Math.min(outcomes.finished, outcomes.refused)).toBeGreaterThan(30)
})

const FIRST = firstEpoch(drawn('S... ...G'))
const TAIL = editsOnly(1)
const ahead = foldAhead(appended(FIRST, entry(1, dab(1, 0)), entry(2, dab(2, 0))), TAIL)

test.each([
  ['an undo of a folded gesture', entry(3, { type: 'undo', gesture: 1 })],
  ['a revert', entry(3, { type: 'revert', author: 'ada' })],
  ['an edit that is ordered among the folded ones', entry(1, dab(3, 0), { lane: 2, author: 'bo' })],
])('a head start is of no use after %s', (_name, later) => {
  expect(finishEpoch(ahead, [later], TAIL)).toBeNull()
})

test('an undo of a gesture in the tail keeps the head start', () => {
  const undo = entry(3, { type: 'undo', gesture: 2 })
  expect(drawing(mazeOfEpoch(finishEpoch(ahead, [undo], TAIL)))).toBe('S#.. ...G')
})

test('an undo that was folded ahead still holds for what its gesture adds afterwards', () => {
  const early = [entry(1, dab(1, 0)), entry(2, { type: 'undo', gesture: 1 }), entry(3, dab(2, 0))]
  const later = [entry(4, dab(3, 0), { gesture: 1 }), entry(5, dab(0, 1))]
  const finished = finishEpoch(foldAhead(appended(FIRST, ...early), TAIL), later, TAIL)
  expect(drawing(mazeOfEpoch(finished))).toBe('S.#. #..G')
})
