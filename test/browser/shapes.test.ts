import { expect, test } from 'vitest'
import { aloneInRoom, enter, twoInRoom, withSeatedBen } from '../support/participant.ts'
import { fileOf, openFloor, untilDrawn } from '../support/rooms.ts'

const WHITE = [255, 255, 255]

test('others see a shape while it is dragged, and Escape drops it', async () => {
  const { ada, ben } = await twoInRoom(openFloor(5, 5))
  await ada.pick('Filled rectangle')
  await ada.beginDrag([1, 1], [3, 3])
  await expect.poll(() => ben.colourAt([2, 2])).not.toEqual(WHITE)
  await ada.press('Escape')
  await ada.page.mouse.up()
  await expect.poll(() => ben.colourAt([2, 2])).toEqual(WHITE)
  expect(await ada.button('Undo').isDisabled()).toBe(true)
})

test('a fill of a million cells is one small message and one undo step', async () => {
  const { ada, ben } = await withSeatedBen(openFloor(1000, 1000))
  let sent = 0
  ada.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      sent += payload.length
    }),
  )
  await ada.page.reload()
  await ada.pick('Flood fill')
  await ada.click([500, 500])
  await ben.seesRoute('No route')
  expect(sent).toBeGreaterThan(0)
  expect(sent).toBeLessThan(2000)
  await ada.button('Undo').click()
  await ben.seesRoute('1,998 steps')
})

test('a selection moves, turns, mirrors and clears, and takes its markers along', async () => {
  const { ada, ben, ...place } = await withSeatedBen(fileOf('S.... .#T.. .#L.. ....G'))
  await ada.pick('Select')
  await ada.drag([1, 1], [2, 2])
  await ada.drag([1, 1], [2, 0])
  await untilDrawn(place, 'S.#T. ..#L. ..... ....G')
  const results = {
    Rotate: 'S.##. ..LT. ..... ....G',
    'Mirror left to right': 'S.##. ..TL. ..... ....G',
    'Mirror top to bottom': 'S.TL. ..##. ..... ....G',
    'Clear the selection': 'S.TL. ..... ..... ....G',
  }
  for (const [command, result] of Object.entries(results)) {
    await ada.button(command).click()
    await untilDrawn(place, result)
  }
  await ben.seesRoute('6 steps through the teleporter')
  await ada.button('Undo').click()
  await untilDrawn(place, 'S.TL. ..##. ..... ....G')
})

test('a region is pasted into another room, by keys and by button', async () => {
  const { server, room, ada } = await aloneInRoom(fileOf('S#3. .#.G'))
  await ada.pick('Select')
  await ada.drag([1, 0], [2, 1])
  await ada.press('ControlOrMeta+X')
  await untilDrawn({ server, room }, 'S... ...G')

  const other = await server.createRoom(openFloor(6, 2))
  const watcher = await enter(other.links.view)
  await ada.page.goto(watcher.page.url().replace(other.keys.view, other.keys.edit))
  await ada.hover([3, 0])
  await ada.press('ControlOrMeta+V')
  await untilDrawn({ server, room: other }, 'S..#3. ...#.G')
  await watcher.sees('route', 'No route')
  await ada.drag([1, 0], [1, 1])
  await ada.button('Paste').click()
  await untilDrawn({ server, room: other }, 'S#3#3. .#.#.G')
})
