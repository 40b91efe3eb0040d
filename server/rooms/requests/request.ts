import type { Area } from '../../../common/maze/geometry.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import type { Answer } from '../../../common/protocol/requests.ts'
import type { RoomState } from '../log/room-storage.ts'
import type { Roster } from '../people/roster.ts'
import type { RoomServices } from '../services.ts'

/** What a request is carried out with. `state` holds all that any server has committed. */
export interface RequestContext {
  readonly asker: Person
  readonly state: RoomState
  readonly roster: Roster
  readonly services: RoomServices
  /** Brings everyone to a view, in the asker's name. */
  summon(view: Area): void
}

/** An answer, or slow work that gives one. The room runs that outside its queue, so ticks go on. */
export type Handled<Value> = Answer<Value> | (() => Promise<Answer<Value>>)

export type Request = (context: RequestContext) => Promise<Handled<unknown>>

/**
 * Only a request that may change the room takes its write lock. Those that a whole class sends at
 * once wait for the next `tick`, and share its commit and its frame.
 */
export type RequestMode = 'read' | 'write' | 'tick'
