import { expect, test } from 'vitest'
import { aloneInRoom, PHONE, withSeatedBen } from '../support/participant.ts'
import { openFloor, untilDrawn } from '../support/rooms.ts'
import { touchOf } from '../support/touch.ts'

test('a finger and a pen draw', async () => {
  const { ada, ...place } = await aloneInRoom(openFloor(5, 4), PHONE)
  const touch = await touchOf(ada)
  await touch.dragPen([0, 1], [4, 1])
  await touch.drag([1, 0])
  await touch.drag([0, 1], [2, 1])
  await untilDrawn(place, 'S#... ...## ..... ....G')
})

test('two fingers pan and zoom, and leave no mark even if the first had begun to draw', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(4, 3), PHONE)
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
  await ben.seesRoute('5 steps')
  expect(await ada.button('Undo').isDisabled()).toBe(true)
})

test('on a phone every control is large enough, and nothing overflows', async () => {
  const { ada } = await aloneInRoom(undefined, PHONE)
  await ada.pick('Select')
  const boxes = await ada.page
    .getByRole('button')
    .evaluateAll((all) => all.map((button) => button.getBoundingClientRect().toJSON()))
  expect(boxes.length).toBeGreaterThan(20)
  expect(
    boxes.filter(({ width, height, right }) => width < 44 || height < 44 || right > 390),
  ).toEqual([])
})
