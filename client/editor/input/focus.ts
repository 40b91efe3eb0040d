const CONTROLS = 'button, summary, input[type=checkbox], input[type=radio]'

/**
 * Gives the focus back to the maze after a control was used with a pointer, so that Space, the arrows
 * and the shortcuts go on working. Those who use the keyboard keep their place.
 */
export function returnFocus(stage: HTMLElement, stop: AbortSignal): void {
  let isPointing = false
  const after =
    (selector: string) =>
    ({ target }: Event): void => {
      const control = target instanceof Element ? target.closest(selector) : null
      if (isPointing && control && !control.closest('dialog')) stage.focus({ preventScroll: true })
    }
  const noteInput = ({ type }: Event): void => {
    isPointing = type === 'pointerdown'
  }
  // Capturing comes before the control's own handler, which may open a dialog or focus a field.
  const options = { signal: stop, capture: true }
  addEventListener('pointerdown', noteInput, options)
  addEventListener('keydown', noteInput, options)
  addEventListener('click', after(CONTROLS), options)
  addEventListener('change', after('select'), options)
}
