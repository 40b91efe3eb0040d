import { expect, test } from 'vitest'
import { areaOverlap } from '../../common/maze/geometry.ts'
import { aloneInRoom } from '../support/participant.ts'
import { fileOf } from '../support/rooms.ts'

/** Runs in the page: keeps the inked box of every text that is on the stage's canvases. */
function watchText(stage) {
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype
  const written = new Map()
  for (const canvas of stage.querySelectorAll('canvas')) {
    const context = canvas.getContext('2d')
    written.set(canvas, [])
    context.clearRect = (...box) => {
      written.set(canvas, [])
      clearRect.apply(context, box)
    }
    context.fillText = (text, x, y, widest) => {
      const ink = context.measureText(text)
      const [width, height] = [Math.min(ink.width, widest ?? Infinity), ink.actualBoundingBoxAscent]
      written.get(canvas).push({ text, x: x - width / 2, y: y - height, width, height })
      fillText.call(context, text, x, y, widest)
    }
  }
  return () => [...written.values()].flat()
}

test('on a laptop, a 21×21 maze shows every cost and distance, and the goal’s, and none over another', async () => {
  const { ada } = await aloneInRoom(
    fileOf(`S${'9'.repeat(20)} ${`${'9'.repeat(21)} `.repeat(19)}${'9'.repeat(20)}G`),
  )
  const watcher = await ada.stage.evaluateHandle(watchText)
  const written = () => watcher.evaluate((read) => read())
  expect((await ada.view()).size).toBeLessThan(30)
  await ada.press('d')
  await expect.poll(async () => (await written()).length).toBe(21 * 21 + (21 * 21 - 2))
  const texts = await written()
  expect(texts.map(({ text }) => text)).toContain(String(39 * 9 + 1))
  expect(texts.filter((a) => texts.some((b) => a !== b && areaOverlap(a, b)))).toEqual([])
})

/** Runs in the page: how many pixels of the route's blue a box holds, on any of the canvases. */
function countBlue(stage, { x, y, width, height }) {
  let count = 0
  for (const canvas of stage.querySelectorAll('canvas')) {
    const { data } = canvas.getContext('2d').getImageData(x, y, width, height)
    for (let at = 0; at < data.length; at += 4)
      if (data[at] < 60 && data[at + 2] > 200 && data[at + 3] > 50) count++
  }
  return count
}

test('the route leaves a gap for each distance on it', async () => {
  const { ada } = await aloneInRoom(fileOf('S.9.G #####'))
  const watcher = await ada.stage.evaluateHandle(watchText)
  const distance = async () =>
    (await watcher.evaluate((read) => read())).find(({ text }) => text === '11')
  await ada.press('d')
  await expect.poll(distance).toBeDefined()
  const box = await distance()
  expect(await ada.stage.evaluate(countBlue, box)).toBe(0)
  expect(await ada.stage.evaluate(countBlue, { ...box, x: box.x - box.width })).toBeGreaterThan(0)
})
