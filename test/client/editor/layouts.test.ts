import { expect, test } from 'vitest'
import { openFloor } from '../../support/rooms.ts'
import { twoSeated } from '../../support/seat.ts'

/** What a key types on a layout. Browsers give `keyCode` by the place on all but the Latin ones. */
function strike(seat, chord, code, keyCode = code.charCodeAt(code.length - 1)) {
  return seat.keyDown(chord, { code, keyCode })
}

test.each([
  // Z, Shift+Z, B, E and 5
  ['Hindi', 'ॆ', 'ऎ', 'व', 'ा', '५'],
  ['Thai', 'ผ', '(', 'ิ', 'ำ', 'ถ'],
  ['Arabic', 'ئ', '~', 'لا', 'ث', '٥'],
  ['Russian', 'я', 'Я', 'и', 'у', '5'],
])('on a %s layout, keys go by their place', async (_layout, z, shiftZ, b, e, five) => {
  const { ada } = await twoSeated(openFloor(3, 2))
  const { toolbox } = ada.editor
  ada.click([1, 0])
  strike(ada, `Ctrl+${z}`, 'KeyZ')
  expect(ada.drawing).toBe('S.. ..G')
  strike(ada, `Ctrl+Shift+${shiftZ}`, 'KeyZ')
  expect(ada.drawing).toBe('S#. ..G')
  strike(ada, e, 'KeyE', 0)
  expect(toolbox.toolName.value).toBe('eraser')
  strike(ada, b, 'KeyB')
  expect(toolbox.toolName.value).toBe('brush')
  strike(ada, five, 'Digit5')
  expect(toolbox.context.material.value).toBe(5)
})

test('on a Latin layout, keys go by what they type', async () => {
  const { ada } = await twoSeated(openFloor(3, 2))
  ada.click([1, 0])
  // Dvorak has a semicolon where QWERTY has Z, and German has Z where QWERTY has Y.
  expect(strike(ada, 'Ctrl+;', 'KeyZ', 186)).toBe(false)
  expect(strike(ada, 'Shift+@', 'Digit2')).toBe(false)
  strike(ada, 'Ctrl+z', 'KeyY', 90)
  expect(ada.drawing).toBe('S.. ..G')
  // AZERTY has the question mark where QWERTY has M.
  strike(ada, 'Shift+?', 'KeyM', 188)
  expect(ada.editor.layout.dialog.value).toBe('shortcuts')
})

test('signs go by their place too', async () => {
  const { ada } = await twoSeated(openFloor(30, 20))
  const { viewport, layout } = ada.editor
  const { size } = viewport.view.value
  strike(ada, 'ช', 'Equal', 187)
  expect(viewport.view.value.size).toBeGreaterThan(size)
  strike(ada, 'Shift+؟', 'Slash', 191)
  expect(layout.dialog.value).toBe('shortcuts')
})
