import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import type { Remote } from 'comlink'
import { sameSize } from '../../../common/maze/geometry.ts'
import type { Maze } from '../../../common/maze/maze.ts'
import type { MazePatch } from '../../../common/maze/patch.ts'
import { Newest } from '../../workers/newest.ts'
import type { MazeWorker } from './maze-worker.ts'

/** While the next answer is being worked out, the last is kept against flicker. */
export type Answers<T> = ReadonlySignal<{ readonly value: T; readonly isCurrent: boolean } | null>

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
  const stop = effect(() => {
    const asked = question.value
    if (!asked) {
      answer.value = null
      return
    }
    const maze = worker.shared.maze.value
    void newest.run(async () => {
      if (question.peek() !== asked) return
      const value = await worker.call((api, patch) => ask(api, patch, asked))
      if (question.peek()) answer.value = { maze, question: asked, value }
    })
  })
  worker.lifetime.add(stop)

  return computed(() => {
    const maze = worker.shared.maze.value
    const last = answer.value
    if (!last || !sameSize(last.maze, maze)) return null
    return { value: last.value, isCurrent: last.maze === maze && last.question === question.value }
  })
}
