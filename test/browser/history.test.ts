import { expect, test } from 'vitest'
import { DEFAULT_BUDGET } from '../../common/document/budget.ts'
import {
  classroom,
  confirm,
  expectAccessible,
  OPEN_FLOOR,
  savedIn,
  seatedClassroom,
  untilTold,
} from '../support/classroom.ts'
import { joinRoom, untilSaved } from '../support/clients.ts'
import { enter, PHONE } from '../support/participant.ts'
import { serveInProcess } from '../support/server.ts'

const SHUT = 'S#... #.... ....G'
const FLOOR_COLOUR = [255, 255, 255]
const slider = ({ page }) => page.getByRole('slider', { name: 'Moment' })

/** Ben has shut the start in with two walls, and Ada has her History tab open. */
async function afterTwoWalls(adaOptions, seatThem = seatedClassroom) {
  const scene = await seatThem(OPEN_FLOOR, adaOptions)
  await scene.ben.click([1, 0])
  await scene.ben.click([0, 1])
  await scene.saved(SHUT)
  await scene.ada.openTab('History')
  await scene.ada.sees('place', '2 of 2')
  return scene
}

async function nameVersion(participant, name) {
  await participant.page.getByLabel(/^Name th/).fill(name)
  await participant.button('Save').click()
  await participant.button(`Remove the version ${name}`).waitFor()
}

test('each moment shows its maze, route and author, and nobody else sees it', async () => {
  const { ada, ben } = await afterTwoWalls()
  await slider(ada).fill('1')
  await ada.page.getByText('You are looking at the past.').waitFor()
  await ada.sees('moment', 'Ben drew')
  await ada.sees('past-route', '6 steps')
  expect(await ada.page.getByTestId('moment').textContent()).toContain(new Date().getFullYear())
  expect(await ada.colourAt([1, 0])).not.toEqual(FLOOR_COLOUR)
  await expectAccessible(ada)
  await ada.page.emulateMedia({ colorScheme: 'light' })

  await slider(ada).fill('0')
  await ada.sees('moment', 'The room as it began')
  await expect.poll(() => ada.colourAt([1.3, 0.35])).toEqual(FLOOR_COLOUR)
  await slider(ada).fill('2')
  await ada.sees('past-route', 'No route')
  await ben.seesRoute('No route')
  await ada.button('Back to now').click()
  await ada.sees('route', 'No route')
})

test('no click, key or paste draws while the past is shown', async () => {
  const { ada, ben, saved } = await afterTwoWalls()
  await ada.click([4, 0])
  await saved('S#..# #.... ....G')
  await slider(ada).fill('1')
  await ada.sees('past-route', '6 steps')
  await ada.click([2, 1])
  await ada.click([3, 1], 'Shift')
  await ada.press('Control+z', 'Control+a', 'Delete', 'Enter', 'Enter')
  await ada.page.evaluate(() => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', 'W,W\nW,W\n')
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  })
  await untilTold(ada, 'The past cannot be changed.')
  await ada.press('Escape')
  ben.click([0, 2])
  await ada.click([2, 2])
  await saved('S#..# #.... #.#.G')
})

test('the keyboard steps through time, pans and zooms', async () => {
  const { ada } = await afterTwoWalls()
  await slider(ada).focus()
  await ada.press('Home')
  await ada.sees('moment', 'The room as it began')
  await ada.stage.focus()
  await ada.press('ArrowRight')
  await ada.sees('place', '1 of 2')
  const fitted = await ada.view()
  await ada.press('Shift+ArrowLeft')
  expect(await ada.view()).toEqual({ ...fitted, x: fitted.x + 80 })
  await ada.press('+')
  expect((await ada.view()).size).toBeGreaterThan(fitted.size)
  await ada.press('0')
  await ada.drag([1, 1], [2, 1])
  expect((await ada.view()).x).toBeCloseTo(fitted.x + fitted.size)
})

test('Play runs from the beginning and stops at the end, still in the past', async () => {
  const { ada } = await afterTwoWalls()
  const places = await ada.page.getByTestId('place').evaluateHandle((place) => {
    const seen = []
    const options = { characterData: true, childList: true, subtree: true }
    new MutationObserver(() => seen.push(place.textContent)).observe(place, options)
    return seen
  })
  await ada.button('Play').click()
  await ada.sees('past-route', 'No route')
  await ada.button('Play').waitFor()
  expect(await places.jsonValue()).toEqual(['0 of 2', '1 of 2', '2 of 2'])
})

test('a route that the host hides is hidden in the past too', async () => {
  const { room, ada } = await afterTwoWalls()
  await (await joinRoom(room, { role: 'host' })).request('host', { type: 'hide-solution' })
  await slider(ada).fill('1')
  await ada.sees('moment', 'Ben drew')
  await ada.sees('past-route', 'Solution hidden')
  expect(await slider(ada).getAttribute('aria-valuetext')).not.toContain('steps')
  await expect.poll(() => ada.colourAt([0, 1])).toEqual(FLOOR_COLOUR)
})

test('the timeline grows with the room', async () => {
  const { ada, ben } = await afterTwoWalls()
  ben.click([3, 1])
  await ada.sees('place', '3 of 3')
})

test('a named version is restored for everyone, as an edit that can be undone', async () => {
  const { ada, ben, saved } = await afterTwoWalls({}, classroom)
  await nameVersion(ada, '<b>Shut</b>')
  await ben.click([0, 1])
  await saved('S#... ..... ....G')
  await ben.openTab('History')
  await ben.page.getByRole('button', { name: /^<b>Shut<\/b>/ }).click()
  await ben.sees('past-route', 'No route')
  expect(await ben.button('Remove the version <b>Shut</b>').count()).toBe(0)
  await ben.button('Restore').click()
  await saved(SHUT)
  await ben.button('Undo').click()
  await saved('S#... ..... ....G')
})

test('a past moment is named, and the name is removed after a question', async () => {
  const { ada } = await afterTwoWalls()
  await slider(ada).fill('1')
  await ada.sees('moment', 'Ben drew')
  await nameVersion(ada, 'One wall')
  await ada.button('Back to now').click()
  await ada.page.getByRole('button', { name: /^One wall/ }).click()
  await ada.sees('place', '1 of 2')
  await ada.button('Remove the version One wall').click()
  await confirm(ada, 'Remove')
  await ada.page.getByText('No version has been named yet.').waitFor()
})

test('the longest names stay within a version’s row', async () => {
  const { room, ada } = await seatedClassroom()
  const cy = await joinRoom(room, { name: 'W'.repeat(40) })
  await cy.request('version', { type: 'name', name: 'M'.repeat(80) })
  await ada.openTab('History')
  const row = ada.page.getByRole('button', { name: /^MMM/ })
  expect(await row.evaluate((button) => button.scrollWidth - button.clientWidth)).toBe(0)
})

test('Clear is told as clearing the maze', async () => {
  const { ada, ben } = await afterTwoWalls({}, classroom)
  await ben.openTab('Maze')
  await ben.button('Clear').click()
  await ben.button('Clear the maze').click()
  await ada.sees('place', '3 of 3')
  await ada.button('Earlier').click()
  await ada.button('Later').click()
  await ada.sees('moment', 'Ben cleared the maze')
})

test('the list of shortcuts has the keys of the past and of the stepper', async () => {
  const { ada } = await seatedClassroom()
  await ada.press('?')
  const listed = await ada.page.getByRole('dialog', { name: 'Shortcuts' }).textContent()
  expect(listed).toMatch(/Stepping through a search.*PageDown.*In the past.*Back to now/)
})

test('a viewer cannot restore a moment, but copies it to a room of their own', async () => {
  const { server, room, saved } = await afterTwoWalls()
  const cy = await enter(room.links.view)
  await cy.openTab('History')
  await slider(cy).fill('1')
  await cy.sees('moment', 'Ben drew')
  expect(await cy.page.getByRole('button', { name: /Restore|Save|Revert/ }).count()).toBe(0)
  await cy.button('Copy to a new room').click()
  await cy.sees('save', 'Saved')
  const { pathname, hash } = new URL(cy.page.url())
  const copy = { id: pathname.split('/').at(-1), keys: { view: hash.slice(1) } }
  await savedIn(server, copy)('S#... ..... ....G')
  await saved(SHUT)
})

test('the host reverts the author of a moment, and the timeline tells of it', async () => {
  const { ada, saved } = await afterTwoWalls()
  await ada.button('Earlier').click()
  await ada.button('Revert all that Ben drew').click()
  await saved('S.... ..... ....G')
  await ada.sees('place', '3 of 3')
  await ada.button('Earlier').click()
  await ada.button('Later').click()
  await ada.page.getByText('reverted the edits of Ben').waitFor()
})

test('another tab of the menu, or a summons, leads back to now', async () => {
  const { ada, ben } = await afterTwoWalls({}, classroom)
  await ben.openTab('History')
  for (const person of [ada, ben]) {
    await slider(person).fill('0')
    await person.sees('past-route', '6 steps')
  }
  await ada.openTab('Room')
  await ada.sees('route', 'No route')
  await ada.button('Bring everyone to my view').click()
  await ben.sees('route', 'No route')
})

test('the timeline reaches across epochs and sizes, to mazes solved off the page', async () => {
  const budget = { ...DEFAULT_BUDGET, epoch: { ...DEFAULT_BUDGET.epoch, edits: 3 } }
  const server = await serveInProcess({ budget })
  const room = await server.createRoom(OPEN_FLOOR)
  const cy = await joinRoom(room, { name: 'Cy' })
  const sides = [10, 20, 30, 40, 50, 600, 60, 70, 80]
  for (const side of sides) {
    cy.shared.value.edit(
      { type: 'resize', width: side, height: side },
      { type: 'place', goals: [[side - 1, 0]] },
    )
    await untilSaved(cy)
  }
  expect((await cy.request('history', null)).epochs.length).toBeGreaterThan(3)
  const ada = await enter(room.links.host)
  await ada.openTab('History')
  for (const position of [1, 6, 9, 3, 6]) {
    await slider(ada).fill(String(position))
    await ada.sees('past-route', `${sides[position - 1] - 1} steps`)
  }
  expect((await ada.view()).size).toBeLessThan(2)
})

test('a moment that cannot be fetched says why, and leaves the present on show', async () => {
  const { server, ada } = await afterTwoWalls()
  await server.kill()
  await untilTold(ada, 'The history cannot be read.')
  await ada.button('Earlier').click()
  await untilTold(ada, 'Could not show that moment.')
  await ada.sees('route', 'No route')
  await server.restart()
  await ada.sees('save', 'Saved')
  await ada.button('Earlier').click()
  await ada.sees('past-route', '6 steps')
})

test('the history’s code is fetched on demand, and its failure is explained', async () => {
  const { ada } = await seatedClassroom()
  await ada.page.route('**/assets/*', (route) => route.abort())
  await ada.openTab('History')
  await untilTold(ada, 'The history could not be loaded.')
  await ada.page.unrouteAll()
  await ada.button('Reload').click()
  await ada.sees('save', 'Saved')
  await ada.openTab('History')
  await ada.page.getByText('Nobody has drawn here yet.').waitFor()
})

test('a phone shows every tab and the whole timeline', async () => {
  const { ada } = await afterTwoWalls(PHONE)
  await ada.button('Earlier').click()
  await ada.sees('moment', 'Ben drew')
  const overflowing = await ada.page
    .locator('[role=tablist], .timeline, .status-bar')
    .evaluateAll((rows) => rows.map((row) => row.scrollWidth > row.clientWidth))
  expect(overflowing).toEqual([false, false, false])
  await expectAccessible(ada)
})
