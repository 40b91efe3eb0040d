import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import type { Remote } from 'comlink'
import type { MazeFacts } from '../../common/analyse/facts.ts'
import type { Walls } from '../../common/analyse/walls.ts'
import type { Change } from '../../common/document/change.ts'
import { sameSize } from '../../common/maze/geometry.ts'
import type { Maze } from '../../common/maze/maze.ts'
import type { MazePatch } from '../../common/maze/patch.ts'
import type { RouteLength } from '../../common/solve/route.ts'
import type { SharedMaze } from '../sync/shared-maze.ts'
import type { AnalystApi, Distances } from '../workers/analyst.worker.ts'
import { Mirror } from '../workers/mirror.ts'
import { Newest } from '../workers/newest.ts'

/** An answer of the analyst. While the next is being worked out, the last is kept against flicker. */
export interface Insight<T> {
  readonly value: T
  readonly isCurrent: boolean
}

/** Each says whether, or for what, an insight is wanted. Nothing unwanted is computed. */
export interface Wishes {
  distances(): boolean
  fewestWalls(): boolean
  facts(): boolean
  preview(): Change | null
}

type Answers<T> = ReadonlySignal<Insight<T> | null>

/** Everything that explains the route. It is worked out off the page, after the route itself. */
export class Insights {
  readonly distances: Answers<Distances>
  readonly fewestWalls: Answers<Walls>
  readonly facts: Answers<MazeFacts>
  readonly preview: Answers<{ length: RouteLength | null }>
  private readonly analyst: Mirror<AnalystApi>

  constructor(
    private readonly shared: SharedMaze,
    wishes: Wishes,
  ) {
    this.analyst = new Mirror(
      shared,
      () =>
        new Worker(new URL('../workers/analyst.worker.ts', import.meta.url), { type: 'module' }),
    )
    this.distances = this.follow(wishes.distances, (analyst, patch) => analyst.distances(patch))
    this.fewestWalls = this.follow(wishes.fewestWalls, (analyst, patch) =>
      analyst.fewestWalls(patch),
    )
    this.facts = this.follow(wishes.facts, (analyst, patch) => analyst.facts(patch))
    this.preview = this.follow(wishes.preview, (analyst, patch, change) =>
      analyst.lengthAfter(patch, change),
    )
  }

  private follow<Question, T>(
    wish: () => Question | null | false,
    ask: (analyst: Remote<AnalystApi>, patch: MazePatch, question: Question) => Promise<T>,
  ): Answers<T> {
    const question = computed(wish)
    const answer = signal<{ maze: Maze; question: Question; value: T } | null>(null)
    // An explanation that fails to load is left out. The route does not depend on it.
    const newest = new Newest(console.warn)
    effect(() => {
      const asked = question.value
      if (!asked) {
        answer.value = null
        return
      }
      const maze = this.shared.maze.value
      void newest.run(async () => {
        if (question.peek() !== asked) return
        const value = await this.analyst.call((analyst, patch) => ask(analyst, patch, asked))
        if (question.peek()) answer.value = { maze, question: asked, value }
      })
    })
    return computed(() => {
      const maze = this.shared.maze.value
      const last = answer.value
      if (!last || !sameSize(last.maze, maze)) return null
      return {
        value: last.value,
        isCurrent: last.maze === maze && last.question === question.value,
      }
    })
  }
}
