import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FLOOR, SOLID, WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { gridOf } from '../../../common/maze/grid/list.ts'
import { blankMaze, trimBorderWalls } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { straightRoute } from '../../../common/solve/straight.ts'

const [WIDTH, HEIGHT] = [9, 7]
const CELLS = [...Array(12).fill(FLOOR), SOLID, 2, FLOOR | WALL_RIGHT, FLOOR | WALL_BELOW]

test('it finds the canonical route exactly when that costs no more than on open floor', () => {
  const index = fc.nat(WIDTH * HEIGHT - 1)
  const cells = fc.array(fc.constantFrom(...CELLS), { minLength: 63, maxLength: 63 })
  const met = { straight: 0, other: 0 }
  fc.assert(
    fc.property(cells, index, index, (bytes, start, goal) => {
      const maze = { ...blankMaze('block', WIDTH, HEIGHT), start, goals: [goal] }
      maze.cells.set(bytes)
      trimBorderWalls(maze)
      const route = findRoute(maze)
      const isStraight = route?.cost === gridOf(maze).leastSteps(start, goal)
      expect(straightRoute(maze, Infinity)).toEqual(isStraight ? route : null)
      met[isStraight ? 'straight' : 'other']++
    }),
    { numRuns: 2000 },
  )
  expect(Math.min(met.straight, met.other)).toBeGreaterThan(300)
})

test('it gives up after so many dead ends', () => {
  const maze = blankMaze('block', WIDTH, HEIGHT)
  maze.cells.fill(SOLID, WIDTH + 3, 2 * WIDTH)
  expect([straightRoute(maze, 5), straightRoute(maze, 6)]).toEqual([null, findRoute(maze)])
})

test('it leaves mazes with another way to go to the other searches', () => {
  const open = blankMaze('block', WIDTH, HEIGHT)
  const others = [{ moves: 8 }, { goals: [1, 20] }, { teleporter: { from: 1, to: 61 } }]
  for (const other of others) expect(straightRoute({ ...open, ...other }, Infinity)).toBeNull()
})
