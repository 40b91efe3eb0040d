import { describe, expect, test } from 'vitest'
import { followPoints, verdictOn } from '../../../common/check/follow.ts'
import { asTestMaze, keepsPromises, standardAssignment } from '../../../common/exam/assignment.ts'
import { everyMaze } from '../../../common/exam/every-maze.ts'
import { builtInSet, designedMazes } from '../../../common/exam/set.ts'
import { pathBy, WRONG_SOLVERS } from '../../../common/exam/wrong-solvers.ts'
import { FORMAT_NAMES } from '../../../common/formats/names.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { neighbours } from '../../../common/maze/moves.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { answerBy } from '../../support/solvers.ts'

const designed = (format, size) => designedMazes(standardAssignment(format, size))

/** Another order fails by any other path. The rest must give a path that is wrong. */
function isCaughtBy(solver, { maze, route }) {
  const path = pathBy(solver, maze)
  const cells = [...(route?.cells ?? [])]
  const spellings = [cells, cells.filter((_, at) => at !== route.jumpAt)]
  if (solver.bug === 'neighbour-order') return spellings.every((one) => `${one}` !== `${path}`)
  if (path.length === 0) return route !== null
  const points = path.map((cell) => pointOf(maze, cell))
  return verdictOn(followPoints(maze, points), route).kind !== 'shortest'
}

const solversFor = (format) =>
  WRONG_SOLVERS.filter(
    ({ bug, jump }) => format === 'tiles' || (jump === 'right' && bug !== 'swapped'),
  )

describe.each([
  ['tiles', 5],
  ['walls', 4],
  ['text', 6],
])('the designed mazes for %s', (format, allFromSize) => {
  const sizes = [undefined, allFromSize, allFromSize + 1, 9, 10, 33]

  test.each(sizes)('catch every variant of every named bug at size %s', (size) => {
    const set = designed(format, size)
    expect(solversFor(format).filter((one) => !set.some((m) => isCaughtBy(one, m)))).toEqual([])
  })

  test.each([2, 3])('catch at size %i whatever any maze of that size does', (size) => {
    const assignment = standardAssignment(format, size)
    const set = designed(format, size)
    const uncaught = solversFor(format).filter((one) => !set.some((m) => isCaughtBy(one, m)))
    const all = [...everyMaze(assignment, size, format === 'walls' ? 3 : undefined)]
    const mazes = all
      .filter((maze) => keepsPromises(assignment, maze))
      .map((maze) => ({ maze, route: findRoute(maze) }))
    expect(uncaught.filter((one) => mazes.some((m) => isCaughtBy(one, m)))).toEqual([])
    expect(set.some(({ route }) => !route)).toBe(true)
  })

  const anywhere = [
    'greedy',
    'diagonal',
    'limit-20',
    'never-U',
    'never-L',
    'last-column',
    'last-row',
  ].concat(
    'first-column',
    'first-row',
    [...'RDLU'].map((way) => `through-${way}`),
  )
  const inBlocks = ['wraps-R', 'wraps-D', 'wraps-L', 'wraps-U', 'index-wraps-L', 'index-wraps-R']
  const ofTeleporters = [
    'counts-jump',
    'may-jump',
    'hurries-jump',
    'always-jumps',
    'marks-late',
  ].concat('marks-teleporter', 'enters-covered-goal')
  const bugs = {
    tiles: [...anywhere, ...inBlocks, ...ofTeleporters],
    text: [...anywhere, ...inBlocks],
    walls: anywhere,
  }

  test.each([undefined, 7, 10])('catch the bugs that have no name at size %s', (size) => {
    const set = designed(format, size)
    const passes = (bug) => set.every((one) => answerBy({ bug }, one).passed)
    expect(bugs[format].filter(passes)).toEqual([])
    expect(set.filter((one) => !answerBy({ isStrict: true }, one).passed)).toEqual([])
  })

  test.each([undefined, 6, 11])('are what their names say at size %s', (size) => {
    const set = designed(format, size)
    const lacksRoute = (name) => /^no-route|in-the-way/.test(name)
    expect(set.filter(({ name, route }) => lacksRoute(name) !== !route)).toEqual([])
    const named = (name) => set.find((one) => one.name === name)
    expect(answerBy({ bug: 'never-U' }, named('must-go-up')).passed).toBe(false)
    expect(answerBy({ bug: 'never-L' }, named('must-go-left')).passed).toBe(false)
    const { maze } = named('no-route-start-shut-in')
    expect(neighbours(maze, maze.start)).toEqual([])
  })
})

test.each([undefined, 3, 10])(
  'a teleporter is essential, useless and a trap at size %s',
  (size) => {
    const [essential, useless, trap] = ['essential', 'useless', 'trap'].map((role) =>
      designed('tiles', size).find(({ name }) => name === `teleporter-${role}`),
    )
    expect(findRoute({ ...essential.maze, teleporter: null })).toBeNull()
    expect([essential, useless, trap].map(({ route }) => route.jumpAt !== null)).toEqual([
      true,
      false,
      false,
    ])
    expect(findRoute({ ...trap.maze, start: trap.maze.teleporter.to })).toBeNull()
  },
)

test.each([undefined, 2, 3, 10])(
  'tiles at size %s are square, with T and L off the corners',
  (size) => {
    for (const { bytes } of builtInSet(standardAssignment('tiles', size))) {
      const rows = Buffer.from(bytes)
        .toString()
        .trimEnd()
        .split('\n')
        .map((row) => row.split(','))
      const fields = rows.flat()
      expect(rows.map(({ length }) => length)).toEqual(Array(size ?? rows.length).fill(rows.length))
      expect(fields.filter((field) => /[TL]/.test(field)).sort()).toEqual(['L', 'T'])
      expect(`${fields[0]},${fields.at(-1)}`).toMatch(/^,W?$/)
    }
  },
)

test.each(FORMAT_NAMES)(
  'the set as %s is read back as itself, and catches depth-first search',
  (format) => {
    const set = builtInSet(standardAssignment(format))
    for (const { bytes, maze } of set) {
      const { cells, start, goals, teleporter } = maze
      expect(readMaze(bytes)).toMatchObject({ format, maze: { cells, start, goals, teleporter } })
    }
    expect(set.some(({ route }) => !route)).toBe(true)
    const deep = solversFor('walls').filter(({ bug }) => bug === 'depth-first')
    expect(deep.filter((one) => !set.some((m) => isCaughtBy(one, m)))).toEqual([])
  },
)

test('the count is of all mazes, and the seed changes only the random ones', () => {
  const assignment = standardAssignment('walls')
  const [first, second] = [1, 2].map((seed) => builtInSet(assignment, { count: 50, seed }))
  const changed = first.filter(({ bytes }, at) => Buffer.compare(bytes, second[at].bytes) !== 0)
  expect(first).toHaveLength(50)
  expect(changed).toEqual(first.filter(({ name }) => name.startsWith('random-')))
  expect(builtInSet(assignment, { count: 50, seed: 1 })).toEqual(first)
})

test('a maze that its format cannot hold is no test maze', () => {
  const [{ maze }] = designed('tiles')
  const anything = { ...standardAssignment('tiles'), format: 'matrix' }
  expect(asTestMaze(anything, maze, 'with a teleporter')).toBeNull()
})
