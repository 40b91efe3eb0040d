import type { Settled, Shelf, StoredDocument, Unsaved } from '../../common/session/shelf.ts'
import { type Database, keysOf, openDatabase } from './database.ts'

export interface DocumentLimits {
  readonly rooms: number
  readonly bytes: number
  readonly days: number
}

const LIMITS: DocumentLimits = { rooms: 20, bytes: 50_000_000, days: 30 }
const DAY_MS = 86_400_000

/** A room's shelf in IndexedDB. Unsaved work stays until it is settled; documents make way. */
export class IndexedShelf implements Shelf {
  private database: Promise<Database> | null = null
  private lastStoredAt = 0
  private hasTidied = false

  constructor(
    private readonly room: string,
    private readonly limits = LIMITS,
  ) {}

  async readUnsaved(): Promise<Unsaved> {
    const transaction = (await this.open()).transaction(['edits', 'drafts'])
    const [edits, drafts] = await Promise.all([
      transaction.objectStore('edits').getAll(keysOf(this.room)),
      transaction.objectStore('drafts').getAll(keysOf(this.room)),
      transaction.done,
    ])
    return { edits: inStoredOrder(edits), drafts: inStoredOrder(drafts) }
  }

  writeUnsaved(added: Unsaved, settled: Settled): Promise<void> {
    const { room } = this
    return this.write(async (database, storedAt) => {
      const transaction = database.transaction(['edits', 'drafts'], 'readwrite')
      const edits = transaction.objectStore('edits')
      const drafts = transaction.objectStore('drafts')
      await commit(transaction, [
        ...added.edits.map(({ tab, n, gesture, time, action }) =>
          edits.put({ room, storedAt, tab, n, gesture, time, action }),
        ),
        ...added.drafts.map((draft) => drafts.put({ ...draft, room, storedAt })),
        ...settled.edits.map(({ tab, n }) => edits.delete([room, tab, n])),
        ...settled.drafts.map((id) => drafts.delete([room, id])),
      ])
    })
  }

  async readDocument(): Promise<StoredDocument | null> {
    return (await (await this.open()).get('documents', this.room)) ?? null
  }

  async writeDocument(document: StoredDocument): Promise<void> {
    const row = { ...document, room: this.room, bytes: document.update.length }
    await this.write((database, storedAt) => {
      const transaction = database.transaction('documents', 'readwrite')
      return commit(transaction, [transaction.store.put({ ...row, storedAt })])
    })
    if (!this.hasTidied) await this.tidy(this.limits)
    this.hasTidied = true
  }

  async removeDocument(): Promise<void> {
    await removeUnlessNeeded(await this.open(), this.room)
  }

  private open(): Promise<Database> {
    const forget = (): void => {
      this.database = null
    }
    this.database ??= openDatabase(forget).catch((error) => {
      forget()
      throw error
    })
    return this.database
  }

  private async write(put: (database: Database, now: number) => Promise<unknown>): Promise<void> {
    const database = await this.open()
    // It orders a tab's edits, so it must not follow a clock that is set back.
    this.lastStoredAt = Math.max(this.lastStoredAt, Date.now())
    try {
      await put(database, this.lastStoredAt)
    } catch {
      // The likeliest cause is a full quota, and other rooms' documents can be fetched again.
      await this.tidy({ ...this.limits, rooms: 0 })
      await put(database, this.lastStoredAt)
    }
  }

  /** Removes other rooms' documents beyond the limits, the oldest first. */
  private async tidy(limits: DocumentLimits): Promise<void> {
    const database = await this.open()
    const surplus: string[] = []
    let rooms = 0
    let bytes = 0
    let cursor = await database
      .transaction('documents')
      .store.index('age')
      .openKeyCursor(null, 'prev')
    for (; cursor; cursor = await cursor.continue()) {
      const [storedAt, size] = cursor.key
      rooms++
      bytes += size
      const isStale = Date.now() - storedAt > limits.days * DAY_MS
      if (rooms > limits.rooms || bytes > limits.bytes || isStale) surplus.push(cursor.primaryKey)
    }
    for (const room of surplus) if (room !== this.room) await removeUnlessNeeded(database, room)
  }
}

/** Left to commit by itself, a transaction needs the page to live until its requests are answered. */
function commit(
  transaction: { commit(): void; readonly done: Promise<void> },
  requests: readonly Promise<unknown>[],
): Promise<unknown> {
  transaction.commit()
  return Promise.all([...requests, transaction.done])
}

async function removeUnlessNeeded(database: Database, room: string): Promise<void> {
  if ((await database.count('edits', keysOf(room))) === 0) await database.delete('documents', room)
}

/** The sort is stable, so rows of one write stay in the order of their keys. */
function inStoredOrder<Row extends { storedAt: number }>(rows: Row[]): Row[] {
  return rows.sort((a, b) => a.storedAt - b.storedAt)
}
