import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { seriousFindings } from '../support/axe.ts'
import { overLan } from '../support/browser.ts'
import { joinRoom } from '../support/clients.ts'
import { joinGroup, splitRoom, tellGroups } from '../support/groups.ts'
import { dab } from '../support/history.ts'
import { present, startRace } from '../support/lesson.ts'
import { enter, PHONE, twoInRoom, visit } from '../support/participant.ts'
import { relayTo } from '../support/relay.ts'
import { untilDrawn } from '../support/rooms.ts'
import { BLANK, sharedServer } from '../support/server.ts'

async function lab(count = 2, joining = 'pick') {
  const server = await sharedServer()
  const room = await server.createRoom(BLANK)
  return { server, room, ...(await splitRoom(room, count, joining)) }
}

/** Opens a link that shows something else than a maze at first. */
const open = (link, options) => visit(overLan(link), options)
const card = ({ page }, number) => page.getByTestId('group').nth(number - 1)
const seesOnCard = (person, number, text) =>
  expect.poll(() => card(person, number).textContent()).toContain(text)
const untilIn = ({ page }, { id }) => page.waitForURL(new RegExp(`/r/${id}#`))

async function withOfflineStudent() {
  const { server, room, host } = await lab(1, 'deal')
  const relay = await relayTo(server)
  const ben = await open(`${relay.origin}/r/${room.id}#${room.keys.edit}`)
  await ben.sees('group-strip', 'Group 1')
  relay.cutSockets()
  await ben.sees('save', 'Offline')
  return { room, host, relay, ben }
}

test('a host splits a room, watches, freezes, sends a maze, enters a group and calls everyone back', async () => {
  const { room, ada, ben } = await twoInRoom(BLANK)
  await ben.rename('Ben')
  await ada.openTab('Room')
  await ada.button('Lab groups…').click()
  await ada.page.getByRole('spinbutton', { name: 'Groups' }).fill('3')
  await ada.button('Split the room').dblclick()
  await ben.button('Group 2').dblclick()
  await ben.sees('group-strip', 'Group 2')
  expect(await ada.page.getByTestId('group').count()).toBe(3)

  await ben.drag([1, 0], [1, 1])
  await seesOnCard(ada, 2, 'No route')
  await seesOnCard(ada, 2, 'Ben')
  await seesOnCard(ada, 1, '4 steps')

  await ada.button('Freeze all').dblclick()
  await ben.sees('save', 'View only')
  await expect.poll(() => ada.page.getByRole('img', { name: 'Frozen' }).count()).toBe(3)
  await ada.button('Send a maze…').click()
  await ada.button('Send the maze').click()
  await ben.page.getByText('The host has sent a new maze.').waitFor()
  await ben.sees('route', '4 steps')
  await ada.button('Thaw all').click()
  await ben.sees('save', 'Saved')

  await ada.button('Enter group 2').click()
  await ada.sees('group-strip', 'Group 2')
  expect(ada.page.url()).toBe(ben.page.url())
  await ada.openTab('Room')
  await ada.button('Freeze').waitFor()
  for (const name of ['Delete this room', 'Replace host link', 'Lab groups…'])
    expect(await ada.button(name).count()).toBe(0)
  await ada.button('All groups').click()
  await untilIn(ada, room)
  expect(ada.page.url()).not.toContain(room.keys.host)

  await ada.button('Call everyone back').click()
  await ben.page.getByText('The host has called everyone back to the main room.').waitFor()
  await ben.sees('save', 'Saved')
  await ada.button('See 3 groups').click()
  await ada.button('Send everyone to groups').click()
  await ben.sees('group-strip', 'Group 2')
})

test('one link returns a student to their group, in every tab, until they change it', async () => {
  const { room, groups } = await lab()
  await joinGroup(room, { number: 1, name: '<b>Cy</b>' })
  const ben = await open(room.links.edit, PHONE)
  const secondTab = await ben.page.context().newPage()
  await secondTab.goto(overLan(room.links.edit))
  await seesOnCard(ben, 1, '<b>Cy</b>')
  await ben.button('Group 2').tap()
  await untilIn(ben, groups[1])
  await untilIn({ page: secondTab }, groups[1])
  // The address changes before the page loads, and closing a loading tab can hang its sibling.
  for (const page of [ben.page, secondTab]) await page.getByTestId('group-strip').waitFor()
  await secondTab.close()

  await ben.page.goto(overLan(room.links.edit))
  await ben.sees('group-strip', 'Group 2')
  await ben.button('Change group').tap()
  await ben.button('Group 1').tap()
  await ben.sees('group-strip', 'Group 1')
  await ben.page.reload()
  await ben.sees('group-strip', 'Group 1')
})

test('a group on the projector is followed by a lectern with the view link, also after a reload', async () => {
  const { room } = await lab()
  const ben = await joinGroup(room, { number: 2, name: 'Ben' })
  const [ada, lectern] = await Promise.all([open(room.links.host), enter(room.links.view)])
  await ada.button('Put group 2 on the projector').click()
  await ada.page.getByTestId('projected-link').waitFor()
  await lectern.page.reload()
  ben.shared.value.edit(dab(1, 0), dab(1, 1))
  for (const screen of [ada, lectern]) {
    await screen.sees('shown-group', 'Group 2')
    await screen.sees('group-route', 'No route')
  }
  await ada.button('All groups').click()
  await seesOnCard(ada, 1, '4 steps')
  await lectern.stage.waitFor()
  await lectern.sees('route', '4 steps')
})

test('a silent link makes the overview say so, and keeps a student in the group until their edit is saved', async () => {
  const { server, room, host, groups } = await lab(1, 'deal')
  const relay = await relayTo(server)
  const [ada, ben] = await Promise.all(
    ['host', 'edit'].map((role) => open(`${relay.origin}/r/${room.id}#${room.keys[role]}`)),
  )
  await ben.sees('group-strip', 'Group 1')
  await seesOnCard(ada, 1, '4 steps')
  relay.hold()
  await ben.drag([1, 0], [1, 1])
  await tellGroups(host, 'call-back')
  await ada.page.getByText('This is not live.').waitFor()
  relay.release()
  await untilIn(ben, room)
  await untilDrawn({ server, room: groups[0] }, 'S#.. .#.G')
  await ada.button('See 1 group').click()
  await seesOnCard(ada, 1, 'No route')
  expect(await ada.page.getByText('This is not live.').count()).toBe(0)
})

test('a student whose edits were refused decides about them before being moved', async () => {
  const { room, host, relay, ben } = await withOfflineStudent()
  await ben.click([1, 0])
  await tellGroups(host, 'set-rules', { frozen: true })
  await tellGroups(host, 'call-back')
  relay.mend()
  await ben.sees('group-strip', 'Group 1. The host has called everyone back.')
  await ben.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Discard/ })
    .click()
  await untilIn(ben, room)
})

test('a student whose link was replaced stays in the group, and the host is told', async () => {
  const { room, host } = await lab(1, 'deal')
  const [ada, ben] = await Promise.all([open(room.links.host), open(room.links.edit)])
  await ben.sees('group-strip', 'Group 1')
  await host.request('host', { type: 'replace-link', role: 'edit' })
  await ada.button('Call everyone back').click()
  await ben.page.getByText('Ask for the main room’s link.').waitFor()
  await ada.sees('group-strip', 'Main room. 1 person is still in a group.')
})

test('with storage blocked, a student stays one person on the way to a group and back', async () => {
  const { room, host } = await lab()
  const ben = await visit('about:blank', { viewport: { width: 1000, height: 700 } })
  await ben.page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    })
  })
  await ben.page.goto(overLan(room.links.edit))
  await ben.page.getByLabel('Your name').fill('Ben')
  await ben.press('Enter')
  await ben.button('Group 2').click()
  await ben.button('Change group').click()
  await ben.button('Group 1').click()
  await ben.button('Change group').waitFor()
  await ben.click([1, 0])
  await ben.sees('save', 'Saved')
  expect(await host.request('memberships', null)).toMatchObject([{ name: 'Ben', group: 1 }])
  await tellGroups(host, 'call-back')
  await untilIn(ben, room)
})

test('a split reaches a student in the history, passes a projector by, and yields to a lesson', async () => {
  const { room, ada, ben } = await twoInRoom(BLANK)
  const lectern = await enter(room.links.edit)
  await lectern.button('Share').click()
  await lectern.button('Projector view').click()
  await ada.click([1, 0])
  await ben.openTab('History')
  await ben.button('Earlier').click()
  const { host } = await splitRoom(room, 2)
  await ben.button('Group 1').waitFor()
  await ada.button('Enter group 1').waitFor()
  await ada.button('Menu').click()
  await ada.button('Put group 1 on the projector').waitFor()

  await tellGroups(host, 'show-group', { number: 1 })
  await lectern.sees('shown-group', 'Group 1')
  await present(host)
  await lectern.stage.waitFor()
  await ada.sees('group-strip', 'Main room. Students in groups do not see it.Call everyone back')
  await tellGroups(host, 'show-group', { number: null })
  await ada.button('See 2 groups').click()
  await ada.button('Put group 2 on the projector').click()
  await ada.page.getByText('First end the presentation').waitFor()
  expect(host.rules.value.groups.shown).toBeNull()
})

test('the host is told which group took no maze, and deleting the groups brings everyone back', async () => {
  const { room, groups } = await lab(2, 'deal')
  const [ada, ben] = await Promise.all([open(room.links.host), open(room.links.edit)])
  await startRace(await joinRoom(groups[1], { role: 'host' }))
  await seesOnCard(ada, 2, 'Solution hidden')
  await ada.button('Send a maze…').click()
  await ada.button('Send the maze').click()
  await ada.page.getByText('You asked to send the maze.').waitFor()
  await ada.page.getByText('Group 2: A race is on.').waitFor()
  await ada.button('Freeze all').click()
  await ada.page.getByText('Group 2: A race is on.').waitFor({ state: 'detached' })

  await ben.sees('group-strip', 'Group 1')
  await ada.button('Group settings').click()
  await ada.button('Delete the groups').click()
  await ada.page
    .getByRole('dialog', { name: 'Delete 2 groups?' })
    .getByText('Delete the groups')
    .click()
  await untilIn(ben, room)
  for (const person of [ada, ben]) await person.sees('route', '4 steps')
  await expect.poll(() => ada.page.getByTestId('group-strip').count()).toBe(0)
})

test('a browser keeps one host key for a room and its groups, and forgets them together', async () => {
  const { room, groups } = await lab()
  const ada = await open(room.links.host)
  await ada.button('Enter group 1').click()
  await ada.button('All groups').click()
  await ada.button('Enter group 1').waitFor()
  await ada.openTab('Room')
  await ada.button('Replace host link').click()
  await ada.button('Replace the link').click()
  await ada.button('Close').click()
  const newKey = await ada.page.evaluate(
    () => JSON.parse(localStorage['mazeroom.rooms.1'])[0].keys.host,
  )

  await ada.page.goto(overLan(`${room.origin}/r/${groups[0].id}#${groups[0].keys.edit}`))
  await ada.openTab('Room')
  await ada.button('Freeze').waitFor()
  await ada.button('Forget this room on this computer').click()
  await ada.button('Forget the room').click()
  await ada.page.getByText('Its keys and its offline copy are gone.').waitFor()
  expect(await ada.page.evaluate(() => localStorage['mazeroom.rooms.1'])).toBe('[]')

  // The next user of this browser is not Ada, even in a group that she has never entered.
  const { hosts } = await (await joinRoom(room, { key: newKey })).request('history', null)
  const other = await joinRoom(groups[1])
  await ada.page.goto(overLan(`${room.origin}/r/${groups[1].id}#${groups[1].keys.edit}`))
  await expect
    .poll(() => other.people.others.value.map(({ author }) => hosts.includes(author)))
    .toEqual([false])
})

test.each(['light', 'dark'])(
  'axe finds nothing serious in the groups, in %s',
  async (colorScheme) => {
    const { room, host } = await lab()
    await joinGroup(room, { number: 1 })
    await tellGroups(host, 'set-rules', { frozen: true })
    const [ada, ben] = await Promise.all(
      [room.links.host, room.links.edit].map((one) => open(one, { colorScheme })),
    )
    const check = async (person, awaited) => {
      await person.button(awaited).waitFor()
      expect(await seriousFindings(person)).toEqual([])
    }
    await check(ben, 'Group 1')
    await ben.button('Group 1').click()
    await check(ben, 'Change group')
    await check(ada, 'Enter group 1')
    await ada.button('Group settings').click()
    await check(ada, 'Apply')
    await ada.press('Escape')
    await ada.button('Put group 1 on the projector').click()
    await check(ada, 'All groups')
  },
)

test('a student reaches a group whose page is slow to load', async () => {
  const { room, groups } = await lab(1, 'deal')
  const ben = await visit('about:blank')
  let loads = 0
  await ben.page.route(`**/r/${groups[0].id}`, async (route) => {
    loads++
    // Longer than two of the pauses after which the main room's page asks for a group again.
    await sleep(3500)
    await route.continue()
  })
  await ben.page.goto(overLan(room.links.edit))
  await ben.page.getByTestId('group-strip').getByText('Group 1').waitFor()
  expect(loads).toBe(1)
})

test('a host who leaves a group while offline goes once their edit is saved', async () => {
  const { server, room, groups } = await lab(1, 'deal')
  const relay = await relayTo(server)
  const ada = await open(`${relay.origin}/r/${room.id}#${room.keys.host}`)
  await ada.button('Enter group 1').click()
  await ada.sees('group-strip', 'Group 1')
  relay.cutSockets()
  await ada.sees('save', 'Offline')
  await ada.click([1, 0])
  await ada.button('All groups').click()
  await ada.page.getByText('once your edits are saved').waitFor()
  relay.mend()
  await untilIn(ada, room)
  await untilDrawn({ server, room: groups[0] }, 'S#.. ...G')
})

test('a student who was offline while the groups were deleted is led back to the main room', async () => {
  const { room, host, relay, ben } = await withOfflineStudent()
  await tellGroups(host, 'delete-groups')
  relay.mend()
  await ben.page.getByRole('heading', { name: 'This group is gone' }).waitFor()
  await ben.page.setViewportSize({ width: 320, height: 568 })
  const reload = await ben.button('Reload').boundingBox()
  expect(reload.x + reload.width).toBeLessThanOrEqual(320)
  await ben.page.reload()
  await ben.page.getByRole('link', { name: 'Back to the main room' }).click()
  await untilIn(ben, room)
  await ben.sees('save', 'Saved')
})
