import { expect, test } from 'vitest'
import { addWeight, NO_WEIGHT, tailStart } from '../../../common/document/budget.ts'
import { packMaze } from '../../../common/document/change.ts'
import { NO_INK, terrainInk } from '../../../common/document/ink.ts'
import { paintArea, paintDabs, paintGrid } from '../../../common/document/paint.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { entry } from '../../support/history.ts'

const LARGE = { width: 1000, height: 1000 }

test.each([
  paintArea({ x: 0, y: 0, ...LARGE }, terrainInk(2)),
  { type: 'resize', ...LARGE },
  { type: 'replace', maze: packMaze(blankMaze('block', LARGE.width, LARGE.height)) },
])('a $type that packs small still weighs all the cells that it writes', (action) => {
  const { bytes, cells } = addWeight(NO_WEIGHT, action)
  expect(bytes).toBeLessThan(100)
  expect(cells).toBe(1_000_000)
})

test.each([
  ['all, when they fit exactly', { edits: 4, bytes: 10, cells: 8 }, 0],
  ['bounded by edits', { edits: 3 }, 1],
  ['bounded by bytes', { bytes: 9 }, 2],
  ['bounded by cells', { cells: 7 }, 3],
  ['empty, when the last is too heavy', { cells: 3 }, 4],
])('the tail is %s', (_name, limit, start) => {
  const rename = { type: 'rename', title: 'ten bytes.' }
  const resize = { type: 'resize', width: 2, height: 2 }
  const actions = [{ type: 'remove-teleporter' }, rename, resize, resize]
  const entries = actions.map((action, at) => entry(at + 1, action))
  expect(tailStart(entries, { edits: 99, bytes: 99, cells: 99, ...limit })).toBe(start)
})

test('a diagonal line weighs its own cells, and not the area that it spans', () => {
  const dabs = Array.from({ length: 1000 }, (_, at) => [at, at, terrainInk(2)])
  expect(addWeight(NO_WEIGHT, paintDabs(dabs)).cells).toBe(1000)
})

test('a mask weighs its whole area, all of which has to be unpacked', () => {
  const inks = Uint8Array.from({ length: 10_000 }, (_, at) => (at % 2 ? terrainInk(2) : NO_INK))
  const paint = paintGrid({ x: 0, y: 0, width: 100, height: 100 }, inks)
  expect(addWeight(NO_WEIGHT, paint).cells).toBe(10_000)
})
