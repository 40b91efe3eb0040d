import { expect, test } from 'vitest'
import { terrainInk } from '../../common/document/ink.ts'
import { paintDabs } from '../../common/document/paint.ts'
import { SOLID } from '../../common/maze/cell.ts'
import { areaOverlap } from '../../common/maze/geometry.ts'
import { axeOn } from '../support/axe.ts'
import { overLan } from '../support/browser.ts'
import { aloneInRoom, enter, PHONE, twoInRoom, withSeatedBen } from '../support/participant.ts'
import { fileOf, openFloor, untilDrawn } from '../support/rooms.ts'
import { touchOf } from '../support/touch.ts'

const WHITE = [255, 255, 255]
const WALL = [28, 34, 48]
const RIM = '#ffffff'

const rgbOf = (hex) => `rgb(${[...Buffer.from(hex.slice(1), 'hex')].join(', ')})`

const hintOf = ({ page }) => page.getByTestId('hint')

async function mazeBox(person, side) {
  const [[x, y], { size }] = [await person.locate([-0.5, -0.5]), await person.view()]
  return { x, y, width: side * size, height: side * size }
}

test('the hint stands clear of the maze until one’s own first stroke, and never comes back', async () => {
  const { server, room, ada, ben } = await withSeatedBen(openFloor(5, 5))
  const viewer = await enter(room.links.view)
  ben.click([3, 3])
  await untilDrawn({ server, room }, 'S.... ..... ..... ...#. ....G')
  await ada.sees('hint', 'Click or drag to draw')
  const maze = await mazeBox(ada, 5)
  expect(areaOverlap(await hintOf(ada).boundingBox(), maze)).toBeNull()
  expect(await hintOf(viewer).count()).toBe(0)

  await ada.click([1, 1])
  await hintOf(ada).waitFor({ state: 'detached' })
  expect(await mazeBox(ada, 5)).toEqual(maze)
  await ada.page.goto(overLan((await server.createRoom()).links.edit))
  await ada.stage.waitFor()
  expect(await hintOf(ada).count()).toBe(0)
})

test('on a phone with storage blocked, the hint says to tap, waits out a freeze, and takes no taps', async () => {
  const { room, ada } = await aloneInRoom(openFloor(3, 3))
  const ben = await enter(room.links.edit, PHONE)
  await ben.page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    }),
  )
  await ben.page.reload()
  await ben.sees('hint', 'Tap or drag to draw')
  await ada.openTab('Room')
  await ada.button('Freeze').click()
  await hintOf(ben).waitFor({ state: 'detached' })
  await ada.button('Freeze').click()
  await hintOf(ben).waitFor()

  await ben.press('+', '+', '+', '+', '+')
  await expect.poll(async () => (await ben.view()).size).toBe(240)
  const { x, y, width, height } = await hintOf(ben).boundingBox()
  await ben.page.touchscreen.tap(x + width / 2, y + height / 2)
  await hintOf(ben).waitFor({ state: 'detached' })
})

test('a marker explains itself on the screen, to a mouse, the keyboard and a viewer’s finger', async () => {
  const { room, ada, ...place } = await aloneInRoom(fileOf('S..T .... L..G'))
  await ada.press('ArrowDown', 'ArrowDown')
  await ada.sees('tip', 'Landing:')
  await ada.click([1, 1])
  await ada.hover([3, 2])
  await ada.sees('tip', 'Goal: the route ends here.')
  expect((await axeOn(ada.page).analyze()).violations).toEqual([])
  await ada.beginDrag([3, 2], [2, 2])
  await ada.page.getByTestId('tip').waitFor({ state: 'detached' })
  await ada.page.mouse.up()
  await untilDrawn({ room, ...place }, 'S..T .#.. L.G.')

  const viewer = await enter(room.links.view, { ...PHONE, viewport: { width: 320, height: 568 } })
  const finger = await touchOf(viewer)
  const tipAfterTap = async () => {
    await finger.drag([3, 0])
    return viewer.page
      .getByTestId('tip')
      .boundingBox({ timeout: 2000 })
      .catch(() => null)
  }
  await expect.poll(tipAfterTap).toSatisfy((box) => box?.x >= 0 && box.x + box.width <= 320)
})

/** From now on, notes each colour that the flashes' canvas fills with, and counts the ground's repaints. */
async function watchCanvases({ stage }) {
  // It is the fifth, and comes when somebody else does.
  await stage.locator('canvas').nth(4).waitFor()
  return stage.evaluateHandle((element) => {
    const contexts = [...element.querySelectorAll('canvas')].map((one) => one.getContext('2d'))
    const [ground, flashes] = [contexts[0], contexts[4]]
    const { clearRect, fillRect } = CanvasRenderingContext2D.prototype
    const seen = { fills: [], groundPaints: 0 }
    ground.clearRect = (...box) => {
      seen.groundPaints++
      clearRect.apply(ground, box)
    }
    flashes.fillRect = (...box) => {
      seen.fills.push({ colour: flashes.fillStyle, opacity: flashes.globalAlpha })
      fillRect.apply(flashes, box)
    }
    return seen
  })
}

test.each(['no-preference', 'reduce'])(
  'an edit off the route flashes in its author’s colour for the others, and leaves the ground alone (%s)',
  async (reducedMotion) => {
    const { ada, ben } = await twoInRoom(fileOf('S...G ..... .###. .....'))
    await ada.page.emulateMedia({ reducedMotion })
    const [hers, his] = await Promise.all([ada, ben].map(watchCanvases))
    const flashes = async (seen) =>
      (await seen.jsonValue()).fills.filter(({ colour }) => colour !== RIM)
    await ben.pick('Eraser')
    await expect.poll(() => ada.colourAt([1.5, 0])).not.toEqual(WHITE)

    await hers.evaluate((seen) => Object.assign(seen, { groundPaints: 0 }))
    await ben.click([3, 2])
    await expect.poll(() => ada.colourAt([3, 2])).toEqual(WHITE)
    const cursor = await ada.page.locator('.cursor').evaluate(({ style }) => style.color)
    const fills = await flashes(hers)
    expect(new Set(fills.map(({ colour }) => rgbOf(colour)))).toEqual(new Set([cursor]))
    if (reducedMotion === 'reduce') expect(new Set(fills.map((one) => one.opacity)).size).toBe(1)
    expect((await hers.jsonValue()).groundPaints).toBe(1)
    expect(await flashes(his)).toEqual([])
  },
)

test('on a phone, the hint does not cover the little maze beside the menu', async () => {
  const { ada } = await aloneInRoom(openFloor(5, 5), PHONE)
  await hintOf(ada).waitFor()
  await ada.button('Menu').tap()
  await hintOf(ada).waitFor({ state: 'detached' })
  await ada.button('Close the menu').tap()
  await ada.sees('hint', 'Tap or drag')
})

test('a crowd of flashes, which is repainted at its own pace, comes and goes', async () => {
  const { ada, ben } = await withSeatedBen(openFloor(40, 40))
  const seen = await watchCanvases(ada)
  const dabs = Array.from({ length: 200 }, (_, at) => [
    2 * (at % 20),
    1 + Math.floor(at / 20),
    terrainInk(SOLID),
  ])
  ben.editor.edit(paintDabs(dabs))
  await expect.poll(() => seen.evaluate(({ fills }) => fills.length)).toBeGreaterThanOrEqual(400)
  await expect.poll(() => ada.colourAt([10, 5])).toEqual(WALL)
})
