import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { blankMaze, sortGoals } from '../../../common/maze/maze.ts'
import { estimateFor } from '../../../common/search/heuristic.ts'
import { SEARCH_NAMES } from '../../../common/search/names.ts'
import { compareSearches, runSearch } from '../../../common/search/run.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'
import { onward, stepsWithoutWalls } from '../../support/walks.ts'

const manyGoals = fc
  .tuple(anyMaze({ maxSide: 12 }), fc.array(fc.nat(), { maxLength: 9 }))
  .map(([maze, more]) => ({
    ...maze,
    goals: sortGoals([...maze.goals, ...more.map((goal) => goal % maze.cells.length)]),
  }))

describe('a search', () => {
  test.each(['dijkstra', 'astar', 'bidirectional'])('by %s finds the least cost', (name) => {
    let jumps = 0
    fc.assert(
      fc.property(fc.oneof(anyMaze({ maxSide: 10 }), manyGoals), (maze) => {
        const { route } = runSearch(maze, name)
        expect(route?.cost).toBe(findRoute(maze)?.cost)
        if (route && route.jumpAt !== null) jumps++
      }),
      { numRuns: 1500 },
    )
    expect(jumps).toBeGreaterThan(40)
  })

  test.each(SEARCH_NAMES)('by %s gives a legal route wherever there is one', (name) => {
    fc.assert(
      fc.property(anyMaze(), (maze) => {
        const { route } = runSearch(maze, name)
        expect(route === null).toBe(findRoute(maze) === null)
        if (!route) return
        const cells = [...route.cells]
        const prices = cells.slice(1).map((next, at) => new Map(onward(maze, cells[at])).get(next))
        expect(cells[0]).toBe(maze.start)
        expect(cells.findIndex((cell) => maze.goals.includes(cell))).toBe(cells.length - 1)
        expect(route.cost).toBe(prices.reduce((sum, price) => sum + price, 0))
        expect(route.steps).toBe(prices.filter((price) => price > 0).length)
        expect(route.jumpAt ?? -1).toBe(prices.indexOf(0))
      }),
      { numRuns: 600 },
    )
  })

  test('by A* walks away from the goal to reach the teleporter', () => {
    expect(runSearch(drawn('T.S.....GL ##########'), 'astar').route.steps).toBe(3)
  })

  test('by A* expands only its route on open floor', () => {
    expect(runSearch(blankMaze('block', 20, 20), 'astar').expanded).toBe(39)
  })
})

test('the estimate is the distance without walls, straight or through the teleporter', () => {
  fc.assert(
    fc.property(manyGoals, (maze) => {
      const cells = [...maze.cells.keys()]
      expect(cells.map(estimateFor(maze))).toEqual(
        cells.map((cell) => stepsWithoutWalls(maze, cell)),
      )
    }),
  )
})

describe('the comparison', () => {
  test('says which searches missed the least cost, and why they may', () => {
    const rows = compareSearches(drawn('S9G ...'))
    expect(rows.map(({ name, route, leastCost }) => [name, route.cost, leastCost])).toEqual([
      ['bfs', 10, false],
      ['dfs', 10, false],
      ['dijkstra', 4, true],
      ['astar', 4, true],
      ['greedy', 10, false],
      ['bidirectional', 4, true],
      ['jps', 4, true],
    ])
    expect(rows[0].sentence).toBe(
      'Found 2 steps, cost 10, but the shortest path has 4 steps. ' +
        'Breadth-first search finds the fewest steps, and ignores what they cost.',
    )
    expect(rows[2]).toMatchObject({ expanded: 5, sentence: 'Found a shortest path: 4 steps.' })
  })

  test('blames no search where there is no route', () => {
    for (const row of compareSearches(drawn('.# #.'))) {
      expect(row).toMatchObject({
        route: null,
        leastCost: true,
        sentence: 'No route: the goal cannot be reached.',
      })
    }
  })
})
