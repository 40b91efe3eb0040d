import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core'
import { type EditName, editKey } from '../../common/document/edit.ts'
import type { Session, UnsavedWork } from '../../common/session/session.ts'
import type { IndexedStore, WorkNames } from './indexed-store.ts'

export type StorageTrouble = 'blocked' | 'full'

/** A snapshot is written whole, so a larger one is written less often. */
const SNAPSHOT_PAUSE = { leastMs: 1000, bytesPerMs: 200 }

/**
 * Keeps a session's unsaved work and snapshot in a store, and gives the session what earlier ones
 * left there. It removes only work that this session has held, so tabs need no lock. A failure shows
 * in `trouble`, and the next change tries again.
 */
export class OfflineCopy {
  private readonly unsavedTrouble = signal<StorageTrouble | null>(null)
  private readonly snapshotTrouble = signal<StorageTrouble | null>(null)
  readonly trouble = computed(() => this.unsavedTrouble.value ?? this.snapshotTrouble.value)
  /** A tab on the view link leaves the stored work to tabs on the edit link, unless it has a pen. */
  private readonly isOnlooker: ReadonlySignal<boolean>
  private storedEdits = new Map<string, EditName>()
  private storedDrafts = new Set<string>()
  private queue: Promise<void> = Promise.resolve()
  private isWriteQueued = false
  private snapshotTimer: ReturnType<typeof setTimeout> | undefined
  private snapshotBytes = 0
  private readonly subscriptions: readonly (() => void)[]

  /** Create it right after the session, before that has connected. */
  constructor(
    private readonly session: Session,
    private readonly store: IndexedStore,
  ) {
    const { key, knownKeys } = session.options
    const isOnLesserLink = key === knownKeys?.view && knownKeys.edit !== undefined
    this.isOnlooker = computed(() => {
      const author = session.localMaze.value?.author
      return isOnLesserLink && !session.rules.value.pens.some((holder) => holder === author)
    })
    this.subscriptions = [
      session.changes.listen((change) => {
        if (change === 'snapshot') this.scheduleSnapshot()
        else this.queueUnsaved()
        if (change === 'abandoned')
          void this.enqueue(this.snapshotTrouble, () => store.removeSnapshot())
      }),
      session.welcomes.listen(({ whole }) => {
        // Stored edits cannot be shown offline without the snapshot that they were made on.
        if (whole) void this.flush()
      }),
      session.connection.state.subscribe((state) => {
        if (state === 'offline') void this.flush()
      }),
      this.isOnlooker.subscribe((isOnlooker) => {
        if (!isOnlooker && session.connection.isLive) void this.load()
      }),
    ]
    session.connection.beforeJoin = () => this.load()
    void this.load()
  }

  /** Whether closing the tab now would lose nothing. */
  get isSafe(): boolean {
    return isEmpty(this.notYetStored(this.session.unsavedWork()))
  }

  /** Resolves when every change so far is stored, or has failed. It never rejects. */
  flush(): Promise<void> {
    if (this.snapshotTimer === undefined) return this.queue
    clearTimeout(this.snapshotTimer)
    this.snapshotTimer = undefined
    return this.enqueue(this.snapshotTrouble, () => this.writeSnapshot())
  }

  /** Stops following the session, stores what is due, and closes the store. */
  close(): Promise<void> {
    for (const stop of this.subscriptions) stop()
    this.session.connection.beforeJoin = null
    void this.flush()
    return this.enqueue(this.snapshotTrouble, () => this.store.close())
  }

  /** Gives the session what closed tabs, or this one before a reload, have left in the store. */
  private load(): Promise<void> {
    const { session, store } = this
    return this.enqueue(this.unsavedTrouble, async () => {
      const found = await store.readUnsaved()
      const snapshot = session.localMaze.peek() ? null : await store.readSnapshot()
      batch(() => {
        if (snapshot) session.restore(snapshot)
        // Such a draft is what became of the edits of a pen that was taken back.
        const drafts = found.drafts.filter(({ reason }) => reason === 'forbidden')
        session.adopt(this.isOnlooker.peek() ? { edits: [], drafts } : found)
      })
      this.noteStored(found)
    })
  }

  /** Records which of the session's own work is among `found`. */
  private noteStored(found: UnsavedWork): void {
    const { edits, drafts } = this.session.unsavedWork()
    const foundKeys = new Set(found.edits.map(editKey))
    for (const edit of edits) {
      if (foundKeys.has(editKey(edit))) this.storedEdits.set(editKey(edit), edit)
    }
    for (const { id } of drafts) {
      if (found.drafts.some((draft) => draft.id === id)) this.storedDrafts.add(id)
    }
  }

  /** Changes that come during a write are gathered into the next. */
  private queueUnsaved(): void {
    if (this.isWriteQueued) return
    this.isWriteQueued = true
    void this.enqueue(this.unsavedTrouble, () => this.writeUnsaved())
  }

  private async writeUnsaved(): Promise<void> {
    this.isWriteQueued = false
    const work = this.session.unsavedWork()
    const edits = new Map(work.edits.map((edit) => [editKey(edit), edit]))
    const drafts = new Set(work.drafts.map(({ id }) => id))
    const added = this.notYetStored(work)
    const removed = {
      edits: [...this.storedEdits].filter(([key]) => !edits.has(key)).map(([, name]) => name),
      drafts: [...this.storedDrafts].filter((id) => !drafts.has(id)),
    }
    if (isEmpty(added) && isEmpty(removed)) return
    await this.store.writeUnsaved(added, removed)
    if (!isEmpty(added)) this.unsavedTrouble.value = null
    this.storedEdits = edits
    this.storedDrafts = drafts
  }

  private notYetStored({ edits, drafts }: UnsavedWork): UnsavedWork {
    return {
      edits: edits.filter((edit) => !this.storedEdits.has(editKey(edit))),
      drafts: drafts.filter(({ id }) => !this.storedDrafts.has(id)),
    }
  }

  private scheduleSnapshot(): void {
    if (this.isOnlooker.peek()) return
    const pause = Math.max(SNAPSHOT_PAUSE.leastMs, this.snapshotBytes / SNAPSHOT_PAUSE.bytesPerMs)
    this.snapshotTimer ??= setTimeout(() => this.flush(), pause)
  }

  private async writeSnapshot(): Promise<void> {
    const snapshot = this.session.snapshot()
    if (!snapshot) return
    this.snapshotBytes = snapshot.update.length
    await this.store.writeSnapshot(snapshot)
    this.snapshotTrouble.value = null
  }

  private enqueue(
    trouble: Signal<StorageTrouble | null>,
    task: () => Promise<void>,
  ): Promise<void> {
    this.queue = this.queue.then(task).catch((error) => {
      const isFull = error instanceof Error && error.name === 'QuotaExceededError'
      trouble.value = isFull ? 'full' : 'blocked'
    })
    return this.queue
  }
}

function isEmpty({ edits, drafts }: UnsavedWork | WorkNames): boolean {
  return edits.length + drafts.length === 0
}
