import type { Logger } from 'pino'
import type { Budget } from '../../common/document/budget.ts'
import type { Limits } from '../../common/protocol/limits.ts'
import type { EditJobs } from '../jobs/edits.worker.ts'
import type { Run } from '../jobs/table.ts'
import type { EditRates } from '../limits/edit-rates.ts'
import type { Quota } from '../limits/quota.ts'
import type { Store } from '../storage/store.ts'

/** What the rooms count for the operator. */
export interface RoomMetrics {
  readonly commitSeconds: { startTimer(): () => void }
  readonly edits: Counter
  readonly epochs: Counter
  readonly failures: Counter
}

interface Counter {
  inc(amount?: number): void
}

/** What all the rooms of a server share. */
export interface RoomServices {
  readonly store: Store
  readonly budget: Budget
  readonly limits: Limits
  readonly editRates: EditRates
  readonly quota: Quota
  readonly log: Logger
  readonly metrics: RoomMetrics
  /** Does long work where it holds up no other room. */
  readonly run: Run<EditJobs>
}
