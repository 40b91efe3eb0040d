import { expect, test } from 'vitest'
import { joinRoom } from '../support/clients.ts'
import { aloneInRoom, PHONE, twoInRoom } from '../support/participant.ts'
import { openFloor } from '../support/rooms.ts'

test('a person has a name, a colour and a live cursor, which others can hide', async () => {
  const { ada, ben } = await twoInRoom(openFloor(5, 5))
  const name = '<i>Ada</i> 李'
  await ada.rename(name)
  await ada.openTab('Room')
  await ada.page.getByLabel('Teal').check()
  await ada.hover([3, 2])

  const cursor = ben.page.locator('.cursor', { hasText: name })
  const offset = async () => {
    const [box, [x, y]] = await Promise.all([cursor.boundingBox(), ben.locate([3, 2])])
    return Math.hypot(box.x - x, box.y - y)
  }
  await expect.poll(offset).toBeLessThan(3)
  expect(await cursor.evaluate((element) => element.style.color)).toBe('rgb(15, 118, 110)')

  await ben.openTab('Room')
  await ben.page.getByLabel('Show their cursors').uncheck()
  await cursor.waitFor({ state: 'detached' })
  await ada.page.reload()
  await ben.button(`Follow ${name}`).waitFor()
  await ada.page.close()
  await ben.button('People: 1 here').waitFor()
})

test('in a crowd only the cursors that move are shown', async () => {
  const { room, ada } = await aloneInRoom(openFloor(12, 5))
  const crowd = await Promise.all(
    Array.from({ length: 10 }, (_, n) => joinRoom(room, { name: `Pupil ${n}` })),
  )
  for (const [n, { people }] of crowd.entries()) people.show({ cursor: [n, 2] })
  await ada.button('People: 11 here').waitFor()
  let y = 2
  const shownWhileOneMoves = () => {
    y += 0.001
    crowd[9].people.show({ cursor: [9, y] })
    return ada.page.locator('.cursor').allTextContents()
  }
  await expect.poll(shownWhileOneMoves).toEqual(['Pupil 9'])
})

test('following shows another’s view until one pans', async () => {
  const { ada, ben } = await twoInRoom(openFloor(30, 30))
  await ada.rename('Ada')
  await ben.button('Follow Ada').click()
  await ada.press('+', '+')
  const zoomed = await ada.view()
  await expect.poll(async () => (await ben.view()).size).toBeCloseTo(zoomed.size, 0)

  await ben.hover([15, 15])
  await ben.page.mouse.wheel(0, 40)
  await ben.page.getByText('Following Ada').waitFor({ state: 'detached' })
  const own = await ben.view()
  await ada.press('0')
  await ada.click([0, 0])
  await ben.sees('route', 'No route')
  expect(await ben.view()).toEqual(own)
})

test('pointing at a cell shows it to everyone, and draws nothing', async () => {
  const { ada, ben } = await twoInRoom(openFloor(5, 5))
  await ada.rename('Ada')
  await Promise.all([
    ben.page.getByText('Ada points at (3, 1)').waitFor(),
    ada.click([3, 1], 'Alt'),
  ])
  await ada.pick('Point')
  await Promise.all([ben.page.getByText('Ada points at (0, 4)').waitFor(), ada.click([0, 4])])
  expect(await ada.button('Undo').isDisabled()).toBe(true)
})

test('a cursor’s name stays on a phone’s screen, wherever it points', async () => {
  const { ada, ben } = await twoInRoom(openFloor(9, 21), PHONE)
  await ben.rename('Wilhelmina Wolfeschlegelsteinhausen')
  const [cursor, screen] = [ada.page.locator('.cursor'), await ada.stage.boundingBox()]
  for (const cell of [
    [0, 0],
    [4, 10],
    [8, 20.4],
  ]) {
    await ben.hover(cell)
    const [, y] = await ada.locate(cell)
    await expect.poll(async () => Math.abs((await cursor.boundingBox()).y - y)).toBeLessThan(3)
    const name = await cursor.locator('> span').boundingBox()
    expect(name.x).toBeGreaterThanOrEqual(screen.x)
    expect(name.x + name.width).toBeLessThanOrEqual(screen.x + screen.width)
    expect(name.y + name.height).toBeLessThanOrEqual(screen.y + screen.height)
  }
})
