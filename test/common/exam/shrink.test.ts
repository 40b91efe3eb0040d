import { expect, test } from 'vitest'
import {
  assignmentOf,
  asTestMaze,
  standardAssignment,
  writeTestMaze,
} from '../../../common/exam/assignment.ts'
import { bySize, everyMaze, wallsOf } from '../../../common/exam/every-maze.ts'
import { withLines } from '../../../common/exam/lines.ts'
import { builtInSet } from '../../../common/exam/set.ts'
import { shrink } from '../../../common/exam/shrink.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { toLattice } from '../../../common/maze/convert.ts'
import { drawing, drawn, expectLawful } from '../../support/mazes.ts'
import { answerBy } from '../../support/solvers.ts'

/** Gives the smallest maze, and every maze that was tried. */
async function shrunk(first, assignment, fails, isOutOfTime = () => false) {
  const tried = []
  const { maze } = await shrink(first, assignment, {
    recursOn: async (one) => tried.push(one.maze) && fails(one),
    mayRecurOn: () => true,
    isPredictable: false,
    isOutOfTime,
  })
  return { maze, tried }
}

const failsWith = (bug) => (one) => one.route !== null && !answerBy({ bug }, one).passed
const largeFailure = (format, fails) =>
  builtInSet(standardAssignment(format, 14), { count: 80 }).findLast(fails)

test.each([
  ['tiles', 'stack'],
  ['tiles', 'two-way'],
  ['tiles', 'counts-jump'],
  ['tiles', 'last-row'],
  ['tiles', 'index-wraps-L'],
  ['walls', 'recursive'],
  ['walls', 'greedy'],
  ['walls', 'never-L'],
  ['walls', 'through-U'],
  ['text', 'wraps-U'],
])('on %s, %s shrinks from 14×14 to a maze than which none is smaller', async (format, bug) => {
  const [assignment, fails] = [standardAssignment(format), failsWith(bug)]
  const { maze } = await shrunk(largeFailure(format, fails), assignment, fails)
  expect(maze.width).toBeLessThanOrEqual(3)
  const smaller = [...everyMaze(assignment, 2), ...everyMaze(assignment, 3, wallsOf(maze).length)]
    .filter((other) => bySize(other, maze) < 0)
    .flatMap((other) => asTestMaze(assignment, other, '') ?? [])
  expect(smaller.filter(fails)).toEqual([])
})

test('with a size, only walls go, and no maze is tried twice', async () => {
  const fails = failsWith('never-L')
  const first = largeFailure('tiles', fails)
  const { maze, tried } = await shrunk(first, standardAssignment('tiles', 14), fails)
  expect(wallsOf(maze).length).toBeLessThanOrEqual(3)
  expect(new Set(tried.map(({ width, height }) => `${width}×${height}`))).toEqual(
    new Set(['14×14']),
  )
  expect(new Set(tried.map(drawing)).size).toBe(tried.length)
})

test('a failure that needs a long route ends on a winding maze', async () => {
  const fails = failsWith('limit-20')
  const { maze } = await shrunk(largeFailure('walls', fails), standardAssignment('walls'), fails)
  expect(maze.width).toBe(5)
})

test('mazes keep what the given ones have in common: here a frame, and no teleporter', async () => {
  const thin = generateMaze({
    algorithm: 'prim',
    kind: 'thin',
    width: 7,
    height: 5,
    seed: 2,
    loops: 1,
  })
  const first = writeTestMaze('text', toLattice(thin, 1), 'framed')
  const assignment = assignmentOf([first.maze], 'text')
  const { maze, tried } = await shrunk(first, assignment, failsWith('stack'))
  expect(drawing(maze)).toBe('####### #S....# #.....G #######')
  for (const one of tried) {
    expectLawful(one)
    expect(drawing(one)).toMatch(/^[#SG]+( [#SG][.#SG]*[#SG])* [#SG]+$/)
  }
})

test('it stops when its time is up', async () => {
  const fails = failsWith('greedy')
  let runs = 0
  const counting = (one) => ++runs && fails(one)
  await shrunk(largeFailure('text', fails), standardAssignment('text'), counting, () => runs >= 3)
  expect(runs).toBe(3)
})

test('lines are left out and repeated with their markers', () => {
  const maze = drawn('.#T. .L#. ....')
  expect(drawing(withLines(maze, [0, 2, 3], [0, 1, 1, 2]))).toBe('ST. .#. .L. ..G')
})
