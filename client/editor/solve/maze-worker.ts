import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import { type Remote, transfer } from 'comlink'
import { sameFrame } from '../../../common/maze/frame.ts'
import { type Area, areasToVisit, wholeArea } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import { cutPatch, type MazePatch } from '../../../common/maze/patch.ts'
import { sum } from '../../../common/numbers.ts'
import { LazyWorker } from '../../workers/lazy-worker.ts'
import { Newest } from '../../workers/newest.ts'
import type { MazeReader } from '../dispatch.ts'
import type { QuietTime } from './quiet-time.ts'

/** So many cells take a millisecond or two. */
const MOST_COPIED_AT_ONCE = 2_000_000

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
    readonly source: Pick<MazeReader, 'maze' | 'revisions'>,
    private readonly quietTime: QuietTime,
    end: AbortSignal,
    url: string,
    private readonly isUrgent = false,
  ) {
    this.worker = new LazyWorker(end, url)
  }

  /** Ends the worker and frees its memory. The next call starts another. */
  stop(): void {
    this.worker.stop()
  }

  /** Await it before a call. Copying a large maze then adds nothing to the task that has changed it. */
  async yieldBeforeLargeCopy(): Promise<void> {
    const cells = areasToVisit(this.source.maze.peek(), this.unsentAreas()).map(
      ({ width, height }) => width * height,
    )
    if (sum(cells) > MOST_COPIED_AT_ONCE) await new Promise((resolve) => setTimeout(resolve))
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

  private unsentAreas(): Area[] {
    const { sent, worker, source } = this
    const maze = source.maze.peek()
    return (
      (worker.isRunning && sent && source.revisions.areasBetween(sent, maze)) || [wholeArea(maze)]
    )
  }

  private takePatch(): MazePatch {
    const maze = this.source.maze.peek()
    const patch = cutPatch(maze, this.unsentAreas())
    this.sent = maze
    const buffers = patch.pieces.map(({ cells }) => cells.buffer)
    return transfer(patch, buffers)
  }
}

/** While the next answer is being worked out, the last is kept against flicker. */
export type Answers<T> = ReadonlySignal<{
  readonly value: T
  /** The one that it is about. */
  readonly maze: Maze
  readonly isCurrent: boolean
} | null>

/** Asks a worker again whenever the question or the maze changes. With no question it asks nothing. */
export function keepAsking<Api, Question, Answer>(
  worker: MazeWorker<Api>,
  wish: () => Question | null | false,
  ask: (api: Remote<Api>, patch: MazePatch, question: Question) => Answer,
  onFailure: (error: unknown) => void = console.warn,
): Answers<Awaited<Answer>> {
  const question = computed(wish)
  const answer = signal<{ maze: Maze; question: Question; value: Awaited<Answer> } | null>(null)
  const newest = new Newest(onFailure)
  effect(() => {
    const asked = question.value
    if (!asked) {
      answer.value = null
      return
    }
    // Reading it makes the effect run again at each change.
    void worker.source.maze.value
    void newest.run(async () => {
      await worker.yieldBeforeLargeCopy()
      if (question.peek() !== asked) return
      const maze = worker.source.maze.peek()
      const value = await worker.call((api, patch) => ask(api, patch, asked))
      if (question.peek()) answer.value = { maze, question: asked, value }
    })
  })

  return computed(() => {
    const maze = worker.source.maze.value
    const last = answer.value
    if (!last || !sameFrame(last.maze, maze)) return null
    const isCurrent = last.maze === maze && last.question === question.value
    return { value: last.value, maze: last.maze, isCurrent }
  })
}
