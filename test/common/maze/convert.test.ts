import fc from 'fast-check'
import { expect, test } from 'vitest'
import { WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { convertMaze } from '../../../common/maze/convert.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { anyMaze, drawing, drawn, expectLawful } from '../../support/mazes.ts'

test('thin walls become blocks on a doubled grid, with posts only where a wall ends', () => {
  const maze = drawn('ST3 L.G', { kind: 'thin', title: 'Kept' })
  maze.cells[0] |= WALL_RIGHT
  const block = convertMaze(maze, 'block')
  expect(drawing(block)).toBe('S#T.3 .#... L...G')
  expect(block).toMatchObject({ kind: 'block', title: 'Kept' })
})

test('a thin-wall maze comes back from blocks as it was', () => {
  fc.assert(
    fc.property(anyMaze(), (any) => {
      const cells = any.cells.map((cell) => (cell & 15 ? cell : cell | 1))
      const maze = { ...any, kind: 'thin', cells }
      expect(convertMaze(convertMaze(maze, 'block'), 'thin')).toEqual(maze)
    }),
  )
})

test('a framed block maze halves, and its ends step in from the gaps', () => {
  const thin = convertMaze(drawn('#S### #...# ###.# #...G #####'), 'thin')
  expect(drawing(thin)).toBe('S. .G')
  expect([...thin.cells]).toEqual([1 | WALL_BELOW, 1, 1, 1])
})

test('blocks off the lattice are traced with thin walls', () => {
  const thin = convertMaze(drawn('S## 4.G'), 'thin')
  expect([...thin.cells]).toEqual([1 | WALL_RIGHT, 1 | WALL_BELOW, 1 | WALL_BELOW, 4, 1, 1])
})

test('converting never opens or closes a route', () => {
  fc.assert(
    fc.property(anyMaze(), (maze) => {
      const other = convertMaze(maze, maze.kind === 'thin' ? 'block' : 'thin')
      expectLawful(other)
      expect(findRoute(other) === null).toBe(findRoute(maze) === null)
      if (other.width === maze.width) expect(findRoute(other)).toEqual(findRoute(maze))
    }),
    { numRuns: 2000 },
  )
})

test('a maze too large to double is refused with its size', () => {
  expect(convertMaze(blankMaze('thin', 2048, 2), 'block').width).toBe(4095)
  expect(() => convertMaze(blankMaze('thin', 2049, 2), 'block')).toThrow('would be 4097×3')
})
