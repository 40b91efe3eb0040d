import { expect, test } from 'vitest'
import { aloneInRoom, withSeatedBen } from '../support/participant.ts'
import { openFloor } from '../support/rooms.ts'

test('the drawing scales with the window, at the screen’s own resolution', async () => {
  const { ada } = await aloneInRoom(openFloor(10, 4), { deviceScaleFactor: 2 })
  const small = await ada.view()
  await ada.page.setViewportSize({ width: 1600, height: 900 })
  await expect.poll(async () => (await ada.view()).size).toBeGreaterThan(small.size * 1.4)
  const sharpness = () =>
    ada.stage
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.width / canvas.clientWidth)
  await expect.poll(sharpness).toBe(2)
})

test('the wheel pans, Ctrl and the wheel zoom about the pointer, and Fit returns', async () => {
  const { ada } = await aloneInRoom(openFloor(20, 20))
  const fitted = await ada.view()
  await ada.hover([5, 5])
  await ada.page.mouse.wheel(30, 50)
  await expect.poll(() => ada.view()).toEqual({ ...fitted, x: fitted.x - 30, y: fitted.y - 50 })

  const box = await ada.stage.boundingBox()
  const cellUnderPointer = async () => {
    const { x, y, size } = await ada.view()
    return [(400 - box.x - x) / size, (300 - box.y - y) / size]
  }
  const fixed = await cellUnderPointer()
  await ada.page.mouse.move(400, 300)
  await ada.page.keyboard.down('Control')
  await ada.page.mouse.wheel(0, -100)
  await ada.page.keyboard.up('Control')
  await expect.poll(async () => (await ada.view()).size).toBeGreaterThan(fitted.size)
  expect(await cellUnderPointer()).toEqual(fixed.map((at) => expect.closeTo(at, 5)))

  await ada.button('Fit the maze').click()
  await expect.poll(() => ada.view()).toEqual(fitted)
})

test('Space-drag, the middle button and the Pan tool pan without drawing', async () => {
  const { ada } = await aloneInRoom(openFloor(20, 20))
  const { x, size } = await ada.view()
  await ada.page.keyboard.down('Space')
  await ada.drag([5, 5], [6, 5])
  await ada.page.keyboard.up('Space')
  await ada.hover([5, 5])
  await ada.page.mouse.down({ button: 'middle' })
  await ada.hover([7, 5])
  await ada.page.mouse.up({ button: 'middle' })
  await expect.poll(async () => (await ada.view()).x).toBeCloseTo(x + 3 * size, 0)

  await ada.pick('Pan')
  await ada.drag([5, 5], [2, 5])
  await expect.poll(async () => (await ada.view()).x).toBeCloseTo(x, 0)
  expect(await ada.button('Undo').isDisabled()).toBe(true)
})

test('a large maze gets a minimap once it is zoomed, and a press on it moves the view', async () => {
  const { ada } = await aloneInRoom(openFloor(100, 100))
  const minimap = ada.page.getByRole('img', { name: 'Minimap' })
  expect(await minimap.count()).toBe(0)
  await ada.press('+', '+', '+', '+')
  await minimap.click({ position: { x: 40, y: 120 } })
  const box = await ada.stage.boundingBox()
  expect(await ada.locate([24.5, 74.5])).toEqual([
    expect.closeTo(box.x + box.width / 2, 0),
    expect.closeTo(box.y + box.height / 2, 0),
  ])
})

test('a maze too large to solve on the page still follows every edit', async () => {
  const { ada, ben } = await withSeatedBen(openFloor(600, 400))
  await ben.seesRoute('998 steps')
  await ada.drag([300, 200], [300, -20], [300, 420])
  await ben.seesRoute('No route')
  await ada.press('ControlOrMeta+Z')
  await ben.seesRoute('998 steps')
})
