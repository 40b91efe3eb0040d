// What the page says and asks, and where: one thing at a time, and none of it over the maze.

import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { overLan } from '../support/browser.ts'
import { expectAccessible } from '../support/classroom.ts'
import { joinRoom } from '../support/clients.ts'
import { aloneInRoom, enter, PHONE, visit } from '../support/participant.ts'
import { sharedServer } from '../support/server.ts'

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } }

const nameField = ({ page }) => page.getByLabel('Your name')
const widthOf = async (element) => (await element.boundingBox()).width

async function expectAboveMaze(person, element) {
  const { y, height } = await element.boundingBox()
  const [, top] = await person.locate([-0.5, -0.5])
  expect(y + height).toBeLessThanOrEqual(top)
}

test('a change by somebody with a short name is one line, and moves no headline', async () => {
  const { ada } = await aloneInRoom()
  const headline = ada.page.getByTestId('route')
  const { y } = await headline.boundingBox()
  await ada.click([2, 6])
  await ada.sees('route-change', 'You: 24 → 32')
  expect((await ada.page.getByTestId('route-change').boundingBox()).height).toBeLessThan(30)
  expect((await headline.boundingBox()).y).toBe(y)
})

test('a narrow window asks a host for one thing at a time, and not in the middle of a name', async () => {
  const { ada, room } = await aloneInRoom(undefined, SMALL_PHONE)
  const shown = () =>
    Promise.all([nameField(ada), ada.button('Stay the host')].map((one) => one.isVisible()))
  await nameField(ada).tap()
  await joinRoom(room)
  await ada.button('People: 2 here').waitFor()
  expect(await shown()).toEqual([true, false])
  await nameField(ada).blur()
  expect(await shown()).toEqual([false, true])
  expect(await widthOf(ada.page.getByLabel('Title'))).toBeGreaterThan(80)
  await ada.page.setViewportSize({ width: 1280, height: 720 })
  expect(await shown()).toEqual([true, true])
  await ada.page.setViewportSize({ width: 820, height: 720 })
  expect(await shown()).toEqual([false, true])
  await ada.button('Stay the host').tap()
  await ada.button('I have kept it').tap()
  await expect.poll(shown).toEqual([true, false])
})

test('a viewer on a small phone has room for a name', async () => {
  const { room } = await aloneInRoom()
  const viewer = await enter(room.links.view, SMALL_PHONE)
  await viewer.button('People: 2 here').waitFor()
  expect(await widthOf(nameField(viewer))).toBeGreaterThan(95)
})

test('with storage blocked, a creator is told at once, and the link that is offered makes them the host again', async () => {
  const ada = await visit('about:blank')
  await ada.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError')
    }
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get })
  })
  await ada.page.goto(overLan((await sharedServer()).origin))
  await expectAboveMaze(ada, ada.page.getByText('After a reload you are no longer the host'))
  await expectAccessible(ada)
  await ada.button('Dismiss').click()
  await ada.button('Stay the host').click()
  await ada.page.getByText('This browser stores nothing').waitFor()
  const download = ada.page.waitForEvent('download')
  await ada.button('Download it').click()
  const [link] = /http\S+/.exec(readFileSync(await (await download).path(), 'utf8'))
  await ada.page.reload()
  await ada.page.getByText('Edits made offline last only').waitFor()
  await ada.page.goto(link)
  await ada.button('Race').waitFor()
})

test('beside the menu on a laptop, a guest still has a new maze and a walk', async () => {
  const { ada, room } = await aloneInRoom()
  const ben = await enter(room.links.edit)
  await Promise.all([ada, ben].map((person) => person.openTab('Explain')))
  await Promise.all([ada.button('Race').waitFor(), ben.button('New maze').waitFor()])
  for (const _time of ['first', 'second']) {
    await ben.button('Walk').click()
    await ben.sees('walk', 'Go!')
    await ben.press('ArrowDown')
    await ben.sees('walk', '1 step')
    await ben.button('Stop walking').click()
  }
})

test.each([
  [390, 844],
  [844, 390],
])(
  'at %i×%i the stepper closes the menu, and keeps its sentence when that opens',
  async (width, height) => {
    const { ada } = await aloneInRoom(undefined, { ...PHONE, viewport: { width, height } })
    await ada.openTab('Learn')
    await ada.button('Step through it').tap()
    await ada.page.getByRole('tabpanel').waitFor({ state: 'detached' })
    await ada.page.getByTestId('sentence').waitFor()
    await ada.openTab('Learn')
    expect(await ada.page.getByTestId('sentence').isVisible()).toBe(true)
  },
)

test('the word on a new maze covers none of it', async () => {
  const { ada } = await aloneInRoom()
  await ada.button('New maze').click()
  await expectAboveMaze(ada, ada.page.getByText('Undo brings the last maze back.'))
})
