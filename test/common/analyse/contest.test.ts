import fc from 'fast-check'
import { expect, test } from 'vitest'
import { brokenRules, contestFor } from '../../../common/analyse/contest.ts'
import { FLOOR, WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { blankMaze, copyMaze, isSolid } from '../../../common/maze/maze.ts'
import { Mouse } from '../../../common/mouse/mouse.ts'
import { anyMaze } from '../../support/mazes.ts'
import { posted } from '../../support/micromouse.ts'

/** Keeps every classic rule but that of size. */
const LAWFUL = posted(`
  o---o---o---o---o---o---o
  |                       |
  o   o---o---o---o---o   o
  |   |               |   |
  o   o   o---o---o   o   o
  |   |   | G   G |   |   |
  o   o   o   o   o   o   o
  |   |   | G   G     |   |
  o   o   o---o---o   o   o
  |   |               |   |
  o   o---o---o   o---o   o
  | S |                   |
  o---o---o---o---o---o---o`)

function flipped(...walls) {
  const maze = copyMaze(LAWFUL)
  for (const [x, y, bits] of walls) maze.cells[y * maze.width + x] ^= bits
  return maze
}

function faults(maze, contest = 'classic', hidesSolution = false) {
  return brokenRules(maze, { contest, hidesSolution })
    .filter(({ rule }) => !rule.includes('16×16'))
    .map(({ rule, fault }) => `${rule}. ${fault}`)
}

test('a lawful maze breaks no rule', () => {
  expect([...faults(LAWFUL), ...faults(LAWFUL, 'half-size')]).toEqual([])
})

test.each([
  [16, 16, 'classic', undefined],
  [16, 15, 'classic', 'It is 16×15.'],
  [17, 32, 'half-size', undefined],
  [33, 8, 'half-size', 'It is 33×8.'],
])('%i×%i is judged as %s', (width, height, contest, fault) => {
  const maze = blankMaze('thin', width, height)
  expect(contestFor(maze)).toBe(contest)
  const broken = brokenRules(maze, { contest, hidesSolution: false })
  expect(broken.find(({ rule }) => rule.startsWith('The maze'))?.fault).toBe(fault)
})

test.each([
  [flipped([1, 0, 2]), 'plain floor. Solid, costly or part of a teleporter: (1,0).'],
  [{ ...LAWFUL, teleporter: { from: 1, to: 2 } }, 'teleporter: (1,0), (2,0).'],
  [{ ...LAWFUL, start: 31 }, 'in a corner. The start (1,5) is not.'],
  [flipped([0, 5, WALL_RIGHT]), 'three walls. The start (0,5) has 2.'],
  [flipped([0, 5, WALL_RIGHT], [0, 4, WALL_BELOW]), 'The start (0,5) has a wall on the way up.'],
  [{ ...LAWFUL, goals: [7, ...LAWFUL.goals] }, 'the centre. Outside it: (1,1).'],
  [{ ...LAWFUL, goals: [14, 15] }, 'the centre. Not a goal: (2,3), (3,3).'],
  [flipped([2, 2, WALL_RIGHT | WALL_BELOW]), 'inside. Walled: right of (2,2), below (2,2).'],
  [flipped([2, 1, WALL_BELOW]), 'one entrance. It has 2: below (2,1), right of (3,3).'],
  [flipped([3, 3, WALL_RIGHT]), 'one entrance. The goal at (2,2) has none.'],
  [flipped([3, 3, WALL_BELOW]), 'touch a wall. Free posts: bottom right of (3,3).'],
  [flipped([3, 4, WALL_BELOW]), 'a route. The start (0,5) leads to no goal.'],
  [flipped([3, 4, WALL_BELOW]), 'Cut off: (1,1), (2,1), (3,1), (4,1) and 12 more.'],
  [flipped([1, 3, WALL_BELOW]), 'The right wall leads to (3,3).'],
])('fault %# is named with its place', (maze, fault) => {
  expect(faults(maze)).toContainEqual(expect.stringContaining(fault))
})

test('a half-size goal is any rectangle, with any entrances', () => {
  expect(faults(flipped([2, 1, WALL_BELOW]), 'half-size')).toEqual([])
  expect(faults({ ...LAWFUL, goals: [14, 15, 20] }, 'half-size')).toContain(
    'The goal must be a rectangle. Not a goal: (3,3).',
  )
})

test('marks lie on cells, edges and posts, and their number is bounded', () => {
  const marksOf = (maze) =>
    brokenRules(maze, { contest: 'half-size', hidesSolution: false }).map(({ marks }) => marks)
  expect(marksOf(flipped([2, 2, WALL_RIGHT], [3, 3, WALL_BELOW]))).toEqual([
    [[2.5, 2]],
    [[3.5, 3.5]],
  ])
  expect(marksOf(blankMaze('thin', 100, 100)).at(-1)).toHaveLength(1024)
})

test('while the solution is hidden, nothing is said of the route', () => {
  for (const maze of [flipped([3, 4, WALL_BELOW]), flipped([1, 3, WALL_BELOW])]) {
    expect(faults(maze)).not.toEqual([])
    expect(faults(maze, 'classic', true)).toEqual([])
  }
})

test('the left wall leads to a goal exactly if a mouse that follows it gets there', () => {
  const outcomes = new Set()
  fc.assert(
    fc.property(anyMaze(), (any) => {
      const maze = { ...copyMaze(any), start: any.cells.length - any.width }
      if (isSolid(maze, maze.start)) maze.cells[maze.start] |= FLOOR
      fc.pre(!maze.goals.includes(maze.start))
      const mouse = new Mouse(maze)
      for (let moves = 0; moves < 4 * maze.cells.length; moves++) {
        mouse.turn(-2)
        for (let turns = 0; turns < 4 && mouse.senses(0, 1); turns++) mouse.turn(2)
        mouse.advance(2)
      }
      expect(faults(maze).join().includes('The left wall leads')).toBe(mouse.reached)
      outcomes.add(mouse.reached)
    }),
  )
  expect(outcomes.size).toBe(2)
})
