import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { overLan } from '../support/browser.ts'
import { confirm, expectAccessible, untilTold } from '../support/classroom.ts'
import { joinRoom, mazeOf } from '../support/clients.ts'
import { aloneInRoom, enter, Participant } from '../support/participant.ts'
import { relayTo } from '../support/relay.ts'
import { BLANK, sharedServer } from '../support/server.ts'

const reads = ({ page }, words) => page.getByText(words).waitFor()

async function anotherTab({ page }, link = page.url()) {
  const tab = new Participant(await page.context().newPage())
  await tab.page.goto(link)
  await tab.stage.waitFor()
  return tab
}

async function expectHost(participant) {
  await participant.openTab('Room')
  await participant.button('Freeze').waitFor()
}

async function downloadLink(participant) {
  const download = participant.page.waitForEvent('download')
  await participant.button('Download it').click()
  return /http\S+/.exec(readFileSync(await (await download).path(), 'utf8'))[0]
}

/** A room whose host `ada` is behind a relay. */
async function behindRelay() {
  const server = await sharedServer()
  const room = await server.createRoom(BLANK)
  const relay = await relayTo(server)
  return { room, relay, ada: await enter(`${relay.origin}/r/${room.id}#${room.keys.host}`) }
}

describe('keeping the host link', () => {
  test('is suggested once somebody has come, until it is done, and never shows the key', async () => {
    const { room, ada } = await aloneInRoom(BLANK)
    await ada.click([1, 0])
    await ada.sees('save', 'Saved')
    expect(await ada.button('Stay the host').count()).toBe(0)
    const view = await ada.view()
    const ben = await joinRoom(room)
    await ada.button('Stay the host').waitFor()
    expect(await ada.view()).toEqual(view)
    ben.close()
    await ada.page.reload()
    await ada.button('Stay the host').click()
    await expectAccessible(ada)
    expect(ada.page.url() + (await ada.page.content())).not.toContain(room.keys.host)
    expect(await downloadLink(ada)).toBe(overLan(room.links.host))
    await ada.page.reload()
    await ada.sees('save', 'Saved')
    expect(await ada.button('Stay the host').count()).toBe(0)
  })

  test('a copy opens as its host without its host key in any address', async () => {
    const { room, ada } = await aloneInRoom(BLANK)
    const addresses = []
    ada.page.on('framenavigated', (frame) => addresses.push(frame.url()))
    await ada.openTab('Room')
    await ada.button('Make my own copy').click()
    await ada.page.waitForURL((url) => !url.pathname.includes(room.id))
    await expectHost(ada)
    await ada.button('Keep host link').click()
    expect(addresses).not.toContain(await downloadLink(ada))
  })
})

test('replacing the host link keeps this browser’s tabs, and tells another host', async () => {
  const { room, ada } = await aloneInRoom(BLANK)
  const [tab, lectern] = await Promise.all([anotherTab(ada), enter(room.links.host)])
  await ada.openTab('Room')
  await ada.button('Replace host link').click()
  await confirm(ada, 'Replace the link')
  const link = await downloadLink(ada)
  expect(link).not.toContain(room.keys.host)
  await reads(lectern, 'The host link was replaced')
  await tab.page.reload()
  await expectHost(tab)

  await lectern.page.reload()
  await lectern.openTab('Room')
  await lectern.sees('save', 'Saved')
  expect(await lectern.button('Freeze').count()).toBe(0)
  await expectHost(await anotherTab(lectern, link))
})

test('a tab that did not replace the host link warns of it, until the new one is kept', async () => {
  const { ada } = await aloneInRoom(BLANK)
  const tab = await anotherTab(ada)
  await ada.openTab('Room')
  await ada.button('Replace host link').click()
  await confirm(ada, 'Replace the link')
  await untilTold(tab, 'The host link has been replaced.')
  await downloadLink(ada)
  await tab.page.getByText('The host link has been replaced.').waitFor({ state: 'detached' })
})

test('while a replacement is unanswered the page waits, and does not pass the old link for good', async () => {
  const { room, relay, ada } = await behindRelay()
  await ada.openTab('Room')
  await ada.button('Keep host link').waitFor()
  relay.hold('down')
  await ada.button('Replace host link').click()
  await confirm(ada, 'Replace the link')
  await reads(ada, 'Waiting for the server to replace the host link')
  await ada.button('Forget this room on this computer').click()
  await reads(ada, 'cannot check that the link still works')
  relay.release()
  await reads(ada, 'The host link has been replaced.')
  expect(await downloadLink(ada)).not.toContain(room.keys.host)
})

test('a browser whose host link was replaced while it was away opens as an editor, and is told', async () => {
  const { room, ada } = await aloneInRoom(BLANK)
  const address = ada.page.url()
  await ada.page.goto('about:blank')
  const other = await joinRoom(room, { role: 'host' })
  await other.request('host', { type: 'replace-link', role: 'host' })
  await ada.page.goto(address)
  await reads(ada, 'This browser is no longer a host.')
  await ada.sees('save', 'Saved')
  expect(await ada.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(room.keys.host)
})

test('a host’s other browser is not offered for removal, and is host by a newer edit link', async () => {
  const { room, ada } = await aloneInRoom(BLANK)
  const laptop = await enter(room.links.host)
  await laptop.rename('Laptop')
  await laptop.click([1, 0])
  await laptop.sees('save', 'Saved')
  await laptop.page.goto('about:blank')
  await ada.openTab('Room')
  await ada.page.getByText('No longer here (1)').click()
  await ada.button('More for Laptop').click()
  await ada.button('Revert all they drew').waitFor()
  expect(await ada.button('Remove').count()).toBe(0)

  await ada.button('Replace edit link').click()
  await confirm(ada, 'Replace the link')
  await ada.page.waitForURL((url) => url.hash !== `#${room.keys.edit}`)
  await laptop.page.goto(ada.page.url())
  await expectHost(laptop)
})

describe('forgetting a room', () => {
  const stored = ({ page }) =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise((done) => request.addEventListener('success', () => done(request.result)))
      const database = await result(indexedDB.open('mazeroom'))
      const names = [...database.objectStoreNames]
      const transaction = database.transaction(names)
      const rows = await Promise.all(
        names.map((one) => result(transaction.objectStore(one).getAll())),
      )
      database.close()
      return { rows: rows.flat().length, text: JSON.stringify(localStorage) }
    })

  async function askToForget(participant) {
    await participant.openTab('Room')
    await participant.button('Forget this room on this computer').click()
  }

  test('warns a host, and leaves no key or copy in any tab', async () => {
    const { room, ada } = await aloneInRoom(BLANK)
    const tab = await anotherTab(ada)
    const other = await joinRoom(room, { role: 'host' })
    await ada.click([1, 0])
    await ada.sees('save', 'Saved')
    await expect.poll(async () => (await stored(ada)).rows).toBe(1)
    await askToForget(ada)
    await reads(ada, 'Unless you have kept the host link')
    await expectAccessible(ada)
    await confirm(ada, 'Forget the room')
    for (const one of [ada, tab]) {
      await reads(one, 'Its keys and its offline copy are gone.')
      expect(new URL(one.page.url()).hash).toBe('')
    }
    const { rows, text } = await stored(ada)
    expect([rows, Object.values(room.keys).filter((key) => text.includes(key))]).toEqual([0, []])
    await expect.poll(() => other.people.others.value).toEqual([])
    const { authors } = await other.request('history', null)

    await anotherTab(ada, overLan(room.links.edit))
    await expect.poll(() => other.people.others.value).toMatchObject([{ role: 'edit' }])
    expect(authors).toHaveLength(1)
    expect(other.people.others.value[0].author).not.toBe(authors[0].author)
  })

  test('counts the unsaved edits of other tabs, also those made after the question', async () => {
    const { relay, ada } = await behindRelay()
    const tab = await anotherTab(ada)
    relay.cutSockets()
    await tab.sees('save', 'Offline')
    const draw = async (cell) => {
      const { rows } = await stored(tab)
      await tab.click(cell)
      await expect.poll(async () => (await stored(tab)).rows).toBe(rows + 1)
    }
    await draw([1, 0])
    await askToForget(ada)
    await reads(ada, 'lost if you go on: 1 edit.')
    await draw([2, 0])
    await confirm(ada, 'Discard and forget')
    await reads(ada, 'lost if you go on: 2 edits.')
    await confirm(ada, 'Discard and forget')
    for (const one of [ada, tab]) await reads(one, 'Its keys and its offline copy are gone.')
    expect((await stored(ada)).rows).toBe(0)
  })

  test('a tab that could not store its edits still offers them', async () => {
    const { relay, ada } = await behindRelay()
    const tab = await anotherTab(ada)
    relay.cutSockets()
    await tab.sees('save', 'Offline')
    await tab.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError')
      }
    })
    await tab.click([1, 0])
    await askToForget(ada)
    await confirm(ada, 'Forget the room')
    await reads(tab, 'This tab still has work that was not saved.')
    await tab.button('Download').waitFor()
  })
})

test.for([
  ['a cut', (relay) => relay.cutSockets()],
  ['silence', (relay) => relay.hold()],
])('a name and a title typed during %s stay, in every tab', async ([, interrupt]) => {
  const { room, relay, ada } = await behindRelay()
  const [tab, ben] = [await anotherTab(ada), await joinRoom(room)]
  await ada.openTab('Room')
  await ada.button('Freeze').waitFor()
  interrupt(relay)
  const typed = { 'Your name': 'Augusta', Title: 'Lesson 1' }
  for (const [label, text] of Object.entries(typed)) {
    await ada.page.getByLabel(label).fill(text)
    await ada.press('Enter')
  }
  await ada.page.getByRole('radio').last().click()
  for (const [label, text] of Object.entries(typed))
    expect(await ada.page.getByLabel(label).inputValue()).toBe(text)
  relay.mend()
  relay.release()
  await expect.poll(() => mazeOf(ben).title).toBe('Lesson 1')
  const expected = { name: 'Augusta', colour: 9 }
  await expect.poll(() => ben.people.others.value).toMatchObject([expected, expected])
  await tab.sees('save', 'Saved')
})
