import { batch, type Signal, signal } from '@preact/signals-core'
import type { Change, PackedMaze } from '../document/change.ts'
import {
  type Edit,
  type EditName,
  type Revert,
  refusedWith,
  withStorableTitle,
} from '../document/edit.ts'
import { type CatchUp, type Effect, Replica, type Snapshot } from '../document/replica.ts'
import type { UnsavedEdit } from '../document/reshaping.ts'
import type { Turn } from '../document/turn.ts'
import { UndoHistory } from '../document/undo-history.ts'
import { wholeArea } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { randomId } from '../random-id.ts'
import { Channel } from './channel.ts'
import { RevisionLog } from './revisions.ts'

/** A `Replica` with an undo history, as signals: the maze that a page watches and draws on. */
export class SharedMaze {
  /** A new object after every change. Its cells may be written by the next one, so do not keep it. */
  readonly maze: Signal<Maze>
  readonly unsavedCount = signal(0)
  readonly canUndo = signal(false)
  readonly canRedo = signal(false)
  /** Sent after `maze` has its new value, and before anything that watches the signal runs. */
  readonly effects = new Channel<Effect>()
  /** Each edit that is made here, as soon as the replica has it and before `maze` changes. */
  readonly ownEdits = new Channel<Edit>()
  /** Change it only through this class, which keeps the signals up to date. */
  readonly replica: Replica
  readonly revisions = new RevisionLog()
  readonly author: string
  private history = newHistory()
  private isDrawing = false
  /** The history of the edits that were last given up. */
  private droppedHistory: UndoHistory | null = null
  /** The highest `n` of each tab that has been among the unsaved edits. */
  private readonly highestHeld = new Map<string, number>()

  constructor(first: Snapshot) {
    this.replica = new Replica(first)
    this.revisions.note(this.replica.maze, [])
    this.maze = signal(this.replica.maze)
    this.author = first.author
  }

  get unsaved(): readonly Edit[] {
    return this.replica.unsaved
  }

  get isReachingBack(): boolean {
    return this.replica.isReachingBack
  }

  get undoDisturbsOthers(): boolean {
    return this.history.undoDisturbsOthers
  }

  get redoDisturbsOthers(): boolean {
    return this.history.redoDisturbsOthers
  }

  /** Reads a signal, so an effect that calls it runs again when an edit is saved. */
  isUnsaved({ tab, n }: EditName): boolean {
    return this.unsavedCount.value > 0 && this.unsaved.some((one) => one.tab === tab && one.n === n)
  }

  /** Adds to the gesture under way. It stays one undo step until `lift` or `cancel`. */
  draw(change: Change | Revert | null): void {
    if (!change) return
    this.isDrawing = true
    this.addOwn(this.history.draw(change))
  }

  /** Ends the gesture under way. Returns whether there was one. */
  lift(): boolean {
    const wasDrawing = this.isDrawing
    this.isDrawing = false
    this.history.lift()
    this.publish()
    return wasDrawing
  }

  cancel(): void {
    this.isDrawing = false
    this.addOwn(this.history.cancel())
  }

  /** Makes the changes as one whole gesture. */
  edit(...changes: readonly (Change | Revert | null)[]): void {
    batch(() => {
      this.lift()
      for (const change of changes) this.draw(change)
      this.lift()
    })
  }

  /** Takes back all that one author has drawn, as one gesture. The server lets only the host. */
  revert(author: string): void {
    // A second step would change nothing, and undoing it would bring nothing back.
    if (!this.history.hasJustReverted(author)) this.edit({ type: 'revert', author })
  }

  undo(): void {
    this.addOwn(this.history.undo())
  }

  redo(): void {
    this.addOwn(this.history.redo())
  }

  /** Returns the maze as it was, if the update has replaced or resized it under unsaved edits. */
  receive(update: Uint8Array): PackedMaze | undefined {
    const effect = this.replica.receive(update)
    this.publish(effect)
    return effect.drawnOn
  }

  turn(turn: Turn): void {
    this.publish(this.replica.turn(turn))
  }

  catchUp(answer: CatchUp): void {
    this.publish(this.replica.catchUp(answer))
  }

  /** Adds edits of other tabs, but none that it has held before. Returns the new ones. */
  adopt(edits: readonly UnsavedEdit[]): readonly Edit[] {
    const unseen = edits.filter(({ tab, n }) => n > (this.highestHeld.get(tab) ?? 0))
    this.addAll(unseen)
    return unseen
  }

  /** Gives up an undo, redo or revert that the server has refused, and returns it if it was unsaved. */
  dropRefused(name: EditName): Edit | undefined {
    const refused = this.unsaved.find(({ tab, n }) => tab === name.tab && n === name.n)
    if (!refused) return undefined
    this.history.noteRefused(refused)
    const dropped = refusedWith(refused, this.unsaved)
    const areas = dropped.flatMap((edit) => this.replica.dropUnsaved(edit).areas)
    this.publish({ entries: [], areas })
    return refused
  }

  /**
   * Gives up the unsaved edits. Later ones get a new tab name: the server refuses an `n`
   * below one that it has saved, and these may yet be resumed.
   */
  dropUnsaved(): void {
    this.isDrawing = false
    this.droppedHistory = this.history
    this.history = newHistory()
    this.publish(this.replica.dropUnsaved())
  }

  /** Adds edits that were given up. If they were the last to be, they can be undone again. */
  resume(edits: readonly Edit[]): void {
    const pending = new Map(this.unsaved.map(({ tab, n }) => [tab, n]))
    const missing = edits.filter(({ tab, n }) => n > (pending.get(tab) ?? 0))
    // Their author wants them on the maze as it is now, whatever they were drawn on.
    this.addAll(missing.map((edit) => ({ ...edit, shape: undefined })))
    this.reopenHistoryOf(edits)
  }

  /** Edits that were given up are in the room. They can be undone again, unless there are newer ones. */
  noteSavedAfterAll(edits: readonly Edit[]): void {
    if (this.history.isUnused) this.reopenHistoryOf(edits)
  }

  /** Only if they end it. Otherwise its next edit would overtake some that are still given up. */
  private reopenHistoryOf(edits: readonly Edit[]): void {
    const { droppedHistory } = this
    if (!droppedHistory || !edits.some((edit) => droppedHistory.endsWith(edit))) return
    this.history = droppedHistory
    this.lift()
  }

  private add(edit: Edit): Effect {
    this.highestHeld.set(edit.tab, Math.max(edit.n, this.highestHeld.get(edit.tab) ?? 0))
    return this.replica.add(withStorableTitle(edit))
  }

  private addOwn(edit: Edit | null): void {
    if (!edit) return
    const effect = this.add(edit)
    this.ownEdits.send(edit)
    this.publish(effect)
  }

  private addAll(edits: readonly Edit[]): void {
    if (edits.length === 0) return
    const entries = edits.flatMap((edit) => this.add(edit).entries)
    this.publish({ entries, areas: [wholeArea(this.replica.maze)] })
  }

  /** Brings the signals up to date. */
  private publish(effect?: Effect): void {
    batch(() => {
      this.unsavedCount.value = this.replica.unsaved.length
      this.canUndo.value = this.history.canUndo
      this.canRedo.value = this.history.canRedo
      if (!effect || this.replica.maze === this.maze.peek()) return
      this.history.noteApplied(effect.entries, effect.hasGap)
      this.revisions.note(this.replica.maze, effect.areas)
      this.maze.value = this.replica.maze
      this.effects.send(effect)
    })
  }
}

function newHistory(): UndoHistory {
  return new UndoHistory(randomId(10))
}
