import type { Area } from '../../../common/maze/geometry.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import type { Answer } from '../../../common/protocol/requests.ts'
import type { Access } from '../../storage/store.ts'
import type { RoomState } from '../log/room-storage.ts'
import type { Roster } from '../people/roster.ts'
import type { RoomServices } from '../services.ts'

/** What a request is carried out with. `state` holds all that any server has committed. */
export interface RequestContext {
  readonly asker: Person
  readonly state: RoomState
  readonly roster: Roster
  readonly services: RoomServices
  /** For the function that a request returns. Before that, two rooms could wait for each other. */
  readonly rooms: OtherRooms
  /** Brings everyone to a view, in the asker's name. */
  summon(view: Area): void
}

/** An answer, or slow work that gives one. The room runs that outside its queue, so ticks go on. */
export type Handled<Value> = Answer<Value> | (() => Promise<Answer<Value>>)

export type Request<Value = unknown> = (context: RequestContext) => Promise<Handled<Value>>

export const DONE: Answer<null> = { value: null }

/** How a main room and its groups reach each other. */
export interface OtherRooms {
  /** Stores a new room that starts from the given first epoch, and resolves with its id. */
  create(firstUpdate: Uint8Array, access: Access): Promise<string>
  /** Carries a request out in a room that the asker has not joined. It checks no rights. */
  ask<Value>(
    room: string,
    asker: Person,
    mode: RequestMode,
    request: Request<Value>,
  ): Promise<Answer<Value>>
}

/**
 * Only a request that may change the room takes its write lock. Those that a whole class sends at
 * once wait for the next `tick`, and share its commit and its frame. One that is repeated several
 * times a second may `watch`: it knows what the room's people know, and does not ask the store for more.
 */
export type RequestMode = 'watch' | 'read' | 'write' | 'tick'
