import { expect, test } from 'vitest'
import { openFloor, untilDrawn } from '../../support/rooms.ts'
import { PEN, TOUCH, twoSeated } from '../../support/seat.ts'

test('a finger or a pen works every tool', async () => {
  const { ada, ben, ...place } = await twoSeated(openFloor(5, 4))
  ada.dragWith(PEN, [0, 1], [4, 1])
  await ben.seesRoute('No route')
  const steps = [
    ['Brush', [[1, 0]], 'S#... ##### ..... ....G'],
    [
      'Brush',
      [
        [0, 1],
        [2, 1],
      ],
      'S#... ...## ..... ....G',
    ],
    [
      'Eraser',
      [
        [1, 0],
        [4, 0],
        [4, 1],
        [3, 1],
      ],
      'S.... ..... ..... ....G',
    ],
    [
      'Rectangle',
      [
        [1, 0],
        [3, 2],
      ],
      'S###. .#.#. .###. ....G',
    ],
    ['Flood fill', [[1, 0]], 'S.... ..... ..... ....G'],
    [
      'Filled rectangle',
      [
        [1, 0],
        [2, 1],
      ],
      'S##.. .##.. ..... ....G',
    ],
    [
      'Line',
      [
        [0, 3],
        [2, 3],
      ],
      'S##.. .##.. ..... ###.G',
    ],
    [
      'Select',
      [
        [1, 0],
        [2, 1],
      ],
      'S##.. .##.. ..... ###.G',
    ],
    [
      'Select',
      [
        [1, 0],
        [3, 0],
      ],
      'S..## ...## ..... ###.G',
    ],
    ['Start', [[1, 0]], '.S.## ...## ..... ###.G'],
    ['Goal', [[4, 2]], '.S.## ...## ....G ###..'],
    ['Teleporter', [[1, 1]], '.S.## .T.## ...LG ###..'],
    ['Landing', [[3, 3]], '.S.## .T.## ....G ###L.'],
    ['Add or remove a goal', [[4, 3]], '.S.## .T.## ....G ###LG'],
  ]
  for (const [tool, cells, result] of steps) {
    ada.pick(tool)
    ada.dragWith(TOUCH, ...cells)
    await untilDrawn(place, result)
  }
  await ben.seesRoute('2 steps through the teleporter')
})

test('a pinch that begins with the fill tool fills nothing', async () => {
  const { ada } = await twoSeated(openFloor(8, 6))
  const second = { ...TOUCH, pointerId: 9, isPrimary: false }
  ada.pick('Flood fill')
  const { size } = ada.editor.viewport.view.value
  const [x, y] = ada.locate([1, 1])
  ada.point('down', [x, y], TOUCH)
  ada.point('move', [x + 30, y], TOUCH)
  ada.point('down', [x + 130, y], second)
  ada.point('move', [x + 160, y], second)
  ada.point('up', [x + 30, y], TOUCH)
  ada.point('up', [x + 160, y], second)
  expect(ada.editor.viewport.view.value.size).toBeGreaterThan(size)
  expect(ada.canUndo).toBe(false)
  expect(ada.drawing).not.toContain('#')
})
