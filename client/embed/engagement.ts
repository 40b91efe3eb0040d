// An embed leaves the wheel, touches and keys to the page around it until a reader engages it.

import { effect, type Signal } from '@preact/signals'
import { OFFSET } from '../../common/maze/direction.ts'
import type { Editor } from '../editor/editor.ts'
import { ARROWS } from '../editor/input/keyboard.ts'
import { listenToPointer } from '../editor/input/listen.ts'
import { Pointer } from '../editor/input/pointer.ts'
import { runShortcut } from '../editor/input/shortcuts.ts'
import { StrayInput } from '../editor/input/stray-input.ts'

export const HELP =
  'Press Enter, and then the arrow keys to pan and plus or minus to zoom. Escape gives the keys back to the page.'
const ZOOM_KEYS = ['+', '=', '-', '0']
const PAN_PIXELS = 48

interface Elements {
  /** Holds the drawing area and the controls that lie on it. */
  readonly area: HTMLElement
  readonly stage: HTMLElement
}

/** A click or Enter engages it. Escape ends that, and so does the mouse or the focus leaving. */
export function listenWhileEngaged(
  editor: Editor,
  { area, stage }: Elements,
  isEngaged: Signal<boolean>,
  stop: AbortSignal,
): void {
  const options = { signal: stop }
  const engage = (): void => {
    isEngaged.value = true
  }
  const letGo = (): void => {
    isEngaged.value = false
    focusOuterPage()
  }

  const onClick = ({ target }: MouseEvent): void => {
    const control = (target as Element).closest('a, button')
    if (control?.matches('button') && isEngaged.peek()) return
    if (!control && area.contains(target as Node)) engage()
    else letGo()
  }
  addEventListener('click', onClick, options)
  addEventListener('blur', () => isEngaged.peek() && letGo(), options)
  document.documentElement.addEventListener(
    'pointerleave',
    ({ pointerType }) => pointerType === 'mouse' && letGo(),
    options,
  )

  const onKey = (press: KeyboardEvent): void => {
    if (press.key === 'Escape') letGo()
    else if (press.key === 'Enter' && press.target === stage) engage()
    else if (isEngaged.peek() && steer(editor, press)) press.preventDefault()
  }
  document.addEventListener('keydown', onKey, options)

  // With nothing to pan to, the wheel scrolls the page.
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey && showsWholeMaze(editor)) event.stopPropagation()
  }
  area.addEventListener('wheel', onWheel, { signal: stop, capture: true, passive: true })

  const pointer = new Pointer(editor, new StrayInput(editor))
  const stopEffect = effect(() => {
    if (!isEngaged.value) return undefined
    const engaged = new AbortController()
    listenToPointer(pointer, stage, engaged.signal)
    return () => {
      engaged.abort()
      editor.toolbox.cancel()
      editor.toolbox.hover.value = null
      // The buttons go too, and a maze that was moved away would be lost.
      editor.viewport.fit()
    }
  })
  stop.addEventListener('abort', stopEffect)
}

function showsWholeMaze({ viewport }: Editor): boolean {
  const { x, y, width, height } = viewport.visible.peek()
  const maze = viewport.mazeSize()
  return x <= 0 && y <= 0 && x + width >= maze.width && y + height >= maze.height
}

/** Returns whether the key was used. With Ctrl, the same keys zoom the browser. */
function steer(editor: Editor, { key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return false
  if (!(key in ARROWS)) return ZOOM_KEYS.includes(key) && runShortcut(editor, key)
  const [dx, dy] = OFFSET[ARROWS[key]]
  editor.viewport.panBy(-dx * PAN_PIXELS, -dy * PAN_PIXELS)
  return true
}

/** While a frame has the focus, the slides around it get no keys. */
function focusOuterPage(): void {
  if (document.hasFocus()) parent.focus()
}
