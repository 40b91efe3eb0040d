import type { MazeFacts } from '../../../common/analyse/facts.ts'
import type { Walls } from '../../../common/analyse/walls.ts'
import type { Change } from '../../../common/document/change.ts'
import type { SharedMaze } from '../../../common/session/shared-maze.ts'
import type { RouteLength } from '../../../common/solve/route.ts'
import { type Answers, keepAsking } from '../../workers/keep-asking.ts'
import { MazeWorker } from '../../workers/maze-worker.ts'
import type { AnalystApi, Distances } from './analyst.worker.ts'

/** Each says whether, or for what, an insight is wanted. Nothing unwanted is computed. */
export interface Wishes {
  distances(): boolean
  fewestWalls(): boolean
  facts(): boolean
  preview(): Change | null
}

/** Everything that explains the route. It is worked out off the page, after the route itself. */
export class Insights {
  readonly distances: Answers<Distances>
  readonly fewestWalls: Answers<Walls>
  readonly facts: Answers<MazeFacts>
  readonly preview: Answers<{ length: RouteLength | null }>

  constructor(shared: SharedMaze, wishes: Wishes) {
    const analyst = new MazeWorker<AnalystApi>(
      shared,
      () => new Worker(new URL('./analyst.worker.ts', import.meta.url), { type: 'module' }),
    )
    this.distances = keepAsking(analyst, wishes.distances, (api, patch) => api.distances(patch))
    this.fewestWalls = keepAsking(analyst, wishes.fewestWalls, (api, patch) =>
      api.fewestWalls(patch),
    )
    this.facts = keepAsking(analyst, wishes.facts, (api, patch) => api.facts(patch))
    this.preview = keepAsking(analyst, wishes.preview, (api, patch, change) =>
      api.lengthAfter(patch, change),
    )
  }
}
