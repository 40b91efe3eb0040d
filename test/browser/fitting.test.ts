// Every screen, at every size, with the longest names: nothing is cut off, and the maze has room.

import { expect, test } from 'vitest'
import { overLan } from '../support/browser.ts'
import { unreadableText } from '../support/clipping.ts'
import { joinGroup, splitRoom, tellGroups } from '../support/groups.ts'
import { aloneInRoom, enter, visit } from '../support/participant.ts'
import { relayTo } from '../support/relay.ts'
import { MAP1 } from '../support/rooms.ts'
import { sit } from '../support/seat.ts'
import { sharedServer } from '../support/server.ts'

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [667, 375],
  [844, 390],
  [820, 1180],
  [1280, 720],
  [1920, 1080],
]
const NAME = 'Wilhelmina Wolfeschlegelsteinhausen-Mawr'

/** The smallest phone on its side has no room to promise, so only its text is checked. */
const leastMaze = (width, height) => (width + height < 900 && width > height ? 0 : 130)

/** A host with a long title, and two namesakes. */
async function crampedRoom() {
  const { ada, room } = await aloneInRoom(MAP1)
  const [ben] = await Promise.all([sit(room, { name: NAME }), sit(room, { name: NAME })])
  ben.editor.edit({ type: 'rename', title: 'Breadth-first search, week 3: the second lab sheet' })
  await ada.button('People: 3 here').waitFor()
  return { ada, ben, room }
}

/** A window in full screen cannot be resized. */
function withoutFullScreen({ page }) {
  return page.evaluate(() => Object.defineProperty(document, 'fullscreenEnabled', {}).title)
}

async function expectToFit(person, screen) {
  const faults = []
  for (const [width, height] of SIZES) {
    await person.page.setViewportSize({ width, height })
    const found = await unreadableText(person)
    const maze = await person.page.locator('.maze-area').boundingBox()
    if (Math.min(maze.width, maze.height) < leastMaze(width, height))
      found.push(`the maze has ${maze.width}×${maze.height}`)
    faults.push(...found.map((fault) => `${screen} at ${width}×${height}: ${fault}`))
  }
  await person.page.setViewportSize({ width: 1280, height: 720 })
  expect.soft(faults).toEqual([])
}

test('the check finds text that is cut off, spills or overlaps', async () => {
  const { ada } = await aloneInRoom()
  // The room's page allows no inline styles.
  await ada.page.goto('about:blank')
  await ada.page.setContent(`
    <p style="width: 40px; overflow: hidden; white-space: nowrap">Cut off here</p>
    <footer style="height: 10px; width: 30px">Spills over</footer>
    <p style="margin: 90px 0 0">Under</p><p style="margin-top: -18px">Over</p>`)
  expect(await unreadableText(ada)).toEqual([
    '“Cut off here” leaves p.',
    '“Spills over” leaves footer.',
    '“Under” lies on “Over”',
  ])
})

test('drawing, every tab and every dialog fit', { timeout: 180_000 }, async () => {
  const { ada, ben } = await crampedRoom()
  await expectToFit(ada, 'first')
  const { width, height } = ben.maze
  ben.drag([width - 2, height - 1], [width - 2, height - 2], [width - 1, height - 2])
  await ada.page
    .getByText(/Remove the/)
    .first()
    .waitFor()
  expect(await ada.page.getByTestId('route-change').textContent()).toMatch(/ #\w{4}: 40 → no route/)
  await expectToFit(ada, 'no route')
  await ada.pick('Select')
  await ada.button('Rotate').waitFor()
  await expectToFit(ada, 'more tools')
  await ada.button('More tools').click()
  for (const tab of ['Maze', 'File', 'Explain', 'Learn', 'History', 'Room']) {
    await ada.openTab(tab)
    await ada.page.getByRole('tabpanel').getByRole('heading').first().waitFor()
    await expectToFit(ada, tab)
  }
  await ada.button('Freeze').click()
  await ada.button('Close the menu').click()
  await ada.button('Thaw').waitFor()
  await expectToFit(ada, 'frozen')
  for (const opener of ['Share', 'Stay the host', 'New maze', 'Race', '?']) {
    await (opener === '?' ? ada.press('?') : ada.button(opener).click())
    await ada.page.getByRole('dialog').waitFor()
    await expectToFit(ada, `dialog ${opener}`)
    await ada.press('Escape')
  }
})

test('shapes, a generator at work and the book fit', { timeout: 180_000 }, async () => {
  const { ada } = await crampedRoom()
  await ada.openTab('Maze')
  await ada.page.getByLabel('Shape').selectOption('word')
  await ada.page.getByLabel('Word').fill('Maze')
  await expectToFit(ada, 'word')
  await ada.page.getByLabel('Shape').selectOption('heart')
  await ada.button('Watch it work').click()
  await ada.button('Pause').click()
  await expectToFit(ada, 'generator at work')
  await ada.press('Escape')
  await ada.openTab('File')
  await ada.button('Make a book of mazes…').click()
  await ada.page.getByRole('dialog').waitFor()
  await expectToFit(ada, 'book')
})

test('the top bar fits while offline', async () => {
  const server = await sharedServer()
  const [room, relay] = [await server.createRoom(MAP1), await relayTo(server)]
  const ada = await enter(`${relay.origin}/r/${room.id}#${room.keys.host}`)
  await sit(room, { name: NAME })
  await ada.button('Stay the host').waitFor()
  relay.cutSockets()
  await ada.click([0, 5])
  await ada.sees('save', 'Offline, 1 edit')
  await expectToFit(ada, 'offline')
})

test('every mode fits', { timeout: 180_000 }, async () => {
  const { ada, ben } = await crampedRoom()
  const withAndWithoutMenu = async (screen) => {
    await expectToFit(ada, `${screen} and menu`)
    await ada.button('Close the menu').click()
    await expectToFit(ada, screen)
    await ada.button('Menu').click()
  }
  ben.click([0, 5])
  ben.click([0, 5])
  await ada.openTab('History')
  await ada.page.getByTestId('place').getByText('of 3').waitFor()
  await ada.button('Earlier').click()
  await ada.sees('moment', NAME)
  await withAndWithoutMenu('past')
  await ada.button('Back to now').click()

  await ada.openTab('Learn')
  await ada.page.getByLabel('Path', { exact: true }).fill('RRRRRRRRRRRRRRRRDD')
  await ada.page.locator('[data-right=false]').waitFor()
  await withAndWithoutMenu('check')
  await ada.page.getByLabel('Search', { exact: true }).selectOption({ label: 'A*' })
  await ada.button('Step through it').click()
  await ada.sees('step', 'Step 0')
  await ada.press('ArrowRight', 'ArrowRight')
  await ada.sees('step', 'Step 2')
  await withAndWithoutMenu('stepper')
  await ada.page.getByLabel('Beside').selectOption('bidirectional')
  await ada.button('Present').click()
  await ada.button('Ask which cell is next').waitFor()
  await withAndWithoutMenu('two searches')
  await ada.button('Ask which cell is next').click()
  await ada.button('Reveal').waitFor()
  await withAndWithoutMenu('question')
  await ada.button('Reveal').click()
  await ada.button('Take the step').waitFor()

  await ada.button('Start a race').click()
  await ada.sees('walk', 'Go!')
  await expect.poll(() => ben.learning.racing.countdown.value).toBe(0)
  ben.press('ArrowRight', 'ArrowDown')
  await ada.sees('arrivals', '0 of 1')
  await expectToFit(ada, 'race')
  await ada.button('End the race').click()
  await ada.page.getByRole('table').waitFor()
  await expectToFit(ada, 'results')
  await ada.press('Escape')
  await ada.openTab('Room')
  await withoutFullScreen(ada)
  await ada.button('Projector view').click()
  await ada.page.getByTestId('projected-link').waitFor()
  await expectToFit(ada, 'projector')
})

test('the groups fit', { timeout: 180_000 }, async () => {
  const room = await (await sharedServer()).createRoom(MAP1)
  const { host } = await splitRoom(room, 4)
  await Promise.all([...Array(7)].map(() => joinGroup(room, { number: 1, name: NAME })))
  await tellGroups(host, 'set-rules', { frozen: true, isSolutionHidden: true })
  const [ada, ben] = await Promise.all(
    [room.links.host, room.links.edit].map(overLan).map((link) => visit(link)),
  )
  const fits = async (person, screen, awaited) => {
    await person.button(awaited).waitFor()
    await expectToFit(person, screen)
  }
  await fits(ben, 'picker', 'Group 1')
  await ben.button('Group 1').click()
  await fits(ben, 'group', 'Change group')
  await fits(ada, 'overview', 'Enter group 1')
  await ada.button('Group settings').click()
  await fits(ada, 'settings', 'Apply')
  await ada.press('Escape')
  await tellGroups(host, 'split', { count: 40, joining: 'pick' })
  await fits(ada, 'overview of 40', 'Enter group 40')
  await tellGroups(host, 'show-group', { number: 1 })
  await ada.button('Close the overview').click()
  await fits(ada, 'main room', 'See 40 groups')
  await ben.page.goto(overLan(room.links.view))
  await ben.page.getByTestId('group-route').waitFor()
  await expectToFit(ben, 'shown group')
  await tellGroups(host, 'show-group', { number: null })
  await ada.button('See 40 groups').click()
  await withoutFullScreen(ada)
  await ada.button('Put group 1 on the projector').click()
  await ada.page.getByTestId('projected-link').waitFor()
  await expectToFit(ada, 'projected group')
})
