import { nextEpoch } from '../../common/document/epoch.ts'
import { finishEpoch, foldAhead } from '../../common/document/fold-ahead.ts'
import { readPush } from '../../common/document/push.ts'
import { workerEntry } from './table.ts'

// A live room waits for this thread to start, so it imports no file format.

const jobs = { foldAhead, finishEpoch, nextEpoch, readPush }

export type EditJobs = typeof jobs

export default workerEntry(jobs)
