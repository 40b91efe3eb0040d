import { type Endpoint, expose } from 'comlink'
import { checkPath, type PathCheck } from '../../../common/check/check.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { type MazePatch, patchedCopy } from '../../../common/maze/patch.ts'
import { attempt, type Outcome } from '../../../common/outcome.ts'
import type { SearchName } from '../../../common/search/names.ts'
import { type Comparison, compareSearches } from '../../../common/search/run.ts'
import type { Snapshot, VisibleArea } from '../../../common/search/snapshot.ts'
import { Stepper } from '../../../common/search/stepper.ts'
import { compareVisits, type VisitComparison } from '../../../common/search/visits.ts'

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

function steppersOf(maze: Maze, revision: number, searches: readonly SearchName[]): Stepper[] {
  if (revision !== steppersRevision) steppers.clear()
  steppersRevision = revision
  for (const name of steppers.keys()) if (!searches.includes(name)) steppers.delete(name)
  return searches.map((name) => {
    const stepper = steppers.get(name) ?? new Stepper(maze, name)
    steppers.set(name, stepper)
    return stepper
  })
}

const searcher = {
  show(patch: MazePatch, { revision, searches, step, area }: StepQuestion): SearchView[] {
    return steppersOf(updated(patch), revision, searches).map((stepper, place) => ({
      ...stepper.snapshot(step, area),
      name: searches[place],
      length: stepper.length,
    }))
  },

  compareVisits(
    patch: MazePatch,
    revision: number,
    search: SearchName,
    log: Int32Array,
  ): VisitComparison {
    const maze = updated(patch)
    return compareVisits(maze, log, steppersOf(maze, revision, [search])[0])
  },

  compare: (patch: MazePatch): Comparison[] => compareSearches(updated(patch)),

  check(patch: MazePatch, text: string): Outcome<PathCheck> {
    const current = updated(patch)
    return attempt(() => checkPath(current, text))
  },
}

export type SearcherApi = typeof searcher
expose(searcher, self as Endpoint)
