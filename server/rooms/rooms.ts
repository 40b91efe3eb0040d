import type { Person } from '../../common/protocol/presence.ts'
import type { Answer } from '../../common/protocol/requests.ts'
import { randomId } from '../../common/random-id.ts'
import { type Access, newEpochId } from '../storage/store.ts'
import type { OtherRooms, Request, RequestMode } from './requests/request.ts'
import { Room } from './room.ts'
import type { RoomServices } from './services.ts'

/** Keeps a room in memory until it is released. */
export interface Lease {
  readonly room: Room
  release(): Promise<void>
}

interface OpenRoom {
  readonly room: Room
  leases: number
  idle?: NodeJS.Timeout
}

/** The rooms that are in use. There is never more than one `Room` for an id. */
export class Rooms implements OtherRooms {
  private readonly open = new Map<string, OpenRoom>()

  constructor(private readonly services: RoomServices) {}

  async create(firstUpdate: Uint8Array, access: Access): Promise<string> {
    const id = randomId(10)
    await this.services.store.createRoom(id, access, { number: 0, id: newEpochId(), firstUpdate })
    this.services.quota.add(firstUpdate.length)
    return id
  }

  ask<Value>(
    id: string,
    asker: Person,
    mode: RequestMode,
    request: Request<Value>,
  ): Promise<Answer<Value>> {
    const { room, release } = this.lease(id)
    // The answer does not wait for the release: an asker who has just been dismissed must still get it.
    return room.askFromOutside(asker, mode, request).finally(() => void release())
  }

  /** Any id gives a lease. The room finds out for itself whether it exists. */
  lease(id: string): Lease {
    const entry = this.open.get(id) ?? { room: new Room(id, this.services, this), leases: 0 }
    this.open.set(id, entry)
    entry.leases++
    clearTimeout(entry.idle)
    const release = async (): Promise<void> => {
      // Still counted while it settles, so that no second `Room` loads before the last commit.
      await entry.room.settle()
      if (--entry.leases > 0) return
      // Loading blocks the thread, so a loaded room stays a while in case it is used again.
      const wait = entry.room.isLoaded ? this.services.limits.idleSeconds * 1000 : 0
      entry.idle = setTimeout(() => {
        this.open.delete(id)
        void entry.room.close()
      }, wait).unref()
    }
    return { room: entry.room, release }
  }

  all(): Room[] {
    return [...this.open.values()].map(({ room }) => room)
  }

  loaded(): Room[] {
    return this.all().filter(({ isLoaded }) => isLoaded)
  }

  /** Saves what has arrived. Call it once no connection is left. */
  async close(): Promise<void> {
    await Promise.all(this.all().map((room) => room.settle().then(() => room.close())))
  }
}
