import { describe, expect, test } from 'vitest'
import { readMaze } from '../../../common/formats/read.ts'
import { refusal, seen } from '../../support/formats.ts'

const warningsOf = (file) => readMaze(file).warnings.join('\n')

describe('grids as other programs write them', () => {
  test('a row of stars with no two digits together is no title', () => {
    expect(seen('0****\n00000\n**0*0\n**000\n')).toBe('S#### ..... ##.#. ##..G')
  })

  test('a 2 in many places is an unknown symbol, not a start', () => {
    expect(refusal('1 1 1 1\n1 2 0 1\n1 0 2 1\n1 1 1 1\n')).toMatch(
      'Line 2, column 2: Unknown symbol "2".',
    )
  })

  test('p is the start in a drawing of posts', () => {
    const { maze, warnings } = readMaze('+--+--+\n|  |p |\n+  +  +\n|g    |\n+--+--+\n')
    expect([maze.start, maze.goals, warnings]).toEqual([1, [2], []])
  })

  test('a drawing whose posts are uneven is a grid of characters', () => {
    expect(seen('+-+-+--+\n|S|   G|\n|   |  |\n+-+-+--+\n')).toBe(
      '######## #S#...G# #...#..# ########',
    )
  })

  test('naming the walls of tiles makes any other symbol floor', () => {
    const file = ',W,L\nT,Q,\n,W,\n'
    expect(seen(file, { walls: ['W', 'Q'] })).toBe('S#L T#. .#G')
    expect(readMaze(file, { walls: ['W'] }).warnings).toEqual(['Read as floor: "Q".'])
  })
})

test.each([
  ['a sheet with W, S and E', 'W,S,,\n,W,,W\n,,E,\n', '#S.. .#.# ..G.'],
  ['column letters and row numbers', ',A,B,C\n1,0,1,0\n2,0,0,0\n', 'S#. ..G'],
  ['a space after each cell', '# # # # #\n# S   G #\n# # # # #\n', '##### #S.G# #####'],
  ['O as the wall among dots', 'S.O\nO.G\n', 'S.# #.G'],
  ['a list of strings', 'maze = [\n  "#S#",\n  "# #",\n  "#G#",\n]\n', '#S# #.# #G#'],
  ['a list with code after it', 'm = [\n [0,1,0],\n [0,0,0],\n]\nstart = [0, 0]\n', 'S#. ..G'],
])('reads %s', (_, file, expected) => {
  expect(seen(file)).toBe(expected)
})

test.each(['Test', 'Goal', 'Stage 2', 'Maze\n====', '12/03/2024'])(
  'skips the title %j above a text grid',
  (title) => {
    expect(seen(`${title}\n#####\n#S.G#\n#####\n`)).toBe('##### #S.G# #####')
  },
)

test.each([
  ['Line 3: This row has 6 cells, but most have 5', '#####\n#S G#\n#    #\n#####\n'],
  ['Line 3: This row has 3 cells, but most have 5', '#####\n#S G#\n# #\n#####\n'],
  [
    'most have 5. Short rows were filled with floor. The file may be cut off',
    '#####\n#S G#\n#   #\n####',
  ],
  ['Line 4: The maze has a border on all sides but the bottom', '#####\n#S#G#\n#.#.#\n#...#\n'],
  ['Line 2: A tab was read as one cell', '#####\n#S\tG#\n#####\n'],
  ['Read as floor: ".", "O"', '#####\n#S.O#\n#..G#\n#####\n'],
  ['Read as floor: "1"', '#####\n#S1G#\n#...#\n#####\n'],
  ['The first row may be column numbers', '0,1,2,3\n0,1,0,0\n0,0,0,0\n'],
  ['The first column may be row numbers', '0,0,1\n1,0,1\n2,0,0\n'],
])('warns: %s', (warning, file) => {
  expect(warningsOf(file)).toContain(warning)
})

test.each([
  ['rows that spaces make even', '#S####\n#   G \n# ####\n######\n'],
  ['an exit in the bottom border', '#S###\n#...#\n#.#.#\n###G#\n'],
])('does not warn of %s', (_, file) => {
  expect(warningsOf(file)).toBe('')
})

test('a fault in a list of lists is given its line in the file', () => {
  expect(refusal('maze = [\n\n  [0, 1, 0],\n  [0, 1],\n  [0, 0, 0],\n]\n')).toMatch(/^Line 4,/)
})

test('a tab is spelt out in a message', () => {
  expect(refusal('o---o---o\n|\t      |\no   o   o\n| S | G |\no---o---o\n')).toContain('"\\t"')
})
