import { expect, test } from 'vitest'
import { Switches } from '../../../common/document/switches.ts'
import { entry } from '../../support/history.ts'

const drawnFirst = entry(1)
const undo = entry(2, { type: 'undo', gesture: 1 })
const redo = entry(3, { type: 'redo', gesture: 1 })

test('the latest switch decides, whichever arrived last', () => {
  const switches = new Switches([redo, undo])
  expect(switches.isOff(drawnFirst)).toBe(false)
  switches.remove(redo)
  expect(switches.isOff(drawnFirst)).toBe(true)
})

test.each([
  ['another author who claims the same tab', { author: 'mallory' }],
  ['another tab of the same author', { tab: 'second-tab' }],
])('a gesture cannot be undone by %s', (_name, other) => {
  expect(new Switches([{ ...undo, ...other }]).isOff(drawnFirst)).toBe(false)
})
