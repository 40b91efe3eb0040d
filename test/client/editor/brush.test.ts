import { describe, expect, test } from 'vitest'
import { undo } from '../../../client/editor/commands.ts'
import { fileOf, openFloor, untilDrawn, untilThinWalls } from '../../support/rooms.ts'
import { twoSeated } from '../../support/seat.ts'

describe('in a block maze', () => {
  test('a click flips a cell, and a fast drag paints what the first became without gaps', async () => {
    const { ada, ben, ...place } = await twoSeated(openFloor(20, 3))
    ada.beginDrag([
      [0, 1],
      [19, 1],
    ])
    await ben.seesRoute('No route')
    ada.letGo()
    await untilDrawn(place, `S${'.'.repeat(19)} ${'#'.repeat(20)} ${'.'.repeat(19)}G`)

    ben.drag([2, 1], [17, 1], [17, 0])
    ben.click([1, 0])
    await untilDrawn(place, `S#${'.'.repeat(18)} ##${'.'.repeat(16)}## ${'.'.repeat(19)}G`)
  })

  test('undo and redo take back one gesture, and only one’s own', async () => {
    const { ada, ben, ...place } = await twoSeated(openFloor(5, 3))
    ada.click([4, 0])
    ada.drag([0, 1], [1, 1], [2, 1])
    ben.click([0, 2])
    await untilDrawn(place, 'S...# ###.. #...G')
    ada.press('Ctrl+Z')
    await untilDrawn(place, 'S...# ..... #...G')
    undo(ada.editor)
    await untilDrawn(place, 'S.... ..... #...G')
    expect(ada.canUndo).toBe(false)
    ada.press('Ctrl+Shift+Z', 'Ctrl+Shift+Z')
    await untilDrawn(place, 'S...# ###.. #...G')
  })

  test('Escape cancels a stroke that others have already seen', async () => {
    const { ada, ben, ...place } = await twoSeated(openFloor(3, 3))
    ada.beginDrag([
      [0, 1],
      [2, 1],
    ])
    await ben.seesRoute('No route')
    ada.press('Escape')
    ada.hover([2, 0])
    ada.letGo()
    await ben.seesRoute('4 steps')
    await untilDrawn(place, 'S.. ... ..G')
    expect(ada.canUndo).toBe(false)
  })

  test('the brush lays down costly ground, and the eraser leaves plain floor', async () => {
    const { ada, ben, ...place } = await twoSeated(fileOf('S.# ..G'))
    ada.press('5')
    ada.drag([1, 0], [1, 1])
    await ben.seesRoute('3 steps, cost 7')
    ada.pick('Eraser')
    ada.drag([0, 0], [2, 0])
    await untilDrawn(place, 'S.. .5G')
  })
})

describe('among thin walls', () => {
  const thin = () => twoSeated(openFloor(4, 3, { kind: 'thin' }))

  test('a click flips the nearest edge, beside a marker too', async () => {
    const { ada, ben, ...place } = await thin()
    ada.click([0.4, 0])
    ada.click([0.1, 0.4])
    await ben.seesRoute('No route')
    await untilThinWalls(place, '0,0| 0,0_')
    ben.click([0.6, 0.1])
    await untilThinWalls(place, '0,0_')
  })

  test('a wobbly drag draws one wall, and a drag along or across walls removes them', async () => {
    const { ada, ben, ...place } = await thin()
    ada.drag([0, 1.45], [1, 1.8], [2, 1.2], [3.4, 1.5])
    await ben.seesRoute('No route')
    await untilThinWalls(place, '0,1_ 1,1_ 2,1_ 3,1_')
    ada.drag([0, 1.5], [1.1, 1.5])
    await untilThinWalls(place, '2,1_ 3,1_')
    ben.pick('Eraser')
    ben.drag([2, 0], [2, 2])
    await untilThinWalls(place, '3,1_')
  })
})

describe('markers', () => {
  test('Shift-click moves T and Ctrl-click moves L, clearing a wall but never stacking', async () => {
    const { ada, ben, ...place } = await twoSeated(fileOf('S.#.. ..#.G'))
    ada.click([1, 0], 'Shift')
    await untilDrawn(place, 'ST#.. ..#LG')
    await ben.seesRoute('2 steps through the teleporter')
    ben.click([2, 0], 'Ctrl')
    await untilDrawn(place, 'STL.. ..#.G')

    ada.click([2, 0], 'Shift')
    expect(ada.notice).toContain('T and L need a cell each')
    ada.drag([1, 1], [1, 0], [3, 0])
    await untilDrawn(place, 'STL#. .##.G')
  })

  test('dragging one moves it live, without ploughing through the walls on its way', async () => {
    const { ada, ben, ...place } = await twoSeated(fileOf('ST#.. .L#.G'))
    ada.beginDrag([
      [1, 1],
      [2, 1],
      [3, 1],
    ])
    await ben.seesRoute('2 steps')
    ada.letGo()
    await untilDrawn(place, 'ST#.. ..#LG')
    ada.drag([0, 0], [0, 1])
    ada.drag([4, 1], [4, 0])
    await untilDrawn(place, '.T#.G S.#L.')
  })

  test('each has a tool, and there can be several goals', async () => {
    const { ada, ben, ...place } = await twoSeated(openFloor(6, 2))
    const placings = [
      ['Start', [0, 1]],
      ['Goal', [5, 0]],
      ['Teleporter', [1, 0]],
      ['Landing', [3, 0]],
      ['Add or remove a goal', [1, 1]],
    ]
    for (const [tool, cell] of placings) {
      ada.pick(tool)
      ada.click(cell)
    }
    await untilDrawn(place, '.T.L.G SG....')
    await ben.seesRoute('1 step')
    ada.click([1, 1])
    await ben.seesRoute('4 steps')
    ada.click([5, 0])
    expect(ada.notice).toContain('A maze needs at least one goal')
  })

  test('a wall may cover the goal, and the status says so', async () => {
    const { ada, ben } = await twoSeated(openFloor(2, 2))
    ada.click([1, 1])
    await ben.seesRoute('No route: a wall covers the goal')
  })
})

test('undoing a stroke leaves whole a later stroke that crossed it', async () => {
  const { ada, ben, ...place } = await twoSeated(openFloor(5, 3))
  ada.drag([1, 1], [3, 1])
  await ben.seesDrawing('S.... .###. ....G')
  ben.drag([2, 0], [2, 2])
  await ada.seesRoute('No route')
  undo(ada.editor)
  await untilDrawn(place, 'S.#.. ..#.. ..#.G')
})

test('a stroke that changes nothing is no undo step, and nor is a click on the closed border', async () => {
  const { ada, ...place } = await twoSeated(openFloor(4, 3, { kind: 'thin' }))
  ada.click([2, -0.45])
  ada.pick('Eraser')
  ada.drag([0, 0], [3, 2])
  expect(ada.canUndo).toBe(false)
  await untilThinWalls(place, '')
})
