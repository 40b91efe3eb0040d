import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packMaze } from '../../../common/document/change.ts'
import { Fold, foldEntries } from '../../../common/document/fold.ts'
import { blankMaze, copyMaze } from '../../../common/maze/maze.ts'
import { applyPatch, cutPatch } from '../../../common/maze/patch.ts'
import { anyHistory, dab, entry, inOrder, plainFold } from '../../support/history.ts'
import { anyMaze, drawing, drawn } from '../../support/mazes.ts'

/** A history, and batches of its entries. An entry comes in one batch and goes in its next. */
const anyTraffic = anyHistory().chain((entries) =>
  fc.array(fc.shuffledSubarray(entries), { minLength: 1, maxLength: 8 }),
)

function follow(fold, batches, look) {
  const present = new Set()
  for (const batch of batches) {
    const removed = batch.filter((one) => present.delete(one))
    const added = batch.filter((one) => !removed.includes(one))
    for (const one of added) present.add(one)
    look(fold.update(added, removed), [...present])
  }
}

test('a fresh fold applies the gestures that are not undone', () => {
  fc.assert(
    fc.property(anyMaze(), anyHistory(), (maze, entries) => {
      expect(foldEntries(packMaze(maze), inOrder(entries))).toEqual(plainFold(maze, entries))
    }),
  )
})

test('the incremental fold equals a fresh one, however entries come and go', () => {
  fc.assert(
    fc.property(anyMaze(), anyTraffic, (maze, batches) => {
      const fold = new Fold(packMaze(maze))
      follow(fold, batches, (_areas, present) =>
        expect(fold.maze).toEqual(plainFold(maze, present)),
      )
    }),
  )
})

test('the areas that it reports are enough to keep a copy up to date', () => {
  fc.assert(
    fc.property(anyMaze(), anyTraffic, (maze, batches) => {
      const fold = new Fold(packMaze(maze))
      let copy = copyMaze(maze)
      follow(fold, batches, (areas) => {
        copy = applyPatch(copy, cutPatch(fold.maze, areas))
        expect(copy).toEqual(fold.maze)
      })
    }),
  )
})

test('a late entry replays only what comes after it', () => {
  const fold = new Fold(packMaze(blankMaze('block', 100, 2)))
  fold.update(Array.from({ length: 100 }, (_, x) => entry(x + 1, dab(x, 0))))
  const areas = fold.update([entry(1, dab(0, 1), { clock: 98, lane: 2, author: 'bo' })])
  expect(new Set(areas.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(['0,1', '98,0', '99,0']))
})

test('the higher clock wins a cell, and then the higher lane', () => {
  const fold = new Fold(packMaze(drawn('S.. ..G')))
  fold.update([entry(1, dab(1, 0, 2), { clock: 2 }), entry(2, dab(2, 0, 2), { clock: 3 })])
  fold.update([1, 2].map((x) => entry(x, dab(x, 0, 3), { clock: x === 1 ? 2 : 1, lane: 2 })))
  expect(drawing(fold.maze)).toBe('S32 ..G')
})
