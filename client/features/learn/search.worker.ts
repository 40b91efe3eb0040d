import { type Endpoint, expose } from 'comlink'
import { checkPath, type PathCheck } from '../../../common/check/check.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { type MazePatch, patchedCopy } from '../../../common/maze/patch.ts'
import { attempt, type Outcome } from '../../../common/outcome.ts'
import type { SearchStep } from '../../../common/protocol/lesson.ts'
import type { HeuristicName, SearchName } from '../../../common/search/names.ts'
import { type Comparison, compareSearches } from '../../../common/search/run.ts'
import type { Snapshot, VisibleArea } from '../../../common/search/snapshot.ts'
import { Stepper } from '../../../common/search/stepper.ts'
import { compareVisits, type VisitComparison } from '../../../common/search/visits.ts'

export interface StepQuestion extends SearchStep {
  readonly area: VisibleArea
}

export interface SearchView extends Snapshot {
  readonly name: SearchName
  readonly heuristic?: HeuristicName
  /** The search's last step. */
  readonly length: number
}

const updated = patchedCopy()
let steppersBasis: { readonly maze: Maze; readonly heuristic?: HeuristicName } | null = null
/** Only the searches on show are kept: on a large maze each holds several arrays of its size. */
const steppers = new Map<SearchName, Stepper>()

function steppersOf(maze: Maze, { searches, heuristic }: Omit<SearchStep, 'step'>): Stepper[] {
  if (maze !== steppersBasis?.maze || heuristic !== steppersBasis.heuristic) steppers.clear()
  steppersBasis = { maze, heuristic }
  for (const name of steppers.keys()) if (!searches.includes(name)) steppers.delete(name)
  return searches.map((name) => {
    const stepper = steppers.get(name) ?? new Stepper(maze, name, heuristic)
    steppers.set(name, stepper)
    return stepper
  })
}

const searcher = {
  show(patch: MazePatch, question: StepQuestion): SearchView[] {
    const { searches, heuristic, step, area } = question
    return steppersOf(updated(patch), question).map((stepper, place) => ({
      ...stepper.snapshot(step, area),
      name: searches[place],
      heuristic,
      length: stepper.length,
    }))
  },

  compareVisits(
    patch: MazePatch,
    search: Omit<SearchStep, 'step'>,
    log: Int32Array,
  ): VisitComparison {
    const maze = updated(patch)
    return compareVisits(maze, log, steppersOf(maze, search)[0])
  },

  compare: (patch: MazePatch, heuristic?: HeuristicName): Comparison[] =>
    compareSearches(updated(patch), heuristic),

  check(patch: MazePatch, text: string): Outcome<PathCheck> {
    const current = updated(patch)
    return attempt(() => checkPath(current, text))
  },
}

export type SearcherApi = typeof searcher
expose(searcher, self as Endpoint)
