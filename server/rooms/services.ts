import type { Logger } from 'pino'
import type { Budget, Weight } from '../../common/document/budget.ts'
import type { Push } from '../../common/document/push.ts'
import type { Limits } from '../../common/limits.ts'
import type { Store } from '../storage/store.ts'
import type { Pace } from './pace.ts'
import type { Broadcast } from './peer.ts'
import type { Quota } from './quota.ts'

/** What the rooms count for the operator. */
export interface Meters {
  readonly commitSeconds: { startTimer(): () => void }
  readonly edits: Tally
  readonly epochs: Tally
  readonly failures: Tally
}

interface Tally {
  inc(amount?: number): void
}

/** What all the rooms of a server share. */
export interface RoomServices {
  readonly store: Store
  readonly budget: Budget
  readonly limits: Limits
  readonly pace: Pace
  readonly quota: Quota
  readonly broadcast: Broadcast
  readonly log: Logger
  readonly meters: Meters
  // These two are from common/document, run where they hold up no other room.
  nextEpoch(recent: Uint8Array[], tail: Weight): Promise<Uint8Array>
  readPush(update: Uint8Array, lane: number): Promise<Push | null>
}
