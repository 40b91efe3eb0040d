import { computed } from '@preact/signals'
import { isSecondPress, type Press } from '../../widgets/double-clicks.ts'
import type { Editor } from '../editor.ts'

/** People take about this long to see that the mode has ended, and to hold back a tap. */
const REACTION_MS = 800

/** Tells which presses on the maze were meant for a control or a mode that has just gone. */
export class StrayInput {
  /** The last press on anything but the maze. */
  private control: Press | null = null
  private modeEndedAt = Number.NEGATIVE_INFINITY

  constructor(private readonly editor: Editor) {
    const isDrawing = computed(() => editor.mode.value.tool === undefined)
    let wasDrawing = true
    editor.lifetime.add(
      isDrawing.subscribe((is) => {
        const now = performance.now()
        // Someone who has just used a control has most likely ended the mode with it.
        const isExpected = this.control !== null && now - this.control.time < REACTION_MS
        if (is && !wasDrawing && !isExpected) this.modeEndedAt = now
        wasDrawing = is
      }),
    )
  }

  noteControl(where: Press['where'], time: number): void {
    this.control = { where, time }
  }

  /** Whoever moves the cell cursor means the maze. */
  forgetControl(): void {
    this.control = null
  }

  /** `where` is a point of the window or a key, and `time` is by `performance.now()`. */
  rejects(where: Press['where'], time: number): boolean {
    const { canEdit, notices } = this.editor
    if (isSecondPress(this.control, { where, time })) return true
    const isLate = canEdit.peek() && time < this.modeEndedAt + REACTION_MS
    if (isLate)
      notices.hint('You are back to drawing. That press came too soon, so it drew nothing.')
    return isLate
  }
}
