import { expect, test } from 'vitest'
import { summariseEdit } from '../../../client/features/history/edit-summary.ts'
import { cellInk, terrainInk, wallInk } from '../../../common/document/ink.ts'
import { paintArea, paintDabs } from '../../../common/document/paint.ts'
import { FLOOR, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { wholeArea } from '../../../common/maze/geometry.ts'

const SIZE = { width: 5, height: 7 }
const summary = (action) => summariseEdit({ author: 'ada', time: 7, action }, SIZE)

test.each([
  [{ type: 'place', teleporter: [1, 1] }, 'moved the teleporter'],
  [{ type: 'place', landing: [1, 1] }, 'moved the landing'],
  [{ type: 'place', start: [1, 1] }, 'moved the start'],
  [{ type: 'place', addGoals: [[1, 1]] }, 'changed the goals'],
  [{ type: 'resize', width: 8, height: 5 }, 'resized the maze to 8×5'],
])('%o is told as "%s"', (action, words) => {
  expect(summary(action)).toMatchObject({ author: 'ada', time: 7, words, target: null })
})

test.each([
  ['cleared the maze', paintArea(wholeArea(SIZE), cellInk(FLOOR))],
  ['erased', paintArea({ x: 0, y: 0, width: 5, height: 6 }, cellInk(FLOOR))],
  ['erased', paintDabs([[1, 1, wallInk(WALL_RIGHT, false)]])],
  ['drew', paintDabs([[1, 1, wallInk(WALL_RIGHT, true)]])],
  ['drew', paintArea(wholeArea(SIZE), terrainInk(5))],
])('paint is told by what it leaves: %s', (words, paint) => {
  expect(summary(paint).words).toBe(words)
})

test('a summary keeps where an edit was, and none of its cells', () => {
  const area = { x: 1, y: 2, width: 3, height: 4 }
  expect(summary({ type: 'paint', ...area, inks: new Uint8Array(12) }).area).toEqual(area)
  expect(summary({ type: 'place', start: [5, 6] }).area).toEqual({
    x: 5,
    y: 6,
    width: 1,
    height: 1,
  })
  expect(summary({ type: 'undo', gesture: 1 }).area).toBeNull()
})

test('a revert names whom it reverted', () => {
  expect(summary({ type: 'revert', author: 'ben' })).toMatchObject({ author: 'ada', target: 'ben' })
})
