import type { Version } from '../../../common/protocol/requests.ts'
import type { Access, RoomDetails, Store } from '../../storage/store.ts'
import type { RoomServices } from '../services.ts'
import { Authors } from './authors.ts'
import { EditLog } from './edit-log.ts'

/** All that is stored of a room, held in memory. Change it only inside `RoomStorage.write`. */
export class RoomState {
  readonly authors: Authors
  access: Access
  versions: readonly Version[]
  isDeleted = false

  private constructor(
    readonly id: string,
    readonly edits: EditLog,
    details: RoomDetails,
    private readonly store: Store,
  ) {
    this.authors = new Authors(id, details.authors, store)
    this.access = details.access
    this.versions = details.versions
  }

  static async load(id: string, services: RoomServices): Promise<RoomState | null> {
    const { store } = services
    const stored = await store.loadRoom(id)
    return stored && new RoomState(id, await EditLog.load(id, stored, services), stored, store)
  }

  /** Takes over what another server has changed. The edits must have caught up first. */
  follow({ access, authors, versions }: RoomDetails): void {
    const known = new Set(this.versions.map(({ id }) => id))
    // The server that named a version has sealed only its own copy of the edits.
    if (versions.some(({ id }) => !known.has(id))) this.edits.seal()
    this.access = access
    this.versions = versions
    this.authors.follow(authors)
  }

  async changeAccess(change: Partial<Access>): Promise<void> {
    const access = { ...this.access, ...change }
    await this.store.saveAccess(this.id, access)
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
