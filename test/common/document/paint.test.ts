import { expect, test } from 'vitest'
import { terrainInk, wallInk } from '../../../common/document/ink.ts'
import { countPainted, forEachSpan, paintDabs, paintGrid } from '../../../common/document/paint.ts'
import { WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'

function strokes(paint) {
  const found = []
  forEachSpan(paint, (...stroke) => found.push(stroke.join()))
  return found
}

test('strokes break at the end of a row and leave out cells without ink', () => {
  const paint = paintGrid({ x: 5, y: 7, width: 3, height: 2 }, Uint8Array.of(0, 2, 2, 2, 0, 4))
  expect(strokes(paint)).toEqual(['6,7,2,2', '5,8,1,2', '7,8,1,4'])
  expect(countPainted(paint)).toBe(4)
})

test('dabs far apart make a small change', () => {
  const paint = paintDabs([
    [4095, 4095, 1],
    [0, 0, 2],
  ])
  expect(strokes(paint)).toEqual(['0,0,1,2', '4095,4095,1,1'])
  expect(paint.inks.length).toBeLessThan(12)
})

const onOneCell = (...inks) => strokes(paintDabs(inks.map((ink) => [0, 0, ink])))

test('dabs on different parts of one cell combine', () => {
  const inks = [wallInk(WALL_RIGHT, true), wallInk(WALL_BELOW, false), terrainInk(4)]
  expect(onOneCell(...inks)).toEqual(onOneCell(inks[0] | inks[1] | inks[2]))
})

test.each([
  ['terrain', terrainInk(7), terrainInk(6)],
  ['thin wall', wallInk(WALL_RIGHT, true), wallInk(WALL_RIGHT, false)],
])('of two dabs on the same %s, the later wins', (_name, earlier, later) => {
  expect(onOneCell(earlier, later)).toEqual(onOneCell(later))
})

test('no dabs are no change', () => {
  expect(paintDabs([])).toBeNull()
})
