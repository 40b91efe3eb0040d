import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_BUDGET } from '../../../common/document/budget.ts'
import { readEpoch } from '../../../common/document/encoded-epoch.ts'
import { firstEpoch, mazeOfEpoch } from '../../../common/document/epoch.ts'
import { EpochTally } from '../../../common/document/epoch-tally.ts'
import {
  anyHistory,
  appended,
  dab,
  editsOnly,
  entry,
  epochAfter,
  inOrder,
  plainFold,
} from '../../support/history.ts'
import { anyMaze, drawing, drawn } from '../../support/mazes.ts'

test('new epochs never change the maze, even when an undo or revert reaches into the archive', () => {
  const reached = { undo: 0, redo: 0, revert: 0 }
  fc.assert(
    fc.property(anyMaze(), anyHistory(), fc.nat(5), fc.nat(3), (maze, history, length, tail) => {
      const budget = { ...DEFAULT_BUDGET, epoch: editsOnly(length), tail: editsOnly(tail) }
      const entries = inOrder(history).map((one, at) => ({ ...one, clock: at + 1 }))
      const archive = []
      let current = firstEpoch(maze)
      for (const [at, one] of entries.entries()) {
        current = appended(current, one)
        const { base, entries: inLanes } = readEpoch(current)
        const tally = new EpochTally(base, inLanes)
        const reachesBack = tally.mayReachBack(one)
        if (reachesBack) reached[one.action.type]++
        if (reachesBack || tally.exceeds(budget)) {
          archive.push(current)
          current = epochAfter(reachesBack ? archive : [current], budget.tail)
        }
        expect(mazeOfEpoch(current)).toEqual(plainFold(maze, entries.slice(0, at + 1)))
      }
    }),
    { numRuns: 200 },
  )
  expect(reached.undo).toBeGreaterThan(20)
  expect(reached.redo).toBeGreaterThan(5)
  expect(reached.revert).toBeGreaterThan(20)
})

const THREE_WALLS = [1, 2, 3].map((n) => entry(n, dab(n, 0)))
const closed = appended(firstEpoch(drawn('S... ...G')), ...THREE_WALLS)

test('a new epoch has empty lanes, the latest edits as its tail, and the highest clock', () => {
  const { base, entries } = readEpoch(epochAfter([closed], editsOnly(2)))
  expect([entries, base.tail, base.clock]).toEqual([[], THREE_WALLS.slice(1), 3])
})

test('an epoch without edits hands its clock on', () => {
  const empty = epochAfter([closed], editsOnly(0))
  expect(readEpoch(epochAfter([empty], editsOnly(0))).base.clock).toBe(3)
})

test('only an undo of a gesture that is older than the tail needs the archive', () => {
  const second = epochAfter([closed], editsOnly(2))
  const undoing = (gesture) => appended(second, entry(4, { type: 'undo', gesture }))
  expect(drawing(mazeOfEpoch(epochAfter([undoing(2)], editsOnly(0))))).toBe('S#.# ...G')
  expect(drawing(mazeOfEpoch(epochAfter([closed, undoing(1)], editsOnly(0))))).toBe('S.## ...G')
})

test('an undo of a gesture that never was changes nothing', () => {
  const stray = appended(closed, entry(4, { type: 'undo', gesture: 99 }))
  expect(drawing(mazeOfEpoch(epochAfter([stray], editsOnly(0))))).toBe('S### ...G')
})
