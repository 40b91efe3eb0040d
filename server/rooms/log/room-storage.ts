import type { Version } from '../../../common/protocol/requests.ts'
import type { Access, LogPosition, News, RoomDetails, Store } from '../../storage/store.ts'
import type { RoomServices } from '../services.ts'
import { Authors } from './authors.ts'
import { EditLog, type StorageEvent } from './edit-log.ts'
import { LessonRows } from './lesson-rows.ts'

/**
 * Keeps one room's state in step with the store, and returns what has changed as events. Its methods
 * must not overlap. After one has rejected, memory may be ahead of the store: call `unload`.
 */
export class RoomStorage {
  /** Null until it is loaded, after `unload`, and if there is no such room. */
  state: RoomState | null = null
  private revision: number | null = null

  constructor(
    private readonly id: string,
    private readonly services: RoomServices,
  ) {}

  get position(): LogPosition | null {
    if (!this.state) return null
    const { id, seq } = this.state.edits.current
    return { epochId: id, seq, lessonSerial: this.state.lesson.serial, revision: this.revision }
  }

  /** Loads the room, or reads what other servers have committed since. It takes no lock. */
  async catchUp(): Promise<StorageEvent[]> {
    const { sharing } = this.services.store
    const { state: earlier, position } = this
    if (!earlier || !position) return [await this.load()]
    if (!sharing) return []
    const news = await sharing.readNews(this.id, position)
    if (news && continues(news, position)) {
      const events = await earlier.edits.mergeStored(news.updates)
      if (news.details) earlier.replaceDetails(news.details)
      if (news.position.lessonSerial !== position.lessonSerial) await earlier.lesson.catchUp()
      this.revision = news.position.revision
      return [...events, this.accessEvent()]
    }
    const event = await this.load()
    return this.state ? [event, ...(await this.state.edits.eventsSince(earlier.edits))] : [event]
  }

  /**
   * Takes the room's write lock, catches up, and runs `work` with the events of that catch-up. It
   * resolves once all that `work` has stored is committed.
   */
  async write<T>(work: (missed: StorageEvent[]) => Promise<T>): Promise<T> {
    const { sharing } = this.services.store
    const run = async (): Promise<T> => {
      const result = await work(await this.catchUp())
      await this.state?.lesson.save()
      return result
    }
    const result = await (sharing ? sharing.lock(this.id, run) : run())
    if (this.state?.isDeleted) this.unload()
    return result
  }

  /** Who may come in now, and which versions there are. */
  accessEvent(): StorageEvent {
    if (!this.state) return { type: 'deleted' }
    const { access, versions } = this.state
    return { type: 'access', access, versions }
  }

  unload(): void {
    this.state = null
  }

  private async load(): Promise<StorageEvent> {
    this.revision = null
    this.state = await RoomState.load(this.id, this.services)
    return this.accessEvent()
  }
}

/** False after a new epoch or a restore, and if the database has lost what it once had. */
function continues({ position, updates }: News, since: LogPosition): boolean {
  const hasEveryUpdate =
    position.epochId === since.epochId && position.seq === since.seq + updates.length
  return hasEveryUpdate && position.lessonSerial >= since.lessonSerial
}

/** All that is stored of a room, held in memory. Change it only inside `RoomStorage.write`. */
export class RoomState {
  readonly authors: Authors
  readonly lesson: LessonRows
  access: Access
  versions: readonly Version[]
  isDeleted = false

  private constructor(
    readonly id: string,
    readonly edits: EditLog,
    details: RoomDetails,
    private readonly store: Store,
  ) {
    this.authors = new Authors(id, details.authors, store, {
      read: () => this.access.hosts ?? [],
      write: (hosts) => this.changeAccess({ hosts }),
    })
    this.lesson = new LessonRows(id, store)
    this.access = details.access
    this.versions = details.versions
  }

  static async load(id: string, services: RoomServices): Promise<RoomState | null> {
    const { store } = services
    const stored = await store.loadRoom(id)
    if (!stored) return null
    const state = new RoomState(id, await EditLog.load(id, stored, services), stored, store)
    await state.lesson.catchUp()
    return state
  }

  /** Takes over what another server has changed. The edits must have caught up first. */
  replaceDetails({ access, authors, versions }: RoomDetails): void {
    const known = new Set(this.versions.map(({ id }) => id))
    // The server that named a version has sealed only its own copy of the edits.
    if (versions.some(({ id }) => !known.has(id))) this.edits.seal()
    this.access = access
    this.versions = versions
    this.authors.mergeStored(authors)
  }

  async changeAccess(change: Partial<Access>): Promise<void> {
    const access = { ...this.access, ...change }
    await this.lesson.save(access)
    this.access = access
  }

  async addVersion(version: Version): Promise<void> {
    await this.store.addVersion(this.id, version)
    this.versions = [...this.versions, version]
  }

  async removeVersion(id: string): Promise<void> {
    await this.store.removeVersion(this.id, id)
    this.versions = this.versions.filter((version) => version.id !== id)
  }

  async delete(): Promise<void> {
    await this.store.deleteRoom(this.id)
    this.isDeleted = true
  }
}
