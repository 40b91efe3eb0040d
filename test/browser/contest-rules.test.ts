import { expect, test } from 'vitest'
import { SMALL_CONTEST } from '../support/micromouse.ts'
import { twoInRoom } from '../support/participant.ts'

test('contest rules follow edits, and say nothing of a hidden route', async () => {
  const { ada, ben } = await twoInRoom(Buffer.from(SMALL_CONTEST))
  const listed = () => ben.page.getByTestId('contest-rules').textContent()
  await ben.openTab('Explain')
  await ben.page.getByText('Micromouse contest rules').click()
  await expect.poll(listed).toContain('It is 6×6.')
  expect(await listed()).toContain('wall leads to')

  await ada.click([0.5, 5])
  await expect.poll(listed).toContain('The start (0,5) has 2.')
  await ada.click([0.5, 5])
  await expect.poll(listed).not.toContain('The start')

  await ada.openTab('Learn')
  await ada.page.getByLabel('Hide the solution from everyone').click()
  await expect.poll(listed).not.toContain('wall leads to')
  expect(await listed()).toContain('It is 6×6.')
})
