import { ARROWS, type Focus } from './keyboard.ts'

const FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, select, dialog'
const CONTROLS = 'button, summary, input[type=checkbox], input[type=radio]'

/** Says whose the keys are, and gives them back to the maze when that is what a person expects. */
export class PageFocus {
  /** Keys that come with nothing in focus go to the editor that was used last, or else the first. */
  private isLastUsed: boolean
  /** Whether a control had the focus last. If nothing has it now, that control has gone. */
  private wasOnControl = false
  private isPointing = false

  constructor(
    private readonly root: HTMLElement,
    private readonly stage: HTMLElement,
    stop: AbortSignal,
  ) {
    this.isLastUsed = document.querySelector('.stage') === stage
    // Capturing comes before a control's own handler, which may open a dialog or focus a field.
    const options = { signal: stop, capture: true }
    for (const type of ['pointerdown', 'keydown', 'focusin'])
      addEventListener(type, (event) => this.note(event), options)
    root.addEventListener('click', (event) => this.returnAfter(event, CONTROLS), options)
    root.addEventListener('change', (event) => this.returnAfter(event, 'select'), options)
  }

  get current(): Focus {
    const active = document.activeElement
    if (!this.isLastUsed || !active || active.closest(FIELDS)) return 'elsewhere'
    if (active.matches('[type=range]')) return 'slider'
    if (active.matches('[role=tab], [type=radio]')) return 'choice'
    return active === this.stage ? 'maze' : 'button'
  }

  /** With nothing in focus a key goes to the maze, unless it was meant for a control that has gone. */
  recover(key: string): void {
    const isLost = this.isLastUsed && document.activeElement?.matches('body, :disabled')
    if (isLost && (!this.wasOnControl || key in ARROWS)) this.focusMaze()
  }

  /** Closes every dialog, as Escape would, and takes the focus from a field. */
  closeDialogs(): void {
    const wasInField = this.isLastUsed && document.activeElement?.closest(FIELDS)
    for (const dialog of this.root.querySelectorAll('dialog')) {
      dialog.close()
      dialog.dispatchEvent(new Event('cancel'))
    }
    if (wasInField) this.focusMaze()
  }

  private note({ type, target }: Event): void {
    if (type !== 'focusin') this.isPointing = type === 'pointerdown'
    if (type === 'keydown' || !(target instanceof Node) || target === document.body) return
    this.isLastUsed = this.root.contains(target)
    this.wasOnControl = type === 'focusin' && target !== this.stage
  }

  /** After a control was used with a pointer, Space, the arrows and the shortcuts go on working. */
  private returnAfter({ target }: Event, selector: string): void {
    const control = target instanceof Element ? target.closest(selector) : null
    if (this.isPointing && control && !control.closest('dialog')) this.focusMaze()
  }

  private focusMaze(): void {
    this.stage.focus({ preventScroll: true })
  }
}
