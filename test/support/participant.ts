// People at real browsers. Each has a browser profile of their own until the test ends.

import { expect, onTestFinished } from 'vitest'
import { overLan } from './browser.ts'
import { launchProfiles } from './profiles.ts'
import { sit } from './seat.ts'
import { sharedServer } from './server.ts'
import { oncePerWorker } from './shared.ts'

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }

const sharedProfiles = oncePerWorker(async (atEnd) => {
  const profiles = await launchProfiles()
  atEnd(profiles.close)
  return profiles
})

/** Opens a link without waiting for a room. Any uncaught error in the page fails the test. */
export async function visit(link, options = {}) {
  const { context, release } = await (await sharedProfiles()).take(options)
  const errors = []
  const noteError = (fault) => errors.push(fault.error())
  context.on('weberror', noteError)
  onTestFinished(async () => {
    await release()
    context.off('weberror', noteError)
    expect(errors).toEqual([])
  })
  const page = await context.newPage()
  await page.goto(link)
  return new Participant(page)
}

/** Opens a link over plain HTTP, as a classroom does, and waits for the maze. */
export async function enter(link, options = {}) {
  const participant = await visit(overLan(link), options)
  await participant.stage.waitFor()
  return participant
}

/** A new room on the shared server, with its host `ada` and an editor `ben` in it. */
export async function twoInRoom(file, adaOptions = {}) {
  const server = await sharedServer()
  const room = await server.createRoom(file)
  const [ada, ben] = await Promise.all([enter(room.links.host, adaOptions), enter(room.links.edit)])
  return { server, room, ada, ben }
}

/** A server and a room, with only its host `ada` in it. */
export async function aloneInRoom(file, options = {}) {
  const server = await sharedServer()
  const room = await server.createRoom(file)
  return { server, room, ada: await enter(room.links.host, options) }
}

/** As `twoInRoom`, but `ben` is a `Seat` named Ben. For tests that do not look at his page. */
export async function withSeatedBen(file, adaOptions) {
  const place = await aloneInRoom(file, adaOptions)
  return { ...place, ben: await sit(place.room, { name: 'Ben' }) }
}

export class Participant {
  constructor(page) {
    this.page = page
    this.stage = page.getByRole('application', { name: 'Maze' })
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true })
  }

  /** Waits until the element with that test id starts with `start`. */
  async sees(testId, start) {
    const read = async () => (await this.page.getByTestId(testId).allTextContents()).join()
    await expect.poll(async () => (await read()).slice(0, start.length)).toBe(start)
  }

  async view() {
    const [x, y, size] = (await this.stage.getAttribute('data-view')).split(' ').map(Number)
    return { x, y, size }
  }

  /** Where a cell's centre is in the window. Fractions reach its edges. */
  locate(cell) {
    return this.stage.evaluate(async (stage, [column, row]) => {
      // The view follows a change of layout within a frame.
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
      const { left, top } = stage.getBoundingClientRect()
      const [x, y, size] = stage.dataset.view.split(' ').map(Number)
      return [left + x + (column + 0.5) * size, top + y + (row + 0.5) * size]
    }, cell)
  }

  async hover(cell) {
    await this.page.mouse.move(...(await this.locate(cell)))
  }

  async click(cell, modifier) {
    if (modifier) await this.page.keyboard.down(modifier)
    await this.page.mouse.click(...(await this.locate(cell)))
    if (modifier) await this.page.keyboard.up(modifier)
  }

  /** Presses on the first cell and jumps to each of the others, without letting go. */
  async beginDrag(first, ...rest) {
    await this.hover(first)
    await this.page.mouse.down()
    for (const cell of rest) await this.hover(cell)
  }

  async drag(...cells) {
    await this.beginDrag(...cells)
    await this.page.mouse.up()
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  /** Picks a tool or a material from the rail. */
  async pick(name) {
    if (!(await this.button(name).isVisible())) await this.button('More tools').click()
    await this.button(name).click()
  }

  async openTab(name) {
    const tab = this.page.getByRole('tab', { name })
    if (!(await tab.isVisible())) await this.button('Menu').click()
    await tab.click()
  }

  async rename(name) {
    await this.openTab('Room')
    await this.page.getByLabel('Your name').fill(name)
    await this.press('Enter')
    await this.button('Close the menu').click()
  }

  /** The colour painted at a point of the maze, as `[red, green, blue]`, with all canvases stacked. */
  async colourAt(cell) {
    const point = await this.locate(cell)
    return this.stage.evaluate((stage, [x, y]) => {
      const { left, top } = stage.getBoundingClientRect()
      const probe = new OffscreenCanvas(1, 1).getContext('2d')
      for (const canvas of stage.querySelectorAll('canvas')) {
        const [column, row] = [x - left, y - top].map((at) => Math.floor(at * devicePixelRatio))
        probe.drawImage(canvas, -column, -row)
      }
      return [...probe.getImageData(0, 0, 1, 1).data.slice(0, 3)]
    }, point)
  }
}
