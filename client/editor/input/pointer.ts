import type { Point } from '../../../common/maze/geometry.ts'
import type { Editor } from '../editor.ts'
import type { Tool } from '../tools/tool.ts'
import { TOOLS } from '../tools/tools.ts'
import { Fingers } from './fingers.ts'
import type { StrayInput } from './stray-input.ts'

const MAIN_BUTTON = 0
const PEN_ERASER = 5

/** Turns mouse, pen, touch and wheel into gestures. `at` is a point of the drawing area, in pixels. */
export class Pointer {
  private readonly fingers: Fingers
  /** The mouse or pen that is pressed. While there is one, touches are a resting palm. */
  private pressed: number | null = null

  constructor(
    private readonly editor: Editor,
    private readonly strays: StrayInput,
  ) {
    this.fingers = new Fingers(editor.toolbox, editor.viewport)
    editor.lifetime.add(editor.toolbox.interruptions.listen(() => this.fingers.stopDrawing()))
  }

  down(press: PointerEvent, at: Point): void {
    const { toolbox, viewport, cellCursor } = this.editor
    if (this.pressed !== null) return
    if (this.strays.rejects([press.clientX, press.clientY], press.timeStamp)) return
    this.strays.forgetControl()
    cellCursor.hide()
    if (press.pointerType === 'touch') {
      this.fingers.press(press.pointerId, at, press.timeStamp)
      return
    }
    this.fingers.abandon()
    this.pressed = press.pointerId
    toolbox.press(viewport.toCells(at), cellCursor.spendSpace() ? TOOLS.hand : toolFor(press))
  }

  /** A press on anything but the maze. */
  downElsewhere({ clientX, clientY, timeStamp }: PointerEvent): void {
    this.strays.noteControl([clientX, clientY], timeStamp)
  }

  move({ pointerId, pointerType, isPrimary }: PointerEvent, at: Point): void {
    const { toolbox, viewport } = this.editor
    if (pointerType === 'touch') this.fingers.move(pointerId, at)
    else if (pointerId === this.pressed) toolbox.move(viewport.toCells(at))
    if (pointerType !== 'touch') toolbox.hover.value = viewport.toCells(at)
    if (isPrimary) toolbox.showCursor(viewport.toCells(at))
  }

  up({ pointerId, pointerType, timeStamp }: PointerEvent, at: Point): void {
    if (pointerType === 'touch') this.fingers.lift(pointerId, timeStamp)
    if (pointerId !== this.pressed) return
    this.pressed = null
    this.editor.toolbox.release(this.editor.viewport.toCells(at))
  }

  /** The browser has taken the pointer over. */
  cancel({ pointerId, pointerType }: PointerEvent): void {
    if (pointerType === 'touch') this.fingers.abandon()
    if (pointerId !== this.pressed) return
    this.pressed = null
    this.editor.toolbox.cancel()
  }

  leave(): void {
    this.editor.toolbox.hover.value = null
    this.editor.toolbox.showCursor(null)
  }

  /** The deltas are in pixels. */
  wheel(keys: WheelEvent, [dx, dy]: Point, at: Point): void {
    const { toolbox, viewport } = this.editor
    // A trackpad's pinch arrives as Ctrl+wheel in small steps. The limit tames a mouse's large ones.
    if (keys.ctrlKey || keys.metaKey)
      viewport.zoomBy(Math.exp(-Math.max(-25, Math.min(25, dy)) / 100), at)
    else if (keys.shiftKey && dx === 0) viewport.panBy(-dy, 0)
    else viewport.panBy(-dx, -dy)
    if (toolbox.hover.peek()) toolbox.hover.value = viewport.toCells(at)
  }
}

/** The tool that a button or a modifier key stands for, if any. */
function toolFor(press: PointerEvent): Tool | undefined {
  if (press.button === PEN_ERASER) return TOOLS.eraser
  if (press.ctrlKey || press.metaKey) return TOOLS.landing
  if (press.button !== MAIN_BUTTON) return TOOLS.hand
  if (press.shiftKey) return TOOLS.teleporter
  return press.altKey ? TOOLS.point : undefined
}
