import type { Logger } from 'pino'
import type { Budget } from '../../common/document/budget.ts'
import type { Limits } from '../../common/protocol/limits.ts'
import type { EditJobs } from '../jobs/edits.worker.ts'
import type { Run } from '../jobs/table.ts'
import type { Pace } from '../limits/edit-rates.ts'
import type { Quota } from '../limits/quota.ts'
import type { Store } from '../storage/store.ts'
import type { Broadcast } from './people/peer.ts'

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
  /** Does long work where it holds up no other room. */
  readonly run: Run<EditJobs>
}
