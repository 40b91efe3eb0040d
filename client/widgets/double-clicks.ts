import type { Point } from '../../common/maze/geometry.ts'

/** The longest double-click that Windows and macOS accept by default. */
const DOUBLE_CLICK_MS = 500
/** Browsers count no key presses, and Safari on a phone no taps. Two this quick are a pair. */
const DOUBLE_TAP_MS = 300
/** In CSS pixels. A finger does not land twice on one spot. */
const SAME_SPOT = 16

const CONTROLS = 'button, a, summary, label:has([type=checkbox], [type=radio]), [type=radio]'

export interface Press {
  /** A point of the window, or a key. */
  readonly where: Point | string
  /** By `performance.now()`. */
  readonly time: number
}

/** Whether two presses make one double-click, or one key struck twice. */
export function isSecondPress(first: Press | null, second: Press, ms = DOUBLE_CLICK_MS): boolean {
  if (!first || second.time - first.time >= ms) return false
  const [a, b] = [first.where, second.where]
  if (typeof a === 'string' || typeof b === 'string') return a === b
  return Math.hypot(a[0] - b[0], a[1] - b[1]) <= SAME_SPOT
}

/**
 * Makes a double-click or a repeated key on a control count once. The second click would repeat the
 * command, or hit whatever the first has put there. A button for repeated use has `data-repeats`.
 */
export function ignoreSecondClicks(root: HTMLElement, stop: AbortSignal): void {
  let lastPress: Press | null = null
  let lastClicked: Element | null = null
  let [isSecond, isQuickSecond] = [false, false]
  const swallow = (event: Event): void => {
    event.preventDefault()
    event.stopPropagation()
  }

  const onPress = ({ clientX, clientY, timeStamp, pointerType }: PointerEvent): void => {
    const press: Press = { where: [clientX, clientY], time: timeStamp }
    isSecond = isSecondPress(lastPress, press)
    isQuickSecond = pointerType === 'touch' && isSecondPress(lastPress, press, DOUBLE_TAP_MS)
    lastPress = press
  }
  const onKey = (event: KeyboardEvent): void => {
    const press: Press = { where: event.key, time: event.timeStamp }
    // Arrows click too, on radio buttons, and are meant to be repeated.
    const isAgain = event.target === lastClicked && ['Enter', ' '].includes(event.key)
    const isHeld = event.repeat && event.key === 'Enter'
    isSecond = false
    isQuickSecond = isAgain && (isHeld || isSecondPress(lastPress, press, DOUBLE_TAP_MS))
    lastPress = press
  }
  const onClick = (event: MouseEvent): void => {
    // A click beside a dialog closes it, and so would the second half of the one that opened it.
    if (isSecond && event.target instanceof HTMLDialogElement) swallow(event)
    const control = event.target instanceof Element && event.target.closest(CONTROLS)
    if (!control || (control === lastClicked && control.matches('[data-repeats]'))) return
    if (event.detail > 1 || isQuickSecond) swallow(event)
    else lastClicked = control
  }

  const options = { signal: stop, capture: true }
  root.addEventListener('pointerdown', onPress, options)
  root.addEventListener('keydown', onKey, options)
  root.addEventListener('click', onClick, options)
}
