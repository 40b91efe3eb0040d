import { cpSync, readFileSync, rmSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { packMaze } from '../../common/document/change.ts'
import { readMaze } from '../../common/formats/read.ts'
import { blankMaze } from '../../common/maze/maze.ts'
import { PROTOCOL_VERSION } from '../../common/protocol/messages.ts'
import { axeOn } from '../support/axe.ts'
import { overLan } from '../support/browser.ts'
import { scratchFolder } from '../support/cli.ts'
import { joinRoom, mazeOf, untilSaved } from '../support/clients.ts'
import { untilFetched } from '../support/fetched.ts'
import { shortEpochs } from '../support/history.ts'
import { drawing, drawn } from '../support/mazes.ts'
import { enter, Participant, visit } from '../support/participant.ts'
import { relayTo } from '../support/relay.ts'
import {
  BLANK,
  serve,
  serveInProcess,
  sharedServerInProcess,
  storedNumbers,
} from '../support/server.ts'

/** Ada is at a browser behind a relay. The host is connected directly. */
async function behindRelay(role = 'edit', start = sharedServerInProcess) {
  const server = await start()
  const [room, relay] = [await server.createRoom(BLANK), await relayTo(server)]
  const linkWith = (key) => `${relay.origin}/r/${room.id}#${key}`
  const host = await joinRoom(room, { role: 'host' })
  const ada = await enter(linkWith(room.keys[role]))
  await ada.sees('save', 'Saved')
  const untilRoomShows = (text) => expect.poll(() => drawing(mazeOf(host))).toBe(text)
  return { server, room, relay, host, ada, linkWith, untilRoomShows }
}

/** Ada has drawn one wall while offline. */
async function away() {
  const scene = await behindRelay()
  scene.relay.cutSockets()
  await scene.ada.sees('save', 'Offline')
  await scene.ada.click([1, 0])
  await scene.ada.sees('save', 'Offline, 1 edit to save')
  await expect.poll(() => warnsOnLeaving(scene.ada)).toBe(false)
  return scene
}

async function openTab({ page }, link = page.url()) {
  const tab = new Participant(await page.context().newPage())
  await tab.page.goto(link)
  await tab.stage.waitFor()
  return tab
}

function warnsOnLeaving({ page }) {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))
}

async function download(participant) {
  const [file] = await Promise.all([
    participant.page.waitForEvent('download'),
    participant.button('Download').click(),
  ])
  return drawing(readMaze(readFileSync(await file.path())).maze)
}

async function keepAsNewRoom(server, participant) {
  const before = participant.page.url()
  await participant.button('Keep as a new room').click()
  await participant.page.waitForURL((url) => url.href !== before)
  await participant.sees('save', 'Saved')
  const { pathname, hash } = new URL(participant.page.url())
  return drawing(await server.exportMaze({ id: pathname.slice(3), keys: { view: hash.slice(1) } }))
}

const reads = ({ page }, text) => page.getByText(text).waitFor()
const recentRooms = ({ page }) => page.getByRole('list', { name: 'Recent rooms' })

test('edits survive a reload and a closed tab while offline, and two tabs save them once', async () => {
  const { server, room, relay, ada, untilRoomShows } = await away()
  await ada.page.reload()
  await ada.sees('save', 'Offline, 1 edit to save')
  await ada.click([2, 0])
  await ada.sees('save', 'Offline, 2 edits to save')
  const [second, third] = [await openTab(ada), await openTab(ada)]
  await ada.page.close()
  await third.click([3, 0])
  await third.sees('save', 'Offline, 3 edits to save')

  relay.mend()
  for (const tab of [second, third]) await tab.sees('save', 'Saved')
  await untilRoomShows('S### ...G')
  expect(await storedNumbers(server.store, room)).toEqual([[1], [1], [1]])
})

test('a maze can be generated with no server at all, and then replaces the room on request', async () => {
  const { relay, host, ada } = await behindRelay()
  await untilFetched(ada, ['maker.worker.js'])
  relay.cut()
  await ada.sees('save', 'Offline')
  await ada.openTab('Maze')
  await ada.button('Create').click()
  await ada.sees('save', 'Offline, 1 edit to save')
  relay.mend()
  await ada.button('Replace the maze').click()
  await expect.poll(() => drawing(mazeOf(host))).toContain('#')
})

test('edits that a frozen room refuses can be kept as a new room', async () => {
  const { server, room, relay, host, ada } = await away()
  await host.request('host', { type: 'freeze' })
  relay.mend()
  await reads(ada, 'The host froze the room')
  const { violations } = await axeOn(ada.page).include('dialog').analyze()
  expect(violations).toEqual([])
  await ada.sees('save', 'View only')
  await ada.press('Escape')
  await ada.button('Review your unsaved maze').click()
  expect(await keepAsNewRoom(server, ada)).toBe('S#.. ...G')
  expect(drawing(await server.exportMaze(room))).toBe('S... ...G')
})

test('a freeze in mid-stroke gives a hint and no dialog', async () => {
  const { host, ada, untilRoomShows } = await behindRelay()
  await ada.beginDrag([1, 0])
  await untilRoomShows('S#.. ...G')
  await host.request('host', { type: 'freeze' })
  await reads(ada, 'your last stroke was cut short')
  await ada.sees('save', 'View only')
  expect(await ada.page.getByRole('dialog').count()).toBe(0)
})

test('edits to a maze that was replaced meanwhile are applied only when asked', async () => {
  const { relay, host, ada, untilRoomShows } = await away()
  host.shared.value.edit({ type: 'replace', maze: packMaze(drawn('S..# #..G')) })
  await untilSaved(host)
  relay.mend()
  expect(await download(ada)).toBe('S#.. ...G')
  await untilRoomShows('S..# #..G')
  await ada.button('Apply my edits anyway').click()
  await untilRoomShows('S#.# #..G')
})

test('edits that were drawn on another grid can be kept, and not applied', async () => {
  const { relay, host, ada } = await away()
  host.shared.value.edit({ type: 'replace', maze: packMaze(blankMaze('thin', 2, 5, 'round')) })
  await untilSaved(host)
  relay.mend()
  await reads(ada, 'It now has another grid, 5 rings,')
  expect(await ada.button('Apply my edits anyway').count()).toBe(0)
  expect(await download(ada)).toBe('S#.. ...G')
})

test('edits to a room that was deleted meanwhile can be kept, also after a reload', async () => {
  const { server, relay, host, ada } = await away()
  await host.request('host', { type: 'delete-room' })
  relay.mend()
  await reads(ada, 'You have 1 unsaved edit.')
  expect(await recentRooms(ada).count()).toBe(0)
  await ada.page.reload()
  expect(await keepAsNewRoom(server, ada)).toBe('S#.. ...G')
})

test('edits made under a link that was replaced are saved by the new link', async () => {
  const { relay, host, ada, linkWith, untilRoomShows } = await away()
  await host.request('host', { type: 'replace-link', role: 'edit' })
  relay.mend()
  await reads(ada, 'Open a working edit link in this browser')
  await ada.page.goto(overLan(linkWith(host.access.value.keys.edit)))
  await untilRoomShows('S#.. ...G')
})

test('a host follows a replaced link, and is still the host by the old one', async () => {
  const { room, host, ada } = await behindRelay('host')
  const old = ada.page.url()
  await host.request('host', { type: 'replace-link', role: 'edit' })
  await ada.page.waitForURL((url) => url.hash !== `#${room.keys.edit}`)
  expect(new URL(ada.page.url()).hash).toBe(`#${host.access.value.keys.edit}`)
  await openTab(ada, old)
  await expect
    .poll(() => host.people.others.value.map(({ role }) => role))
    .toEqual(['host', 'host'])
})

test('a later maze than a restored server has is offered, even if no tab was open', async () => {
  const server = await serve()
  const room = await server.createRoom(BLANK)
  const backup = scratchFolder()
  cpSync(server.data, backup, { recursive: true })
  const ada = await enter(room.links.edit)
  await ada.click([1, 0])
  await ada.sees('save', 'Saved')
  await server.kill()
  await ada.sees('save', 'Offline')
  await ada.page.goto('about:blank')

  rmSync(server.data, { recursive: true })
  cpSync(backup, server.data, { recursive: true })
  await server.restart()
  await ada.page.goto(overLan(room.links.edit))
  await reads(ada, 'The room has gone back in time')
  expect(await keepAsNewRoom(server, ada)).toBe('S#.. ...G')
})

test('an outdated page asks for a reload, which saves its edits', async () => {
  const { relay, ada, untilRoomShows } = await away()
  let protocol = PROTOCOL_VERSION - 1
  await ada.page.routeWebSocket(/socket\.io/, (page) => {
    const server = page.connectToServer()
    page.onMessage((sent) =>
      server.send(sent.replace?.(/"protocol":\d+/, `"protocol":${protocol}`) ?? sent),
    )
  })
  await ada.page.reload()
  relay.mend()
  await reads(ada, 'This page is out of date')
  await reads(ada, 'Your work is kept')
  protocol = PROTOCOL_VERSION
  await ada.button('Reload').click()
  await untilRoomShows('S#.. ...G')
})

test('blocked storage is reported, editing works, and leaving warns until it is saved', async () => {
  const { relay, ada, untilRoomShows } = await behindRelay()
  await ada.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError')
    }
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get })
  })
  await ada.page.reload()
  await reads(ada, 'This browser does not let Mazeroom store anything.')
  await ada.button('Dismiss').click()
  relay.cut()
  await ada.click([1, 0])
  await ada.sees('save', 'Offline, 1 edit to save')
  expect(await warnsOnLeaving(ada)).toBe(true)
  relay.mend()
  await ada.sees('save', 'Saved')
  await untilRoomShows('S#.. ...G')
  expect(await warnsOnLeaving(ada)).toBe(false)
})

test('a full quota is reported, and editing works', async () => {
  const server = await serveInProcess()
  const room = await server.createRoom(BLANK)
  const ada = await visit('about:blank')
  const devtools = await ada.page.context().newCDPSession(ada.page)
  const link = overLan(room.links.edit)
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(link).origin,
    quotaSize: 1,
  })
  await ada.page.goto(link)
  await reads(ada, 'This browser’s storage is full.')
  await ada.click([1, 1])
  await expect.poll(async () => drawing(await server.exportMaze(room))).toBe('S... .#.G')
})

test("the page says so while the server's storage fails", async () => {
  const { server, ada, untilRoomShows } = await behindRelay('edit', serveInProcess)
  const append = vi.spyOn(server.store, 'append').mockRejectedValue(new Error('disk full'))
  await ada.click([1, 0])
  await ada.sees('save', 'Saving failed, 1 edit to save')
  await reads(ada, 'The server cannot save just now.')
  append.mockRestore()
  await ada.sees('save', 'Saved')
  await untilRoomShows('S#.. ...G')
  expect(await ada.page.getByRole('alert').textContent()).toBe('')
})

test.each(['closed', 'silent'])(
  'an undo that only the server can replay says so on a %s link, and shows on return',
  async (link) => {
    const { ada, host, relay, untilRoomShows } = await behindRelay('edit', () =>
      serveInProcess({ budget: shortEpochs(2) }),
    )
    for (const x of [1, 2, 3]) await ada.click([x, 0])
    await untilRoomShows('S### ...G')
    host.shared.value.edit({ type: 'rename', title: 'In the next epoch' })
    await expect.poll(() => ada.page.title()).toContain('In the next epoch')
    if (link === 'silent') relay.hold()
    else {
      relay.cutSockets()
      await ada.sees('save', 'Offline')
    }
    await ada.button('Undo').click()
    await ada.page.getByText('It will show once you are online.').waitFor()

    relay.release()
    relay.mend()
    await untilRoomShows('S##. ...G')
  },
)
