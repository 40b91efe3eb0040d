import { describe, expect, test } from 'vitest'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { EpochTally } from '../../../common/document/epoch-tally.ts'
import { dab, edit, entry } from '../../support/history.ts'

const push = (after, ...clocks) => ({ after, edits: clocks.map((clock) => edit(clock)) })

describe('with clocks 11 and 12 in lane 1, on a base of clock 10', () => {
  const tally = new EpochTally({ clock: 10, tail: [] }, [entry(12), entry(11)])

  test.each([
    ['the next edits of the lane', 1, push(2, 13, 14)],
    ['a new lane that has seen everything', 2, push(0, 13)],
    ['a new lane that has seen only the base', 2, push(0, 11)],
    ['a lane that saw others between two edits', 2, push(0, 11, 13)],
  ])('admits %s', (_name, lane, pushed) => {
    expect(tally.admits(lane, pushed)).toBe(true)
  })

  test.each([
    ['a gap in the lane', 1, push(3, 13)],
    ['a place that is taken', 1, push(1, 13)],
    ['a new lane that does not begin at its start', 2, push(1, 13)],
    ['a clock from the future', 1, push(2, 14)],
    ['a jump within the push', 1, push(2, 13, 15)],
    ['a clock that the lane has used', 1, push(2, 12)],
    ['clocks that fall', 2, push(0, 13, 12)],
    ['a clock from before the epoch', 2, push(0, 10)],
  ])('refuses %s', (_name, lane, pushed) => {
    expect(tally.admits(lane, pushed)).toBe(false)
  })

  test('admits a resize only after all that is saved, and at most 500 ahead', () => {
    const action = { type: 'resize', width: 8, height: 8 }
    const admits = (clock) => tally.admits(2, { after: 0, edits: [{ ...edit(clock), action }] })
    expect([12, 13, 512, 513].map(admits)).toEqual([false, true, true, false])
  })
})

test('refuses a clock so old that everyone would replay a thousand edits', () => {
  const tally = new EpochTally({ clock: 0, tail: [] }, [entry(1500)])
  expect([500, 501].map((clock) => tally.admits(2, push(0, clock)))).toEqual([false, true])
})

describe('an epoch must end', () => {
  const budget = { ...DEFAULT_BUDGET, lanes: 2, epoch: { edits: 4, bytes: 50, cells: 50 } }
  const base = { clock: 3, tail: [] }
  const inLanes = (...lanes) => lanes.map((lane, at) => entry(4 + at, dab(0, 0), { lane }))

  test.each([
    ['not within its budget', inLanes(1, 1, 2, 2), false],
    ['past its edits', inLanes(1, 1, 1, 1, 1), true],
    ['past its lanes', inLanes(1, 2, 3), true],
    ['past its bytes', [entry(4, { type: 'rename', title: 'x'.repeat(51) })], true],
    ['past its cells', [entry(4, { type: 'resize', width: 8, height: 8 })], true],
  ])('%s', (_name, entries, ends) => {
    expect(new EpochTally(base, entries).exceeds(budget)).toBe(ends)
  })
})

describe('the archive may be needed', () => {
  const REVERT = { type: 'revert', author: 'bo' }
  // Gesture 1 began before the tail and goes on in it.
  const tail = [entry(2, dab(0, 0), { gesture: 1 }), entry(3), entry(4, REVERT)]

  test.each([
    ['not for an undo within the tail', { type: 'undo', gesture: 3 }, false],
    ['for an undo of a gesture partly in the base', { type: 'undo', gesture: 1 }, true],
    ['for a revert', REVERT, true],
    ['for an undo of a revert in the tail', { type: 'undo', gesture: 4 }, true],
  ])('%s', (_name, action, reaches) => {
    expect(new EpochTally({ clock: 4, tail }, []).mayReachBack(entry(5, action))).toBe(reaches)
  })
})

test('once sealed, admits no edit that would be ordered before the end', () => {
  const tally = new EpochTally({ clock: 0, tail: [] }, [entry(1), entry(2)])
  tally.seal()
  expect([2, 3].map((clock) => tally.admits(2, push(0, clock)))).toEqual([false, true])
})
