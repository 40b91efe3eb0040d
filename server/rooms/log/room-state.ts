import type { Version } from '../../../common/protocol/requests.ts'
import type { Access, Details } from '../../storage/store.ts'
import type { RoomServices } from '../services.ts'
import { Roll } from './authors.ts'
import { Journal } from './edit-log.ts'

/** All of a room that is stored, as it stands in memory. */
export interface Contents {
  readonly id: string
  readonly journal: Journal
  readonly roll: Roll
  access: Access
  versions: readonly Version[]
  isDeleted: boolean
}

export async function loadContents(id: string, services: RoomServices): Promise<Contents | null> {
  const stored = await services.store.loadRoom(id)
  if (!stored) return null
  const journal = await Journal.load(id, stored, services)
  const roll = new Roll(id, stored.authors, services.store)
  return { id, journal, roll, access: stored.access, versions: stored.versions, isDeleted: false }
}

/** Takes what another server may have changed. The journal must have caught up first. */
export function takeDetails(contents: Contents, { access, authors, versions }: Details): void {
  const known = new Set(contents.versions.map(({ id }) => id))
  // The server that named a version has sealed only its own journal.
  if (versions.some(({ id }) => !known.has(id))) contents.journal.seal()
  contents.access = access
  contents.versions = versions
  contents.roll.follow(authors)
}
