import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { generateMaze } from '../../../common/generate/generate.ts'
import { Random } from '../../../common/generate/random.ts'
import { FLOOR, MAX_COST, SOLID, WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { blankMaze, trimBorderWalls } from '../../../common/maze/maze.ts'
import { guidedSquareRoute } from '../../../common/search/guided-square.ts'
import { findRoute } from '../../../common/solve/route.ts'

const UNLIMITED = { assured: Infinity, most: Infinity, walk: Infinity }
const CLUTTER = [SOLID, SOLID, SOLID, 2, 3, MAX_COST, FLOOR | WALL_RIGHT, FLOOR | WALL_BELOW]

function anyMaze() {
  // Up to three tiles of the table of costs.
  const side = fc.integer({ min: 2, max: 40 })
  return fc.tuple(side, side, fc.nat()).map(([width, height, seed]) => {
    const random = new Random(seed)
    const maze = blankMaze('block', width, height)
    const share = random.below(8) / 10
    const cell = () => (random.chance(share) ? CLUTTER[random.below(CLUTTER.length)] : FLOOR)
    maze.cells.set(maze.cells.map(cell))
    trimBorderWalls(maze)
    return { ...maze, start: random.below(width * height), goals: [random.below(width * height)] }
  })
}

describe.each(['start', 'goal'])('searching from the %s', (end) => {
  test('finds the canonical route, and giving up changes no answer', () => {
    const budgets = fc.record({ assured: fc.nat(20), most: fc.nat(200), walk: fc.nat(40) })
    const met = { straight: 0, detour: 0, none: 0, tooFar: 0 }
    fc.assert(
      fc.property(anyMaze(), budgets, (maze, budget) => {
        const route = findRoute(maze)
        const hurried = guidedSquareRoute(maze, end, budget)
        if (hurried === 'too-far') met.tooFar++
        else expect(hurried).toEqual(route)
        expect(guidedSquareRoute(maze, end, UNLIMITED)).toEqual(route)
        const isStraight = route?.cost === gridOf(maze).leastSteps(maze.start, maze.goals[0])
        met[isStraight ? 'straight' : route ? 'detour' : 'none']++
      }),
      { numRuns: 2000 },
    )
    expect(Math.min(...Object.values(met))).toBeGreaterThan(200)
  })

  test('takes few cells for a detour near that end, and many for one near the other', () => {
    const maze = { ...blankMaze('block', 100, 100), start: 505, goals: [9494] }
    const [pocket, outwards] = end === 'start' ? [maze.start, 1] : [maze.goals[0], -1]
    for (const step of [1, 100]) maze.cells[pocket + step * outwards] = SOLID
    const budget = { assured: 250, most: 250, walk: 250 }
    expect(guidedSquareRoute(maze, end, budget)).toEqual(findRoute(maze))
    expect(guidedSquareRoute(maze, end, { ...budget, walk: 100 })).toBe('too-far')
    expect(guidedSquareRoute(maze, end === 'start' ? 'goal' : 'start', budget)).toBe('too-far')
  })
})

test('it goes on past the assured budget only while it makes enough progress', () => {
  const size = { width: 101, height: 101 }
  const winding = generateMaze({ algorithm: 'backtracker', kind: 'block', ...size, seed: 1 })
  const floor = winding.cells.filter((cell) => cell !== SOLID).length
  const budget = { assured: 20, most: floor, walk: Infinity }
  expect(guidedSquareRoute(winding, 'goal', { ...budget, assured: floor })).toEqual(
    findRoute(winding),
  )
  expect(guidedSquareRoute(winding, 'goal', budget)).toBe('too-far')
  const open = blankMaze('block', size.width, size.height)
  expect(guidedSquareRoute(open, 'goal', budget)).toEqual(findRoute(open))
})
