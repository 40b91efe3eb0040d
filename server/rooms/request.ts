import type { Answer } from '../../common/requests.ts'
import type { Contents } from './contents.ts'
import type { Member, Members } from './members.ts'
import type { RoomServices } from './services.ts'

/** What a request is carried out with. Nothing else happens in the room meanwhile. */
export interface Desk {
  readonly asker: Member
  readonly contents: Contents
  readonly members: Members
  readonly services: RoomServices
  /** Makes the room load itself from storage before it is next used. */
  unload(): void
}

export type Request<Value> = (desk: Desk) => Promise<Answer<Value>>

export const DONE: Answer<null> = { value: null }
