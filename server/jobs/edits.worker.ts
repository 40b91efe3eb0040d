import { nextEpoch } from '../../common/document/epoch.ts'
import { finishEpoch, foldAhead } from '../../common/document/fold-ahead.ts'
import { readPush } from '../../common/document/push.ts'
import { offer } from './table.ts'

// A live room waits for these, and for the thread to start. So it loads no file format.

const jobs = { foldAhead, finishEpoch, nextEpoch, readPush }

export type EditJobs = typeof jobs

export default offer(jobs)
