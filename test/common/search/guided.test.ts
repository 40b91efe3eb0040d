import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SOLID } from '../../../common/maze/cell.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { guidedRoute } from '../../../common/search/guided.ts'
import { findRouteQuickly } from '../../../common/search/quick-route.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { anyMazeOn, FORMS } from '../../support/grids.ts'

describe.each(FORMS)('on a %s grid with the moves %i', (grid, moves) => {
  const mazes = anyMazeOn(grid, moves, { maxSide: 9, clutter: grid === 'triangle' ? 4 : 8 })

  test('the guided route is the canonical one, and giving up changes no answer', () => {
    const met = { routes: 0, jumps: 0, none: 0, tooFar: 0 }
    fc.assert(
      fc.property(mazes, fc.nat(12), (maze, budget) => {
        const route = findRoute(maze)
        expect(guidedRoute(maze, Infinity)).toEqual(route)
        expect(findRouteQuickly(maze)).toEqual(route)
        const hurried = guidedRoute(maze, budget)
        if (hurried === 'too-far') met.tooFar++
        else expect(hurried).toEqual(route)
        met[route ? 'routes' : 'none']++
        if (route?.jumpAt != null) met.jumps++
      }),
      { numRuns: 500 },
    )
    expect(Math.min(...Object.values(met))).toBeGreaterThan(5)
  })

  test('a short way round a wall in a large maze takes few cells', () => {
    const blank = blankMaze('block', 300, 300, grid)
    const start = 200 * blank.width + 100
    const maze = { ...blank, moves, start, goals: [start + 6] }
    maze.cells[start + 3] = SOLID
    expect(guidedRoute(maze, 60)).toEqual(findRoute(maze))
  })
})
