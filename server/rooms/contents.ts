import type { Version } from '../../common/requests.ts'
import type { Access } from '../storage/store.ts'
import { Journal } from './journal.ts'
import { Roll } from './roll.ts'
import type { RoomServices } from './services.ts'

/** All of a room that is stored, as it stands in memory. */
export interface Contents {
  readonly id: string
  readonly journal: Journal
  readonly roll: Roll
  access: Access
  versions: readonly Version[]
}

export async function loadContents(id: string, services: RoomServices): Promise<Contents | null> {
  const stored = await services.store.loadRoom(id)
  if (!stored) return null
  const journal = await Journal.load(id, stored, services)
  const roll = new Roll(id, stored.authors, services.store)
  return { id, journal, roll, access: stored.access, versions: stored.versions }
}
