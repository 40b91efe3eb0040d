import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packMaze } from '../../../common/document/change.ts'
import { hasValidCells, parseEditShape } from '../../../common/document/edit-schema.ts'
import { paintGrid } from '../../../common/document/paint.ts'
import { WALL_RIGHT } from '../../../common/maze/cell.ts'
import { MAX_GOALS, MAX_SIDE, MAX_TITLE_LENGTH } from '../../../common/maze/maze.ts'
import { anyHistory, dab, edit } from '../../support/history.ts'
import { drawn } from '../../support/mazes.ts'

const ONE_CELL = { x: 0, y: 0, width: 1, height: 1 }
const replace = (faults) => ({ type: 'replace', maze: packMaze(drawn('S# .G', faults)) })

function parseEdit(input) {
  const parsed = parseEditShape(input)
  return parsed && hasValidCells(parsed.action) ? parsed : null
}

test('accepts all that an undo history writes', () => {
  fc.assert(
    fc.property(anyHistory(), (entries) => {
      for (const { lane: _lane, author: _author, ...made } of entries) {
        expect(parseEdit(made)).toEqual(made)
      }
    }),
  )
})

test.each([
  ['a tab that is no id', { tab: 'two words' }],
  ['a number of 0', { n: 0, gesture: 0 }],
  ['a gesture that has not begun', { gesture: 2 }],
  ['a clock with a fraction', { clock: 1.5 }],
  ['an endless clock', { clock: Infinity }],
  ['a time that is text', { time: 'now' }],
  ['a field of its own', { author: 'bo' }],
])('refuses an edit with %s', (_name, fault) => {
  expect(parseEdit(edit(1, dab(0, 0), fault))).toBeNull()
})

test.each([
  ['an unknown action', { type: 'flood', x: 0, y: 0 }],
  ['no action', null],
  ['an action with a field of its own', { type: 'remove-teleporter', payload: 'x' }],
  ['paint outside every maze', dab(MAX_SIDE, 0)],
  ['paint with too few inks', { ...dab(0, 0), width: 2 }],
  ['paint with too many inks', paintGrid(ONE_CELL, Uint8Array.of(1, 2))],
  ['paint with a byte that is no ink', paintGrid(ONE_CELL, Uint8Array.of(15))],
  ['paint whose inks are not bytes', { ...dab(0, 0), inks: [...dab(0, 0).inks] }],
  ['a marker at a negative place', { type: 'place', start: [-1, 0] }],
  ['too many goals', { type: 'place', goals: Array(MAX_GOALS + 1).fill([0, 0]) }],
  ['a size below the least', { type: 'resize', width: 1, height: 5 }],
  ['a size above the most', { type: 'resize', width: 5, height: MAX_SIDE + 1 }],
  ['a title that is too long', { type: 'rename', title: 'x'.repeat(MAX_TITLE_LENGTH + 1) }],
  ['an undo of no gesture', { type: 'undo' }],
  ['an undo of a gesture yet to come', { type: 'undo', gesture: 1 }],
  ['a revert of nobody', { type: 'revert', author: '' }],
  ['a maze with too few cells', replace({ width: 9 })],
  ['a maze with a byte that is no cell', replace({ cells: Uint8Array.of(1, 10, 1, 1) })],
  ['a maze with a wall on its border', replace({ cells: Uint8Array.of(1, WALL_RIGHT, 1, 1) })],
  ['a maze whose start is outside', replace({ start: 4 })],
  ['a maze without a goal', replace({ goals: [] })],
  ['a maze with a goal twice', replace({ goals: [3, 3] })],
  ['a maze with T on L', replace({ teleporter: { from: 2, to: 2 } })],
  ['a maze with T on a wall', replace({ teleporter: { from: 1, to: 2 } })],
])('refuses %s', (_name, action) => {
  expect(parseEdit(edit(1, action))).toBeNull()
})
