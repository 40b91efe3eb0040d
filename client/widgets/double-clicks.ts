import type { Point } from '../../common/maze/geometry.ts'

/** The longest double-click that Windows and macOS accept by default. */
const DOUBLE_CLICK_MS = 500
/** Safari on a phone does not count taps. Two this quick are a double-tap. */
const DOUBLE_TAP_MS = 300
/** In CSS pixels. A finger does not land twice on one spot. */
const SAME_SPOT = 16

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
 * Makes a double-click or a held Enter on a button count once. The second click would repeat the
 * command, or hit whatever the first has put there. A button for repeated use has `data-repeats`.
 */
export function ignoreSecondClicks(root: HTMLElement, stop: AbortSignal): void {
  let lastPress: Press | null = null
  let lastClicked: Element | null = null
  let [isSecond, isSecondTap] = [false, false]
  const swallow = (event: Event): void => {
    event.preventDefault()
    event.stopPropagation()
  }

  const onPress = ({ clientX, clientY, timeStamp, pointerType }: PointerEvent): void => {
    const press: Press = { where: [clientX, clientY], time: timeStamp }
    isSecond = isSecondPress(lastPress, press)
    isSecondTap = pointerType === 'touch' && isSecondPress(lastPress, press, DOUBLE_TAP_MS)
    lastPress = press
  }
  const onKey = (event: KeyboardEvent): void => {
    isSecond = isSecondTap = false
    const isOnButton =
      event.target instanceof Element && event.target.matches('button:not([data-repeats])')
    if (isOnButton && event.repeat && event.key === 'Enter') swallow(event)
  }
  const onClick = (event: MouseEvent): void => {
    const button = event.target instanceof Element && event.target.closest('button, a')
    if (!button || (button === lastClicked && button.matches('[data-repeats]'))) return
    if (event.detail > 1 || isSecondTap) swallow(event)
    else lastClicked = button
  }

  const options = { signal: stop, capture: true }
  root.addEventListener('pointerdown', onPress, options)
  root.addEventListener('keydown', onKey, options)
  root.addEventListener('click', onClick, options)
  // A click beside a dialog closes it, and so would the second half of the one that opened it.
  root.addEventListener('cancel', (event) => event.isTrusted && isSecond && swallow(event), options)
}
