import { describe, expect, test } from 'vitest'
import { writeJson } from '../../common/formats/json.ts'
import { blankMaze } from '../../common/maze/maze.ts'
import { axeOn } from '../support/axe.ts'
import { overLan } from '../support/browser.ts'
import { embedLinkOf, frameFor, read, sameSiteEmbedLinkOf } from '../support/embedding.ts'
import { dab } from '../support/history.ts'
import { ask, present, startRace, tell } from '../support/lesson.ts'
import { aloneInRoom, enter, PHONE, visit } from '../support/participant.ts'
import { relayTo } from '../support/relay.ts'
import { emptyFile, sharedServer } from '../support/server.ts'
import { joinClient } from '../support/test-client.ts'
import { touchOf } from '../support/touch.ts'

const OPEN = emptyFile(5, 3)
const SANDBOX = 'sandbox="allow-scripts"'

async function hostedRoom(file = OPEN) {
  const server = await sharedServer()
  const room = await server.createRoom(file)
  return { server, room, host: await joinClient(room, { role: 'host' }) }
}

async function withReader({ attributes, options, file } = {}) {
  const place = await hostedRoom(file)
  const reader = await read(frameFor(embedLinkOf(place.room), attributes), options)
  await reader.embed.stage.waitFor()
  return { ...place, ...reader }
}

const isBlue = ([red, , blue]) => blue - red > 100

async function embedCodeOf(person) {
  await person.button('Share').click()
  await person.page.getByText('Embed in a page or slides').click()
  const code = await person.page.getByLabel('Embed code').inputValue()
  await person.press('Escape')
  return code
}

test('the code from Share shows the live maze in another site, whose reader is not in the room', async () => {
  const { room, ada } = await aloneInRoom(OPEN)
  const title = '"><img src=x onerror=alert(1)> & </iframe>'
  await ada.page.getByLabel('Title').fill(title)
  await ada.press('Enter')
  const { session } = await joinClient(room)

  const { page, frame, embed } = await read(await embedCodeOf(ada))
  expect(frame.url()).toBe(embedLinkOf(room))
  expect(await page.locator('iframe').getAttribute('title')).toBe(title)
  expect(await page.locator('img').count()).toBe(0)
  await embed.sees('route', '6 steps')
  await ada.drag([2, 0], [2, 2])
  await embed.sees('route', 'No route')
  expect(session.people.all.value.size).toBe(2)

  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    frame.getByRole('link', { name: title }).click(),
  ])
  await tab.waitForURL(overLan(room.links.view))
})

test('with the host key it neither edits nor passes that key on, and it stores nothing', async () => {
  const { room, host } = await hostedRoom()
  // Chrome may deny all storage to another site's frame.
  const { page, frame, embed } = await read(frameFor(sameSiteEmbedLinkOf(room, room.keys.host)))
  await embed.sees('route', '6 steps')
  for (const modifiers of [[], [], ['Shift'], ['Control']]) await embed.stage.click({ modifiers })
  for (const key of ['b', 'ArrowRight', 'Space', 'Control+a', 'Delete'])
    await page.keyboard.press(key)
  await ask(host.session, 1)
  await embed.sees('poll', 'Which cell is next?')
  expect(host.drawing).toBe('S.... ..... ....G')
  expect(await frame.getByRole('link').getAttribute('href')).toBe(room.links.view)
  const stored = await frame.evaluate(async () => [
    ...Object.keys({ ...localStorage, ...sessionStorage }),
    ...(await indexedDB.databases()),
  ])
  expect(stored).toEqual([])
})

test('in a sandbox it follows a presentation and its question, and casts no vote', async () => {
  const { room, host, embed } = await withReader({ attributes: SANDBOX })
  const steering = await present(host.session, 1)
  await embed.sees('step', 'Step 1 of 15')
  await embed.sees('sentence', 'Breadth-first. Took (0,0)')
  await tell(host.session, 'ask', steering)
  await embed.sees('poll', 'Which cell is next? 0 votes so far.')
  await embed.stage.click({ clickCount: 2 })
  const question = host.session.lesson.question.value.id
  await tell((await joinClient(room)).session, 'vote', { question, cell: [1, 0] })
  await tell(host.session, 'reveal', { question })
  await embed.sees('poll', 'Next is (1,0). It had 1 of 1 vote.')
  await tell(host.session, 'end', { presentation: steering.presentation, ends: question })
  await expect.poll(() => embed.page.getByLabel('Lesson').count()).toBe(0)
})

test('a frame of the size that Share gives has room for a 21×21 maze’s scores and costs', async () => {
  const { room, host } = await hostedRoom(emptyFile(21, 21))
  const { embed } = await read(await embedCodeOf(await enter(room.links.edit)))
  await present(host.session, 1)
  await embed.sees('sentence', 'Breadth-first. Took (0,0)')
  await expect.poll(async () => (await embed.view()).size).toBe(22)
})

test('a reveal with no votes says so', async () => {
  const { host, embed } = await withReader()
  await ask(host.session, 1)
  await embed.sees('poll', 'Which cell is next?')
  await tell(host.session, 'reveal', { question: host.session.lesson.question.value.id })
  await embed.sees('poll', 'Next is (1,0). Nobody voted.')
})

test('in a sandbox it solves a maze that needs a worker', async () => {
  const { embed } = await withReader({ attributes: SANDBOX, file: emptyFile(301, 301) })
  await embed.sees('route', '600 steps')
})

test('it hides a hidden solution, and shows a race without being in it', async () => {
  const { host, page, embed } = await withReader()
  const showsRoute = async () => isBlue(await embed.colourAt([1.5, 0]))
  await expect.poll(showsRoute).toBe(true)
  await host.command('hide-solution')
  await embed.sees('route', 'Solution hidden')
  await expect.poll(showsRoute).toBe(false)
  await host.command('show-solution')

  const race = await startRace(host.session)
  await embed.sees('route', 'Solution hidden')
  await embed.stage.click()
  await page.keyboard.press('ArrowRight')
  await tell(host.session, 'walk', { race, moves: 'DDRRRR' })
  await embed.sees('arrivals', 'A race is on. 1 of 1 arrived.')
  await host.command('end-race', { race })
  await embed.sees('route', '6 steps')
  expect(await embed.page.getByRole('dialog').count()).toBe(0)
})

describe('the page around it', () => {
  const scrollOf = (page) => page.evaluate(() => scrollY)
  const untilEngaged = (embed, is) => expect.poll(() => embed.button('Done').count()).toBe(+is)

  test('keeps the wheel until the maze is zoomed, and has it and the whole maze back once the mouse leaves', async () => {
    const { page, embed } = await withReader({ attributes: SANDBOX })
    const fitted = await embed.view()
    await embed.stage.hover()
    await page.mouse.wheel(0, 20)
    await expect.poll(() => scrollOf(page)).toBe(20)
    expect(await embed.view()).toEqual(fitted)

    await embed.stage.click()
    await untilEngaged(embed, true)
    await page.mouse.wheel(0, 20)
    await expect.poll(() => scrollOf(page)).toBe(40)
    expect(await embed.view()).toEqual(fitted)

    await page.keyboard.press('+')
    await expect.poll(async () => (await embed.view()).size).toBeGreaterThan(fitted.size)
    const zoomed = await embed.view()
    await page.mouse.wheel(0, 20)
    await expect.poll(async () => (await embed.view()).y).toBeCloseTo(zoomed.y - 20)
    await page.mouse.move(700, 200)
    await untilEngaged(embed, false)
    await expect.poll(() => embed.view()).toEqual(fitted)
    await embed.stage.hover()
    await page.mouse.wheel(0, 20)
    await expect.poll(() => scrollOf(page)).toBe(60)
  })

  test('keeps the wheel over the whole of a round maze, whose rim has many cells', async () => {
    const file = writeJson(blankMaze('thin', 2, 14, 'round'))
    const { page, embed } = await withReader({ attributes: SANDBOX, file })
    await embed.stage.click()
    await untilEngaged(embed, true)
    await page.mouse.wheel(0, 20)
    await expect.poll(() => scrollOf(page)).toBe(20)
  })

  test('keeps the keys until a click or Enter, and has them back after Escape', async () => {
    const { host, page, embed } = await withReader({ attributes: SANDBOX })
    await page.evaluate(() => {
      window.keys = []
      addEventListener('keydown', ({ key }) => window.keys.push(key))
    })
    const heard = () => page.evaluate(() => window.keys)
    await ask(host.session, 1)
    await embed.sees('poll', 'Which cell is next?')
    await page.keyboard.press('a')

    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await untilEngaged(embed, true)
    const before = await embed.view()
    await page.keyboard.press('ArrowRight')
    await expect.poll(async () => (await embed.view()).x).toBeLessThan(before.x)
    await page.keyboard.press('Escape')
    await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe('BODY')
    await page.keyboard.press('b')

    await embed.stage.click()
    await page.keyboard.press('+')
    await expect.poll(async () => (await embed.view()).size).toBeGreaterThan(before.size)
    await embed.button('Done').click()
    await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe('BODY')
    await page.keyboard.press('c')
    expect(await heard()).toEqual(['a', 'Tab', 'b', 'c'])
    expect(await embed.view()).toEqual(before)
  })

  test('scrolls under a finger until a tap, and again after Done', async () => {
    const { page, embed } = await withReader({ options: PHONE })
    const touch = await touchOf({ page })
    const swipe = () => touch.swipe(...[300, 290, 275, 260].map((y) => [180, y]))
    const fitted = await embed.view()
    await embed.stage.tap()
    await untilEngaged(embed, true)
    await swipe()
    await expect.poll(async () => (await embed.view()).y).toBeLessThan(fitted.y)
    expect(await scrollOf(page)).toBe(0)
    await embed.button('Done').tap()
    await untilEngaged(embed, false)
    await swipe()
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(0)
    expect(await embed.view()).toEqual(fitted)
  })
})

test('in a sandbox it connects where websockets are blocked', async () => {
  const { server, room } = await hostedRoom()
  const relay = await relayTo(server)
  relay.ignoreUpgrades()
  const { embed } = await read(frameFor(embedLinkOf({ ...room, origin: relay.origin }), SANDBOX))
  await embed.stage.waitFor()
  await embed.sees('route', '6 steps')
})

test('it says when it is offline, and catches up', async () => {
  const { server, room, host } = await hostedRoom()
  const relay = await relayTo(server)
  relay.cutSockets()
  const { frame, embed } = await read(frameFor(embedLinkOf({ ...room, origin: relay.origin })))
  await frame.getByRole('heading', { name: 'Offline' }).waitFor()
  relay.mend()
  await embed.sees('route', '6 steps')
  relay.cut()
  await frame.getByText('Offline').waitFor()
  await host.save(dab(1, 0), dab(0, 1))
  relay.mend()
  await embed.sees('route', 'No route')
  expect(await frame.getByText('Offline').count()).toBe(0)
})

test('it says when its link is wrong or replaced, and when the room is deleted', async () => {
  const { room, host } = await hostedRoom()
  const { page, frame, embed } = await read(frameFor(embedLinkOf(room, 'wrong')))
  const says = (name) => frame.getByRole('heading', { name }).waitFor()
  const show = async (key) => {
    await page
      .locator('iframe')
      .evaluate((one, src) => one.setAttribute('src', src), embedLinkOf(room, key))
    await embed.stage.waitFor()
  }
  await says('This link does not open the room')
  await show(room.keys.view)
  await host.command('replace-link', { role: 'view' })
  await says('This link was replaced')
  await show(host.keys.view)
  await host.command('delete-room')
  await says('This room was deleted')
  await page.reload()
  await page.frameLocator('iframe').getByText('There is no such room').waitFor()
})

test('another site cannot frame the editor', async () => {
  const { room } = await hostedRoom()
  const { frame } = await read(frameFor(overLan(room.links.edit)))
  expect(frame.url()).toMatch(/^chrome-error:/)
})

test('at any size all of it is in the frame, and axe finds nothing', async () => {
  const { room, host } = await hostedRoom()
  await host.save({ type: 'rename', title: 'A long title '.repeat(15) })
  await ask(host.session, 1)
  const embed = await visit(embedLinkOf(room))
  await embed.sees('poll', 'Which cell is next?')
  const { page } = embed
  const parts = [
    embed.stage,
    page.getByTestId('route'),
    page.getByTestId('poll'),
    page.getByRole('link'),
  ]
  for (const [width, height, colorScheme] of [
    [120, 120, 'light'],
    [900, 120, 'dark'],
    [320, 600, 'dark'],
    [1920, 1080, 'light'],
  ]) {
    await page.setViewportSize({ width, height })
    await page.emulateMedia({ colorScheme })
    const fits = (box) =>
      box.height >= 12 && box.x + box.width <= width && box.y + box.height <= height
    for (const part of parts)
      await expect.poll(async () => fits(await part.boundingBox())).toBe(true)
    expect((await axeOn(page).analyze()).violations).toEqual([])
  }
})
