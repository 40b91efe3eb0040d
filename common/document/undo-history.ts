import type { Change } from './change.ts'
import {
  type Action,
  type Edit,
  type EditName,
  type Entry,
  isChange,
  type Revert,
  reshapes,
  subjectOf,
} from './edit.ts'

interface Gesture {
  readonly id: number
  /** Whether it replaced or resized the maze, so that later edits depend on it. */
  reshapes: boolean
  /** Whether it reshapes, and someone else has drawn since it was last done or undone. */
  isDrawnOver: boolean
  /** The author whom it reverts, until they draw again. */
  reverted: string | null
}

/** What could be redone until a gesture began a new branch. */
interface Displaced {
  readonly by: number
  readonly undone: readonly Gesture[]
}

/**
 * One tab's gestures, and which of them are undone. Each step returns the numbered edit that carries
 * it out, or null if there is nothing to do.
 */
export class UndoHistory {
  private n = 0
  private open: Gesture | null = null
  private done: Gesture[] = []
  private undone: Gesture[] = []
  /** By each of the reverts since the last drawing. The server may refuse one, and that ends nothing. */
  private displaced: Displaced[] = []

  constructor(readonly tab: string) {}

  get isUnused(): boolean {
    return this.n === 0
  }

  get canUndo(): boolean {
    return this.open !== null || this.done.length > 0
  }

  get canRedo(): boolean {
    return this.open === null && this.undone.length > 0
  }

  /** Whether undoing would replace or resize a maze that others have drawn on since. */
  get undoDisturbsOthers(): boolean {
    return (this.open ?? this.done.at(-1))?.isDrawnOver ?? false
  }

  get redoDisturbsOthers(): boolean {
    return this.undone.at(-1)?.isDrawnOver ?? false
  }

  endsWith({ tab, n }: EditName): boolean {
    return tab === this.tab && n === this.n
  }

  /** Whether the latest gesture reverted that author, and they have not drawn since. */
  hasJustReverted(author: string): boolean {
    return (this.open ?? this.done.at(-1))?.reverted === author
  }

  /** Adds a change or a revert to the gesture under way, or begins one with it. */
  draw(change: Change | Revert): Edit {
    this.open ??= { id: this.n + 1, reshapes: false, isDrawnOver: false, reverted: null }
    this.open.reshapes ||= reshapes(change)
    if (change.type === 'revert') this.open.reverted = change.author
    return this.nextEdit(change, this.open.id)
  }

  /** Ends the gesture under way. */
  lift(): void {
    if (!this.open) return
    const { id, reverted } = this.open
    this.displaced = reverted ? [...this.displaced, { by: id, undone: this.undone }] : []
    this.done.push(this.open)
    this.open = null
    this.undone = []
  }

  /** Takes back the gesture under way as if it had never begun. */
  cancel(): Edit | null {
    const cancelled = this.open
    this.open = null
    return cancelled && this.nextEdit({ type: 'undo', gesture: cancelled.id })
  }

  undo(): Edit | null {
    this.lift()
    return this.switchLast('undo', this.done, this.undone)
  }

  redo(): Edit | null {
    this.lift()
    return this.switchLast('redo', this.undone, this.done)
  }

  /** Takes note of edits that have been applied, whoever made them. In a gap, anyone may have drawn. */
  noteApplied(entries: readonly Entry[], hasGap = false): void {
    const others = entries.filter(({ tab, action }) => tab !== this.tab && isChange(action))
    if (others.length === 0 && !hasGap) return
    const isDrawing = others.some(({ action }) => action.type !== 'rename')
    const displaced = this.displaced.flatMap(({ undone }) => undone)
    for (const gesture of [...this.done, ...this.undone, ...displaced]) {
      gesture.isDrawnOver ||= gesture.reshapes && isDrawing
      const { reverted } = gesture
      if (reverted && (hasGap || others.some(({ author }) => author === reverted)))
        gesture.reverted = null
    }
  }

  /**
   * Takes note that the server has refused an undo, redo or revert. Its gesture is forgotten: history
   * only grows, so it would be refused again, and would block the steps behind it. All others stay.
   */
  noteRefused(edit: Edit): void {
    if (edit.tab !== this.tab) return
    const refused = subjectOf(edit)
    if (edit.action.type === 'revert') this.putBack(refused)
    const others = (gestures: readonly Gesture[]): Gesture[] =>
      gestures.filter(({ id }) => id !== refused)
    this.done = others(this.done)
    this.undone = others(this.undone)
    this.displaced = this.displaced.map(({ by, undone }) => ({ by, undone: others(undone) }))
  }

  /** Returns what a revert had displaced to Redo, or passes it to the revert that came next. */
  private putBack(revert: number): void {
    const at = this.displaced.findIndex(({ by }) => by === revert)
    if (at < 0) return
    const [{ undone }] = this.displaced.splice(at, 1)
    const next = this.displaced[at]
    if (next) this.displaced[at] = { by: next.by, undone: [...undone, ...next.undone] }
    else this.undone = [...undone, ...this.undone]
  }

  private switchLast(type: 'undo' | 'redo', from: Gesture[], to: Gesture[]): Edit | null {
    const gesture = from.pop()
    if (!gesture) return null
    to.push({ ...gesture, isDrawnOver: false })
    return this.nextEdit({ type, gesture: gesture.id })
  }

  private nextEdit(action: Action, gesture = this.n + 1): Edit {
    const time = Math.max(0, Math.floor(Date.now() / 1000))
    return { tab: this.tab, n: ++this.n, gesture, time, action }
  }
}
