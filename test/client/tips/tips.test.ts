import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placeTip } from '../../../client/features/tips/place.ts'
import { explainMarker, watchPointedCell } from '../../../client/features/tips/pointing.ts'
import { areaOverlap } from '../../../common/maze/geometry.ts'
import { isSolid } from '../../../common/maze/maze.ts'
import { drawn } from '../../support/mazes.ts'
import { fileOf, openFloor } from '../../support/rooms.ts'
import { TOUCH, twoSeated } from '../../support/seat.ts'

/** A seat, and the first word of the tip that it shows. */
async function pointing(file = fileOf('ST.. .... .L.G')) {
  const { ada } = await twoSeated(file)
  const { editor } = ada
  const cell = editor.lifetime.capture(() => watchPointedCell(editor))
  const tip = () => cell.value !== undefined && explainMarker(ada.maze, cell.value).split(':')[0]
  return { ada, tip }
}

test('each marker explains itself under the mouse, but not while it is dragged', async () => {
  const { ada, tip } = await pointing()
  const tipAt = (cell) => ada.hover(cell) ?? tip()
  expect(
    [
      [0, 0],
      [1, 0],
      [1, 2],
      [3, 2],
      [2, 1],
      [1.45, 0],
    ].map(tipAt),
  ).toEqual(['Start', 'Teleporter', 'Landing', 'Goal', false, 'Teleporter'])
  ada.beginDrag([
    [1, 0],
    [2, 1],
  ])
  expect(tip()).toBe(false)
})

test('zoomed out, all of a marker counts, though it covers many cells', async () => {
  const { ada, tip } = await pointing(openFloor(500, 500))
  ada.hover([4, 4])
  expect(tip()).toBe('Start')
})

test('the cell cursor shows the tip of its cell, whichever edge it faces', async () => {
  const { ada, tip } = await pointing()
  ada.press('Shift+W', 'ArrowRight')
  expect(tip()).toBe('Teleporter')
  ada.press('ArrowRight')
  expect(tip()).toBe(false)
})

test('a finger that rests on a marker asks what it is, and draws nothing', async () => {
  const { ada, tip } = await pointing()
  const rest = (cell) => {
    ada.beginDrag([cell], TOUCH)
    ada.putClockForward(600)
    ada.letGo()
  }
  rest([3, 2])
  expect(tip()).toBe('Goal')
  expect(ada.canUndo).toBe(false)
  rest([2, 1])
  expect(tip()).toBe(false)
  expect(ada.drawing).toBe('ST.. ..#. .L.G')
})

test('a tap on a marker only explains it, but a drag moves it and a tap frees it from a wall', async () => {
  const { ada, tip } = await pointing()
  const tipAfterTap = (cell) => ada.dragWith(TOUCH, cell) ?? tip()
  expect(
    [
      [0, 0],
      [1, 0],
      [3.4, 2.4],
    ].map(tipAfterTap),
  ).toEqual(['Start', 'Teleporter', 'Goal'])
  expect([ada.canUndo, ada.editor.notices.current.value]).toEqual([false, null])
  ada.dragWith(TOUCH, [3, 2], [3, 1])
  expect(ada.maze.goals).toEqual([7])
  ada.click([3, 1])
  expect(isSolid(ada.maze, 7)).toBe(true)
  ada.dragWith(TOUCH, [3, 1])
  expect(isSolid(ada.maze, 7)).toBe(false)
})

test('zoomed out, a tap on a marker draws nothing in the cells that it covers', async () => {
  const { ada, tip } = await pointing(openFloor(500, 500))
  ada.dragWith(TOUCH, [4, 4])
  expect([tip(), ada.canUndo]).toEqual(['Start', false])
})

test('a marker under the mouse has a tip, and no preview of a click', async () => {
  const { ada, tip } = await pointing()
  const shownAt = (cell) => ada.hover(cell) ?? [tip(), ada.editor.toolbox.preview.value !== null]
  expect(shownAt([3, 2])).toEqual(['Goal', false])
  expect(shownAt([2, 2])).toEqual([false, true])
})

test('a tip tells of the rules for several goals, and for a goal on T', () => {
  expect(explainMarker(drawn('SG G.'), 1)).toContain('the first goal it reaches')
  expect(explainMarker(drawn('ST L.', { goals: [1] }), 1)).toContain('the route ends here')
})

test('a tip stays on the screen, and clear of its marker', () => {
  const [length, share] = [(min, max) => fc.integer({ min, max }), fc.nat(100)]
  const screens = fc.record({ width: length(320, 1920), height: length(250, 1080) })
  const tips = fc.record({ width: length(100, 312), height: length(26, 46) })
  fc.assert(
    fc.property(screens, tips, length(14, 120), share, share, (screen, tip, side, across, down) => {
      const marker = {
        x: Math.round((screen.width * across) / 100 - side / 2),
        y: Math.round((screen.height * down) / 100 - side / 2),
        width: side,
        height: side,
      }
      const [x, y] = placeTip(marker, tip, screen)
      const box = { x, y, ...tip }
      expect(areaOverlap(box, { x: 0, y: 0, ...screen })).toEqual(box)
      expect(areaOverlap(box, marker)).toBeNull()
    }),
  )
})
