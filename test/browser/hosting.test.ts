import { expect, test } from 'vitest'
import {
  classroom,
  confirm,
  expectAccessible,
  seatedClassroom,
  untilTold,
} from '../support/classroom.ts'
import { connectSocket, joinRoom } from '../support/clients.ts'
import { enter, PHONE, visit } from '../support/participant.ts'

const LARGE = `${','.repeat(59)}\n`.repeat(60)
const rowsOf = ({ page }) => page.getByRole('list', { name: 'Others here' }).getByRole('listitem')

test('a frozen room says why nobody can draw, until it is thawed', async () => {
  const { ada, ben, saved } = await classroom()
  await ada.openTab('Room')
  await ada.button('Freeze').click()
  await ben.sees('rules', 'The host has frozen the room.')
  await ben.click([1, 1])
  await ada.sees('rules', 'Frozen. Only you can draw.')
  await ada.click([2, 1])
  await saved('S.... ..#.. ....G')
  await expectAccessible(ben)

  await ada.button('Thaw').click()
  await untilTold(ben, 'You can draw again.')
  await ben.click([3, 1])
  await saved('S.... ..##. ....G')
})

test('the pen lets one person draw in a frozen room, and can be taken back', async () => {
  const { ada, ben, saved } = await classroom()
  await ada.openTab('Room')
  await ada.button('Freeze').click()
  await ada.button('Give the pen to Ben').click()
  await untilTold(ben, 'The host has given you the pen.')
  await ben.sees('rules', 'You have the pen.')
  await ben.click([1, 1])
  await saved('S.... .#... ....G')
  await ada.button('More for Ben').click()
  await expectAccessible(ada)
  await expectAccessible(ben)

  await ada.button('Take the pen from Ben').click()
  await ben.sees('rules', 'The host has frozen the room.')
  await ben.sees('save', 'View only')
})

test('every pen is taken back at once', async () => {
  const { room, ada, ben } = await classroom()
  const cy = await enter(room.links.view)
  await cy.rename('Cy')
  await ada.openTab('Room')
  await ada.button('Give the pen to Ben').click()
  await ada.button('Give the pen to Cy').click()
  await cy.sees('rules', 'You have the pen.')
  await ada.button('Take all 2 pens back').click()
  await untilTold(ben, 'The host has taken the pen back.')
  await cy.sees('save', 'View only')
})

test('the host brings everyone to a view, but not in the middle of their stroke', async () => {
  const { ada, ben } = await classroom(LARGE)
  await ben.beginDrag([5, 5], [6, 5])
  const before = await ben.view()
  await ada.press('+', '+', '+', '+')
  await ada.openTab('Room')
  await ada.button('Bring everyone to my view').click()
  // The title travels behind the summons, so Ben has had that when he has this.
  await untilTold(ada, 'Everyone now sees what you see.')
  await ada.page.getByLabel('Title').fill('Look')
  await ada.press('Enter')
  await expect.poll(() => ben.page.getByLabel('Title').inputValue()).toBe('Look')
  expect(await ben.view()).toEqual(before)

  await ben.page.mouse.up()
  await untilTold(ben, 'brought everyone to their view.')
  expect((await ben.view()).size).toBeCloseTo((await ada.view()).size, -1)
  expect((await ben.view()).size).toBeGreaterThan(3 * before.size)
})

test('all that a person drew is reverted after they have left, and that can be undone', async () => {
  const { ada, ben, saved } = await classroom()
  await ben.click([1, 1])
  await ada.click([2, 1])
  await ben.click([3, 1])
  await saved('S.... .###. ....G')
  await ada.openTab('Room')
  await ben.page.close()
  await ada.page.getByText('No longer here (1)').click()
  await ada.button('More for Ben').click()
  await ada.button('Revert all they drew').click()
  await saved('S.... ..#.. ....G')
  await ada.button('Undo').click()
  await saved('S.... .###. ....G')
})

test('a person is removed only after a question, and can be let back in', async () => {
  const { ada, ben } = await classroom()
  await ada.openTab('Room')
  await ada.button('More for Ben').click()
  await ada.button('Remove').click()
  await confirm(ada, 'Cancel')
  await ben.sees('save', 'Saved')
  await ada.button('Remove').click()
  await confirm(ada, 'Remove')
  await ben.page.getByText('You were removed from this room').waitFor()
  expect(await ben.page.getByRole('list', { name: 'Recent rooms' }).count()).toBe(0)

  await ada.page.getByText('No longer here (1)').click()
  await ada.button('More for Ben').click()
  await ada.button('Let back in').click()
  await ada.button('Remove').waitFor()
  await ben.page.reload()
  await ben.sees('save', 'Saved')
})

test('namesakes are told apart, and the latest to draw is found', async () => {
  const { room, ada, ben } = await classroom()
  const other = await joinRoom(room, { name: 'Ben' })
  const tag = `#${other.access.value.author.slice(0, 4)}`
  await ben.openTab('Room')
  const [, bensTag] = /You are (#.{4})/.exec(await ben.page.getByText('You are #').textContent())
  await ada.openTab('Room')
  for (const [draw, latest] of [
    [() => ben.click([1, 1]), bensTag],
    [() => other.shared.value.edit({ type: 'place', start: [0, 1] }), tag],
  ]) {
    await draw()
    await rowsOf(ada).getByText(`${latest} · drew`).waitFor()
    await ada.button('Latest to draw').click()
    await expect.poll(() => rowsOf(ada).first().textContent()).toContain(latest)
  }
  await ada.button(`More for Ben ${tag}`).click()
  await ada.button('Remove').click()
  await ada.page.getByRole('dialog', { name: `Remove Ben ${tag}?` }).waitFor()
})

test('after a revert or a removal, the host is offered to remove that person’s versions', async () => {
  const { room, ada } = await seatedClassroom()
  const [cy, dee] = [await joinRoom(room, { name: 'Cy' }), await joinRoom(room, { name: 'Dee' })]
  await dee.request('version', { type: 'name', name: 'Good' })
  for (const name of ['Rude', 'Ruder']) await cy.request('version', { type: 'name', name })
  const versions = async () => (await dee.request('history', null)).versions.map(({ name }) => name)
  await ada.openTab('Room')
  await ada.button('More for Cy').click()
  await ada.button('Revert all they drew').click()
  await ada.page.getByText('Remove 2 versions that Cy named?').waitFor()
  await confirm(ada, 'Cancel')
  expect(await versions()).toEqual(['Good', 'Rude', 'Ruder'])
  await ada.button('Remove').click()
  await confirm(ada, 'Remove')
  await confirm(ada, 'Remove the versions')
  await expect.poll(versions).toEqual(['Good'])
})

test('replacing the edit link shows the new one, and keeps the host a host', async () => {
  const { room, ada, ben } = await classroom()
  await ada.openTab('Room')
  await ada.button('Replace edit link').click()
  await confirm(ada, 'Replace the link')
  await ben.page.getByText('This link no longer works').waitFor()
  const link = await ada.page.getByRole('textbox', { name: 'Edit link' }).inputValue()
  expect(link).not.toContain(room.keys.edit)
  await (await visit(link)).sees('save', 'Saved')

  await ada.page.reload()
  await ada.openTab('Room')
  await ada.button('Freeze').waitFor()
})

test('deleting the room asks first, and tells everyone', async () => {
  const { server, room, ada, ben } = await classroom()
  await ada.openTab('Room')
  await ada.button('Delete this room').click()
  await server.exportMaze(room)
  await confirm(ada, 'Delete the room')
  for (const { page } of [ada, ben]) await page.getByText('This room was deleted').waitFor()
  await expect(server.exportMaze(room)).rejects.toThrow('404')
})

test('a command without a connection says so', async () => {
  const { server, ada } = await seatedClassroom()
  await ada.openTab('Room')
  await server.kill()
  await ada.sees('save', 'Offline')
  await ada.button('Freeze').click()
  await untilTold(ada, 'Could not freeze the room.')
  await untilTold(ada, 'needs a connection')
})

test('only the host is shown the host’s controls', async () => {
  const { ada, ben } = await classroom()
  const controls = ({ page }) =>
    page.getByRole('button', { name: /Freeze|Bring everyone|the pen|More for|Replace|Delete/ })
  expect(await controls(ada).count()).toBe(0)
  for (const person of [ada, ben]) await person.openTab('Room')
  await rowsOf(ben).waitFor()
  expect([await controls(ada).count(), await controls(ben).count()]).toEqual([8, 0])
})

test('one pupil of two hundred is found by name on a phone', async () => {
  const { room, ada } = await seatedClassroom(undefined, PHONE)
  for (let n = 1; n < 200; n++) await (await connectSocket(room)).join({ name: `Pupil ${n}` })
  await ada.openTab('Room')
  await expect.poll(() => rowsOf(ada).count()).toBe(200)
  await ada.page.getByLabel('Find a person').fill('pupil 137')
  await expect.poll(() => rowsOf(ada).count()).toBe(1)
  await ada.button('Give the pen to Pupil 137').click()
  await ada.button('Take the pen from Pupil 137').waitFor()
})
