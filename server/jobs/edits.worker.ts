import { isJudgedByCost } from '../../common/check/walk.ts'
import { encodeMaze } from '../../common/document/change.ts'
import { mazeOfEpoch } from '../../common/document/epoch.ts'
import {
  correctionFor,
  foldAhead,
  nextEpoch,
  shortenTail,
} from '../../common/document/next-epoch.ts'
import { readPush } from '../../common/document/push.ts'
import { findRoute, type RouteLength } from '../../common/solve/route.ts'
import { workerEntry } from './table.ts'

// A live room waits for this thread to start, so it imports no file format.

const jobs = {
  foldAhead,
  nextEpoch,
  correctionFor,
  shortenTail,
  readPush,
  mazeOfEpoch,

  encodeMazeOf: (epoch: Uint8Array): Uint8Array => encodeMaze(mazeOfEpoch(epoch)),

  /** What the walks of a race are compared with. */
  measureMazeOf(epoch: Uint8Array): { shortest: RouteLength | null; hasCosts: boolean } {
    const maze = mazeOfEpoch(epoch)
    const route = findRoute(maze)
    return {
      shortest: route && { steps: route.steps, cost: route.cost },
      hasCosts: isJudgedByCost(maze),
    }
  },
}

export type EditJobs = typeof jobs

export default workerEntry(jobs)
