import { expect, test } from 'vitest'
import { aloneInRoom, twoInRoom, withSeatedBen } from '../support/participant.ts'
import { fileOf, MAP1, openFloor } from '../support/rooms.ts'

const WHITE = [255, 255, 255]
const BLUE = [31, 98, 230]
const ORANGE = [240, 116, 10]

test('a change of route names its author and leaves a ghost that fades', async () => {
  const { ada, ben } = await twoInRoom(MAP1)
  await ada.rename('Ada')
  await expect.poll(() => ben.colourAt([2.5, 3])).toEqual(BLUE)
  // The ghost may have faded by the time that a busy machine looks, so the page keeps watch.
  const ghost = await ben.stage.locator('canvas').nth(1).elementHandle()
  const ghostSeen = ben.page.waitForFunction(
    (canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    ghost,
  )
  await ada.click([1, 3])
  await ben.sees('route-change', 'Ada: 40 → 44')
  await ada.sees('route-change', 'You: 40 → 44')
  await ghostSeen
  await expect.poll(() => ben.colourAt([2.4, 3])).toEqual(WHITE)
})

test('a drag is measured from where it began', async () => {
  const { ada, ben } = await withSeatedBen(fileOf('S...G ..... ..... .....'))
  await ada.beginDrag([2, 0])
  await ben.seesRoute('6 steps')
  await ada.hover([2, 2])
  await ada.sees('route-change', 'You: 4 → 10')
})

test('hovering previews the length that a click would give, and changes nothing', async () => {
  const { ada } = await aloneInRoom(MAP1)
  await ada.hover([1, 3])
  await ada.sees('preview', '→ 44 steps')
  await ada.hover([0, 1])
  await ada.sees('preview', '→ No route')
  await ada.hover([0, 9])
  await ada.page.getByTestId('preview').waitFor({ state: 'detached' })
  await ada.sees('route', '40 steps')
})

test('with no route, no path is drawn, the reachable cells are shaded and the fewest walls marked', async () => {
  const { ada, ben } = await twoInRoom(fileOf('S...G .###. .###.'))
  await expect.poll(() => ben.colourAt([0.5, 0])).toEqual(BLUE)
  await ada.click([2, 0])
  await ben.sees('route', 'No route: the goal cannot be reached. Remove the marked wall.')
  await expect.poll(() => ben.colourAt([2.22, 0])).toEqual(ORANGE)
  await expect.poll(() => ben.colourAt([3, 0])).toEqual(WHITE)
  const shade = await ben.colourAt([0, 2])
  expect(shade).not.toEqual(WHITE)
  expect(await ben.colourAt([1, 0])).toEqual(shade)
})

test('the distance overlay deepens away from the start, for one person only', async () => {
  const { ada, ben } = await twoInRoom(openFloor(4, 4))
  await ada.openTab('Explain')
  await ada.page.getByLabel('Distance from the start').check()
  await expect.poll(() => ada.colourAt([0.3, 1.3])).not.toEqual(WHITE)
  const [near, far] = [await ada.colourAt([0.3, 1.3]), await ada.colourAt([2.3, 3.3])]
  expect(far[1]).toBeLessThan(near[1])
  expect(await ben.colourAt([0.3, 1.3])).toEqual(WHITE)
})

test('a toggle writes each cell’s index', async () => {
  const { ada } = await aloneInRoom(openFloor(3, 2))
  await ada.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype
    window.written = new Set()
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.add(text)
      fillText.call(this, text, ...rest)
    }
  })
  await ada.press('i')
  await expect
    .poll(() => ada.page.evaluate(() => [...window.written].sort().join('')))
    .toBe('012345')
})

test('the facts follow the edits of others', async () => {
  const { ada, ben } = await withSeatedBen(MAP1)
  await ada.openTab('Explain')
  const facts = () => ada.page.getByTestId('facts').textContent()
  await expect.poll(facts).toContain('The teleporter saves 4: 40 with it, 44 without.')
  ben.click([0, 1])
  await expect.poll(facts).toMatch(/^There is no route\..*0 chokepoints/)
})

test('the preview stays on the stage at its bottom edge', async () => {
  const { ada } = await aloneInRoom(openFloor(30, 30, { start: 870 }))
  await ada.hover([10, 29])
  await ada.sees('preview', '→ 31 steps')
  const chip = await ada.page.getByTestId('preview').boundingBox()
  const stage = await ada.stage.boundingBox()
  expect(chip.y + chip.height).toBeLessThan(stage.y + stage.height)
})

test('dead ends are marked once the tab switches them on', async () => {
  const { ada } = await aloneInRoom(fileOf('S.G #.#'))
  await ada.openTab('Explain')
  await expect.poll(() => ada.colourAt([1, 1])).toEqual(WHITE)
  await ada.page.getByLabel(/dead end/).check()
  await expect.poll(() => ada.colourAt([1, 1])).not.toEqual(WHITE)
})
