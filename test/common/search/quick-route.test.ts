import { expect, test } from 'vitest'
import { Random } from '../../../common/generate/random.ts'
import { FLOOR, SOLID } from '../../../common/maze/cell.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { findRouteQuickly, tryQuickSearches } from '../../../common/search/quick-route.ts'
import { findRoute } from '../../../common/solve/route.ts'

const SIDE = 1024
const at = (x, y) => y * SIDE + x
const [START, GOAL] = [at(5, 5), at(SIDE - 6, SIDE - 6)]
const POCKETS = { start: [START + 1, START + SIDE], goal: [GOAL - 1, GOAL - SIDE] }

/** Scattered walls with open corners, and then some more walls. */
function scatterWith(walls) {
  const [maze, random] = [blankMaze('block', SIDE, SIDE), new Random(1)]
  for (let y = 20; y < SIDE - 20; y++)
    for (let x = 0; x < SIDE; x++) maze.cells[at(x, y)] = random.chance(0.2) ? SOLID : FLOOR
  for (const wall of walls) maze.cells[wall] = SOLID
  return { ...maze, start: START, goals: [GOAL] }
}

test.each(['start', 'goal'])('a detour near the %s needs no full search', (end) => {
  const maze = scatterWith(POCKETS[end])
  const route = findRoute(maze)
  expect(route.steps).toBeGreaterThan(2 * (SIDE - 11))
  expect(tryQuickSearches(maze)).toEqual(route)
})

test('the full search takes over for a detour near both', () => {
  const maze = scatterWith([...POCKETS.start, ...POCKETS.goal])
  expect(tryQuickSearches(maze)).toBe('too-far')
  expect(findRouteQuickly(maze)).toEqual(findRoute(maze))
})

test('a route with no detour needs no full search, even with a large dead end near each end', () => {
  const maze = blankMaze('block', SIDE, SIDE)
  maze.cells.fill(SOLID, at(1, 100), at(0, 101))
  for (let y = 101; y < SIDE - 1; y++) maze.cells[at(SIDE - 100, y)] = SOLID
  expect(tryQuickSearches(maze)).toEqual(findRoute(maze))
})
