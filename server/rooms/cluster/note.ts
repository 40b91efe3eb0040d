import type { Frame } from '../../../common/protocol/messages.ts'
import type { Person, PresenceList } from '../../../common/protocol/presence.ts'

/** What one server tells the others about a room. People have the ids that the sender gave them. */
export interface Note extends CrowdNews {
  /** Names the sender's stay in the room. */
  readonly from: string
  /** Counts the sender's notes, so that a lost one is noticed. */
  readonly n: number
  /** Asks everyone for a whole note. */
  readonly asks?: boolean
  /** The sender has committed something. The note does not say what: the store does. */
  readonly hasSaved?: boolean
  readonly summons?: Frame['summons']
}

export interface CrowdNews {
  /** Whether this is all about the sender's people, rather than what has changed. */
  readonly isWhole?: boolean
  readonly people?: readonly Person[]
  readonly presence?: PresenceList
  readonly left?: readonly number[]
}
