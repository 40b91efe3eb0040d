import { computed } from '@preact/signals'
import { isSecondPress, type Press } from '../../widgets/double-clicks.ts'
import type { Editor } from '../editor.ts'

/** People take about this long to see that the mode has ended, and to hold back a tap. */
const REACTION_MS = 1500
/** A mode that ends so soon after a press on a control was most likely ended by it. */
const OWN_DOING_MS = 800
const TYPING_PAUSE_MS = 1000

/** Tells which presses on the maze were meant for a control or a mode that has just gone. */
export class StrayInput {
  /** The last press on anything but the maze. */
  private control: Press | null = null
  private typedAt = Number.NEGATIVE_INFINITY
  private modeEndedAt = Number.NEGATIVE_INFINITY

  constructor(private readonly editor: Editor) {
    const isDrawing = computed(() => editor.mode.value.tool === undefined)
    let wasDrawing = true
    editor.lifetime.add(
      isDrawing.subscribe((is) => {
        const now = performance.now()

        const isExpected = this.control !== null && now - this.control.time < OWN_DOING_MS
        if (is && !wasDrawing && !isExpected) this.modeEndedAt = now
        wasDrawing = is
      }),
    )
  }

  noteControl(where: Press['where'], time: number): void {
    this.control = { where, time }
    this.typedAt = Number.NEGATIVE_INFINITY
    if (where !== 'Tab') this.editor.cellCursor.noteOtherInput()
  }

  /** Whether a character goes on with text whose field has gone, as when a lesson closes the menu. */
  isTyping(isInField: boolean, time: number): boolean {
    const isTyping = isInField || time - this.typedAt < TYPING_PAUSE_MS
    if (isTyping) this.typedAt = time
    return isTyping
  }

  /** Whoever moves the cell cursor or presses on the maze means the maze. */
  forgetControl(): void {
    this.control = null
    this.typedAt = Number.NEGATIVE_INFINITY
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
