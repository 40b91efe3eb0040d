// The main job, in the two engines that test/browser does not drive.

import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { LAN_NAME } from '../support/browser.ts'
import { joinRoom } from '../support/clients.ts'
import { frameFor, serveCoursePage } from '../support/embedding.ts'
import { present } from '../support/lesson.ts'
import { relayTo } from '../support/relay.ts'
import { untilDrawn } from '../support/rooms.ts'
import { emptyFile, sharedServer } from '../support/server.ts'
import { launchFirefox } from './firefox.ts'
import { arrive } from './visitor.ts'
import { launchWebKit } from './webkit.ts'

const BESIDE_DIALOG = [120, 350]

describe.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('in %s', (_name, launch) => {
  let browser = null
  beforeAll(async () => {
    browser = await launch()
  })
  afterAll(() => browser?.close())

  async function newRoom() {
    const server = await sharedServer()
    return { server, room: await server.createRoom(emptyFile(5, 3)) }
  }

  test('a first visit makes a solved room, whose shared link lets a second person in', async () => {
    const ada = await arrive(browser, 'ada', (await sharedServer()).origin)
    expect(await ada.window.evaluate(() => isSecureContext)).toBe(false)
    await ada.has('[data-testid=route]', 'steps')
    await ada.use('Share')
    await ada.has('dialog svg.qr-code')
    await ada.use('Copy')
    await ada.has('dialog .copy', 'Copied')
    const ben = await arrive(browser, 'ben', await ada.read('dialog input'))
    await ben.sees('save', 'Saved')
    await ben.has('[aria-label="People: 2 here"]')
  })

  test.each(['', 'sandbox="allow-scripts"'])(
    'an embed in a frame with "%s" follows a search, and gives the keys back',
    async (attributes) => {
      const { server, room } = await newRoom()
      const link = `http://embed.${LAN_NAME}:${server.port}/embed/${room.id}#${room.keys.view}`
      const course = new URL(await serveCoursePage(frameFor(link, attributes)))
      const window = await browser.openWindow()
      onTestFinished(() => window.close())
      await window.goto(`http://course.${LAN_NAME}:${course.port}/`)
      const shown = () => window.evaluateInFrame(() => document.body.textContent)
      await expect.poll(shown).toContain('6 steps')
      await present(await joinRoom(room, { role: 'host' }), 1)
      await expect.poll(shown).toContain('Step 1 of 15')

      await window.evaluate(() =>
        addEventListener('keydown', ({ key }) => document.body.append(`[${key}]`)),
      )
      await window.drag([180, 250])
      await expect.poll(shown).toContain('Done')
      await window.press('Escape')
      await expect.poll(() => window.evaluate(() => document.activeElement.tagName)).toBe('BODY')
      await window.press('a')
      await expect.poll(() => window.evaluate(() => document.body.textContent)).toContain('[a]')
    },
  )

  test('two people draw, both see the route change, and a reload keeps it all', async () => {
    const place = await newRoom()
    const ada = await arrive(browser, 'ada', place.room.links.host)
    const ben = await arrive(browser, 'ben', place.room.links.edit)
    const bothSee = async (route) => {
      for (const person of [ada, ben]) await person.sees('route', route)
    }
    await bothSee('6 steps')
    expect(await ben.isDarkAt([1, 1])).toBe(false)
    await ada.draw([1, 0], [1, 1])
    await ben.draw([3, 2], [3, 1])
    await bothSee('10 steps')
    await expect.poll(() => ben.isDarkAt([1, 1])).toBe(true)
    await ben.draw([3, 0])
    await bothSee('No route')
    await ben.window.press('Control', 'z')
    await bothSee('10 steps')
    await ada.use('Title')
    await ada.type(...'zigzag', 'Enter')
    await ben.has('[aria-label=Title]', 'zigzag')
    await untilDrawn(place, 'S#... .#.#. ...#G')

    await ada.reload()
    await ada.sees('route', '10 steps')
    for (const control of ['Menu', 'Room', 'Freeze']) await ada.use(control)
    await ben.sees('save', 'View only')
  })

  test('an edit made offline outlasts a reload, and is then saved', async () => {
    const place = await newRoom()
    const relay = await relayTo(place.server)
    const ada = await arrive(
      browser,
      'ada',
      place.room.links.edit.replace(place.room.origin, relay.origin),
    )
    await ada.sees('save', 'Saved')
    relay.cutSockets()
    await ada.sees('save', 'Offline')
    await ada.draw([1, 0])
    await ada.sees('save', 'Offline, 1 edit')
    await ada.reload()
    await ada.sees('save', 'Offline, 1 edit')
    relay.mend()
    await untilDrawn(place, 'S#... ..... ....G')
  })

  test('the history shows an earlier maze, and restores it', async () => {
    const place = await newRoom()
    const ada = await arrive(browser, 'ada', place.room.links.host)
    await ada.draw([1, 0])
    await untilDrawn(place, 'S#... ..... ....G')
    for (const control of ['Menu', 'History', 'Earlier', 'Restore']) await ada.use(control)
    await untilDrawn(place, 'S.... ..... ....G')
  })

  test('a click beside a dialog closes it and draws nothing, and so does Escape', async () => {
    const place = await newRoom()
    const ada = await arrive(browser, 'ada', place.room.links.host)
    await ada.use('Share')
    await ada.has('dialog[open]')
    // Selecting a link may end beside the dialog.
    const inside = await ada.window.evaluate(() => {
      const { x, y } = document.querySelector('dialog').getBoundingClientRect()
      return [x + 8, y + 60]
    })
    await ada.window.drag(inside)
    await ada.window.drag(inside, BESIDE_DIALOG)
    await ada.use('Copy')
    await ada.window.drag(BESIDE_DIALOG)
    await ada.lacks('dialog')
    await ada.use('Share')
    await ada.has('dialog[open]')
    await ada.type('Escape')
    await ada.lacks('dialog')
    await ada.draw([2, 1])
    await untilDrawn(place, 'S.... ..#.. ....G')
  })
})
