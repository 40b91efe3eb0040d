import { type Endpoint, expose } from 'comlink'
import { checkPath, type PathCheck } from '../../../common/check/check.ts'
import { type MazePatch, patchedCopy } from '../../../common/maze/patch.ts'
import { attempt, type Outcome } from '../../../common/outcome.ts'
import type { SearchName } from '../../../common/search/names.ts'
import { type Comparison, compareSearches } from '../../../common/search/run.ts'
import type { Snapshot, VisibleArea } from '../../../common/search/snapshot.ts'
import { Stepper } from '../../../common/search/stepper.ts'

export interface StepQuestion {
  /** Differs whenever the maze does, which runs the searches again. */
  readonly revision: number
  readonly searches: readonly SearchName[]
  readonly step: number
  readonly area: VisibleArea
}

export interface SearchView extends Snapshot {
  readonly name: SearchName
  /** The search's last step. */
  readonly length: number
}

const updated = patchedCopy()
let steppersRevision = -1
/** Only the searches on show are kept: on a large maze each holds several arrays of its size. */
const steppers = new Map<SearchName, Stepper>()

const searcher = {
  show(patch: MazePatch, { revision, searches, step, area }: StepQuestion): SearchView[] {
    const current = updated(patch)
    if (revision !== steppersRevision) steppers.clear()
    steppersRevision = revision
    for (const name of steppers.keys()) if (!searches.includes(name)) steppers.delete(name)
    return searches.map((name) => {
      const stepper = steppers.get(name) ?? new Stepper(current, name)
      steppers.set(name, stepper)
      return { ...stepper.snapshot(step, area), name, length: stepper.length }
    })
  },

  compare: (patch: MazePatch): Comparison[] => compareSearches(updated(patch)),

  check(patch: MazePatch, text: string): Outcome<PathCheck> {
    const current = updated(patch)
    return attempt(() => checkPath(current, text))
  },
}

export type SearcherApi = typeof searcher
expose(searcher, self as Endpoint)
