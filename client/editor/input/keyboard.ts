import type { Direction } from '../../../common/maze/direction.ts'
import type { Editor } from '../editor.ts'
import { runShortcut } from './shortcuts.ts'
import type { StrayInput } from './stray-input.ts'

/** What has the focus. A `choice` is a tab or a radio button. `elsewhere` is a field, a dialog or another editor. */
export type Focus = 'maze' | 'button' | 'choice' | 'slider' | 'elsewhere'

export const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowUp: 'up',
}

const MOVING_KEYS = [...Object.keys(ARROWS), 'Home', 'End', 'PageUp', 'PageDown']

/** The keys that a control uses itself, and that no mode may take from it. */
const OWN_KEYS: Readonly<Record<Exclude<Focus, 'elsewhere'>, readonly string[]>> = {
  maze: [],
  button: [' ', 'Enter'],
  choice: [' ', 'Enter', ...MOVING_KEYS],
  slider: MOVING_KEYS,
}

const SIGNS: Readonly<Record<string, string>> = { Minus: '-', Equal: '=', Slash: '?' }

const LONG_STEP = 10

/** Gives each key to the mode, else to the cell cursor, else to a shortcut. */
export class Keyboard {
  constructor(
    private readonly editor: Editor,
    private readonly strays: StrayInput,
  ) {}

  /** Returns whether the key was used. */
  down(press: KeyboardEvent, focus: Focus): boolean {
    const { key, timeStamp } = press
    const isCharacter = [...key].length === 1 && !press.ctrlKey && !press.metaKey
    if (isCharacter && this.strays.isTyping(focus === 'elsewhere' && key !== ' ', timeStamp))
      return focus !== 'elsewhere'
    if (key === 'Escape' || (focus !== 'maze' && key !== 'Shift'))
      this.strays.noteControl(key, timeStamp)
    if (focus === 'elsewhere') return false
    const names = namesOf(press)
    if (OWN_KEYS[focus].includes(names[0])) return false
    const act = this.editor.mode.peek().keys?.[names[0]]
    act?.(press.repeat)
    return (
      Boolean(act) ||
      (focus === 'maze' && this.steerCursor(press)) ||
      names.some((name) => runShortcut(this.editor, name))
    )
  }

  up({ key }: KeyboardEvent): void {
    if (key === ' ') this.editor.cellCursor.releaseSpace()
  }

  private steerCursor(press: KeyboardEvent): boolean {
    const { cellCursor, standIn } = this.editor
    const { key } = press
    if (press.altKey || standIn.peek()) return false
    if (key in ARROWS) {
      this.strays.forgetControl()
      const isLong = press.ctrlKey || press.metaKey
      cellCursor.step(ARROWS[key], press.shiftKey ? 0 : isLong ? LONG_STEP : 1)
      return true
    }
    if (key !== ' ' && key !== 'Enter') return false
    // A key that repeats may have gone down on a dialog, or under another mode.
    if (press.repeat || this.strays.rejects(key, press.timeStamp)) return true
    if (key === ' ') cellCursor.holdSpace()
    else cellCursor.toggleDrag()
    return true
  }
}

/**
 * Names a key press as `Shortcut.keys` does: by what it types and then, on a layout without Latin
 * letters, by its place. Such a key may type a letter, a combining mark, two letters or a sign.
 */
export function namesOf(press: KeyboardEvent): string[] {
  const { key, code, keyCode } = press
  const name = (base: string, countsShift: boolean): string =>
    [
      ...(press.ctrlKey || press.metaKey ? ['Ctrl'] : []),
      ...(press.altKey ? ['Alt'] : []),
      ...(press.shiftKey && countsShift ? ['Shift'] : []),
      base,
    ].join('+')
  if (/^[a-z]$/i.test(key)) return [name(key.toUpperCase(), true)]
  // Shift is part of typing a sign.
  const typed = name(key, key in ARROWS)
  const isOtherScript = /[^\p{ASCII}\p{Script=Latin}]/u.test(key)
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1]
  if (!place) return isOtherScript && code in SIGNS ? [name(SIGNS[code], false)] : [typed]
  // Latin layouts put signs on letter keys too. `keyCode` is the place's letter only on the others.
  return isOtherScript || [0, place.charCodeAt(0)].includes(keyCode)
    ? [typed, name(place, true)]
    : [typed]
}
