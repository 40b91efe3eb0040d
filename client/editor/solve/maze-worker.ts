import { type Remote, transfer } from 'comlink'
import { wholeArea } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { cutPatch, type MazePatch } from '../../../common/maze/patch.ts'
import { LazyWorker } from '../../workers/lazy-worker.ts'
import type { MazeReader } from '../command.ts'
import type { Lifetime } from '../lifetime.ts'
import type { QuietTime } from './quiet-time.ts'

/**
 * A worker with its own copy of the maze. Each call brings the copy up to date with a patch, since
 * plain HTTP has no `SharedArrayBuffer`.
 *
 * Workers have no priorities and may share two cores with the page, so only the route's is urgent.
 * The others wait for a quiet time.
 */
export class MazeWorker<Api> {
  private readonly worker: LazyWorker<Api>

  private sent: Maze | null = null

  constructor(
    readonly shared: MazeReader,
    private readonly quietTime: QuietTime,
    readonly lifetime: Lifetime,
    start: () => Worker,
    private readonly isUrgent = false,
  ) {
    this.worker = new LazyWorker(start)
    lifetime.add(() => this.stop())
  }

  /** Ends the worker and frees its memory. The next call starts another. */
  stop(): void {
    this.worker.stop()
  }

  call<Answer>(use: (api: Remote<Api>, patch: MazePatch) => Answer): Promise<Awaited<Answer>> {
    const patch = this.takePatch()
    return this.isUrgent
      ? this.quietTime.notBefore(this.worker.call((api) => use(api, patch)))
      : this.worker.call(async (api): Promise<Awaited<Answer>> => {
          await this.quietTime.next()
          return await use(api, patch)
        })
  }

  private takePatch(): MazePatch {
    const maze = this.shared.maze.peek()
    const changed =
      this.worker.isRunning && this.sent && this.shared.revisions.areasBetween(this.sent, maze)
    const patch = cutPatch(maze, changed || [wholeArea(maze)])
    this.sent = maze
    const buffers = patch.pieces.map(({ cells }) => cells.buffer)
    return transfer(patch, buffers)
  }
}
