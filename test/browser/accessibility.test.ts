import { expect, test } from 'vitest'
import { seriousFindings } from '../support/axe.ts'
import { twoInRoom } from '../support/participant.ts'

test.each(['light', 'dark'])(
  'axe finds nothing serious in %s',
  { timeout: 180_000 },
  async (colorScheme) => {
    const { ada, ben } = await twoInRoom(undefined, { colorScheme })
    await ben.click([12, 12])
    await ada.sees('route', 'No route')
    await ada.button('More tools').click()
    await ada.button('Menu').click()
    const tabs = await ada.page.getByRole('tab').all()
    expect(tabs.length).toBeGreaterThan(3)
    for (const tab of tabs) {
      await tab.click()
      expect(await seriousFindings(ada)).toEqual([])
    }
    for (const open of [() => ada.button('Share').click(), () => ada.press('?')]) {
      await open()
      await ada.page.getByRole('dialog').waitFor()
      expect(await seriousFindings(ada)).toEqual([])
      await ada.press('Escape')
    }
  },
)

test('a newcomer sees a maze, a few tools and Share', async () => {
  const { ben } = await twoInRoom()
  await ben.button('People: 2 here').waitFor()
  const names = await ben.page
    .getByRole('button')
    .evaluateAll((all) => all.map((button) => button.ariaLabel ?? button.textContent.trim()))
  expect(names).toEqual([
    'Menu',
    expect.stringMatching(/^Follow /),
    'People: 2 here',
    'Share',
    'Brush',
    'Eraser',
    'Start',
    'Goal',
    'Teleporter',
    'Landing',
    'More tools',
    'New maze',
    'Walk',
    'Undo',
    'Redo',
  ])
})
