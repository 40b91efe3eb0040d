import { expect, test } from 'vitest'
import { twoInRoom } from '../support/participant.ts'
import { openFloor } from '../support/rooms.ts'

const WHITE = [255, 255, 255]

test('a longer path shows its wrong turn and a shortest path, unless the solution is hidden', async () => {
  const { ada, ben } = await twoInRoom(openFloor(4, 4))
  const verdict = () => ben.page.getByTestId('verdict').textContent()
  const [onShortest, onRing] = [
    [2, 0.82],
    [1, -0.48],
  ]
  await ben.openTab('Learn')
  await ben.page.getByLabel('Path', { exact: true }).fill('DRULDDDRRR')
  await expect.poll(verdict).toContain('The first wrong turn is step 3, from (1,1) to (1,0).')
  await expect.poll(() => ben.colourAt(onShortest)).not.toEqual(WHITE)
  const ringed = await ben.colourAt(onRing)

  await ada.openTab('Learn')
  await ada.page.getByLabel('Hide the solution from everyone').click()
  await expect.poll(verdict).toMatch(/^Legal, but 4 steps longer[^.]*\.$/)
  await expect.poll(() => ben.colourAt(onShortest)).toEqual(WHITE)
  expect(await ben.colourAt(onRing)).not.toEqual(ringed)
})
