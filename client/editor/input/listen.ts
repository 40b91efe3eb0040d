import type { Point } from '../../../common/maze/geometry.ts'
import type { Editor } from '../editor.ts'
import { copySelection, paste } from './clipboard.ts'
import { Keyboard } from './keyboard.ts'
import { PageFocus } from './page-focus.ts'
import { Pointer } from './pointer.ts'
import { StrayInput } from './stray-input.ts'

/** Hands the page's events to an editor. `root` holds all its parts, and `stage` is its drawing area. */
export function listenToPage(
  editor: Editor,
  root: HTMLElement,
  stage: HTMLElement,
  stop: AbortSignal,
): void {
  const strays = new StrayInput(editor)
  const keyboard = new Keyboard(editor, strays)
  const focus = new PageFocus(root, stage, stop)
  const options = { signal: stop }
  listenToPointer(new Pointer(editor, strays), stage, stop)

  const onPress = ({ target, clientX, clientY, timeStamp }: PointerEvent): void => {
    if (target instanceof Node && stage.contains(target)) return
    strays.noteControl([clientX, clientY], timeStamp)
    editor.cellCursor.notePointer()
  }
  addEventListener('pointerdown', onPress, { signal: stop, capture: true })

  const onKeyDown = (event: KeyboardEvent): void => {
    if (keyboard.down(event, focus.of(event.target, event.key))) event.preventDefault()
  }
  addEventListener('keydown', onKeyDown, options)
  addEventListener('keyup', (event) => keyboard.up(event), options)
  addEventListener('blur', () => editor.cellCursor.dropSpace(), options)

  // These events go to the last text that was selected, even after the focus has left its field.
  const onClipboard = (event: ClipboardEvent): void => {
    const data = event.clipboardData
    if (!data || focus.of(document.activeElement) === 'field') return
    if (event.type === 'paste') {
      event.preventDefault()
      paste(editor, data.getData('text/plain'), data.files[0])
      return
    }
    const text = copySelection(editor)
    if (text === null) return
    event.preventDefault()
    data.setData('text/plain', text)
    if (event.type === 'cut') editor.selection.clear()
  }
  for (const type of ['copy', 'cut', 'paste'] as const)
    document.addEventListener(type, onClipboard, options)

  stop.addEventListener(
    'abort',
    editor.calls.listen(() => focus.clearTheWay()),
  )
}

function listenToPointer(pointer: Pointer, stage: HTMLElement, stop: AbortSignal): void {
  const at = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect()
    return [clientX - left, clientY - top]
  }
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => stage.addEventListener(type, listener, { signal: stop, passive: false })

  on('pointerdown', (event) => {
    stage.setPointerCapture(event.pointerId)
    pointer.down(event, at(event))
  })
  on('pointermove', (event) => pointer.move(event, at(event)))
  on('pointerup', (event) => pointer.up(event, at(event)))
  on('pointercancel', (event) => pointer.cancel(event))
  on('pointerleave', () => pointer.leave())
  // Ctrl-click opens the menu on a Mac, and the right button pans.
  on('contextmenu', (event) => event.preventDefault())
  on('wheel', (event) => {
    event.preventDefault()
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16
    pointer.wheel(event, [event.deltaX * unit, event.deltaY * unit], at(event))
  })
}
