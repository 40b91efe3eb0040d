import type { Point } from '../../../common/maze/geometry.ts'
import type { Editor } from '../editor.ts'
import { copySelection, drop, paste } from './clipboard.ts'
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
  const pointer = new Pointer(editor, strays)
  const keyboard = new Keyboard(editor, strays)
  const focus = new PageFocus(root, stage, stop)
  const options = { signal: stop }
  listenToPointer(pointer, stage, stop)
  listenToDrops(editor, root, stop)

  const onPress = (event: PointerEvent): void => {
    if (!event.composedPath().includes(stage)) pointer.downElsewhere(event)
  }
  addEventListener('pointerdown', onPress, { signal: stop, capture: true })

  // Read before the key's own handlers, which may move the focus.
  let focusAtKey = focus.current
  const beforeKey = ({ key }: KeyboardEvent): void => {
    focus.recover(key)
    focusAtKey = focus.current
  }
  addEventListener('keydown', beforeKey, { signal: stop, capture: true })
  addEventListener(
    'keydown',
    (event) => keyboard.down(event, focusAtKey) && event.preventDefault(),
    options,
  )
  addEventListener('keyup', (event) => keyboard.up(event), options)
  addEventListener('blur', () => editor.cellCursor.dropSpace(), options)

  // These events go to the last text that was selected, even after the focus has left its field.
  const onClipboard = (event: ClipboardEvent): void => {
    const data = event.clipboardData
    if (!data || focus.current === 'elsewhere') return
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
    editor.returns.listen(() => focus.closeDialogs()),
  )
}

export function listenToPointer(pointer: Pointer, stage: HTMLElement, stop: AbortSignal): void {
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

function listenToDrops(editor: Editor, root: HTMLElement, stop: AbortSignal): void {
  // Going from one element to the next enters the second before it leaves the first.
  let entered: EventTarget | null = null
  const hover = (target: EventTarget | null): void => {
    entered = target
    editor.layout.isFileOver.value = target !== null
  }
  const onDrag = (event: DragEvent): void => {
    const { type, target, dataTransfer } = event
    if (!dataTransfer?.types.includes('Files')) return
    // Left alone, the browser would leave the room to show the file.
    event.preventDefault()
    if (type === 'dragenter' || type === 'dragover') hover(target)
    else if (type === 'drop' || target === entered) hover(null)
    if (type === 'drop') drop(editor, dataTransfer.files)
  }
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
    root.addEventListener(type, onDrag, { signal: stop })
  // No pointer event comes during a drag, so one means that it has ended unseen.
  root.addEventListener('pointermove', () => hover(null), { signal: stop })
}
