import { batch, signal } from '@preact/signals-core'
import { type PackedMaze, packMaze } from '../document/change.ts'
import { type Edit, editKey } from '../document/edit.ts'
import { replacesMaze, wasReshaped } from '../document/reshaping.ts'
import type { Welcome } from '../protocol/messages.ts'
import { mayEdit } from '../protocol/rules.ts'
import { randomId } from '../random-id.ts'
import type { SharedMaze } from './shared-maze.ts'

export type DraftReason =
  /** The server would not take the edits. */
  | 'frozen'
  | 'forbidden'
  | 'full'
  | 'invalid'
  /** The server has gone back to a state from before edits that it had saved. */
  | 'restored'
  /** Someone replaced or resized the maze while the edits waited. */
  | 'reshaped'
  /** The edits waited, and they replace the maze. */
  | 'replaces'

/** Edits that are kept out of the room until their author applies or discards them. Browsers store it. */
export interface Draft {
  readonly id: string
  readonly reason: DraftReason
  /** The maze as its author last saw it. */
  readonly maze: PackedMaze
  readonly edits: readonly Edit[]
}

/** Says why unsaved edits were taken off the maze. */
export interface EditRefusal {
  readonly reason: DraftReason | 'too-old'
  /** Whether the edits are now a draft. If not, they were only just made, and are gone. */
  readonly isKept: boolean
  /** With `too-old`, the one step that was refused. */
  readonly step?: Edit['action']['type']
}

/** Decides when unsaved edits become a draft, and holds the drafts. */
export class Drafts {
  /** The oldest comes first. */
  readonly all = signal<readonly Draft[]>([])
  /** The ids of all drafts ever held. Storage may still return one that has been discarded. */
  private readonly seenIds = new Set<string>()
  /** Whether the unsaved edits have waited for longer than a round trip. */
  private haveEditsWaited = false
  /** Whether the room may have changed, unseen, since the unsaved edits were made. */
  private mayRoomHaveChanged = false

  /** The server is reachable, but the unsaved edits have to wait. */
  noteDelay(): void {
    this.haveEditsWaited = true
  }

  /** The unsaved edits were made, or will be, without news of the room. */
  noteAbsence(): void {
    this.haveEditsWaited = true
    this.mayRoomHaveChanged = true
  }

  noteAllSaved(): void {
    this.haveEditsWaited = false
  }

  /** Sets the unsaved edits aside if the welcome shows that they must not be sent unasked. */
  review(shared: SharedMaze, welcome: Welcome): EditRefusal | null {
    const edits = shared.unsaved.filter(({ tab, n }) => n > (welcome.saved[tab] ?? 0))
    const reason = this.reasonToSetAside(shared, welcome, edits)
    this.mayRoomHaveChanged = false
    return reason && this.setAside(shared, reason, edits)
  }

  /** Takes the unsaved edits off the maze. A stroke that a freeze cuts short is not worth a draft. */
  setAside(shared: SharedMaze, reason: DraftReason, edits = [...shared.unsaved]): EditRefusal {
    const lostRight = reason === 'frozen' || reason === 'forbidden'
    const isKept = !lostRight || this.haveEditsWaited || replacesMaze(edits)
    batch(() => {
      if (isKept && !this.contains(edits)) {
        this.add({ id: randomId(10), reason, maze: packMaze(shared.maze.peek()), edits })
      }
      shared.dropUnsaved()
    })
    return { reason, isKept }
  }

  /** Ignores a draft that it has held before. */
  add(draft: Draft): void {
    if (this.seenIds.has(draft.id)) return
    this.seenIds.add(draft.id)
    this.all.value = [...this.all.peek(), draft]
  }

  remove(draft: Draft): void {
    this.all.value = this.all.peek().filter((other) => other !== draft)
  }

  private reasonToSetAside(
    shared: SharedMaze,
    welcome: Welcome,
    edits: readonly Edit[],
  ): DraftReason | null {
    if (welcome.lost) return 'restored'
    if (edits.length === 0) return null
    if (!mayEdit(welcome.rules, welcome.role, welcome.author))
      return welcome.role === 'view' ? 'forbidden' : 'frozen'
    if (!this.mayRoomHaveChanged) return null
    if (replacesMaze(edits)) return 'replaces'
    return wasReshaped(shared.replica.snapshot().update, welcome, shared.unsaved)
      ? 'reshaped'
      : null
  }

  /** Another tab that held the same edits may have set them aside first. */
  private contains(edits: readonly Edit[]): boolean {
    const drafted = new Set(this.all.peek().flatMap((draft) => draft.edits.map(editKey)))
    return edits.length > 0 && edits.every((edit) => drafted.has(editKey(edit)))
  }
}
