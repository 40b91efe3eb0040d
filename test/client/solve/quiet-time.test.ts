import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Lifetime } from '../../../client/editor/lifetime.ts'
import { QuietTime } from '../../../client/editor/solve/quiet-time.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { dab } from '../../support/history.ts'
import { sharedMazeOf } from '../../support/shared-maze.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function justEdited(side, urgentWork = Promise.resolve()) {
  const shared = sharedMazeOf(blankMaze('block', side, side))
  const quiet = new QuietTime(shared, new Lifetime())
  shared.edit(dab(1, 0))
  quiet.notBefore(urgentWork)
  const goAhead = vi.fn()
  quiet.next().then(goAhead)
  return { shared, goAhead }
}

test('a small maze keeps nobody waiting', async () => {
  const { goAhead } = justEdited(256)
  await vi.advanceTimersByTimeAsync(0)
  expect(goAhead).toHaveBeenCalled()
})

test('other work waits for the route, however long that takes', async () => {
  const { goAhead } = justEdited(1024, new Promise((resolve) => setTimeout(resolve, 5000)))
  await vi.advanceTimersByTimeAsync(4999)
  expect(goAhead).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(1)
  expect(goAhead).toHaveBeenCalled()
})

test('other work waits while a large maze is drawn on, but not for ever', async () => {
  const { shared, goAhead } = justEdited(2048)
  const drawing = setInterval(() => shared.edit(dab(2, 0)), 50)
  await vi.advanceTimersByTimeAsync(1900)
  expect(goAhead).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(200)
  expect(goAhead).toHaveBeenCalled()
  clearInterval(drawing)
})
