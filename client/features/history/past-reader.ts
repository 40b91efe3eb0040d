import { proxy } from 'comlink'
import type { PackedMaze } from '../../../common/document/change.ts'
import type { EpochSummary, Instant } from '../../../common/document/timeline.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { applyPatch } from '../../../common/maze/patch.ts'
import type { Route } from '../../../common/solve/route.ts'
import { LazyWorker } from '../../workers/lazy-worker.ts'
import type { HistoryApi, Wound } from './history.worker.ts'

export interface PastMoment extends Omit<Wound, 'patch'> {
  /** Its cells are written by the next `wind`. */
  readonly maze: Maze
}

/** The page's end of the worker that holds the timeline. Wait for one `wind` before the next. */
export class PastReader {
  private readonly worker = new LazyWorker<HistoryApi>(
    () => new Worker(new URL('./history.worker.ts', import.meta.url), { type: 'module' }),
  )
  private opened: readonly EpochSummary[] | null = null
  private maze: Maze | null = null

  constructor(private readonly readEpoch: (epoch: number) => Promise<Uint8Array>) {}

  async wind(epochs: readonly EpochSummary[], to: number | Instant): Promise<PastMoment> {
    if (!this.worker.isRunning || epochs !== this.opened) {
      await this.worker.call((api) => api.open(epochs, proxy(this.readEpoch)))
      this.opened = epochs
    }
    const { patch, ...moment } = await this.worker.call((api) => api.wind(to))
    this.maze = applyPatch(this.maze, patch)
    return { ...moment, maze: this.maze }
  }

  solve(): Promise<Route | null> {
    return this.worker.call((api) => api.solve())
  }

  pack(): Promise<PackedMaze> {
    return this.worker.call((api) => api.pack())
  }

  async file(): Promise<Blob> {
    return new Blob([(await this.worker.call((api) => api.write())).slice()])
  }

  /** Frees the epochs. Calls under way reject with an AbortError. */
  stop(): void {
    this.worker.stop()
    this.maze = null
  }
}
