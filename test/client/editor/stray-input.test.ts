import { describe, expect, test } from 'vitest'
import { ask, tell } from '../../support/lesson.ts'
import { openFloor } from '../../support/rooms.ts'
import { TOUCH, twoSeated } from '../../support/seat.ts'

const CLEAR = 'S... .... ...G'

async function questionOpen() {
  const seats = await twoSeated(openFloor(4, 3))
  const { steering, question } = await ask(seats.ada.session)
  await seats.ben.untilMode('vote')
  const end = () => {
    void tell(seats.ada.session, 'end', { ...steering, ends: question })
    return seats.ben.untilMode('draw')
  }
  return { ...seats, end }
}

describe('input that began under another mode draws nothing', () => {
  test.each([
    ['a mouse', (ben) => ben.beginDrag([[1, 1]]), (ben) => [ben.hover([2, 1]), ben.letGo()]],
    ['a finger', (ben) => ben.beginDrag([[1, 1]], TOUCH), (ben) => ben.letGo()],
    [
      'Space',
      (ben) => [ben.press('ArrowRight'), ben.keyDown(' ')],
      (ben) => [ben.keyDown(' ', { repeat: true }), ben.keyboard.up({ key: ' ' })],
    ],
  ])('%s', async (_input, begin, finish) => {
    const { ben, end } = await questionOpen()
    begin(ben)
    await end()
    ben.putClockForward(5000)
    finish(ben)
    expect(ben.drawing).toBe(CLEAR)
  })

  test('a stroke under way ends when a presentation begins, keeps what it drew, and casts no vote', async () => {
    const { ada, ben } = await twoSeated(openFloor(4, 3))
    ben.beginDrag([
      [0, 1],
      [2, 1],
    ])
    await ada.seesDrawing('S... ###. ...G')
    await ask(ada.session)
    await ben.untilMode('vote')
    expect(ben.notice).toContain('Your last stroke ends here')
    ben.letGo()
    expect([ben.drawing, ben.editor.shared.canUndo.value]).toEqual(['S... ###. ...G', true])
    expect([ben.learning.voting.pending.value, ben.learning.voting.counted.value]).toEqual([
      null,
      null,
    ])
  })

  test('a maze that was being generated', async () => {
    const { ben } = await twoSeated(openFloor(4, 3))
    const making = ben.maker.generate({
      algorithm: 'wilson',
      kind: 'block',
      width: 9,
      height: 9,
      seed: 1,
    })
    ben.learning.practise()
    expect(await making).toBe(false)
    expect(ben.drawing).toBe(CLEAR)
  })
})

test('a tap draws nothing just after the question has gone, says so, and draws again soon', async () => {
  const { ben, end } = await questionOpen()
  let endedAt = 0
  ben.editor.mode.subscribe(() => {
    endedAt = performance.now()
  })
  await end()
  ben.dragWith({ ...TOUCH, timeStamp: endedAt + 1200 }, [1, 1])
  expect(ben.drawing).toBe(CLEAR)
  expect(ben.notice).toContain('drew nothing')
  ben.dragWith({ ...TOUCH, timeStamp: endedAt + 1600 }, [1, 1])
  expect(ben.drawing).toBe('S... .#.. ...G')
})

test('whoever ends a mode themselves can draw at once', async () => {
  const { ben } = await questionOpen()
  ben.pressControl([0, 0])
  ben.learning.leaveStepper()
  ben.click([1, 1])
  expect(ben.drawing).toBe('S... .#.. ...G')
})

test('the presenter cannot draw while their own question is open', async () => {
  const { ada, end } = await questionOpen()
  ada.click([1, 1], 'Shift')
  expect(ada.drawing).toBe(CLEAR)
  expect(ada.notice).toContain('while the question is shown')
  await end()
  await ada.untilMode('draw')
  expect(ada.notice).not.toContain('question')
})

test('the second half of a double-click on a control draws nothing, but a click elsewhere or later does', async () => {
  const { ada } = await twoSeated(openFloor(4, 3))
  ada.pressControl(ada.locate([1, 1]), 0)
  ada.dragWith({ timeStamp: 130 }, [1, 1])
  expect(ada.drawing).toBe(CLEAR)
  ada.dragWith({ timeStamp: 600 }, [1, 1])
  ada.pressControl(ada.locate([1, 1]), 1000)
  ada.dragWith({ timeStamp: 1130 }, [2, 1])
  expect(ada.drawing).toBe('S... .##. ...G')
})

test('Enter struck twice on a dialog draws nothing', async () => {
  const { ada } = await twoSeated(openFloor(4, 3))
  ada.press('ArrowRight')
  ada.focus = 'elsewhere'
  ada.keyDown('Enter', { timeStamp: 0 })
  ada.focus = 'maze'
  ada.keyDown('Enter', { timeStamp: 130 })
  expect(ada.drawing).toBe(CLEAR)
  ada.keyDown('Enter', { timeStamp: 600 })
  expect(ada.drawing).toBe('S#.. .... ...G')
})

test('typing that outlasts its field sets off no shortcut until it pauses', async () => {
  const { ada } = await twoSeated(openFloor(4, 3))
  ada.press('ArrowRight')
  ada.focus = 'elsewhere'
  ada.keyDown('a', { timeStamp: 0 })
  ada.focus = 'maze'
  for (const [at, key] of [' ', 'Shift', 'S', 'm', 'h'].entries())
    ada.keyDown(key, { timeStamp: 400 * (at + 1) })
  ada.keyboard.up({ key: ' ' })
  const { toolbox, layout } = ada.editor
  expect([ada.drawing, toolbox.toolName.value, layout.isPanelOpen.value]).toEqual([
    CLEAR,
    'brush',
    false,
  ])
  ada.keyDown('h', { timeStamp: 3500 })
  expect(toolbox.toolName.value).toBe('hand')
})

test.each([
  ['a pointer', (ada) => ada.pressControl([0, 0])],
  ['a key', (ada) => ada.keyboard.down({ key: 'Enter', code: 'Enter', timeStamp: 0 }, 'button')],
])('after %s has used a control, Space shows the cell cursor before it acts', async (_how, use) => {
  const { ada } = await twoSeated(openFloor(4, 3))
  use(ada)
  ada.press(' ')
  expect(ada.canUndo).toBe(false)
  ada.press(' ')
  await ada.seesRoute('No route: a wall covers the start')
})
