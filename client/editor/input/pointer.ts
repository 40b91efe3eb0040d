import type { Point } from '../../../common/maze/geometry.ts'
import type { Tool } from '../tools/tool.ts'
import { TOOLS } from '../tools/tools.ts'
import type { Workspace } from '../workspace.ts'
import { Fingers } from './fingers.ts'

const MAIN_BUTTON = 0
const PEN_ERASER = 5

/** Turns mouse, pen, touch and wheel events on the drawing area into gestures. */
export function listenToPointers(
  stage: HTMLElement,
  workspace: Workspace,
  stop: AbortSignal,
): void {
  const { toolbox, viewport, cellCursor } = workspace
  const fingers = new Fingers(toolbox, viewport)
  /** The mouse or pen that is pressed. While there is one, touches are a resting palm. */
  let pressed: number | null = null

  const onScreen = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect()
    return [clientX - left, clientY - top]
  }
  const inCells = (event: MouseEvent): Point => viewport.toCells(onScreen(event))
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => stage.addEventListener(type, listener, { signal: stop, passive: false })

  on('pointerdown', (event) => {
    if (pressed !== null) return
    stage.setPointerCapture(event.pointerId)
    cellCursor.hide()
    if (event.pointerType === 'touch') return fingers.press(event.pointerId, onScreen(event))
    fingers.abandon()
    pressed = event.pointerId
    toolbox.press(inCells(event), cellCursor.spendSpace() ? TOOLS.hand : toolFor(event))
  })

  on('pointermove', (event) => {
    if (event.pointerType === 'touch') fingers.move(event.pointerId, onScreen(event))
    else if (event.pointerId === pressed) toolbox.move(inCells(event))
    if (event.pointerType !== 'touch') toolbox.hover.value = inCells(event)
    if (event.isPrimary) workspace.showCursor(inCells(event))
  })

  on('pointerup', (event) => {
    if (event.pointerType === 'touch') return fingers.lift(event.pointerId)
    if (event.pointerId !== pressed) return
    pressed = null
    toolbox.release(inCells(event))
  })

  on('pointercancel', (event) => {
    if (event.pointerType === 'touch') return fingers.abandon()
    pressed = null
    toolbox.cancel()
  })

  on('pointerleave', () => {
    toolbox.hover.value = null
    workspace.showCursor(null)
  })

  // Ctrl-click opens the menu on a Mac, and the right button pans.
  on('contextmenu', (event) => event.preventDefault())

  on('wheel', (event) => {
    event.preventDefault()
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit]
    // A trackpad's pinch arrives as Ctrl+wheel in small steps. The limit tames a mouse's large ones.
    if (event.ctrlKey || event.metaKey) {
      viewport.zoomBy(Math.exp(-Math.max(-25, Math.min(25, dy)) / 100), onScreen(event))
    } else if (event.shiftKey && dx === 0) viewport.panBy(-dy, 0)
    else viewport.panBy(-dx, -dy)
    if (toolbox.hover.peek()) toolbox.hover.value = inCells(event)
  })
}

/** The tool that a button or a modifier key stands for, if any. */
function toolFor(event: PointerEvent): Tool | undefined {
  if (event.button === PEN_ERASER) return TOOLS.eraser
  if (event.ctrlKey || event.metaKey) return TOOLS.landing
  if (event.button !== MAIN_BUTTON) return TOOLS.hand
  if (event.shiftKey) return TOOLS.teleporter
  return event.altKey ? TOOLS.point : undefined
}
