import type { Frame } from '../../../common/protocol/messages.ts'
import type { RosterChanges } from '../people/roster.ts'

export type Summons = NonNullable<Frame['summons']>

/**
 * What one server tells the others about a room and its own people there. People have the ids that
 * the sender gave them. Servers of different versions read these fields, so their names stay.
 */
export interface Note extends Partial<RosterChanges> {
  /** A random id, which is new each time that the sender opens the room. */
  readonly from: string
  /** Counts the sender's notes, so that a lost one is noticed. */
  readonly n: number
  /** Whether it lists all the sender's people, rather than what has changed. */
  readonly isWhole?: boolean
  /** Asks every server for a whole note. */
  readonly asks?: boolean
  /** The sender has committed something, which the others then read from the store. */
  readonly hasSaved?: boolean
  readonly summons?: Summons
}
