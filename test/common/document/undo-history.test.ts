import { expect, test } from 'vitest'
import { packMaze } from '../../../common/document/change.ts'
import { Fold } from '../../../common/document/fold.ts'
import { UndoHistory } from '../../../common/document/undo-history.ts'
import { dab } from '../../support/history.ts'
import { drawing, drawn } from '../../support/mazes.ts'

/** Two people at one maze. Each step of a `history` is applied at once, and both see it. */
function twoPeople() {
  const fold = new Fold(packMaze(drawn('S... ...G')))
  const entries = []
  const histories = ['ada', 'bo'].map((tab) => new UndoHistory(tab))
  const apply = (edit) => {
    if (!edit) return
    const entry = { ...edit, author: edit.tab, lane: 1, clock: entries.length + 1 }
    entries.push(entry)
    fold.update([entry])
    for (const history of histories) history.noteApplied([entry])
  }
  const [ada, bo] = histories.map((history) => ({
    history,
    draw: (change) => apply(history.draw(change)),
    cancel: () => apply(history.cancel()),
    undo: () => apply(history.undo()),
    redo: () => apply(history.redo()),
  }))
  return { ada, bo, entries, look: () => drawing(fold.maze) }
}

function gesture(person, ...changes) {
  for (const change of changes) person.draw(change)
  person.history.lift()
}

test('undo takes back one whole gesture, and redo brings it again', () => {
  const { ada, look } = twoPeople()
  gesture(ada, dab(0, 1))
  gesture(ada, dab(1, 0), dab(2, 0))
  ada.undo()
  expect(look()).toBe('S... #..G')
  ada.undo()
  expect([look(), ada.history.canUndo, ada.history.canRedo]).toEqual(['S... ...G', false, true])
  ada.redo()
  ada.redo()
  expect([look(), ada.history.canUndo, ada.history.canRedo]).toEqual(['S##. #..G', true, false])
})

test('undo and redo leave what others drew later, even on the same cell', () => {
  const { ada, bo, look } = twoPeople()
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
  const { ada, look } = twoPeople()
  gesture(ada, dab(1, 0))
  ada.draw(dab(2, 0))
  ada.undo()
  expect(look()).toBe('S#.. ...G')
})

test('a new gesture ends what could be redone, but a cancelled one does not', () => {
  const { ada, look } = twoPeople()
  gesture(ada, dab(1, 0))
  ada.undo()
  ada.draw(dab(2, 0))
  ada.cancel()
  expect([look(), ada.history.canUndo, ada.history.canRedo]).toEqual(['S... ...G', false, true])
  gesture(ada, dab(3, 0))
  ada.redo()
  expect(look()).toBe('S..# ...G')
})

test('with nothing to take back, nothing is written', () => {
  const { ada, bo, entries } = twoPeople()
  gesture(bo, dab(1, 0))
  ada.undo()
  ada.redo()
  ada.cancel()
  expect(entries).toHaveLength(1)
})

test('a refused undo ends that step alone, and never reuses a number', () => {
  const { ada, entries } = twoPeople()
  gesture(ada, dab(1, 0))
  gesture(ada, dab(2, 0))
  ada.undo()
  ada.history.noteRefused(ada.history.undo())
  expect([ada.history.canUndo, ada.history.canRedo]).toEqual([false, true])
  ada.redo()
  expect(entries.at(-1)).toMatchObject({ n: 5, action: { type: 'redo', gesture: 2 } })
  expect(ada.history.canRedo).toBe(false)
})

test.each([
  ['both are refused', [0, 1], true],
  ['the first is refused', [0], false],
  ['the second is refused', [1], false],
])('of two reverts, %s: Redo comes back only if neither happened', (_name, refused, canRedo) => {
  const { ada } = twoPeople()
  gesture(ada, dab(1, 0))
  ada.undo()
  const reverts = ['bo', 'cy'].map((author) => {
    const edit = ada.history.draw({ type: 'revert', author })
    ada.history.lift()
    return edit
  })
  for (const at of refused) ada.history.noteRefused(reverts[at])
  expect(ada.history.canRedo).toBe(canRedo)
})

test('drawing after a revert ends Redo, even if the revert is then refused', () => {
  const { ada } = twoPeople()
  gesture(ada, dab(1, 0))
  ada.undo()
  const revert = ada.history.draw({ type: 'revert', author: 'bo' })
  ada.history.lift()
  gesture(ada, dab(2, 0))
  ada.history.noteRefused(revert)
  expect([ada.history.canUndo, ada.history.canRedo]).toEqual([true, false])
})

test.each([
  ['a resize', { type: 'resize', width: 5, height: 5 }, true],
  ['a new maze', { type: 'replace', maze: packMaze(drawn('S. .G')) }, true],
  ['a wall', dab(2, 0), false],
])('undoing %s warns only if it reshaped what others drew on since', (_name, change, warns) => {
  const { ada, bo } = twoPeople()
  gesture(bo, dab(0, 1))
  gesture(ada, change)
  bo.undo()
  expect(ada.history.undoDisturbsOthers).toBe(false)
  gesture(bo, dab(1, 0))
  expect(ada.history.undoDisturbsOthers).toBe(warns)
})
