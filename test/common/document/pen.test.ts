import { expect, test } from 'vitest'
import { packMaze } from '../../../common/document/change.ts'
import { Fold } from '../../../common/document/fold.ts'
import { Pen } from '../../../common/document/pen.ts'
import { dab } from '../../support/history.ts'
import { drawing, drawn } from '../../support/mazes.ts'

/** Two pens on one maze, each seeing the other's edits at once. */
function desk() {
  const fold = new Fold(packMaze(drawn('S... ...G')))
  const entries = []
  const pens = ['ada', 'bo'].map(
    (author) =>
      new Pen(author, (edit) => {
        const entry = { ...edit, author, lane: 1, clock: entries.length + 1 }
        entries.push(entry)
        fold.update([entry])
        for (const pen of pens) pen.witness([entry])
      }),
  )
  return { ada: pens[0], bo: pens[1], entries, look: () => drawing(fold.maze) }
}

function gesture(pen, ...changes) {
  for (const change of changes) pen.draw(change)
  pen.lift()
}

test('undo takes back one whole gesture, and redo brings it again', () => {
  const { ada, look } = desk()
  gesture(ada, dab(0, 1))
  gesture(ada, dab(1, 0), dab(2, 0))
  ada.undo()
  expect(look()).toBe('S... #..G')
  ada.undo()
  expect([look(), ada.canUndo, ada.canRedo]).toEqual(['S... ...G', false, true])
  ada.redo()
  ada.redo()
  expect([look(), ada.canUndo, ada.canRedo]).toEqual(['S##. #..G', true, false])
})

test('undo and redo leave what others drew later, even on the same cell', () => {
  const { ada, bo, look } = desk()
  gesture(ada, dab(1, 0), dab(2, 0))
  gesture(bo, dab(2, 0, 5), dab(3, 0))
  ada.undo()
  expect(look()).toBe('S.5# ...G')
  ada.redo()
  expect(look()).toBe('S#5# ...G')
  bo.undo()
  expect(look()).toBe('S##. ...G')
})

test('undo in the middle of a gesture takes back that gesture', () => {
  const { ada, look } = desk()
  gesture(ada, dab(1, 0))
  ada.draw(dab(2, 0))
  ada.undo()
  expect(look()).toBe('S#.. ...G')
})

test('a new gesture ends what could be redone, but a cancelled one does not', () => {
  const { ada, look } = desk()
  gesture(ada, dab(1, 0))
  ada.undo()
  ada.draw(dab(2, 0))
  ada.cancel()
  expect([look(), ada.canUndo, ada.canRedo]).toEqual(['S... ...G', false, true])
  gesture(ada, dab(3, 0))
  ada.redo()
  expect(look()).toBe('S..# ...G')
})

test('with nothing to take back, nothing is written', () => {
  const { ada, bo, entries } = desk()
  gesture(bo, dab(1, 0))
  ada.undo()
  ada.redo()
  ada.cancel()
  expect(entries).toHaveLength(1)
})

test('forgetting ends undo, and never reuses a number', () => {
  const { ada, entries } = desk()
  gesture(ada, dab(1, 0))
  ada.forget()
  expect(ada.canUndo).toBe(false)
  gesture(ada, dab(2, 0))
  expect(entries.map(({ n }) => n)).toEqual([1, 2])
})

test.each([
  ['a resize', { type: 'resize', width: 5, height: 5 }, true],
  ['a new maze', { type: 'replace', maze: packMaze(drawn('S. .G')) }, true],
  ['a wall', dab(2, 0), false],
])('undoing %s warns only if it reshaped what others drew on since', (_name, change, warns) => {
  const { ada, bo } = desk()
  gesture(bo, dab(0, 1))
  gesture(ada, change)
  bo.undo()
  expect(ada.undoDisturbsOthers).toBe(false)
  gesture(bo, dab(1, 0))
  expect(ada.undoDisturbsOthers).toBe(warns)
})
