import type { Remote } from 'comlink'
import { type Area, wholeArea } from '../../common/maze/geometry.ts'
import { cutPatch, type MazePatch } from '../../common/maze/patch.ts'
import type { SharedMaze } from '../sync/shared-maze.ts'
import { LazyWorker } from './lazy-worker.ts'

/** Past this many, the whole maze is sent instead. */
const MOST_AREAS = 1000

/**
 * A worker with its own copy of the maze. Each call brings the copy up to date with a patch, since
 * plain HTTP has no `SharedArrayBuffer`.
 */
export class Mirror<Api> {
  private readonly worker: LazyWorker<Api>
  private changed: Area[] | null = null

  constructor(
    readonly shared: SharedMaze,
    start: () => Worker,
  ) {
    this.worker = new LazyWorker(start)
    shared.effects.listen(({ areas }) => {
      if (this.changed && this.changed.length + areas.length <= MOST_AREAS)
        this.changed.push(...areas)
      else this.changed = null
    })
  }

  /** Ends the worker and frees its memory. The next call starts another. */
  stop(): void {
    this.worker.stop()
  }

  call<Answer>(use: (api: Remote<Api>, patch: MazePatch) => Answer): Promise<Awaited<Answer>> {
    const maze = this.shared.maze.peek()
    const patch = cutPatch(maze, (this.worker.isRunning && this.changed) || [wholeArea(maze)])
    this.changed = []
    return this.worker.call((api) => use(api, patch))
  }
}
