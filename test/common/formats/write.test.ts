import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FORMAT_NAMES } from '../../../common/formats/names.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { writeMaze } from '../../../common/formats/write.ts'
import { FLOOR, THIN_WALLS } from '../../../common/maze/cell.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { resizeMaze } from '../../../common/maze/resize.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { fixture } from '../../support/cli.ts'
import { seen } from '../../support/formats.ts'
import { anyMaze, drawn, expectLawful } from '../../support/mazes.ts'

const THIN = [
  'walls',
  'hex',
  'line-art',
  'micromouse',
  'micromouse-num',
  'micromouse-binary',
  'pyamaze',
]
const sized = (format) => (maze) =>
  format === 'micromouse-binary' ? resizeMaze(maze, { width: 16, height: 16 }) : maze

describe.each(FORMAT_NAMES)('%s', (format) => {
  test('keeps every wall of its own kind, and is detected', () => {
    const keep = (cell) =>
      THIN.includes(format) ? (cell & THIN_WALLS) | FLOOR : Math.min(cell & 15, FLOOR)
    fc.assert(
      fc.property(anyMaze().map(sized(format)), (any) => {
        const maze = { ...any, cells: any.cells.map(keep) }
        const { bytes } = writeMaze(maze, format)
        const copy = readMaze(bytes, format === 'matrix' ? { walls: ['1'] } : {})
        expect([copy.format, copy.maze.width, copy.maze.cells]).toEqual([
          format,
          maze.width,
          maze.cells,
        ])
      }),
    )
  })

  test('writes any maze as a lawful one, and names a loss whenever it differs', () => {
    fc.assert(
      fc.property(anyMaze().map(sized(format)), (maze) => {
        const { bytes, losses } = writeMaze(maze, format)
        const copy = readMaze(bytes).maze
        expectLawful(copy)
        if (losses.length === 0) expect({ ...copy, kind: maze.kind }).toEqual(maze)
        else expect({ ...copy, kind: maze.kind }).not.toEqual(maze)
      }),
    )
  })
})

test('json loses nothing', () => {
  fc.assert(
    fc.property(anyMaze(), fc.string({ unit: 'binary', maxLength: 40 }), (any, title) => {
      const { bytes, losses } = writeMaze({ ...any, title }, 'json')
      expect([readMaze(bytes).maze, losses]).toEqual([{ ...any, title }, []])
    }),
  )
})

test.each(['map1.csv', 'maze4x4.txt'])('%s comes back byte for byte', (name) => {
  const file = new Uint8Array(readFileSync(fixture(name)))
  const { maze, format, warnings } = readMaze(file)
  expect({ ...writeMaze(maze, format), warnings }).toEqual({
    bytes: file,
    losses: [],
    warnings: [],
  })
})

test('says exactly what is lost', () => {
  expect(writeMaze(drawn('.S#G T5.L', { title: 'Mine' }), 'walls').losses).toEqual([
    '1 solid cell becomes floor with thin walls all round.',
    '1 cell loses its cost: all floor costs 1.',
    'The teleporter at (0,1) and its landing at (3,1) are lost.',
    'The start moves from (1,0) to (0,0).',
    'The title is lost.',
  ])
  expect(writeMaze(drawn('SGG ...'), 'tiles').losses).toEqual([
    'The goals at (1,0), (2,0) are lost.',
    'The file has a new goal at (2,1).',
  ])
})

test('redraws thin walls as blocks, with the same route at twice the length', () => {
  const { maze } = readMaze(readFileSync(fixture('maze4x4.txt')))
  const { bytes, losses } = writeMaze(maze, 'text')
  expect(seen(bytes)).toBe(
    '######### #.......# #######.# #.......# #.#.#.### .S#.#...# ###.#...# #......G. #########',
  )
  expect(findRoute(readMaze(bytes).maze).steps).toBe(12)
  expect(losses).toEqual([expect.stringContaining('grows from 4×4 to 9×9')])
})

test('refuses a size that the format cannot hold', () => {
  expect(() => writeMaze(drawn('.. ..'), 'micromouse-binary')).toThrow('only 16×16 or 32×32')
  const wide = blankMaze('thin', 3000, 2)
  wide.cells[0] |= THIN_WALLS
  expect(() => writeMaze(wide, 'text')).toThrow('would be 5999×3')
})

test('a title with the replacement character in it comes back as it was', () => {
  const maze = drawn('S. .G', { title: 'Zoë \ufffd' })
  expect(readMaze(writeMaze(maze, 'json').bytes).maze).toEqual(maze)
})
