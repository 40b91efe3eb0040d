import { type Remote, transfer } from 'comlink'
import { wholeArea } from '../../common/maze/geometry.ts'
import type { Maze } from '../../common/maze/maze.ts'
import { cutPatch, type MazePatch } from '../../common/maze/patch.ts'
import { areasBetween } from '../../common/session/revisions.ts'
import type { SharedMaze } from '../../common/session/shared-maze.ts'
import { Lull } from '../editor/solve/lull.ts'
import { LazyWorker } from './lazy-worker.ts'

/**
 * A worker with its own copy of the maze. Each call brings the copy up to date with a patch, since
 * plain HTTP has no `SharedArrayBuffer`.
 *
 * Workers have no priorities and may share two cores with the page, so only the route's is `urgent`.
 * The others are called in a lull.
 */
export class MazeWorker<Api> {
  private readonly worker: LazyWorker<Api>
  private readonly lull: Lull
  private sent: Maze | null = null

  constructor(
    readonly shared: SharedMaze,
    start: () => Worker,
    private readonly turn: 'urgent' | 'in a lull' = 'in a lull',
  ) {
    this.worker = new LazyWorker(start)
    this.lull = Lull.of(shared)
  }

  /** Ends the worker and frees its memory. The next call starts another. */
  stop(): void {
    this.worker.stop()
  }

  call<Answer>(use: (api: Remote<Api>, patch: MazePatch) => Answer): Promise<Awaited<Answer>> {
    const patch = this.takePatch()
    return this.turn === 'urgent'
      ? this.lull.notBefore(this.worker.call((api) => use(api, patch)))
      : this.worker.call(async (api): Promise<Awaited<Answer>> => {
          await this.lull.next()
          return await use(api, patch)
        })
  }

  private takePatch(): MazePatch {
    const maze = this.shared.maze.peek()
    const changed = this.worker.isRunning && this.sent && areasBetween(this.sent, maze)
    const patch = cutPatch(maze, changed || [wholeArea(maze)])
    this.sent = maze
    const buffers = patch.pieces.map(({ cells }) => cells.buffer)
    return transfer(patch, buffers)
  }
}
