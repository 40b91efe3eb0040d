import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mazeFacts } from '../../../common/analyse/facts.ts'
import { fewestWalls } from '../../../common/analyse/walls.ts'
import { checkPath } from '../../../common/check/check.ts'
import { beginWalk, costOfSteps, moveLetters, walkOn } from '../../../common/check/walk.ts'
import { applyChange } from '../../../common/document/apply.ts'
import { pathLines } from '../../../common/export/path.ts'
import { WALL_BELOW } from '../../../common/maze/cell.ts'
import { indexOf } from '../../../common/maze/geometry.ts'
import { clearCell } from '../../../common/maze/markers.ts'
import { blankMaze, copyMaze } from '../../../common/maze/maze.ts'
import { countWays, forEachMove, moveBy, NOWHERE, wayBetween } from '../../../common/maze/moves.ts'
import { distancesFromStart } from '../../../common/solve/costs.ts'
import { describeRoute } from '../../../common/solve/describe.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { Solver } from '../../../common/solve/solver.ts'
import { anyChange } from '../../support/changes.ts'
import { anyMazeOn, cellsOf, FORMS, referenceRoute } from '../../support/grids.ts'
import { drawn } from '../../support/mazes.ts'

describe.each(FORMS)('on a %s grid with the moves %i', (grid, moves) => {
  const mazes = anyMazeOn(grid, moves, { clutter: grid === 'triangle' ? 4 : 8 })

  test('the live route is that of a plain search, through any edits', () => {
    const met = { routes: 0, jumps: 0 }
    fc.assert(
      fc.property(mazes, fc.array(anyChange(), { maxLength: 3 }), (first, changes) => {
        const solver = new Solver()
        let maze = copyMaze(first)
        for (const change of [null, ...changes]) {
          const applied = change && applyChange(maze, change)
          maze = applied?.after ?? maze
          const route = solver.solve(maze, applied ? [applied.area ?? []].flat() : undefined)
          const reference = referenceRoute(maze)
          expect(route && [...route.cells]).toEqual(reference?.cells ?? null)
          if (!route) continue
          expect(route.cost).toBeCloseTo(reference.cost, 9)
          met.routes++
          if (route.jumpAt !== null) met.jumps++
        }
      }),
      { numRuns: 250 },
    )
    expect([met.routes > 150, met.jumps > 10]).toEqual([true, true])
  })

  test('the moves taken all at once are those taken one by one', () => {
    fc.assert(
      fc.property(mazes, (maze) => {
        for (const cell of cellsOf(maze)) {
          const listed = Array(countWays(maze, cell)).fill(NOWHERE)
          forEachMove(maze, cell, (next, way) => listed.splice(way, 1, next))
          expect(listed).toEqual(listed.map((_, way) => moveBy(maze, cell, way)))
        }
      }),
      { numRuns: 50 },
    )
  })

  test('the explanations, the checker and a walk agree with the route', () => {
    fc.assert(
      fc.property(mazes, (maze) => {
        const route = findRoute(maze)
        expect(mazeFacts(maze).unique === null).toBe(route === null)
        if (!route?.steps) return
        const cells = [...route.cells]
        expect(distancesFromStart(maze)[cells.at(-1)]).toBe(route.cost)
        const forms = ['path-coordinates', ...(grid === 'square' ? ['path-directions'] : [])]
        for (const form of forms) {
          const check = checkPath(maze, [...pathLines(maze, route, form)].join(''), {
            conventions: [],
          })
          expect([form, check.verdict.kind, check.cost]).toEqual([form, 'shortest', route.cost])
        }
        const letters = cells
          .slice(1)
          .map((next, at) =>
            at === route.jumpAt ? '' : moveLetters(maze)[wayBetween(maze, cells[at], next)],
          )
        const steps = walkOn(maze, beginWalk(maze).at, letters.join(''))
        expect([steps.length, costOfSteps(steps)]).toEqual([route.steps, route.cost])
      }),
      { numRuns: 200 },
    )
  })

  test('removing the fewest walls opens a route', () => {
    let opened = 0
    fc.assert(
      fc.property(anyMazeOn(grid, moves, { clutter: 16 }), (maze) => {
        const walls = !findRoute(maze) && fewestWalls(maze)
        if (!walls) return
        for (const cell of walls.cells) clearCell(maze, cell)
        for (const { cell, wall } of walls.edges) maze.cells[indexOf(maze, cell)] &= ~wall
        expect(findRoute(maze)).not.toBeNull()
        opened++
      }),
      { numRuns: 200 },
    )
    expect(opened).toBeGreaterThan(15)
  })
})

describe('with 8 moves', () => {
  const eight = (text) => drawn(text, { moves: 8 })
  const sentence = (maze, text) => checkPath(maze, text).sentence

  test('a diagonal costs √2 times the cell entered, and ties go clockwise from the right', () => {
    expect(describeRoute(findRoute(eight('S9 93')))).toBe('1 step, cost 4.243')
    expect([...findRoute(eight('... ...')).cells]).toEqual([0, 1, 5])
  })

  test('no move cuts the corner of a solid cell or of a thin wall', () => {
    const thin = eight('.. ..')
    thin.cells[1] |= WALL_BELOW
    for (const maze of [eight('.# ..'), thin]) {
      expect([...findRoute(maze).cells]).toEqual([0, 2, 3])
      expect(sentence(maze, '(0,0) (1,1)')).toContain('(0,0) to (1,1) cuts a corner')
    }
  })

  test.each(['SE SE', 'DR, RD', 'se\nse', 'down-right south-east'])(
    'the checker reads %j as two diagonals',
    (text) => {
      expect(sentence(eight('... ... ...'), text)).toBe('A shortest path: 2 steps, cost 2.828.')
      expect(sentence(drawn('... ... ...'), text)).toBe('A shortest path: 4 steps.')
    },
  )

  test('the checker finds the first wrong turn of a path that keeps straight', () => {
    expect(checkPath(eight('... ...'), 'RRD').notes).toEqual([
      'The first wrong turn is step 2, from (1,0) to (2,0). A shortest path goes to (2,1).',
    ])
  })
})

test('off squares the checker asks for cells, and knows which are neighbours', () => {
  const maze = blankMaze('thin', 3, 3, 'hexagon')
  expect(() => checkPath(maze, 'RRDD')).toThrow('List the cells instead.')
  expect(checkPath(maze, '(0,0) (0,1) (1,2) (2,2)').verdict.kind).toBe('shortest')
  expect(checkPath(maze, '(0,0) (1,1) (2,2)').sentence).toContain('(1,1) is not next to (0,0)')
})
