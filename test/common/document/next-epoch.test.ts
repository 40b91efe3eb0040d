import fc from 'fast-check'
import { decodeAny } from 'lib0/buffer'
import { expect, test } from 'vitest'
import { isChange, isSwitch } from '../../../common/document/edit.ts'
import { readEpoch } from '../../../common/document/encoded-epoch.ts'
import { firstEpoch, mazeOfEpoch } from '../../../common/document/epoch.ts'
import {
  correctionFor,
  finishEpoch,
  foldAhead,
  nextEpoch,
  shortenTail,
} from '../../../common/document/next-epoch.ts'
import { Replica } from '../../../common/document/replica.ts'
import { turnTo } from '../../../common/document/turn.ts'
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

test('an epoch that is folded ahead gives the same base as one folded at its end, or none', () => {
  const outcomes = { finished: 0, refused: 0 }
  fc.assert(
    fc.property(anyMaze(), anyHistory(), fc.nat(8), fc.nat(8), (maze, history, count, length) => {
      const cut = Math.max(0, history.length - count)
      const early = appended(firstEpoch(maze), ...history.slice(0, cut))
      const later = history.slice(cut)
      const finished = finishEpoch(foldAhead([early], editsOnly(length), []), later)
      if (later.length > 0 && cut > length) outcomes[finished ? 'finished' : 'refused']++
      if (!finished) return
      const tail = editsOnly(Math.min(length, cut) + later.length)
      const atEnd = epochAfter([appended(early, ...later)], tail)
      expect(readEpoch(finished.firstUpdate)).toEqual(readEpoch(atEnd))
    }),
    { numRuns: 500 },
  )
  expect(Math.min(outcomes.finished, outcomes.refused)).toBeGreaterThan(30)
})

test('a page follows an undo, redo or revert into the archive by a turn, unless the shape changes', () => {
  const met = { corrected: 0, revert: 0, reshaped: 0 }
  fc.assert(
    fc.property(anyMaze(), anyHistory(), fc.nat(3), fc.nat(2), (maze, history, count, length) => {
      const ordered = inOrder(history).map((one, at) => ({ ...one, clock: at + 1 }))
      const at = ordered.findLastIndex(({ action }) => !isChange(action))
      if (at < 0) return
      // The edits after the last switch are saved while it waits.
      const meanwhile = ordered.slice(at + 1)
      const expected = { ...ordered[at], clock: ordered.length + 1, lane: 9 }
      const cut = ordered.slice(0, at).findLastIndex(({ action }) => !isChange(action)) + 1
      const archived = Math.max(cut, at - count)
      const tail = editsOnly(length)
      const first = appended(firstEpoch(maze), ...ordered.slice(0, archived))
      const second = appended(epochAfter([first], tail), ...ordered.slice(archived, at))
      const ahead = foldAhead([first, second], tail, [ordered[at]])
      const { firstUpdate, correction } = finishEpoch(ahead, [...meanwhile, expected])
      const right = plainFold(maze, [...ordered.toSpliced(at, 1), expected])
      expect(mazeOfEpoch(firstUpdate)).toEqual(right)

      const closed = appended(second, ...meanwhile, expected)
      const fields = (bytes) => bytes && decodeAny(bytes)
      expect(fields(correctionFor(closed, firstUpdate))).toEqual(fields(correction))
      if (!correction) {
        met.reshaped++
        return
      }
      const short = shortenTail({ firstUpdate, correction }, closed, editsOnly(0))
      expect(mazeOfEpoch(short.firstUpdate)).toEqual(right)
      const replica = new Replica({ epoch: 'old', update: closed, lane: 8, author: 'cy' })
      const before = drawing(replica.maze)
      replica.turn(turnTo('new', readEpoch(firstUpdate).base, correction))
      expect([replica.epoch, replica.maze]).toEqual(['new', right])
      if (drawing(right) !== before) met[isSwitch(expected.action) ? 'corrected' : 'revert']++
    }),
    { numRuns: 1500 },
  )
  expect(Math.min(...Object.values(met))).toBeGreaterThan(5)
})

const FIRST = firstEpoch(drawn('S... ...G'))
const TAIL = editsOnly(1)
const TWO_WALLS = appended(FIRST, entry(1, dab(1, 0)), entry(2, dab(2, 0)))
const ahead = foldAhead([TWO_WALLS], TAIL, [])

test.each([
  ['an undo of a folded gesture', [entry(3, { type: 'undo', gesture: 1 })]],
  ['a revert', [entry(3, { type: 'revert', author: 'ada' })]],
  [
    'an edit that is ordered among the folded ones',
    [entry(1, dab(3, 0), { lane: 2, author: 'bo' })],
  ],
])('a head start is of no use after %s', (_name, later) => {
  expect(finishEpoch(ahead, later)).toBeNull()
})

test('a head start is of no use if the undo that it expects never comes', () => {
  const expecting = foldAhead([TWO_WALLS], TAIL, [entry(3, { type: 'undo', gesture: 1 })])
  expect(finishEpoch(expecting, [])).toBeNull()
  expect(finishEpoch(expecting, [entry(3, { type: 'redo', gesture: 1 })])).toBeNull()
})

test('an undo of a gesture in the tail keeps the head start', () => {
  const undo = entry(3, { type: 'undo', gesture: 2 })
  expect(drawing(mazeOfEpoch(finishEpoch(ahead, [undo]).firstUpdate))).toBe('S#.. ...G')
})

test('a correction holds only the cells round those that have changed', () => {
  const maze = drawn(Array(60).fill('.'.repeat(60)).join(' '))
  maze.cells.set(maze.cells.map((_, index) => 1 + ((index * 7) % 9)))
  const first = appended(
    firstEpoch(maze),
    entry(1, dab(1, 1)),
    entry(2, dab(58, 58), { gesture: 1 }),
  )
  const second = appended(epochAfter([first], editsOnly(0)), entry(3, { type: 'undo', gesture: 1 }))
  const { firstUpdate, correction } = nextEpoch([first, second], editsOnly(0))
  expect(correction.length).toBeLessThan(firstUpdate.length / 8)
})
