import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { aloneInRoom, enter, PHONE, twoInRoom } from '../support/participant.ts'
import { fileOf, openFloor, untilDrawn } from '../support/rooms.ts'
import { touchOf } from '../support/touch.ts'

const WHITE = [255, 255, 255]

const queueOf = ({ page }) =>
  page
    .getByRole('list', { name: /next first/ })
    .getByRole('listitem')
    .allTextContents()
const cellsQueued = async (person) => (await queueOf(person)).map((text) => text.split(' ')[0])

async function begin(person, command, search = 'bfs') {
  await person.openTab('Learn')
  await person.page.getByLabel('Search', { exact: true }).selectOption(search)
  await person.button(command).click()
  await person.sees('step', 'Step 0 of')
}

test('anyone steps privately, forward and back, and an edit runs the search again', async () => {
  const { ada, ben } = await twoInRoom(openFloor(3, 3))
  await begin(ben, 'Step through it')
  await ben.button('Step forward').click()
  await ben.button('Step forward').click()
  await expect.poll(() => cellsQueued(ben)).toEqual(['(0,1)', '(2,0)', '(1,1)'])
  await ben.button('Step back').click()
  await expect.poll(() => cellsQueued(ben)).toEqual(['(1,0)', '(0,1)'])
  await expect.poll(() => ben.colourAt([0.3, 1.3])).not.toEqual(WHITE)
  expect(await ada.page.getByRole('region', { name: 'Stepper' }).count()).toBe(0)

  await ada.click([1, 0])
  await expect.poll(() => cellsQueued(ben)).toEqual(['(0,1)'])
  await ben.page.getByLabel('Speed').selectOption('100')
  await ben.button('Play').click()
  await ben.sees('sentence', 'Breadth-first. Found a shortest path: 4 steps.')
  await ben.button('Play').waitFor()
})

test('two searches run side by side, and the table says which missed the shortest path', async () => {
  const { ada } = await aloneInRoom(fileOf('S9G ...'))
  await begin(ada, 'Step through it')
  await ada.page.getByLabel('Beside').selectOption('dijkstra')
  await ada.page.getByRole('img', { name: 'The maze under Dijkstra' }).waitFor()
  await expect
    .poll(async () => {
      await ada.page.getByRole('slider', { name: 'Step' }).press('End')
      return ada.page.getByTestId('sentence').allTextContents()
    })
    .toEqual([
      expect.stringContaining('Found 2 steps, cost 10, but the shortest path has 4 steps.'),
      'Dijkstra. Found a shortest path: 4 steps.',
    ])
  await ada.page.getByText('Compare them all').click()
  const costs = () => ada.page.locator('tbody td:last-child').allTextContents()
  await expect.poll(costs).toEqual(['⚠ 10', '⚠ 10', '4', '4', '⚠ 10', '4', '4'])
})

test('the host presents to everyone, a late viewer too, and the class votes on the next cell', async () => {
  const { ada, ben, ...place } = await twoInRoom(openFloor(3, 3))
  await begin(ada, 'Present')
  await ada.button('Step forward').click()
  await ben.sees('step', 'Step 1 of')
  const late = await enter(place.room.links.view, PHONE)
  await late.sees('step', 'Step 1 of')
  await ben.button('Close the stepper').click()
  await ben.button('Back to the presentation').click()
  await ben.button('Close the stepper').click()

  await ada.button('Ask which cell is next').click()
  await Promise.all([ben, late].map((person) => person.sees('poll', 'Which cell is next?')))
  expect(await queueOf(ben)).toEqual([])
  await ben.click([2, 0])
  await ben.click([0, 1])
  await (await touchOf(late)).drag([1, 0])
  await ada.sees('poll', 'Which cell is next? Tap it. 2 votes so far.')
  await Promise.all([ada, ben].map(({ page }) => page.reload()))
  await ben.sees('poll', 'Which cell is next? You chose (0,1). 2 votes so far.')
  await ada.button('Reveal').click()
  await late.sees('poll', 'The next cell is (1,0), with 1 of 2 votes. You were right.')
  await ben.sees('poll', 'The next cell is (1,0), with 1 of 2 votes. You chose (0,1).')

  await ada.button('Take the step').click()
  await ben.sees('step', 'Step 2 of')
  await ben.click([1, 1])
  await ada.press('PageDown', 'ArrowRight', 'PageUp')
  await late.sees('step', 'Step 3 of')
  await untilDrawn(place, 'S.. ... ..G')
  await ada.button('Close the stepper').click()
  await late.page.getByRole('region', { name: 'Stepper' }).waitFor({ state: 'detached' })
})

test('with the solution hidden, a room is an exercise whose answers can be checked', async () => {
  const { ada, ben } = await twoInRoom(fileOf('S.. .#. ..G'))
  await begin(ada, 'Present')
  await ada.press('End')
  await ben.sees('sentence', 'Breadth-first. Found')
  await ada.page.getByLabel('Hide the solution from everyone').click()
  await ben.page.getByRole('region', { name: 'Stepper' }).waitFor({ state: 'detached' })
  await ben.sees('route', 'Solution hidden')
  await expect.poll(() => ben.colourAt([1, 0])).toEqual(WHITE)
  await ben.openTab('Learn')
  await ben.page.getByText('Not while the host hides the solution.').waitFor()

  const verdicts = {
    '(0,0) (0,1)': /stops short/i,
    RD: /Illegal at step 2: \(1,1\) is a wall/,
    RLRRDD: /2 (steps )?longer/,
    '[8, 7, 6, 3, 0]': /shortest.*revers/is,
    'hello?': /^Line 1/,
    '[0, 3, 6, 7, 8]': /shortest/i,
  }
  for (const [path, verdict] of Object.entries(verdicts)) {
    await ben.page.getByLabel('Path', { exact: true }).fill(path)
    await expect.poll(() => ben.page.getByTestId('verdict').textContent()).toMatch(verdict)
  }
  await expect.poll(() => ben.colourAt([0, 1.5])).not.toEqual(WHITE)

  await ada.page.getByLabel('Hide the solution from everyone').click()
  await ben.sees('route', '4 steps')
})

test('on a small phone, upright or on its side, a question about two searches leaves room to vote', async () => {
  const { room, ada } = await aloneInRoom(openFloor(12, 12))
  const ben = await enter(room.links.view, PHONE)
  await begin(ada, 'Present')
  await ada.page.getByLabel('Beside').selectOption('dijkstra')
  await ada.button('Ask which cell is next').click()
  await ben.sees('poll', 'Which cell is next in Breadth-first?')
  for (const viewport of [
    { width: 375, height: 553 },
    { width: 667, height: 375 },
  ]) {
    await ben.page.setViewportSize(viewport)
    await ben.locate([0, 0])
    const { width, height } = await ben.stage.boundingBox()
    // Six cells of the size for a finger.
    expect(Math.min(width, height)).toBeGreaterThan(6 * 24)
  }
})

test('a race counts down, hides the solution, stops edits, and compares each walk with the shortest', async () => {
  const { room, ada, ben } = await twoInRoom(fileOf('ST#L. ..#.G'))
  const cy = await enter(room.links.view, PHONE)
  await Promise.all([ada.rename('Ada'), ben.rename('Ben'), cy.rename('Cy')])
  await ben.openTab('History')
  await ben.page.getByRole('slider').waitFor()
  await ada.openTab('Learn')
  await Promise.all([ben.sees('walk', 'The race begins in'), ada.button('Start a race').click()])
  await Promise.all([ada, ben, cy].map((person) => person.sees('walk', 'Go!')))
  await ben.sees('route', 'Solution hidden')
  await ben.sees('save', 'View only')

  await ada.press('ArrowDown')
  await expect.poll(() => ben.colourAt([0, 1])).not.toEqual(WHITE)
  await ben.press(
    'ArrowUp',
    'ArrowDown',
    'ArrowRight',
    'ArrowRight',
    'ArrowUp',
    'ArrowDown',
    'ArrowRight',
  )
  await ben.sees('walk', 'Arrived in 5 steps.')
  const touch = await touchOf(cy)
  for (const to of [
    [3, 0],
    [3, 0],
    [1, 1],
  ])
    await touch.drag([1, 0], to)
  await Promise.all([ada, ben].map((person) => person.sees('arrivals', '2 of 3 arrived')))

  // A reload gives no second try, and forgets nobody who has finished and left.
  await cy.page.close()
  await ben.page.reload()
  await ben.sees('walk', 'Arrived in 5 steps.')

  await ada.button('End the race').click()
  const rows = () =>
    ben.page.getByRole('dialog', { name: 'Race results' }).locator('tbody tr').allTextContents()
  await expect.poll(rows).toEqual(['1Cy3shortest', '2Ben52 longer', 'Ada1did not arrive'])
  await ben.sees('route', '3 steps')
  await ben.sees('save', 'Saved')

  await ben.page.reload()
  await ben.openTab('Learn')
  await ben.page.getByRole('button', { name: 'Race 1' }).click()
  const [file] = await Promise.all([
    ben.page.waitForEvent('download'),
    ben.button('Save as CSV').click(),
  ])
  expect([file.suggestedFilename(), await text(await file.createReadStream())]).toEqual([
    'race-1.csv',
    expect.stringContaining('"Cy",1,"yes",3,3,3\r\n"Ben",2,"yes",5,5,3\r\n'),
  ])
})

test('one can walk outside a race, and others who walk are seen', async () => {
  const { ada, ben } = await twoInRoom(openFloor(3, 2))
  for (const person of [ada, ben]) {
    await person.openTab('Learn')
    await person.button('Walk the maze').click()
  }
  await ada.press('ArrowRight')
  // Below the badge's initials, which are white.
  await expect.poll(() => ben.colourAt([1, 0.22])).not.toEqual(WHITE)
  await ada.press('ArrowRight', 'ArrowDown')
  await ada.sees('walk', 'Arrived in 3 steps: shortest.')
})
