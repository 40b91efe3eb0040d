import { type DBSchema, type IDBPDatabase, openDB } from 'idb'
import type { EditName } from '../../common/document/edit.ts'
import type { UnsavedEdit } from '../../common/document/reshaping.ts'
import type { Draft } from '../../common/session/drafts.ts'
import type { RoomSnapshot, UnsavedWork } from '../../common/session/session.ts'

const DATABASE_NAME = 'mazeroom'
/**
 * Browsers keep rows across releases, so a change to any type in `Schema` needs a new version. A new
 * optional field does not, and that spares the tabs of the earlier release, which a new version locks out.
 */
const DATABASE_VERSION = 1

interface Row {
  readonly room: string
  /** In milliseconds since 1970. */
  readonly storedAt: number
}

interface Schema extends DBSchema {
  edits: { key: [room: string, tab: string, n: number]; value: Row & UnsavedEdit }
  drafts: { key: [room: string, id: string]; value: Row & Draft }
  documents: {
    key: string
    value: Row & RoomSnapshot & { readonly bytes: number }
    /** Gives the age and size of every document without reading one. */
    indexes: { age: [storedAt: number, bytes: number] }
  }
}

type Database = IDBPDatabase<Schema>

export interface WorkNames {
  readonly edits: readonly EditName[]
  readonly drafts: readonly string[]
}

export interface SnapshotLimits {
  readonly rooms: number
  readonly bytes: number
  readonly days: number
}

const LIMITS: SnapshotLimits = { rooms: 20, bytes: 50_000_000, days: 30 }
const DAY_MS = 86_400_000

/** One room's rows in IndexedDB, shared by all tabs. Unsaved work stays; old snapshots are evicted. */
export class IndexedStore {
  private database: Promise<Database> | null = null
  private lastStoredAt = 0
  private hasTidied = false

  constructor(
    private readonly room: string,
    private readonly limits = LIMITS,
  ) {}

  async readUnsaved(): Promise<UnsavedWork> {
    const transaction = (await this.open()).transaction(['edits', 'drafts'])
    const [edits, drafts] = await Promise.all([
      transaction.objectStore('edits').getAll(keysOf(this.room)),
      transaction.objectStore('drafts').getAll(keysOf(this.room)),
      transaction.done,
    ])
    return { edits: inStoredOrder(withRisingTimes(edits)), drafts: inStoredOrder(drafts) }
  }

  /** Does all of it or nothing. */
  writeUnsaved(added: UnsavedWork, removed: WorkNames): Promise<void> {
    const { room } = this
    return this.write(async (database, storedAt) => {
      const transaction = database.transaction(['edits', 'drafts'], 'readwrite')
      const edits = transaction.objectStore('edits')
      const drafts = transaction.objectStore('drafts')
      await commit(transaction, [
        ...added.edits.map(({ tab, n, gesture, time, action, shape }) =>
          edits.put({ room, storedAt, tab, n, gesture, time, action, shape }),
        ),
        ...added.drafts.map((draft) => drafts.put({ ...draft, room, storedAt })),
        ...removed.edits.map(({ tab, n }) => edits.delete([room, tab, n])),
        ...removed.drafts.map((id) => drafts.delete([room, id])),
      ])
    })
  }

  async readSnapshot(): Promise<RoomSnapshot | null> {
    return (await (await this.open()).get('documents', this.room)) ?? null
  }

  async writeSnapshot(snapshot: RoomSnapshot): Promise<void> {
    const row = { ...snapshot, room: this.room, bytes: snapshot.update.length }
    await this.write((database, storedAt) => {
      const transaction = database.transaction('documents', 'readwrite')
      return commit(transaction, [transaction.store.put({ ...row, storedAt })])
    })
    if (!this.hasTidied) await this.tidy(this.limits)
    this.hasTidied = true
  }

  /** Does nothing while the store holds edits that were made on the snapshot. */
  async removeSnapshot(): Promise<void> {
    await removeUnlessNeeded(await this.open(), this.room)
  }

  /** Removes all that is stored of the room, unsaved work too. */
  async erase(): Promise<void> {
    const transaction = (await this.open()).transaction(
      ['edits', 'drafts', 'documents'],
      'readwrite',
    )
    await commit(transaction, [
      transaction.objectStore('edits').delete(keysOf(this.room)),
      transaction.objectStore('drafts').delete(keysOf(this.room)),
      transaction.objectStore('documents').delete(this.room),
    ])
  }

  async close(): Promise<void> {
    const database = await this.database
    this.database = null
    database?.close()
  }

  private open(): Promise<Database> {
    const forget = (): void => {
      this.database = null
    }
    this.database ??= openDB<Schema>(DATABASE_NAME, DATABASE_VERSION, {
      upgrade: createStores,
      // A newer page is waiting to upgrade the database.
      blocking: () => void this.close(),
      terminated: forget,
    }).catch((error) => {
      forget()
      throw error
    })
    return this.database
  }

  private async write(put: (database: Database, now: number) => Promise<unknown>): Promise<void> {
    const database = await this.open()
    // `storedAt` orders a tab's edits, so it must not go back when the clock does.
    this.lastStoredAt = Math.max(this.lastStoredAt, Date.now())
    try {
      await put(database, this.lastStoredAt)
    } catch {
      // The likeliest cause is a full quota, and other rooms' snapshots can be fetched again.
      await this.tidy({ ...this.limits, rooms: 0 })
      await put(database, this.lastStoredAt)
    }
  }

  /** Removes other rooms' snapshots beyond the limits, the oldest first. */
  private async tidy(limits: SnapshotLimits): Promise<void> {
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

function createStores(database: Database): void {
  database.createObjectStore('edits', { keyPath: ['room', 'tab', 'n'] })
  database.createObjectStore('drafts', { keyPath: ['room', 'id'] })
  const documents = database.createObjectStore('documents', { keyPath: 'room' })
  documents.createIndex('age', ['storedAt', 'bytes'])
}

/** Every key that begins with the room. An array sorts after any string. */
function keysOf(room: string): IDBKeyRange {
  return IDBKeyRange.bound([room], [room, []])
}

/** Commits at once. An automatic commit is lost if the page closes before the requests finish. */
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

/**
 * Dates no edit later than its tab's next, which follows it in the order of the keys. A second tab
 * may have stored it again, and the server refuses a tab's edits in any other order.
 */
function withRisingTimes<Stored extends Row & EditName>(edits: readonly Stored[]): Stored[] {
  const dated = [...edits]
  for (let at = dated.length - 2; at >= 0; at--) {
    const [edit, next] = [dated[at], dated[at + 1]]
    if (edit.tab === next.tab && edit.storedAt > next.storedAt)
      dated[at] = { ...edit, storedAt: next.storedAt }
  }
  return dated
}

/** The sort is stable, so rows of one write stay in the order of their keys. */
function inStoredOrder<Row extends { storedAt: number }>(rows: Row[]): Row[] {
  return rows.sort((a, b) => a.storedAt - b.storedAt)
}
