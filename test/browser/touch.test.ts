import { expect, test } from 'vitest'
import { PHONE, twoInRoom, withBrowser } from '../support/participant.ts'
import { openFloor, untilDrawn } from '../support/rooms.ts'
import { touchOf } from '../support/touch.ts'

withBrowser()

test('a finger or a pen works every tool', async () => {
  const { ada, ben, ...place } = await twoInRoom(openFloor(5, 4), PHONE)
  const touch = await touchOf(ada)
  await touch.dragPen([0, 1], [4, 1])
  await ben.sees('route', 'No route')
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
    await ada.pick(tool)
    await touch.drag(...cells)
    await untilDrawn(place, result)
  }
  await ben.sees('route', '2 steps through the teleporter')
})

test('two fingers pan and zoom, and leave no mark even if the first had begun to draw', async () => {
  const { ada, ben, ...place } = await twoInRoom(openFloor(4, 3), PHONE)
  const touch = await touchOf(ada)
  const before = await ada.view()
  const [x, y] = await ada.locate([1, 1])
  await touch.press([x, y])
  await touch.move([x + 12, y])
  await untilDrawn(place, 'S... .#.. ...G')
  await touch.press([x + 12, y], [x + 112, y])
  await touch.move([x - 38, y + 30], [x + 162, y + 30])
  await touch.lift()

  await expect.poll(async () => (await ada.view()).size).toBeCloseTo(before.size * 2)
  await untilDrawn(place, 'S... .... ...G')
  await ben.sees('route', '5 steps')
  expect(await ada.button('Undo').isDisabled()).toBe(true)
})

test('on a phone every control is large enough, and nothing overflows', async () => {
  const { ada } = await twoInRoom(undefined, PHONE)
  await ada.pick('Select')
  const boxes = await ada.page
    .getByRole('button')
    .evaluateAll((all) => all.map((button) => button.getBoundingClientRect().toJSON()))
  expect(boxes.length).toBeGreaterThan(20)
  expect(
    boxes.filter(({ width, height, right }) => width < 44 || height < 44 || right > 390),
  ).toEqual([])
})

test('a pinch that begins with the fill tool fills nothing', async () => {
  const { ada, ...place } = await twoInRoom(openFloor(4, 3), PHONE)
  await ada.pick('Flood fill')
  const touch = await touchOf(ada)
  const { size } = await ada.view()
  const [x, y] = await ada.locate([1, 1])
  await touch.press([x, y])
  await touch.move([x + 30, y])
  await touch.press([x + 30, y], [x + 130, y])
  await touch.move([x, y], [x + 160, y])
  await touch.lift()
  await expect.poll(async () => (await ada.view()).size).toBeGreaterThan(size)
  expect(await ada.button('Undo').isDisabled()).toBe(true)
  await untilDrawn(place, 'S... .... ...G')
})
