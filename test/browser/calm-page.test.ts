// What the page says and asks, and where: one thing at a time, and none of it over the maze.

import { expect, test } from 'vitest'
import { aloneInRoom } from '../support/participant.ts'

test('a change by somebody with a short name is one line, and moves no headline', async () => {
  const { ada } = await aloneInRoom()
  const headline = ada.page.getByTestId('route')
  const { y } = await headline.boundingBox()
  await ada.click([2, 6])
  await ada.sees('route-change', 'You: 24 → 32')
  expect((await ada.page.getByTestId('route-change').boundingBox()).height).toBeLessThan(30)
  expect((await headline.boundingBox()).y).toBe(y)
})
