import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkPath } from '../../../common/check/check.ts'
import { WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { attempt } from '../../../common/outcome.ts'
import { runSearch } from '../../../common/search/run.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { anyMaze, drawing, drawn } from '../../support/mazes.ts'

const maze = drawn('S.#.. #T#L. ..#.G')

test.each([
  'S*#..\n#T#L*\n..#.G',
  'S.#\n#T#L.\n  # G',
  '**#..\n#*#**\n..#.*',
  '>v#..\n#T#>v\n..#.G',
  'S o # . .\n# T # L o\n. . # . G',
  '  0 1 2 3 4\n0 S x # . .\n1 # T # L x\n2 . . # . G\nSteps: 4',
  '#######\n#S+#  #\n##T#L+#\n#  # G#\n#######',
  '1 1 0 0 0\n0 1 0 1 1\n0 0 0 0 1',
  'P,P,W,,\nW,T,W,L,P\n,,W,,P',
  '2 2 1 0 0\n1 2 1 2 2\n0 0 1 0 2',
  "['S', '*', '#', ' ', ' ']\n['#', 'T', '#', 'L', '*']\n[' ', ' ', '#', ' ', 'G']",
  ' 0  1 ##  .  .\n##  2 ##  2  3\n .  . ##  .  4',
  '🟢🟢⬛⬜⬜\n⬛🟢⬛🟢🟢\n⬜⬜⬛⬜🟢',
  'Maze:\nS #  \n#T#L \n  # G\nSolution:\nS*#  \n#T#L*\n  # G\nStates explored: 9',
  '4\nS*#..\n#T#L*\n..#.G',
  'S*#o.\n#T#L*\n.o#oG',
])('reads the path drawn in %j', (text) => {
  const { cells, verdict } = checkPath(maze, text)
  expect([[...cells], verdict.kind]).toEqual([[0, 1, 6, 8, 9, 14], 'shortest'])
})

test.each([
  ['S*#**\n#T#L*\n..#.G', { kind: 'longer', extra: 2 }],
  ['S*#..\n#T#L.\n..#.G', { kind: 'stops-short' }],
  ['S****\n#T#L*\n..#.G', { kind: 'illegal', offence: 'wall', step: 2 }],
  ['S*#**\n#T#L*\n**#*G', { kind: 'illegal' }],
  ['S*#..\n#T#L*\n..#.G\nPath: 0 1', { kind: 'stops-short' }],
])('does not excuse %j', (text, verdict) => {
  expect(checkPath(maze, text).verdict).toMatchObject(verdict)
})

test('does not take a bare corridor for a drawn path', () => {
  expect(attempt(() => checkPath(drawn('S..# ##.G'), '...#\n##..')).fault).toMatch(
    /no path is drawn/,
  )
})

test('reads step numbers that fill a corridor', () => {
  expect(checkPath(drawn('S..# ##.G'), 'S 1 2 #\n# # 3 G').verdict.kind).toBe('shortest')
})

test('reads a path drawn between thin walls', () => {
  const thin = drawn('... ...', { kind: 'thin' })
  thin.cells[0] |= WALL_RIGHT
  thin.cells[1] |= WALL_BELOW
  const picture = (top, bottom) => `+--+--+--+\n${top}\n+  +--+  +\n${bottom}\n+--+--+--+`
  expect(checkPath(thin, picture('  *|     |', '| *  *  * ')).verdict.kind).toBe('shortest')
  expect(checkPath(thin, picture('| *| *  *|', '|       * ')).verdict.offence).toBe('thin-wall')
})

const blockMazes = anyMaze({ costs: false, thinWalls: false })
  .map((any) => ({ ...any, kind: 'block' }))
  .filter((any) => findRoute(any)?.steps > 0)

test('the shortest route is shortest when it is drawn', () => {
  fc.assert(
    fc.property(blockMazes, fc.constantFrom('', ' ', ','), (any, between) => {
      const route = findRoute(any)
      const symbols = [...drawing(any).replaceAll(' ', '')]
      for (const cell of route.cells) if (symbols[cell] === '.') symbols[cell] = '*'
      const rows = symbols.join('').match(new RegExp(`.{${any.width}}`, 'g'))
      const text = rows.map((row) => [...row].join(between)).join('\n')
      expect(checkPath(any, text).verdict.kind).toBe('shortest')
    }),
    { numRuns: 500 },
  )
})

test('a listed path has the same verdict with and without the maze above it', () => {
  fc.assert(
    fc.property(blockMazes, fc.boolean(), (any, asPairs) => {
      const cells = [...runSearch(any, 'dfs').route.cells]
      const list = cells.map((cell) => (asPairs ? pointOf(any, cell).join(' ') : cell)).join('\n')
      const { verdict } = checkPath(any, JSON.stringify(cells))
      expect(checkPath(any, list).verdict).toEqual(verdict)
      const echo = drawing(any).replaceAll(' ', '\n')
      expect(checkPath(any, `${echo}\n${list}`).verdict).toEqual(verdict)
    }),
    { numRuns: 500 },
  )
})

test('does not take two pairs for a drawing of the smallest maze', () => {
  expect(checkPath(drawn('.. ..'), '1 0\n1 1', { conventions: [] }).verdict.kind).toBe('illegal')
})

test.each(['0 0\n0 0\n\n0 0\n1 0\n1 1', '0 0\n0 0\nRD', ',\n,\n0\n1\n3'])(
  'tells the smallest maze from the path below it in %j',
  (text) => expect(checkPath(drawn('.. ..'), text).verdict.kind).toBe('shortest'),
)

test.each([
  ['0\n1', 'stops-short'],
  ['0\n1\n5\n5', 'illegal'],
  ['0\n1\n3\n5', 'shortest'],
  ['4\nRDD', 'shortest'],
])('does not take the short lines of %j for rows of an open maze', (text, kind) => {
  expect(checkPath(drawn('.. .. ..'), text).verdict.kind).toBe(kind)
})

test('does not take move words for rows of five cells', () => {
  const { verdict } = checkPath(drawn('S.... ....G'), 'right\nright\nright\nright\ndown\nup')
  expect(verdict).toMatchObject({ offence: 'past-goal', step: 6 })
})

test('does not take the S of a printed maze for the move that a path lacks', () => {
  const text = '0 0 0\n1 1 0\nPath: right, right\nS..\n##G'
  expect(checkPath(drawn('S.. ##G'), text).verdict.kind).toBe('stops-short')
})

test('does not take the first number of each pair for a ruler', () => {
  const { conventions, verdict } = checkPath(drawn('.. .. .. #.'), '1,0\n1,1\n1,2\n1,3')
  expect([conventions, verdict.kind]).toEqual([['no-start'], 'shortest'])
})
