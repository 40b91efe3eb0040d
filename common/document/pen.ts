import type { Change } from './change.ts'
import { type Action, type Edit, type Entry, isChange, type Revert, reshapes } from './edit.ts'

interface Gesture {
  readonly id: number
  /** Whether it replaced or resized the maze, so that later edits depend on it. */
  reshapes: boolean
  drawnOver: boolean
}

/** Turns one tab's changes into numbered edits, groups them into gestures, and undoes those. */
export class Pen {
  private n = 0
  private open: Gesture | null = null
  private done: Gesture[] = []
  private undone: Gesture[] = []

  constructor(
    readonly tab: string,
    private readonly write: (edit: Edit) => void,
  ) {}

  get canUndo(): boolean {
    return this.open !== null || this.done.length > 0
  }

  get canRedo(): boolean {
    return this.open === null && this.undone.length > 0
  }

  /** Whether undoing would pull a maze or a size away from under what others drew on it since. */
  get undoDisturbsOthers(): boolean {
    return (this.open ?? this.done.at(-1))?.drawnOver ?? false
  }

  get redoDisturbsOthers(): boolean {
    return this.undone.at(-1)?.drawnOver ?? false
  }

  /** Adds a change or a revert to the gesture under way, or begins one with it. */
  draw(change: Change | Revert): void {
    this.open ??= { id: this.n + 1, reshapes: false, drawnOver: false }
    this.open.reshapes ||= reshapes(change)
    this.emit(change, this.open.id)
  }

  /** Ends the gesture under way. */
  lift(): void {
    if (!this.open) return
    this.done.push(this.open)
    this.open = null
    this.undone = []
  }

  /** Takes back the gesture under way as if it had never begun. */
  cancel(): void {
    const cancelled = this.open
    this.open = null
    if (cancelled) this.emit({ type: 'undo', gesture: cancelled.id })
  }

  undo(): void {
    this.lift()
    const gesture = this.done.pop()
    if (!gesture) return
    gesture.drawnOver = false
    this.undone.push(gesture)
    this.emit({ type: 'undo', gesture: gesture.id })
  }

  redo(): void {
    this.lift()
    const gesture = this.undone.pop()
    if (!gesture) return
    gesture.drawnOver = false
    this.done.push(gesture)
    this.emit({ type: 'redo', gesture: gesture.id })
  }

  /** Takes note of edits that have arrived. */
  witness(entries: readonly Entry[]): void {
    if (
      !entries.some(
        ({ tab, action }) => tab !== this.tab && isChange(action) && action.type !== 'rename',
      )
    )
      return
    for (const gesture of [...this.done, ...this.undone]) gesture.drawnOver ||= gesture.reshapes
  }

  /** Forgets every gesture, after edits were given up. */
  forget(): void {
    this.open = null
    this.done = []
    this.undone = []
  }

  private emit(action: Action, gesture = this.n + 1): void {
    const time = Math.max(0, Math.floor(Date.now() / 1000))
    this.write({ tab: this.tab, n: ++this.n, gesture, time, action })
  }
}
