import { batch, type Signal, signal } from '@preact/signals-core'
import { packMaze } from '../document/change.ts'
import type { Edit, EditName } from '../document/edit.ts'
import type { CatchUp } from '../document/replica.ts'
import type { Turn } from '../document/turn.ts'
import type { RejoinReason, Welcome } from '../protocol/messages.ts'
import type { Rules } from '../protocol/rules.ts'
import { mayEdit, OPEN_RULES } from '../protocol/rules.ts'
import { randomId } from '../random-id.ts'
import { Outbox } from './outbox.ts'
import { replacesMaze, wasReshaped } from './reshaping.ts'
import { SharedMaze } from './shared-maze.ts'
import {
  type Draft,
  type DraftReason,
  editKey,
  type Shelf,
  type StoredDocument,
  type Unsaved,
} from './shelf.ts'

export interface BacklogOptions {
  readonly shelf?: Shelf
  /** Whether it leaves other tabs' work, and the document under it, to a tab with a stronger key. */
  readonly isBystander: boolean
  readonly rules: Signal<Rules>
  /** There are new edits to push. */
  onEdit(): void
  /** There are edits whose fate only a join can tell. */
  onAdopted(): void
  onSetback(setback: Setback): void
}

export interface Setback {
  readonly reason: DraftReason | 'too-old'
  /** Whether the edits are now a draft. If not, they were a moment's work and are gone. */
  readonly isKept: boolean
}

/** Well within the number that one join may ask about. The rest wait for the next connect. */
const MOST_TABS = 80

/** Sees a tab's unsaved edits, and those that other tabs left, either into the room or into a draft. */
export class Backlog {
  /** From the shelf until the server has answered. */
  readonly shared = signal<SharedMaze | null>(null)
  readonly drafts = signal<readonly Draft[]>([])
  readonly outbox: Outbox
  /** Found on the shelf without a document to lay them on. */
  private orphans: readonly Edit[] = []
  /** Whether the room may have changed unseen under the edits. */
  private needsReview = false
  /** Whether the edits are more than the last moment's. */
  private hasWaited = false
  /** Every draft that this tab has held, since the shelf may be slow to let go of one. */
  private readonly draftIds = new Set<string>()

  constructor(private readonly options: BacklogOptions) {
    this.outbox = new Outbox(options.shelf, {
      unsaved: () => ({ edits: this.edits, drafts: this.drafts.peek() }),
      document: () => this.document(),
      take: (unsaved, document) => batch(() => this.take(unsaved, document)),
    })
  }

  private get edits(): readonly Edit[] {
    return this.shared.peek()?.unsaved ?? this.orphans
  }

  tabs(): string[] {
    return [...new Set(this.edits.map(({ tab }) => tab))]
  }

  /** Takes over what closed tabs, or this one before a reload, have left on the shelf. */
  gather(): Promise<void> {
    return this.outbox.read(this.shared.peek() === null)
  }

  /** The server is within reach, but saves nothing for a while. */
  wait(): void {
    this.hasWaited = true
  }

  goOffline(): void {
    this.hasWaited = true
    this.needsReview = true
    void this.outbox.flush()
  }

  welcome(welcome: Welcome): void {
    const isNew = this.shared.peek() === null
    const shared = this.shared.peek() ?? this.open(welcome)
    const edits = this.edits.filter(({ tab, n }) => n > (welcome.saved[tab] ?? 0))
    const objection = this.review(shared, welcome, edits)
    if (objection) this.setAside(shared, objection, edits)
    shared.catchUp(welcome)
    this.needsReview = false
    this.noteSaved()
    // Edits are of little use on the shelf without the document that they were made on.
    if (isNew || welcome.whole) void this.outbox.flush()
  }

  receive(update: Uint8Array): void {
    this.shared.peek()?.receive(update)
    this.noteSaved()
  }

  turn(turn: Turn): void {
    this.shared.peek()?.turn(turn)
    this.outbox.noteDocument()
  }

  sentBack(reason: RejoinReason, edit?: EditName): void {
    const shared = this.shared.peek()
    if (!shared) return
    switch (reason) {
      case 'new-epoch':
      case 'out-of-step':
      case 'storage':
        break
      case 'too-fast':
        this.hasWaited = true
        break
      case 'too-old':
        if (edit) shared.dropSwitch(edit)
        this.outbox.noteUnsaved()
        this.options.onSetback({ reason, isKept: false })
        break
      default:
        this.setAside(shared, reason, [...this.edits])
    }
  }

  /** Sends a draft's edits after all. They keep their names, so two tabs cannot double them. */
  apply(draft: Draft): void {
    const shared = this.shared.peek()
    if (!shared) return
    batch(() => {
      if (draft.reason === 'restored') shared.edit({ type: 'replace', maze: draft.maze })
      else shared.resume(draft.edits)
      this.hasWaited = true
      void this.discard(draft)
    })
    this.options.onAdopted()
  }

  /** Resolves when the shelf has let go of it too. */
  discard(draft: Draft): Promise<void> {
    this.drafts.value = this.drafts.peek().filter((other) => other !== draft)
    this.outbox.noteUnsaved()
    return this.outbox.flush()
  }

  /** Gives up the unsaved edits and the stored document of a room that has refused this tab. */
  abandon(): Promise<void> {
    this.shared.value = null
    this.orphans = []
    this.outbox.noteUnsaved()
    return this.outbox.removeDocument()
  }

  private review(shared: SharedMaze, welcome: Welcome, edits: Edit[]): DraftReason | null {
    if (welcome.lost) return 'restored'
    if (edits.length === 0) return null
    if (!mayEdit(welcome.rules, welcome.role, welcome.author))
      return welcome.role === 'view' ? 'forbidden' : 'frozen'
    if (!this.needsReview) return null
    if (replacesMaze(edits)) return 'replaces'
    return wasReshaped(shared.snapshot().update, welcome, this.edits) ? 'reshaped' : null
  }

  private setAside(shared: SharedMaze, reason: DraftReason, edits: readonly Edit[]): void {
    const lostThePen = reason === 'frozen' || reason === 'forbidden'
    const isKept = !lostThePen || this.hasWaited || replacesMaze(edits)
    batch(() => {
      if (isKept && !this.isInDraft(edits)) {
        this.hold({ id: randomId(10), reason, maze: packMaze(shared.maze.peek()), edits })
      }
      shared.dropUnsaved()
    })
    this.outbox.noteUnsaved()
    this.options.onSetback({ reason, isKept })
  }

  private hold(draft: Draft): void {
    this.draftIds.add(draft.id)
    this.drafts.value = [...this.drafts.peek(), draft]
  }

  /** Another tab that held the same edits may have set them aside first. */
  private isInDraft(edits: readonly Edit[]): boolean {
    const drafted = new Set(this.drafts.peek().flatMap((draft) => draft.edits.map(editKey)))
    return edits.length > 0 && edits.every((edit) => drafted.has(editKey(edit)))
  }

  private noteSaved(): void {
    if (this.edits.length === 0) this.hasWaited = false
    this.outbox.noteUnsaved()
    this.outbox.noteDocument()
  }

  private take({ edits, drafts }: Unsaved, document: StoredDocument | null): void {
    if (document && !this.shared.peek()) this.restore(document)
    if (this.options.isBystander) return
    for (const draft of drafts) if (!this.draftIds.has(draft.id)) this.hold(draft)

    const tabs = new Set([...new Set(edits.map(({ tab }) => tab))].slice(0, MOST_TABS))
    const left = edits.filter(({ tab }) => tabs.has(tab))
    const shared = this.shared.peek()
    if (!shared) this.orphans = left
    if (shared ? !shared.adopt(left) : left.length === 0) return
    this.hasWaited = true
    this.needsReview = true
    this.options.onAdopted()
  }

  private restore({ rules, ...document }: StoredDocument): void {
    try {
      this.open({ ...document, whole: true, lost: false, saved: {} })
      this.options.rules.value = { ...OPEN_RULES, ...rules }
    } catch {
      // A damaged document, or one of another version, is replaced by the server's.
    }
  }

  private open(first: CatchUp): SharedMaze {
    const shared = new SharedMaze(first, () => {
      this.options.onEdit()
      this.outbox.noteUnsaved()
    })
    shared.adopt(this.orphans)
    this.orphans = []
    this.shared.value = shared
    return shared
  }

  private document(): StoredDocument | null {
    const shared = this.shared.peek()
    if (!shared || this.options.isBystander) return null
    const { epoch, update, lane, author } = shared.snapshot()
    return { epoch, update, lane, author, rules: this.options.rules.peek() }
  }
}
