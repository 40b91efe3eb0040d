import { expect, test } from 'vitest'
import { overLan } from '../support/browser.ts'
import { fixture } from '../support/cli.ts'
import { enter, twoInRoom, visit } from '../support/participant.ts'
import { openFloor, untilDrawn } from '../support/rooms.ts'
import { sharedServer } from '../support/server.ts'

test('two people open a file and edit it, and a third finds it after kill -9', async () => {
  const server = await sharedServer()
  const ada = await enter(server.origin)
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false)
  const ben = await enter(ada.page.url())
  await ada.openTab('File')
  await ada.page.locator('input[type=file]').setInputFiles(fixture('map1.csv'))
  await Promise.all([ada.sees('route', '40 steps'), ben.sees('route', '40 steps')])

  await ben.click([1, 3])
  await Promise.all([ada.sees('route', '44 steps'), ben.sees('route', '44 steps')])
  await ada.click([1, 0])
  await Promise.all([ada.sees('route', '42 steps'), ben.sees('route', '42 steps')])

  await ada.sees('save', 'Saved')
  await server.restart()
  await (await enter(ben.page.url())).sees('route', '42 steps')
})

test('edits made while the server is down arrive when it is back', async () => {
  const { server, ada, ben } = await twoInRoom(openFloor(3, 3))
  await server.kill()
  await Promise.all([ada.sees('save', 'Offline'), ben.sees('save', 'Offline')])
  await ada.click([1, 0])
  await ben.click([0, 1])
  await ada.sees('route', '4 steps')

  await server.restart()
  await Promise.all([ada.sees('route', 'No route'), ben.sees('route', 'No route')])
  await Promise.all([ada.sees('save', 'Saved'), ben.sees('save', 'Saved')])
})

test('the address bar never holds the host key, and the host stays the host on reload', async () => {
  const server = await sharedServer()
  const room = await server.createRoom()
  const host = await enter(room.links.host)
  expect(host.page.url()).toBe(overLan(room.links.edit))

  await host.page.reload()
  await host.button('Share').click()
  for (const role of ['edit', 'view', 'host']) {
    expect(await host.page.getByLabel(new RegExp(`^${role} link$`, 'i')).inputValue()).toBe(
      overLan(room.links[role]),
    )
  }
  expect(await host.page.getByRole('img', { name: 'QR code of the edit link' }).isVisible()).toBe(
    true,
  )
})

test('Share copies a link on plain HTTP, and shows a guest no host link', async () => {
  const { room, ben } = await twoInRoom()
  await ben.button('Share').click()
  await ben.button('Copy').last().click()
  await ben.button('Copied').waitFor()
  expect(await ben.page.getByText('Host link').count()).toBe(0)
  await ben.press('Escape')
  await ben.page.getByLabel('Title').focus()
  await ben.press('ControlOrMeta+V')
  expect(await ben.page.getByLabel('Title').inputValue()).toBe(overLan(room.links.view))
})

test('on localhost, Share offers the address that other machines reach, or says there is none', async () => {
  const server = await sharedServer()
  const { page } = await visit(server.origin)
  await page.getByRole('button', { name: 'Share' }).click()
  await page.getByText('work only on this computer').waitFor()
  await page.keyboard.press('Escape')

  // A test's server listens on loopback alone, so it has no such address of its own to give.
  await page.route('**/api/addresses', (route) =>
    route.fulfill({ json: { origins: ['http://maze.test:1'] } }),
  )
  await page.getByRole('button', { name: 'Share' }).click()
  await expect
    .poll(() => page.getByLabel('View link').inputValue())
    .toMatch(/^http:\/\/maze\.test:1\/r\/\w+#\w+$/)
})

test('on a computer with several addresses, the links use the chosen one', async () => {
  const { page } = await visit((await sharedServer()).origin)
  await page.route('**/api/addresses', (route) =>
    route.fulfill({ json: { origins: ['http://maze.test:1', 'http://maze.test:2'] } }),
  )
  await page.getByRole('button', { name: 'Share' }).click()
  const linkOrigin = async () => new URL(await page.getByLabel('View link').inputValue()).origin
  expect(await linkOrigin()).toBe('http://maze.test:1')
  await page.getByLabel('This computer’s address').selectOption({ label: 'http://maze.test:2' })
  await expect.poll(linkOrigin).toBe('http://maze.test:2')
})

test('a viewer watches live and cannot draw', async () => {
  const server = await sharedServer()
  const room = await server.createRoom(openFloor(3, 2))
  const [editor, viewer] = await Promise.all([enter(room.links.edit), enter(room.links.view)])
  await viewer.sees('save', 'View only')
  expect(await viewer.button('Brush').count()).toBe(0)
  await viewer.click([0, 1])
  await viewer.click([1, 1], 'Shift')
  await viewer.press('b', 'Space')

  await editor.drag([1, 0], [1, 1])
  await viewer.sees('route', 'No route')
  await untilDrawn({ server, room }, 'S#. .#G')
})

test.each([
  ['an unknown room', ({ keys }) => `/r/nowhere#${keys.edit}`, 'There is no such room'],
  ['a wrong key', ({ id }) => `/r/${id}#guess`, 'This link does not open the room'],
  ['a missing key', ({ id }) => `/r/${id}`, 'This link does not open the room'],
  ['another address', () => '/elsewhere', 'There is no such page'],
])('%s gets a clear page', async (_name, pathTo, heading) => {
  const server = await sharedServer()
  const { page } = await visit(server.origin + pathTo(await server.createRoom()))
  expect(await page.getByRole('heading').textContent()).toBe(heading)
})

test('a room has a title, can be copied, and is listed among the recent rooms', async () => {
  const { ada, ben } = await twoInRoom(openFloor(3, 2))
  const title = '<b>迷路</b> & co'
  await ada.page.getByLabel('Title').fill(title)
  await ada.press('Enter')
  await expect.poll(() => ben.page.title()).toBe(`${title} · Mazeroom`)

  const original = ben.page.url()
  await ben.openTab('Room')
  await ben.button('Make my own copy').click()
  await ben.page.waitForURL((url) => url.pathname !== new URL(original).pathname)
  await ben.stage.waitFor()
  expect(await ben.page.getByLabel('Title').inputValue()).toBe(title)
  await ben.drag([1, 0], [1, 1])
  await ben.sees('route', 'No route')
  await ben.sees('save', 'Saved')

  await ben.openTab('Room')
  await ben.page.getByRole('list', { name: 'Recent rooms' }).getByText(title).click()
  await ben.sees('route', '3 steps')
  expect(ben.page.url()).toBe(original)
})
