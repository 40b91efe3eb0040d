import { expose } from 'comlink'
import fc from 'fast-check'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { Lifetime } from '../../../client/editor/lifetime.ts'
import { QuietTime } from '../../../client/editor/solve/quiet-time.ts'
import { RouteTracker } from '../../../client/editor/solve/route-tracker.ts'
import { packMaze } from '../../../common/document/change.ts'
import { terrainInk } from '../../../common/document/ink.ts'
import { paintArea } from '../../../common/document/paint.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { SOLID } from '../../../common/maze/cell.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { applyPatch } from '../../../common/maze/patch.ts'
import { findRoute, sameRoute } from '../../../common/solve/route.ts'
import { solveAfresh } from '../../../common/solve/solver.ts'
import { changed } from '../../support/changes.ts'
import { dab } from '../../support/history.ts'
import { sharedMazeOf } from '../../support/shared-maze.ts'

afterEach(() => vi.unstubAllGlobals())

/** A tracker whose worker answers only when the test lets it. */
function track(maze) {
  const { port1, port2 } = new MessageChannel()
  onTestFinished(() => port1.close())
  let copy = null
  let open = []
  const solve = async (patch, spare) => {
    copy = applyPatch(copy, patch)
    await new Promise((resolve) => open.push(resolve))
    return solveAfresh(copy, spare)
  }
  expose({ solve }, port2)
  vi.stubGlobal('Worker', new Proxy(Object, { construct: () => port1 }))
  const shared = sharedMazeOf(maze)
  const lifetime = new Lifetime()
  const tracker = new RouteTracker(shared, new QuietTime(shared, lifetime), lifetime, (error) =>
    expect.unreachable(error),
  )
  const letAnswer = async () => {
    if (tracker.isCurrent.value) return
    const before = tracker.solution.value
    const isAnswered = () => {
      for (const resolve of open) resolve()
      open = []
      return tracker.solution.value !== before
    }
    await vi.waitUntil(isAnswered, { interval: 1, timeout: 20_000 })
  }
  const untilAsked = () => vi.waitUntil(() => open.length > 0, { interval: 1, timeout: 20_000 })
  return { shared, tracker, letAnswer, untilAsked, answer: () => open.shift()() }
}

test('a small edit of a large maze has its route at once, without the worker', async () => {
  // With a cost on the goal, no route is straight.
  const { shared, tracker, letAnswer } = track(
    changed(blankMaze('block', 400, 300), dab(399, 299, 2)),
  )
  expect(tracker.isCurrent.value).toBe(false)
  await letAnswer()
  shared.edit(dab(1, 0))
  expect(tracker.isCurrent.value).toBe(true)
  expect([...tracker.solution.value.route.cells.slice(0, 3)]).toEqual([0, 400, 401])
})

test('a straight route is shown at once, and an older answer of the worker does not replace it', async () => {
  const { shared, tracker, untilAsked, answer } = track(blankMaze('block', 400, 300))
  expect(tracker.solution.value.route.steps).toBe(698)
  await untilAsked()
  // Too many cells for a repair, so the worker has to be asked again.
  shared.edit(paintArea({ x: 1, y: 0, width: 399, height: 100 }, terrainInk(SOLID)))
  const shown = []
  onTestFinished(tracker.solution.subscribe(({ route }) => shown.push(route.cells[1])))
  answer()
  await untilAsked()
  expect([shown, tracker.isCurrent.value]).toEqual([[400], true])
  expect(tracker.change.value.authors).toEqual([shared.author])
})

test('whenever the worker answers, a route that counts as current is right', async () => {
  const size = { width: 261, height: 261 }
  const large = generateMaze({ algorithm: 'backtracker', kind: 'block', seed: 1, ...size })
  const { cells } = findRoute(large)
  const deeds = {
    cut: (shared, at) => shared.edit(dab(...pointOf(large, cells[at % cells.length]))),
    open: (shared, at) => shared.edit(dab(...pointOf(large, at % large.cells.length), 1)),
    undo: (shared) => shared.undo(),
    shrink: (shared) => shared.edit({ type: 'resize', width: 40, height: 40 }),
    restore: (shared) => shared.edit({ type: 'replace', maze: packMaze(large) }),
  }
  const anyStep = fc.tuple(fc.constantFrom(...Object.keys(deeds)), fc.nat(), fc.boolean())
  const seen = { current: 0, stale: 0 }
  const follow = async (steps) => {
    const { shared, tracker, letAnswer } = track(large)
    const check = () => {
      seen[tracker.isCurrent.value ? 'current' : 'stale']++
      if (!tracker.isCurrent.value) return
      expect(sameRoute(tracker.solution.value.route, findRoute(shared.maze.value))).toBe(true)
    }
    for (const [summary, at, isAnswered] of steps) {
      deeds[summary](shared, at)
      check()
      if (isAnswered) await letAnswer()
      check()
    }
    while (!tracker.isCurrent.value) await letAnswer()
    check()
  }
  const anySteps = fc.noBias(fc.array(anyStep, { minLength: 6, maxLength: 12 }))
  await fc.assert(fc.asyncProperty(anySteps, follow), { numRuns: 30 })
  expect(Math.min(seen.current, seen.stale)).toBeGreaterThan(80)
})
