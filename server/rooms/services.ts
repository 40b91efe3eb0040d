import type { Logger } from 'pino'
import type { Budget } from '../../common/document/budget.ts'
import type { Limits } from '../../common/protocol/limits.ts'
import type { EditJobs } from '../jobs/edits.worker.ts'
import type { Run } from '../jobs/table.ts'
import type { EditRates } from '../limits/edit-rates.ts'
import type { Quota } from '../limits/quota.ts'
import type { Metrics } from '../metrics.ts'
import type { Store } from '../storage/store.ts'
import type { Broadcast } from './people/members.ts'

/** What all the rooms of a server share. */
export interface RoomServices {
  readonly store: Store
  readonly budget: Budget
  readonly limits: Limits
  readonly editRates: EditRates
  readonly quota: Quota
  readonly log: Logger
  readonly metrics: Metrics
  readonly broadcast: Broadcast
  /** Does long work where it holds up no other room. */
  readonly run: Run<EditJobs>
}
