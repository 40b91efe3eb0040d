import { expect, test } from 'vitest'
import { shortcutsOf } from '../../client/editor/input/shortcuts.ts'
import { explain } from '../../client/features/explain/index.ts'
import { aloneInRoom, twoInRoom, withSeatedBen } from '../support/participant.ts'
import { openFloor, untilDrawn, untilThinWalls } from '../support/rooms.ts'
import { sit } from '../support/seat.ts'

test('arrows move a cursor from the start, Space clicks, and Enter holds a drag', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(5, 3, { start: 1 }))
  await ada.stage.focus()
  await ada.press('ArrowRight', 'Space')
  await untilDrawn(place, '.S#.. ..... ....G')
  await ada.sees('cell-announcement', '2, 0: wall')
  await ada.press('ArrowDown', 'Enter', 'ArrowDown', 'ArrowLeft', 'Enter')
  await untilDrawn(place, '.S#.. ..#.. .##.G')
  await ben.seesRoute('No route')

  await ada.press('ArrowUp', 't', 'Space')
  await untilDrawn(place, '.S#.. .T#L. .##.G')
  await ada.press('v', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter', 'Shift+H')
  await untilDrawn(place, '.S#.. .L#T. .##.G')
  await ada.press('ControlOrMeta+A', 'Delete')
  await untilDrawn(place, '.S... .L.T. ....G')
})

test('among thin walls the cursor flips the edge that it faces', async () => {
  const { ada, ben, ...place } = await withSeatedBen(openFloor(3, 3, { kind: 'thin' }))
  await ada.stage.focus()
  await ada.press('Space', 'Shift+ArrowDown', 'Space')
  await untilThinWalls(place, '0,0| 0,0_')
  await ben.seesRoute('No route')
  await ada.sees('cell-announcement', '0, 0: start, floor, thin wall right and down; facing down')
})

test('typing in a field sets off no shortcut', async () => {
  const { ada, ben } = await twoInRoom(openFloor(3, 3))
  await ada.page.getByLabel('Title').pressSequentially('e m? 0')
  await ada.press('Enter')
  await expect.poll(() => ben.page.getByLabel('Title').inputValue()).toBe('e m? 0')
  expect(await ada.button('Brush').getAttribute('aria-pressed')).toBe('true')
})

test('the question mark lists every shortcut, and no two share a key', async () => {
  const { ada, room } = await aloneInRoom()
  const shortcuts = shortcutsOf((await sit(room, { features: [explain] })).editor)
  await ada.press('?')
  const listed = await ada.page.getByRole('dialog', { name: 'Shortcuts' }).textContent()
  expect(shortcuts.filter(({ label }) => !listed.includes(label))).toEqual([])
  const keys = shortcuts.flatMap((shortcut) => shortcut.keys)
  expect(new Set(keys).size).toBe(keys.length)
})

test('a screen reader hears the route once a gesture is over, not along the way', async () => {
  const { ada } = await aloneInRoom(openFloor(5, 4, { goals: [4] }))
  await ada.page.getByTestId('route-announcement').evaluate((region) => {
    window.heard = []
    const observer = new MutationObserver(() => window.heard.push(region.textContent))
    observer.observe(region, { subtree: true, childList: true, characterData: true })
  })
  await ada.beginDrag([2, 0], [2, 1])
  await ada.sees('route', '8 steps')
  await ada.hover([2, 2])
  await ada.page.mouse.up()
  await ada.sees('route-announcement', '10 steps')
  expect(await ada.page.evaluate(() => window.heard)).toEqual(['10 steps'])
})

test('after a control is used with the mouse, keys go to the maze again', async () => {
  const { ada, ben } = await twoInRoom(openFloor(5, 5))
  await ada.page.getByLabel('Title').fill('Lesson')
  await ada.button('Eraser').click()
  await ada.press('b')
  await expect.poll(() => ben.page.getByLabel('Title').inputValue()).toBe('Lesson')
  expect(await ada.button('Brush').getAttribute('aria-pressed')).toBe('true')

  await ada.button('Share').click()
  await ada.button('Close').click()
  const { x } = await ada.view()
  await ada.hover([2, 2])
  await ada.press('Space')
  await ada.page.keyboard.down('Space')
  await ada.drag([2, 2], [3, 2])
  await expect.poll(async () => (await ada.view()).x).toBeGreaterThan(x)
  await ada.sees('route', '8 steps')
})
