// Double-clicks, lost focus and the clipboard: what only a real page can show of stray input.

import { describe, expect, test } from 'vitest'
import { seatedClassroom, untilTold } from '../support/classroom.ts'
import { aloneInRoom, PHONE, twoInRoom } from '../support/participant.ts'
import { fileOf, openFloor, untilDrawn } from '../support/rooms.ts'

/**
 * Two clicks that are stamped 130 ms apart however slow the machine is. `between` waits for what the
 * first one brings. With `isCounted` false, the browser does not mark the second as such.
 */
async function doubleClick({ page }, control, { between, isCounted = true } = {}) {
  await control.hover()
  const { x, y, width, height } = await control.boundingBox()
  const cdp = await page.context().newCDPSession(page)
  const first = Date.now() / 1000
  const click = async (timestamp, clickCount) => {
    const at = { x: x + width / 2, y: y + height / 2, button: 'left', timestamp, clickCount }
    for (const type of ['mousePressed', 'mouseReleased'])
      await cdp.send('Input.dispatchMouseEvent', { type, ...at })
  }
  await click(first - 0.13, 1)
  await between?.()
  await click(first, isCounted ? 2 : 1)
}

const dialogGone = ({ page }) => ({
  between: () => page.getByRole('dialog').waitFor({ state: 'detached' }),
})
const focused = ({ page }) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)

describe('a double-click counts once', () => {
  test('on a dialog’s buttons, which have the maze behind them', async () => {
    const { ada, ...place } = await aloneInRoom(openFloor(6, 4, { title: 'Lost in a file' }))
    const pick = () =>
      ada.page.locator('input[type=file]').setInputFiles({
        name: 'grid.csv',
        mimeType: 'text/csv',
        buffer: Buffer.from('0,0,0,0\n0,1,0,0\n0,0,0,0\n'),
      })
    await ada.openTab('File')
    await pick()
    await doubleClick(ada, ada.button('Cancel'), dialogGone(ada))
    await ada.page.getByLabel('Format').selectOption('tiles')
    await ada.button('Save').click()
    await doubleClick(ada, ada.button('Save anyway'), dialogGone(ada))
    expect(await ada.button('Undo').isDisabled()).toBe(true)
    await pick()
    await doubleClick(ada, ada.button('Open'), dialogGone(ada))
    await ada.button('Undo').click()
    await untilDrawn(place, 'S..... ...... ...... .....G')
    expect(await ada.button('Undo').isDisabled()).toBe(true)
  })

  test.each([true, false])(
    'on Revert, so that Undo brings the drawing back (counted: %s)',
    async (isCounted) => {
      const { ada, ben, saved } = await seatedClassroom()
      ben.click([1, 1])
      await saved('S.... .#... ....G')
      await ada.openTab('Room')
      await ada.button('More for Ben').click()
      await doubleClick(ada, ada.button('Revert all they drew'), { isCounted })
      await saved('S.... ..... ....G')
      await ada.button('Undo').click()
      await saved('S.... .#... ....G')
    },
  )

  test('and so does Enter, held on a button', async () => {
    const { ada, ...place } = await aloneInRoom(fileOf('S#. ..G'))
    await ada.openTab('Maze')
    await ada.button('Clear').focus()
    for (const step of ['down', 'down', 'down', 'up']) await ada.page.keyboard[step]('Enter')
    await untilDrawn(place, 'S.. ..G')
    await ada.press('ControlOrMeta+Z')
    await untilDrawn(place, 'S#. ..G')
  })

  test('on Create, Clear, Share and Menu, but twice on Undo', async () => {
    const { ada, ...place } = await aloneInRoom(fileOf('S#. ..G'))
    await doubleClick(ada, ada.button('Menu'))
    await doubleClick(ada, ada.button('Clear'))
    await ada.page.getByLabel('Width').fill('301')
    await doubleClick(ada, ada.button('Create'))
    await ada.page.getByText('Made with seed').waitFor()
    await doubleClick(ada, ada.button('Undo'))
    await untilDrawn(place, 'S#. ..G')
    const share = ada.page.getByRole('dialog', { name: 'Share this room' })
    await doubleClick(ada, ada.button('Share'), { between: () => share.waitFor() })
    const [canEdit, canView] = ['Can edit', 'Can view'].map((name) =>
      share.getByRole('radio', { name }),
    )
    await canView.check()
    // As the second half of a double-click on whatever stood here before.
    const { x, y } = await canEdit.boundingBox()
    await ada.page.mouse.move(x + 4, y + 4)
    await ada.page.mouse.down({ clickCount: 2 })
    await ada.page.mouse.up({ clickCount: 2 })
    expect(await canView.isChecked()).toBe(true)
  })

  test('on a message that lies over the maze', async () => {
    const { ada } = await aloneInRoom(openFloor(8, 30), PHONE)
    await ada.openTab('File')
    await ada.page
      .locator('input[type=file]')
      .setInputFiles({ name: 'empty.csv', mimeType: 'text/csv', buffer: Buffer.from('') })
    await ada.button('Close the menu').click()
    await ada.press('+', '+', '+')
    await doubleClick(ada, ada.button('Dismiss'), {
      between: () => ada.button('Dismiss').waitFor({ state: 'detached' }),
    })
    expect(await ada.button('Undo').isDisabled()).toBe(true)
  })
})

describe('the focus', () => {
  test('stays on Create and Resize, and Space after a control has gone draws nothing', async () => {
    const { ada, ...place } = await aloneInRoom(fileOf('ST. .LG'))
    await ada.press('m')
    await ada.page.getByLabel('Width').fill('9')
    await ada.page.getByLabel('Seed').fill('9')
    await ada.press('Enter')
    await ada.page.getByText('Made with seed').waitFor()
    expect(await focused(ada)).toBe('Create')
    await ada.press('ControlOrMeta+Z')
    await untilDrawn(place, 'ST. .LG')
    await ada.page.getByLabel('Width').fill('4')
    await ada.press('Enter')
    await ada.sees('route', '2 steps')
    expect(await focused(ada)).toBe('Resize')
    await ada.button('Remove teleporter').press('Enter')
    await ada.sees('route', '3 steps')
    await ada.press('Space', 'ArrowDown', 'Space')
    await untilDrawn(place, 'S... #.G.')
    await ada.sees('route', '3 steps')
  })

  test('goes from a closing menu to whatever opened it, unless it has moved on', async () => {
    const { ada } = await aloneInRoom(openFloor(5, 3))
    await ada.button('Menu').press('Enter')
    await expect.poll(() => focused(ada)).toBe('Maze')
    await ada.press('Escape')
    await expect.poll(() => focused(ada)).toBe('Menu')
    await ada.press('Enter')
    await ada.click([2, 1])
    await ada.press('m')
    await ada.page.getByRole('tablist').waitFor({ state: 'detached' })
    expect(await ada.stage.evaluate((stage) => stage === document.activeElement)).toBe(true)
    await ada.button('Menu').click()
    await ada.button('Close the menu').press('Enter')
    await expect
      .poll(() => ada.stage.evaluate((stage) => stage === document.activeElement))
      .toBe(true)
  })

  test('leaves a dialog when a race starts, and a stray click leaves its results open', async () => {
    const { ada, ben } = await twoInRoom(openFloor(2, 2))
    await ben.button('Share').click()
    await ada.openTab('Learn')
    await ada.button('Start a race').click()
    await ben.sees('walk', 'Go!')
    await ben.press('ArrowRight', 'ArrowDown')
    await ben.sees('walk', 'Arrived in 2 steps.')
    await ada.button('End the race').click()
    const results = ben.page.getByRole('dialog', { name: 'Race results' })
    await results.waitFor()
    await ben.page.mouse.click(100, 100)
    await ben.button('Close').click()
    await results.waitFor({ state: 'detached' })
  })
})

test('after typing in a field, Copy and Ctrl+C reach the clipboard, and Ctrl+V the maze', async () => {
  const { ada, ...place } = await aloneInRoom(fileOf('S#.3.. .....G'))
  const typeThenSelect = async (cell) => {
    await ada.page.getByLabel('Title').pressSequentially('a')
    await ada.pick('Select')
    await ada.click(cell)
  }
  const pasteAt = async (cell) => {
    await ada.hover(cell)
    await ada.press('ControlOrMeta+V')
  }
  await typeThenSelect([1, 0])
  await ada.button('Copy').click()
  await untilTold(ada, 'Copied.')
  await pasteAt([1, 1])
  await untilDrawn(place, 'S#.3.. .#...G')
  await typeThenSelect([3, 0])
  await ada.press('ControlOrMeta+C')
  await pasteAt([3, 1])
  await untilDrawn(place, 'S#.3.. .#.3.G')
})

test('a follower is told why Shift-click, Delete and paste change nothing', async () => {
  const { ada, ben, ...place } = await twoInRoom(fileOf('S#. ..G'))
  await ben.press('ControlOrMeta+A', 'ControlOrMeta+C')
  await ada.openTab('Learn')
  await ada.button('Present').click()
  await ben.sees('step', 'Step 0 of')
  await ben.click([0, 1], 'Shift')
  await ben.press('ControlOrMeta+V', 'ControlOrMeta+A', 'Delete')
  await untilTold(ben, 'You are following a presentation.')
  await ben.button('Close the stepper').click()
  await ben.pick('Brush')
  await ben.click([2, 0])
  await untilDrawn(place, 'S## ..G')
})
