import { encode } from 'uqr'
import { expect, test } from 'vitest'
import { overLan } from '../support/browser.ts'
import { classroom, expectAccessible, seatedClassroom } from '../support/classroom.ts'
import { enter } from '../support/participant.ts'

async function project(participant) {
  await participant.button('Share').click()
  await participant.button('Projector view').click()
  await participant.button('Share').waitFor({ state: 'detached' })
}

/** Compares the code's dark squares with those that the link must have. */
async function expectCode(participant, link) {
  await participant.sees('projected-link', overLan(link))
  const path = await participant.page.locator('.qr-code path').getAttribute('d')
  const squares = encode(overLan(link), { border: 3 }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? [`${x} ${y}`] : [])),
  )
  expect(path.match(/\d+ \d+/g)).toEqual(squares)
}

test('the projector shows the edit or the view code, and never the host key', async () => {
  const { room, ada } = await seatedClassroom()
  await project(ada)
  await expectCode(ada, room.links.edit)
  await expectAccessible(ada)
  await ada.page.getByLabel('Can view').check()
  await expectCode(ada, room.links.view)
  const page = await ada.page.content()
  expect(page).not.toContain(room.keys.host)
  expect(page).not.toContain(room.keys.edit)
})

test('a viewer projects the view code, with no other to choose', async () => {
  const { room } = await seatedClassroom()
  const lectern = await enter(room.links.view)
  await project(lectern)
  await expectCode(lectern, room.links.view)
  expect(await lectern.page.getByRole('radio').count()).toBe(0)
})

test('the projected maze is live and can be drawn on, until Escape', async () => {
  const { ada, ben, saved } = await seatedClassroom()
  const stage = await ada.stage.elementHandle()
  await project(ada)
  ben.click([1, 0])
  await ada.click([0, 1])
  await saved('S#... #.... ....G')
  await ada.sees('route', 'No route')
  await ada.press('Escape')
  await ada.button('Share').waitFor()
  expect(await stage.evaluate((element) => element.isConnected)).toBe(true)
})

test('leaving full screen leaves the projector view', async () => {
  const { ada } = await seatedClassroom()
  await project(ada)
  await ada.page.waitForFunction(() => document.fullscreenElement !== null)
  await ada.page.evaluate(() => document.exitFullscreen())
  await ada.sees('save', 'Saved')
})

test('a race’s results are projected in large type', async () => {
  const { ada, ben } = await classroom()
  await ada.openTab('Learn')
  await ada.button('Start a race').click()
  await ben.sees('walk', 'Go!')
  await ben.press('ArrowRight')
  await expect.poll(() => ada.colourAt([1, 0.22])).not.toEqual([255, 255, 255])
  await project(ada)
  await ada.button('End the race').click()
  const results = ada.page.getByRole('dialog', { name: 'Race results' })
  expect(
    await results.evaluate((dialog) => Number.parseFloat(getComputedStyle(dialog).fontSize)),
  ).toBeGreaterThan(17)
})
