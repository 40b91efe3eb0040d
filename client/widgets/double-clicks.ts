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
 * Makes a double-click on a button, or a key struck twice on it, count once. The second would repeat the command, or hit
 * whatever the first has put there. A button that is meant to be pressed again has `data-repeats`.
 */
export function ignoreSecondClicks(root: HTMLElement, stop: AbortSignal): void {
  let presses: [before: Press | null, last: Press | null] = [null, null]
  let lastClicked: Element | null = null
  const isSecond = (ms: number): boolean =>
    presses[1] !== null && isSecondPress(presses[0], presses[1], ms)
  const swallow = (event: Event): void => {
    event.preventDefault()
    event.stopPropagation()
  }

  const onPress = ({ clientX, clientY, timeStamp }: PointerEvent): void => {
    presses = [presses[1], { where: [clientX, clientY], time: timeStamp }]
  }
  const onClick = (event: MouseEvent): void => {
    const button = event.target instanceof Element && event.target.closest('button, a')
    if (!button || !event.isTrusted) return
    const isAgain = button === lastClicked
    if (isAgain && button.matches('[data-repeats]')) return
    // A switch may be turned back at once, so only a counted double-click is held back from it.
    const isSwitch = isAgain && button.matches('[aria-pressed], [aria-expanded]')
    if (event.detail > 1 || (!isSwitch && isSecond(DOUBLE_TAP_MS))) swallow(event)
    else lastClicked = button
  }
  // A click beside a dialog closes it, and so would the second half of the one that opened it.
  const onCancel = (event: Event): void => {
    if (event.isTrusted && presses[1]?.where !== 'Escape' && isSecond(DOUBLE_CLICK_MS))
      swallow(event)
  }
  const onKey = (event: KeyboardEvent): void => {
    const { key, repeat, target, timeStamp } = event
    const isOnButton = target instanceof Element && target.matches('button:not([data-repeats])')
    if (repeat && key === 'Enter' && isOnButton) swallow(event)
    presses = [presses[1], { where: key, time: timeStamp }]
  }

  const options = { signal: stop, capture: true }
  root.addEventListener('pointerdown', onPress, options)
  root.addEventListener('keydown', onKey, options)
  root.addEventListener('click', onClick, options)
  root.addEventListener('cancel', onCancel, options)
}
