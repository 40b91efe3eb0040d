import { describe, expect, test } from 'vitest'
import { overLan } from '../support/browser.ts'
import { expectAccessible } from '../support/classroom.ts'
import { joinRoom } from '../support/clients.ts'
import { unreadableText } from '../support/clipping.ts'
import { untilFetched } from '../support/fetched.ts'
import {
  aloneInRoom,
  enter,
  Participant,
  PHONE,
  twoInRoom,
  withSeatedBen,
} from '../support/participant.ts'
import { relayTo } from '../support/relay.ts'
import { fileOf, openFloor, untilDrawn } from '../support/rooms.ts'
import { sharedServer } from '../support/server.ts'

const nameField = ({ page }) => page.getByLabel('Your name')

async function anotherTab({ page }) {
  const tab = new Participant(await page.context().newPage())
  await tab.page.goto(page.url())
  await tab.stage.waitFor()
  return tab
}

describe('a newcomer', () => {
  test('on a phone draws, gives a name that is no shortcut, and is not asked again', async () => {
    const { ada, ...place } = await aloneInRoom(openFloor(3, 2))
    const ben = await enter(place.room.links.edit, PHONE)
    await ben.click([1, 0])
    await untilDrawn(place, 'S#. ..G')
    await nameField(ben).click()
    await ben.page.keyboard.type('Meg Tel\n')
    await ada.button('Follow Meg Tel').waitFor()
    expect(await ben.button('Brush').getAttribute('aria-pressed')).toBe('true')
    await ben.page.getByLabel('Title').waitFor()
    await ben.page.reload()
    await ben.button('People: 2 here').waitFor()
    expect(await nameField(ben).count()).toBe(0)
  })

  test('may keep the name that was made up, in every tab at once', async () => {
    const { ada } = await aloneInRoom()
    const tab = await anotherTab(ada)
    await nameField(tab).waitFor()
    await nameField(ada).press('Escape')
    await nameField(tab).waitFor({ state: 'detached' })
  })
})

test('people are counted and told of, not tabs or programs, and a class is summed up', async () => {
  const { ada, room } = await aloneInRoom()
  await anotherTab(ada)
  await joinRoom(room, { name: 'solver.py', program: 'solver' })
  // The note goes by itself, maybe before Ben's page has loaded.
  const [ben] = await Promise.all([
    enter(room.links.edit),
    expect.poll(() => ada.page.getByTestId('comings').textContent()).toMatch(/^\w+ \w+ joined$/),
  ])
  await anotherTab(ben)
  expect(await ben.page.getByTestId('comings').textContent()).toBe('')
  await ada.page.getByTestId('comings').getByText('joined').waitFor({ state: 'detached' })
  await ada.button('People: 2 here').waitFor()
  expect(await ada.page.getByRole('button', { name: /^Follow/ }).count()).toBe(1)

  const students = await Promise.all(Array.from({ length: 30 }, () => joinRoom(room)))
  await ada.page.getByText('and 29 others joined').waitFor()
  await expectAccessible(ada)
  for (const student of students) student.close()
  await ada.page.getByText('and 29 others left').waitFor()
})

describe('on a phone’s first screen', () => {
  test('a new maze takes one tap, or two in company, and a viewer has none', async () => {
    const { ada, server, room } = await aloneInRoom(openFloor(7, 5), PHONE)
    const walls = async () => (await server.exportMaze(room)).cells.includes(0)
    await ada.button('New maze').tap()
    await expect.poll(walls).toBe(true)
    await ada.button('Undo').tap()
    await expect.poll(walls).toBe(false)

    const viewer = await enter(room.links.view)
    expect(await viewer.button('New maze').count()).toBe(0)
    await ada.button('People: 2 here').waitFor()
    await ada.button('New maze').tap()
    await ada.button('Replace the maze').tap()
    await expect.poll(walls).toBe(true)
  })

  test('a race takes the host two clicks, and no double-click starts or ends one', async () => {
    const { ada, ben } = await twoInRoom(openFloor(3, 2), PHONE)
    expect(await ben.button('Race').count()).toBe(0)
    await ada.button('Race').dblclick()
    await ada.button('Start the race').dblclick()
    await ben.sees('walk', 'Go!')
    await ada.button('End the race').waitFor()
    await Promise.all(
      [ada, ben].map((person) => person.sees('save', 'View only until the race ends')),
    )
    await ada.button('End the race').click()
    await ben.page.getByText('no walks to compare').waitFor()
  })

  test('a race does not start without a route, even one that is cut while it asks', async () => {
    const { ada, ben } = await withSeatedBen(fileOf('S#. ..G'), PHONE)
    await ada.button('Race').click()
    ben.click([0, 0])
    await ada.sees('route', 'No route')
    await ada.button('Start the race').click()
    const refusal = ada.page.getByRole('dialog', { name: 'A race needs a route' })
    await refusal.getByText('covers the start').waitFor()
    await ada.press('Escape')
    await ada.openTab('Learn')
    await ada.button('Start a race').click()
    await refusal.waitFor()
    expect(ben.session.rules.value.race).toBeNull()
  })
})

test('the Maze tab keeps its fields while another tab is open', async () => {
  const { ada } = await aloneInRoom()
  const fields = { Width: '15', Seed: '7', Loops: '20' }
  await ada.openTab('Maze')
  await ada.page.getByLabel('Pattern').selectOption('wilson')
  for (const [label, text] of Object.entries(fields)) await ada.page.getByLabel(label).fill(text)
  await ada.openTab('Room')
  await ada.openTab('Maze')
  for (const [label, text] of Object.entries({ ...fields, Pattern: 'wilson' }))
    expect(await ada.page.getByLabel(label).inputValue()).toBe(text)
})

test('the zoom buttons come when the maze no longer fits', async () => {
  const { ada } = await aloneInRoom()
  await ada.press('+')
  await ada.button('Fit the maze').click()
  await ada.button('Zoom in').waitFor({ state: 'detached' })
})

describe('recent rooms', () => {
  const listed = ({ page }) =>
    page.getByRole('list', { name: 'Recent rooms' }).getByRole('listitem')

  test('show a picture and a date; untouched and removed ones are off the list, and still the host’s', async () => {
    const server = await sharedServer()
    const ada = await enter(server.origin)
    const untouched = ada.page.url()
    const openNew = async () => {
      await ada.page.goto(overLan(server.origin))
      await ada.sees('save', 'Saved')
    }
    await openNew()
    await ada.click([2, 0])
    await ada.sees('save', 'Saved')
    const drawnIn = ada.page.url()
    await openNew()
    await ada.openTab('Room')
    await listed(ada).locator('canvas').waitFor()
    expect(await listed(ada).locator('time').allTextContents()).toEqual([
      expect.stringContaining(String(new Date().getFullYear())),
    ])
    await expectAccessible(ada)
    await listed(ada)
      .getByRole('button', { name: /^Remove Untitled maze/ })
      .click()
    await ada.page.getByText('Untouched and removed rooms (2)').click()
    expect(await listed(ada).count()).toBe(0)
    const links = ada.page.getByRole('list', { name: /^Untouched/ }).getByRole('link')
    await expect
      .poll(() => links.evaluateAll((all) => all.map(({ href }) => href)))
      .toEqual([drawnIn, untouched])
    for (const link of [drawnIn, untouched]) {
      await ada.page.goto(link)
      await ada.button('Race').waitFor()
    }
  })

  test('show only the last three untouched ones, and an older one is still the host’s', async () => {
    const server = await sharedServer()
    const ada = await enter(server.origin)
    await ada.sees('save', 'Saved')
    const oldest = ada.page.url()
    for (let made = 0; made < 4; made++) {
      await ada.page.goto(overLan(server.origin))
      await ada.sees('save', 'Saved')
    }
    await ada.openTab('Room')
    await ada.page.getByText('Untouched and removed rooms (3)').waitFor()
    await ada.page.goto(oldest)
    await ada.button('Race').waitFor()
  })

  test('as the release stored them open whole, on a message page too', async () => {
    const server = await sharedServer()
    const room = await server.createRoom(fileOf('S. .G'))
    const ada = await enter(server.origin, { viewport: { width: 320, height: 568 } })
    const title = 'Breadth-first search, week 3: the second lab sheet'
    await ada.page.goto(overLan(`${server.origin}/r/nosuchroom12#key`))
    await ada.page.getByRole('heading').waitFor()
    await ada.page.evaluate(
      (rooms) => {
        localStorage.setItem('mazeroom.rooms.1', JSON.stringify(rooms))
        localStorage.setItem('mazeroom.profile.1', '{"name":"Ada","colour":null}')
        localStorage.removeItem('mazeroom.named.1')
      },
      [{ id: room.id, title, keys: room.keys, visitedAt: 1_700_000_000_000 }],
    )
    await ada.page.reload()
    await listed(ada).getByText('2023').waitFor()
    expect(await unreadableText(ada)).toEqual([])
    await listed(ada).getByText(title).click()
    await ada.button('Race').waitFor()
    expect(await nameField(ada).count()).toBe(0)
  })
})

test('a reload keeps the projector view and its link, and does not bring it back once it is left', async () => {
  const { ada, room } = await aloneInRoom()
  await ada.openTab('Room')
  await ada.button('Projector view').click()
  await ada.page.getByLabel('Can view').check()
  await ada.page.reload()
  await ada.page.getByTestId('projected-link').getByText(room.keys.view).waitFor()
  await ada.page.getByRole('button', { name: 'Leave the projector view' }).click()
  await ada.page.reload()
  await ada.button('Menu').waitFor()
})

describe('a part that is loaded on demand', () => {
  test('opens for a viewer whose server has gone', async () => {
    const server = await sharedServer()
    const [room, relay] = [await server.createRoom(), await relayTo(server)]
    const viewer = await enter(`${relay.origin}/r/${room.id}#${room.keys.view}`)
    await untilFetched(viewer, ['explain-tab.js', 'shortcuts.js'])
    relay.cut()
    await viewer.sees('save', 'Offline')
    await viewer.openTab('Explain')
    await viewer.page.getByLabel('Cell indices').waitFor()
    await viewer.press('?')
    await viewer.page.getByText('Move the teleporter').waitFor()
  })

  test('says so if it cannot be fetched', async () => {
    const { ada } = await aloneInRoom()
    await ada.page.route(/(maze-tab|shortcuts)-/, (route) => route.abort())
    await ada.page.reload()
    await ada.openTab('Maze')
    await ada.page.getByText('The tab could not be loaded').waitFor()
    await ada.press('?')
    await ada.page.getByRole('dialog').getByText('could not be loaded').waitFor()
  })
})
