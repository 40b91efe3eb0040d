import type { LogPosition, News } from '../../storage/store.ts'
import type { RoomServices } from '../services.ts'
import type { StorageEvent } from './events.ts'
import { RoomState } from './room-state.ts'

/**
 * Keeps one room's state in step with the store, and returns what has changed as events. Its methods
 * must not overlap. After one has rejected, memory may be ahead of the store: call `unload`.
 */
export class RoomStorage {
  private loaded: RoomState | null = null
  private revision: number | null = null

  constructor(
    private readonly id: string,
    private readonly services: RoomServices,
  ) {}

  /** Null until it is loaded, after `unload`, and if there is no such room. */
  get state(): RoomState | null {
    return this.loaded
  }

  get position(): LogPosition | null {
    return this.loaded && { ...this.loaded.edits.position, revision: this.revision }
  }

  /** Loads the room, or reads what other servers have committed since. It takes no lock. */
  async catchUp(): Promise<StorageEvent[]> {
    const { sharing } = this.services.store
    const { loaded, position } = this
    if (!loaded || !position) return [await this.load()]
    if (!sharing) return []
    const news = await sharing.readNews(this.id, position)
    if (news && continues(news, position)) return this.follow(loaded, news)
    const event = await this.load()
    return this.loaded ? [event, ...(await this.loaded.edits.eventsSince(loaded.edits))] : [event]
  }

  /**
   * Takes the room's write lock, catches up, and runs `work` with the events of that catch-up. It
   * resolves once all that `work` has stored is committed.
   */
  async write<T>(
    work: (missed: StorageEvent[]) => Promise<T>,
  ): Promise<{ result: T; events: StorageEvent[] }> {
    const { sharing } = this.services.store
    const run = async (): Promise<T> => work(await this.catchUp())
    const result = await (sharing ? sharing.lock(this.id, run) : run())
    if (this.loaded?.isDeleted) this.unload()
    return { result, events: [this.accessEvent()] }
  }

  unload(): void {
    this.loaded = null
  }

  private async load(): Promise<StorageEvent> {
    this.revision = null
    this.loaded = await RoomState.load(this.id, this.services)
    return this.accessEvent()
  }

  private async follow(state: RoomState, news: News): Promise<StorageEvent[]> {
    const events = await state.edits.follow(news.updates)
    if (news.details) state.follow(news.details)
    this.revision = news.position.revision
    return [...events, this.accessEvent()]
  }

  private accessEvent(): StorageEvent {
    return this.loaded ? { type: 'access', access: this.loaded.access } : { type: 'deleted' }
  }
}

/** False after a new epoch or a restore, and if the database has lost updates that it once had. */
function continues({ position, updates }: News, since: LogPosition): boolean {
  return position.epochId === since.epochId && position.seq === since.seq + updates.length
}
