import { computed, type Signal, signal } from '@preact/signals-core'
import type { EditName } from '../document/edit.ts'
import { editKey, type Settled, type Shelf, type StoredDocument, type Unsaved } from './shelf.ts'

export type StorageTrouble = 'blocked' | 'full'

/** What the tab holds in memory. */
export interface Holdings {
  unsaved(): Unsaved
  /** Null if there is none to keep. */
  document(): StoredDocument | null
  /** Takes what the shelf holds, some of which the tab may know already. */
  take(unsaved: Unsaved, document: StoredDocument | null): void
}

/** A document is written whole, so a larger one is written less often. */
const DOCUMENT_PAUSE = { leastMs: 1000, bytesAnMs: 200 }

/**
 * Makes the shelf follow what one tab holds. It removes only what this tab has held and let go of,
 * so tabs need no lock. A failure is reported in `trouble`, and the next change tries again.
 */
export class Outbox {
  private readonly unsavedTrouble = signal<StorageTrouble | null>(null)
  private readonly documentTrouble = signal<StorageTrouble | null>(null)
  readonly trouble = computed(() => this.unsavedTrouble.value ?? this.documentTrouble.value)
  private storedEdits = new Map<string, EditName>()
  private storedDrafts = new Set<string>()
  private queue: Promise<void> = Promise.resolve()
  private isWriteDue = false
  private documentTimer: ReturnType<typeof setTimeout> | undefined
  private documentBytes = 0

  /** Without a shelf, nothing outlasts the tab. */
  constructor(
    private readonly shelf: Shelf | undefined,
    private readonly holdings: Holdings,
  ) {}

  /** Whether closing the tab now would lose nothing. */
  get isSafe(): boolean {
    return isEmpty(this.unstored(this.holdings.unsaved()))
  }

  /** Hands the shelf's contents to the tab. */
  read(withDocument: boolean): Promise<void> {
    return this.enqueue(this.unsavedTrouble, async (shelf) => {
      const unsaved = await shelf.readUnsaved()
      const document = withDocument ? await shelf.readDocument() : null
      this.holdings.take(unsaved, document)
      const found = new Set(unsaved.edits.map(editKey))
      const held = this.holdings.unsaved()
      for (const edit of held.edits) {
        if (found.has(editKey(edit))) this.storedEdits.set(editKey(edit), edit)
      }
      for (const { id } of held.drafts) {
        if (unsaved.drafts.some((draft) => draft.id === id)) this.storedDrafts.add(id)
      }
    })
  }

  /** Stores the unsaved work at once. Changes during a write are gathered into the next. */
  noteUnsaved(): void {
    if (this.isWriteDue) return
    this.isWriteDue = true
    void this.enqueue(this.unsavedTrouble, (shelf) => this.writeUnsaved(shelf))
  }

  /** Stores the document soon. */
  noteDocument(): void {
    if (!this.shelf) return
    const pause = Math.max(DOCUMENT_PAUSE.leastMs, this.documentBytes / DOCUMENT_PAUSE.bytesAnMs)
    this.documentTimer ??= setTimeout(() => this.flush(), pause)
  }

  /** Stores all that is due, without a pause. It never rejects. */
  flush(): Promise<void> {
    if (this.documentTimer === undefined) return this.queue
    clearTimeout(this.documentTimer)
    this.documentTimer = undefined
    return this.enqueue(this.documentTrouble, async (shelf) => {
      const document = this.holdings.document()
      if (!document) return
      this.documentBytes = document.update.length
      await shelf.writeDocument(document)
      this.documentTrouble.value = null
    })
  }

  removeDocument(): Promise<void> {
    return this.enqueue(this.documentTrouble, (shelf) => shelf.removeDocument())
  }

  private async writeUnsaved(shelf: Shelf): Promise<void> {
    this.isWriteDue = false
    const held = this.holdings.unsaved()
    const edits = new Map(held.edits.map((edit) => [editKey(edit), edit]))
    const drafts = new Set(held.drafts.map(({ id }) => id))
    const added = this.unstored(held)
    const settled = {
      edits: [...this.storedEdits].filter(([key]) => !edits.has(key)).map(([, name]) => name),
      drafts: [...this.storedDrafts].filter((id) => !drafts.has(id)),
    }
    if (isEmpty(added) && isEmpty(settled)) return
    await shelf.writeUnsaved(added, settled)
    if (!isEmpty(added)) this.unsavedTrouble.value = null
    this.storedEdits = edits
    this.storedDrafts = drafts
  }

  private unstored({ edits, drafts }: Unsaved): Unsaved {
    return {
      edits: edits.filter((edit) => !this.storedEdits.has(editKey(edit))),
      drafts: drafts.filter(({ id }) => !this.storedDrafts.has(id)),
    }
  }

  private enqueue(
    trouble: Signal<StorageTrouble | null>,
    task: (shelf: Shelf) => Promise<void>,
  ): Promise<void> {
    const { shelf } = this
    if (!shelf) return this.queue
    this.queue = this.queue
      .then(() => task(shelf))
      .catch((error) => {
        trouble.value = troubleOf(error)
      })
    return this.queue
  }
}

function isEmpty({ edits, drafts }: Unsaved | Settled): boolean {
  return edits.length + drafts.length === 0
}

function troubleOf(error: unknown): StorageTrouble {
  return error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked'
}
