import type { Answer } from '../../../common/protocol/requests.ts'
import type { Contents } from '../log/room-state.ts'
import type { Member, Members } from '../people/members.ts'
import type { RoomServices } from '../services.ts'

/** What a request is carried out with. */
export interface Desk {
  readonly asker: Member
  readonly contents: Contents
  readonly members: Members
  readonly services: RoomServices
}

export type Request<Value> = (desk: Desk) => Promise<Answer<Value>>

/** Only a request that may change the room takes its write lock. */
export type RequestMode = 'read' | 'change'

export const DONE: Answer<null> = { value: null }
