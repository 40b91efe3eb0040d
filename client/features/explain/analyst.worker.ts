import { type Endpoint, expose, transfer } from 'comlink'
import {
  type BrokenRule,
  brokenRules,
  type ContestQuestion,
} from '../../../common/analyse/contest.ts'
import { type MazeFacts, mazeFacts } from '../../../common/analyse/facts.ts'
import { fewestWalls, type Walls } from '../../../common/analyse/walls.ts'
import { tryChange } from '../../../common/document/apply.ts'
import type { Change } from '../../../common/document/change.ts'
import { type MazePatch, patchedCopy } from '../../../common/maze/patch.ts'
import { type Costs, distancesFromStart } from '../../../common/solve/costs.ts'
import type { RouteLength } from '../../../common/solve/route.ts'
import { Solver } from '../../../common/solve/solver.ts'

// Apart from the solver's worker, so that explaining never delays the route.

export interface Distances {
  readonly cells: Costs
  readonly furthest: number
}

const previews = new Solver()
const updated = patchedCopy()

const analyst = {
  distances(patch: MazePatch): Distances {
    const cells = distancesFromStart(updated(patch))
    let furthest = 0
    for (let index = 0; index < cells.length; index++) furthest = Math.max(furthest, cells[index])
    return transfer({ cells, furthest }, [cells.buffer])
  },

  fewestWalls: (patch: MazePatch): Walls => fewestWalls(updated(patch)) ?? { cells: [], edges: [] },

  facts: (patch: MazePatch): MazeFacts => mazeFacts(updated(patch)),

  brokenRules: (patch: MazePatch, question: ContestQuestion): BrokenRule[] =>
    brokenRules(updated(patch), question),

  lengthAfter(patch: MazePatch, change: Change): { length: RouteLength | null } {
    const route = tryChange(updated(patch), change, (changed) => previews.solve(changed))
    return { length: route && { steps: route.steps, cost: route.cost } }
  },
}

export type AnalystApi = typeof analyst
expose(analyst, self as Endpoint)
