import { expect, onTestFinished } from 'vitest'
import { LAN_NAME } from '../support/browser.ts'

/**
 * Opens a link over plain HTTP, and waits for the maze. Each person has a host name of their own,
 * and so their own storage. An uncaught error in the page fails the test.
 */
export async function arrive(browser, person, link) {
  const visitor = new Visitor(await browser.openWindow())
  onTestFinished(async () => {
    const errors = await visitor.errors()
    await visitor.window.close()
    expect(errors).toEqual([])
  })
  await visitor.window.goto(
    Object.assign(new URL(link), { hostname: `${person}.${LAN_NAME}` }).href,
  )
  await visitor.settle()
  return visitor
}

const STAGE = '[role=application]'

/**
 * A person at a window of any browser, with a real mouse and keyboard. A browser has `openWindow` and
 * `close`. A window has `goto`, `reload`, `evaluate`, `evaluateInFrame`, `drag` over points,
 * `press` of a chord, and `close`.
 */
class Visitor {
  earlierErrors = []

  constructor(window) {
    this.window = window
  }

  async settle() {
    await this.window.evaluate(() => {
      window.errors = []
      addEventListener('error', ({ message }) => window.errors.push(message))
      addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)))
    })
    await this.has(STAGE)
  }

  async errors() {
    return [...this.earlierErrors, ...((await this.window.evaluate(() => window.errors)) ?? [])]
  }

  async reload() {
    this.earlierErrors = await this.errors()
    await this.window.reload()
    await this.settle()
  }

  /** The text of what the selector finds, or the value of a field. Null if it finds nothing. */
  read(selector) {
    return this.window.evaluate((selector) => {
      const element = document.querySelector(selector)
      return element instanceof HTMLInputElement ? element.value : (element?.textContent ?? null)
    }, selector)
  }

  has(selector, text = '') {
    return expect.poll(() => this.read(selector), { message: selector }).toContain(text)
  }

  lacks(selector) {
    return expect.poll(() => this.read(selector), { message: selector }).toBeNull()
  }

  sees(testId, start) {
    const read = async () => (await this.read(`[data-testid=${testId}]`))?.slice(0, start.length)
    return expect.poll(read, { message: testId }).toBe(start)
  }

  /** Clicks the button, tab or field of that name. */
  async use(name) {
    const find = () =>
      this.window.evaluate((name) => {
        const within = document.querySelector('dialog[open]') ?? document
        const control = [...within.querySelectorAll('button:enabled, input')].find(
          (one) => (one.getAttribute('aria-label') ?? one.textContent.trim()) === name,
        )
        control?.scrollIntoView({ block: 'nearest' })
        const box = control?.getBoundingClientRect()
        return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null
      }, name)
    await expect.poll(find, { message: name }).not.toBeNull()
    await this.window.drag(await find())
  }

  async type(...keys) {
    for (const key of keys) await this.window.press(key)
  }

  /** Where a cell's centre is in the window. */
  locate(cell) {
    return this.window.evaluate(
      (selector, [column, row]) => {
        const stage = document.querySelector(selector)
        const { left, top } = stage.getBoundingClientRect()
        const [x, y, size] = stage.dataset.view.split(' ').map(Number)
        return [left + x + (column + 0.5) * size, top + y + (row + 0.5) * size]
      },
      STAGE,
      cell,
    )
  }

  /** One cell is a click. */
  async draw(...cells) {
    const points = []
    for (const cell of cells) points.push(await this.locate(cell))
    await this.window.drag(...points)
  }

  /** Whether the canvases, stacked, are nearer black than white at a cell. */
  async isDarkAt(cell) {
    return this.window.evaluate(
      (selector, [x, y]) => {
        const stage = document.querySelector(selector)
        const { left, top } = stage.getBoundingClientRect()
        const probe = document.createElement('canvas').getContext('2d')
        const [column, row] = [x - left, y - top].map((at) => Math.floor(at * devicePixelRatio))
        for (const canvas of stage.querySelectorAll('canvas'))
          probe.drawImage(canvas, -column, -row)
        const [red, green, blue, alpha] = probe.getImageData(0, 0, 1, 1).data
        return alpha > 0 && Math.max(red, green, blue) < 128
      },
      STAGE,
      await this.locate(cell),
    )
  }
}
