import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { generateMaze } from '../../../common/generate/generate.ts'
import { wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { estimateFor } from '../../../common/search/heuristic.ts'
import { costQueries } from '../../../common/search/jump/queries.ts'
import { heuristicsFor, SEARCH_NAMES, whyInadmissible } from '../../../common/search/names.ts'
import { judgeSearch, runSearch } from '../../../common/search/run.ts'
import { CellState } from '../../../common/search/snapshot.ts'
import { Stepper } from '../../../common/search/stepper.ts'
import { distancesToGoal } from '../../../common/solve/costs.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { anyMazeOn, cellsOf, FORMS, movesFrom } from '../../support/grids.ts'
import { drawn } from '../../support/mazes.ts'

const EXACT = ['dijkstra', 'astar', 'bidirectional', 'jps']

function expectLegal(maze, { cells, cost }) {
  const taken = [...cells.subarray(1)].map((next, at) =>
    movesFrom(maze, cells[at]).find(([cell]) => cell === next),
  )
  expect([cells[0], maze.goals.includes(cells.at(-1))]).toEqual([maze.start, true])
  expect(taken.reduce((sum, [, a, b]) => sum + a + b * Math.SQRT2, 0)).toBeCloseTo(cost, 9)
}

describe.each(FORMS)('on a %s grid with the moves %i', (grid, moves) => {
  const mazes = anyMazeOn(grid, moves, { clutter: 5 })

  test('every search finds a legal route, and the exact ones the least cost', () => {
    fc.assert(
      fc.property(mazes, (maze) => {
        const shortest = findRoute(maze)
        for (const name of SEARCH_NAMES) {
          const { route } = runSearch(maze, name)
          expect(route === null).toBe(shortest === null)
          if (route) expectLegal(maze, route)
          if (EXACT.includes(name)) expect([name, route?.cost]).toEqual([name, shortest?.cost])
        }
      }),
      { numRuns: 300 },
    )
  })

  test('a heuristic overestimates somewhere exactly if it is said not to be admissible', () => {
    const blank = blankMaze('block', 7, 7, grid)
    for (const goals of [blank.goals, cellsOf(blank).slice(0, 5)]) {
      const maze = { ...blank, moves, goals }
      const truth = distancesToGoal(maze)
      for (const name of heuristicsFor(maze)) {
        const estimate = estimateFor(maze, name)
        const isOver = cellsOf(maze).some((cell) => estimate(cell) > truth[cell] + 1e-9)
        expect([name, isOver]).toEqual([name, whyInadmissible(maze, name) !== null])
      }
    }
  })

  test('each step of any search takes the first of its queue, which is the frontier that is drawn', () => {
    fc.assert(
      fc.property(
        anyMazeOn(grid, moves, { maxSide: 5, clutter: 3 }),
        fc.constantFrom('dfs', 'astar', 'jps'),
        (maze, name) => {
          const stepper = new Stepper(maze, name)
          for (let step = 0; step <= stepper.length; step++) {
            const { samples, queues, next } = stepper.snapshot(step, wholeArea(maze))
            const inState = (state) =>
              [...samples.state.keys()].filter((at) => samples.state[at] === state)
            const queued = queues[0].first.map(({ cell }) => cell)
            expect(inState(CellState.Visited)).toHaveLength(step)
            expect(queued.toSorted((a, b) => a - b)).toEqual(inState(CellState.Frontier))
            if (next !== null) expect(queued[0]).toBe(next)
          }
        },
      ),
      { numRuns: 60 },
    )
  })
})

describe.each([4, 8])('jump point search with %i moves', (moves) => {
  test.each(['caves', 'scatter'])(
    'finds the least cost in %s, with costs and thin walls strewn in',
    (algorithm) => {
      const cell = fc.nat(899)
      const strewn = fc.array(fc.tuple(cell, fc.constantFrom(2, 9, 17, 33)), { maxLength: 8 })
      fc.assert(
        fc.property(
          fc.nat(),
          strewn,
          fc.array(fc.tuple(cell, cell), { minLength: 4, maxLength: 4 }),
          (seed, odd, pairs) => {
            const maze = generateMaze({
              algorithm,
              kind: 'block',
              width: 30,
              height: 30,
              seed,
              loops: 1,
              moves,
            })
            for (const [index, byte] of odd)
              if (index < 870 && index % 30 < 29) maze.cells[index] = byte
            const query = costQueries(maze)
            for (const [start, goal] of pairs) {
              const asked = { ...maze, start, goals: [goal] }
              const least = findRoute(asked)?.cost ?? null
              const { route } = runSearch(asked, 'jps')
              expect([query(start, goal), route?.cost ?? null]).toEqual([least, least])
              if (route) expectLegal(asked, route)
            }
          },
        ),
        { numRuns: 120 },
      )
    },
  )

  test('expands far fewer cells than A* on open ground', () => {
    const maze = generateMaze({
      algorithm: 'caves',
      kind: 'block',
      width: 80,
      height: 80,
      seed: 2,
      loops: 1,
      moves,
    })
    expect(runSearch(maze, 'jps').expanded * 2).toBeLessThan(runSearch(maze, 'astar').expanded)
  })
})

test('the stepper tells of a jump, and shows where it came from', () => {
  const maze = drawn('S..... ...... ...... .....G', { moves: 8 })
  const { sentence, samples } = new Stepper(maze, 'jps').snapshot(1, wholeArea(maze))
  expect(sentence).toBe(
    'Took (0,0) from the heap for its least f (0 + 6.243) and added (3,3) by a jump of 3.',
  )
  expect(samples.parent[21]).toBe(0)
})

test('a search that misses the shortest path blames its heuristic', () => {
  const maze = drawn('S2222G ......')
  const { route } = runSearch(maze, 'astar', 'doubled')
  expect(judgeSearch(maze, 'astar', route, 'doubled').sentence).toMatch(
    /^Found 5 steps, cost 9, but .* The doubled estimate is not admissible/,
  )
})
