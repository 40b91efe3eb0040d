import { expect, test } from 'vitest'
import { packMaze } from '../../common/document/change.ts'
import { writeMaze } from '../../common/formats/write.ts'
import { overLan } from '../support/browser.ts'
import { joinRoom, mazeOf, untilSaved } from '../support/clients.ts'
import { drawing } from '../support/mazes.ts'
import { noise } from '../support/noise.ts'
import { enter, PHONE, visit } from '../support/participant.ts'
import { relayTo } from '../support/relay.ts'
import { BLANK, sharedServerInProcess } from '../support/server.ts'

async function behindRelay(file = BLANK) {
  const server = await sharedServerInProcess()
  const [room, relay] = [await server.createRoom(file), await relayTo(server)]
  const host = await joinRoom(room, { role: 'host' })
  return { relay, host, link: `${relay.origin}/r/${room.id}#${room.keys.edit}` }
}

const reads = ({ page }, text) => page.getByText(text).waitFor()

test('a silence shows as Offline, on a projector too, and a freeze in it opens the draft dialog', async () => {
  const { relay, host, link } = await behindRelay()
  const [ada, projector] = await Promise.all([enter(link), enter(link)])
  await projector.button('Share').click()
  await projector.button('Projector view').click()
  await ada.sees('save', 'Saved')
  relay.hold()
  for (const x of [1, 2, 3]) await ada.click([x, 0])
  await host.request('host', { type: 'freeze' })
  await ada.sees('save', 'Offline, 3 edits to save')
  await reads(projector, 'Offline. This maze may be out of date.')

  relay.release()
  await reads(ada, 'The host froze the room')
  await projector.page.getByText('Offline').waitFor({ state: 'detached' })
  await host.request('host', { type: 'thaw' })
  await ada.button('Apply my edits').click()
  await expect.poll(() => drawing(mazeOf(host))).toBe('S### ...G')
})

test('the rest of a stroke that a freeze cuts short waits under the warning sign', async () => {
  const { relay, host, link } = await behindRelay()
  const ada = await enter(link)
  await ada.beginDrag([1, 0])
  await expect.poll(() => drawing(mazeOf(host))).toBe('S#.. ...G')
  relay.hold('down')
  await host.request('host', { type: 'freeze' })
  await ada.hover([2, 0])
  relay.release()
  await reads(ada, 'The rest of it is kept')
  await ada.page.mouse.up()
  expect(await ada.page.getByRole('dialog').count()).toBe(0)

  await host.request('host', { type: 'thaw' })
  await ada.button('Review your unsaved maze').click()
  await ada.button('Apply my edits').click()
  await expect.poll(() => drawing(mazeOf(host))).toBe('S##. ...G')
})

test('a draft that has waited for a race’s end and the results are shown one at a time', async () => {
  const { relay, host, link } = await behindRelay()
  const ada = await enter(link, PHONE)
  await ada.sees('save', 'Saved')
  relay.hold()
  await ada.click([1, 0])
  await host.request('host', { type: 'start-race' })
  await ada.sees('save', 'Offline')
  relay.release()
  await ada.button('Review your unsaved maze').waitFor()
  await ada.page.getByRole('region', { name: 'Race' }).waitFor()
  await host.request('host', { type: 'end-race', race: host.rules.value.race })
  const opacities = () =>
    ada.page
      .locator('dialog')
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).opacity).sort())
  await expect.poll(opacities).toEqual(['0', '1'])
  await ada.press('Escape')
  await expect.poll(opacities).toEqual(['1'])
})

test('a page that has to poll shows how far a large room, and a large edit, have got', async () => {
  const { relay, host, link } = await behindRelay(writeMaze(noise(700), 'json').bytes)
  relay.ignoreUpgrades()
  relay.throttle(200_000, 'down')
  const ada = await visit(overLan(link))
  await ada.page.getByRole('progressbar', { name: 'Opening the room' }).waitFor()
  await ada.sees('save', 'Saved')

  // Reversed, or the page would have most of its parts already.
  const other = noise(900)
  other.cells.reverse()
  host.shared.value.edit({ type: 'replace', maze: packMaze(other) })
  await untilSaved(host)
  await ada.sees('save', 'Saved, loading')
  await ada.page.getByText('loading').waitFor({ state: 'detached' })
})
