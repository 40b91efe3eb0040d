import { describe, expect, test } from 'vitest'
import { twoInRoom, withBrowser } from '../support/participant.ts'
import { fileOf, openFloor, untilDrawn, untilThinWalls } from '../support/rooms.ts'

withBrowser()

describe('in a block maze', () => {
  test('a click flips a cell, and a fast drag paints what the first became without gaps', async () => {
    const { ada, ben, ...place } = await twoInRoom(openFloor(20, 3))
    await ada.beginDrag([0, 1], [19, 1])
    await ben.sees('route', 'No route')
    await ada.page.mouse.up()
    await untilDrawn(place, `S${'.'.repeat(19)} ${'#'.repeat(20)} ${'.'.repeat(19)}G`)

    await ben.drag([2, 1], [17, 1], [17, 0])
    await ben.click([1, 0])
    await untilDrawn(place, `S#${'.'.repeat(18)} ##${'.'.repeat(16)}## ${'.'.repeat(19)}G`)
  })

  test('undo and redo take back one gesture, and only one’s own', async () => {
    const { ada, ben, ...place } = await twoInRoom(openFloor(5, 3))
    await ada.click([4, 0])
    await ada.drag([0, 1], [1, 1], [2, 1])
    await ben.click([0, 2])
    await untilDrawn(place, 'S...# ###.. #...G')
    await ada.press('ControlOrMeta+Z')
    await untilDrawn(place, 'S...# ..... #...G')
    await ada.button('Undo').click()
    await untilDrawn(place, 'S.... ..... #...G')
    expect(await ada.button('Undo').isDisabled()).toBe(true)
    await ada.press('ControlOrMeta+Shift+Z', 'ControlOrMeta+Shift+Z')
    await untilDrawn(place, 'S...# ###.. #...G')
  })

  test('Escape cancels a stroke that others have already seen', async () => {
    const { ada, ben, ...place } = await twoInRoom(openFloor(3, 3))
    await ada.beginDrag([0, 1], [2, 1])
    await ben.sees('route', 'No route')
    await ada.press('Escape')
    await ada.hover([2, 0])
    await ada.page.mouse.up()
    await ben.sees('route', '4 steps')
    await untilDrawn(place, 'S.. ... ..G')
    expect(await ada.button('Undo').isDisabled()).toBe(true)
  })

  test('the brush lays down costly ground, and the eraser leaves plain floor', async () => {
    const { ada, ben, ...place } = await twoInRoom(fileOf('S.# ..G'))
    await ada.button('More tools').click()
    await ada.page.getByLabel('Terrain cost').selectOption('5')
    await ada.drag([1, 0], [1, 1])
    await ben.sees('route', '3 steps, cost 7')
    await ada.pick('Eraser')
    await ada.drag([0, 0], [2, 0])
    await untilDrawn(place, 'S.. .5G')
  })
})

describe('among thin walls', () => {
  const thin = () => twoInRoom(openFloor(4, 3, { kind: 'thin' }))

  test('a click flips the nearest edge, beside a marker too', async () => {
    const { ada, ben, ...place } = await thin()
    await ada.click([0.4, 0])
    await ada.click([0.1, 0.4])
    await ben.sees('route', 'No route')
    await untilThinWalls(place, '0,0| 0,0_')
    await ben.click([0.6, 0.1])
    await untilThinWalls(place, '0,0_')
  })

  test('a wobbly drag draws one wall, and a drag along or across walls removes them', async () => {
    const { ada, ben, ...place } = await thin()
    await ada.drag([0, 1.45], [1, 1.8], [2, 1.2], [3.4, 1.5])
    await ben.sees('route', 'No route')
    await untilThinWalls(place, '0,1_ 1,1_ 2,1_ 3,1_')
    await ada.drag([0, 1.5], [1.1, 1.5])
    await untilThinWalls(place, '2,1_ 3,1_')
    await ben.pick('Eraser')
    await ben.drag([2, 0], [2, 2])
    await untilThinWalls(place, '3,1_')
  })
})

describe('markers', () => {
  test('Shift-click moves T and Ctrl-click moves L, clearing a wall but never stacking', async () => {
    const { ada, ben, ...place } = await twoInRoom(fileOf('S.#.. ..#.G'))
    await ada.click([1, 0], 'Shift')
    await untilDrawn(place, 'ST#.. ..#LG')
    await ben.sees('route', '2 steps through the teleporter')
    await ben.click([2, 0], 'ControlOrMeta')
    await untilDrawn(place, 'STL.. ..#.G')

    await ada.click([2, 0], 'Shift')
    await ada.page.getByText('T and L need a cell each').waitFor()
    await ada.drag([1, 1], [1, 0], [3, 0])
    await untilDrawn(place, 'STL#. .##.G')
  })

  test('dragging one moves it live, without ploughing through the walls on its way', async () => {
    const { ada, ben, ...place } = await twoInRoom(fileOf('ST#.. .L#.G'))
    await ada.beginDrag([1, 1], [2, 1], [3, 1])
    await ben.sees('route', '2 steps')
    await ada.page.mouse.up()
    await untilDrawn(place, 'ST#.. ..#LG')
    await ada.drag([0, 0], [0, 1])
    await ada.drag([4, 1], [4, 0])
    await untilDrawn(place, '.T#.G S.#L.')
  })

  test('each has a tool, and there can be several goals', async () => {
    const { ada, ben, ...place } = await twoInRoom(openFloor(6, 2))
    const placings = [
      ['Start', [0, 1]],
      ['Goal', [5, 0]],
      ['Teleporter', [1, 0]],
      ['Landing', [3, 0]],
      ['Add or remove a goal', [1, 1]],
    ]
    for (const [tool, cell] of placings) {
      await ada.pick(tool)
      await ada.click(cell)
    }
    await untilDrawn(place, '.T.L.G SG....')
    await ben.sees('route', '1 step')
    await ada.click([1, 1])
    await ben.sees('route', '4 steps')
    await ada.click([5, 0])
    await ada.page.getByText('A maze needs at least one goal').waitFor()
  })

  test('a wall may cover the goal, and the status says so', async () => {
    const { ada, ben } = await twoInRoom(openFloor(2, 2))
    await ada.click([1, 1])
    await ben.sees('route', 'No route: a wall covers the goal')
  })
})

test('undoing a stroke leaves whole a later stroke that crossed it', async () => {
  const { ada, ben, ...place } = await twoInRoom(openFloor(5, 3))
  await ada.drag([1, 1], [3, 1])
  await expect.poll(() => ben.colourAt([2, 1])).not.toEqual([255, 255, 255])
  await ben.drag([2, 0], [2, 2])
  await ada.sees('route', 'No route')
  await ada.button('Undo').click()
  await untilDrawn(place, 'S.#.. ..#.. ..#.G')
})

test('a stroke that changes nothing is no undo step, and nor is a click on the closed border', async () => {
  const { ada, ...place } = await twoInRoom(openFloor(4, 3, { kind: 'thin' }))
  await ada.click([2, -0.45])
  await ada.pick('Eraser')
  await ada.drag([0, 0], [3, 2])
  expect(await ada.button('Undo').isDisabled()).toBe(true)
  await untilThinWalls(place, '')
})
