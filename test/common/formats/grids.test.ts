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
  ['under the title was read as a row of floor', 'Maze 1,,\n,,\nS,X,G\nX,X,X\n'],
  ['above the note was read as a row of floor', 'S,X,G\nX,X,X\n,,\nBy Ada,,\n'],
  ['read as a last column of floor', ',W,,,W,\n,,,W,,\n'],
  ['at the end were read as rows of floor', ',W,,,W\n,,,W,\n,,,,\n'],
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

describe('a drawing of thin walls', () => {
  const POSTED = '+-+-+-+-+\n|S  |   |\n+-+ + + +\n|   | | |\n+ + + + +\n|   | |G|\n+-+-+-+-+\n'
  const wide = (text) =>
    text.replace(
      /(.)(.)/g,
      (_, post, span) => post + (/\w/.test(span) ? ` ${span} ` : span.repeat(3)),
    )
  const trimmed = (text) => text.replace(/ +$/gm, '')
  const { maze } = readMaze(POSTED)

  test.each([...` *#·x@■0'`])('is the same maze with %j at its corners', (corner) => {
    for (const drawing of [POSTED, wide(POSTED)]) {
      const file = drawing.replaceAll('+', corner)
      for (const saved of [file, trimmed(file), `My maze\n\n${file}\nThe end\n`])
        expect(readMaze(saved).maze).toEqual(maze)
    }
  })

  test.each(['-', '|'])('may have %j at the corners of wide cells', (corner) => {
    expect(readMaze(wide(POSTED).replaceAll('+', corner)).maze).toEqual(maze)
  })

  test('may have one kind of corner at the top and another below', () => {
    const file = POSTED.replaceAll('+', ':').replace(/.*/, (top) => top.replaceAll(':', '.'))
    expect(readMaze(file).maze).toEqual(maze)
  })

  test('may have box characters between its corners', () => {
    expect(readMaze(wide(POSTED).replaceAll('-', '─').replaceAll('|', '│')).maze).toEqual(maze)
  })

  test.each(['. = path', '+ corner\n| wall\n- wall'])('may have the legend %j below', (legend) => {
    expect(readMaze(`${POSTED}\n${legend}\n`).maze).toEqual(maze)
  })

  test('may have a lone X for its goal, as a guess', () => {
    expect(readMaze(POSTED.replace('G', 'X'))).toMatchObject({ maze, guesses: { goals: true } })
    expect(refusal(POSTED.replace('S', 'X'))).toContain('Line 2, column 2: Unknown symbol "X"')
  })

  test('may have underscores for dashes', () => {
    expect(readMaze(wide(POSTED).replaceAll('-', '_').replaceAll('+', ' ')).maze).toEqual(maze)
  })

  test('may have its marks in the gaps of its border', () => {
    expect(seen('+ S +---+\n|       |\n+---+   +\n|       E\n+---+---+\n')).toBe('S. .G')
  })

  test('starts at its one gap when only the goal is marked', () => {
    expect(seen('+--+--+\n|G    |\n+--+  +\n      |\n+--+--+\n')).toBe('G. S.')
  })

  test('may have blank corners inside a solid border', () => {
    const { kind, width } = readMaze('-------\n|S    |\n|- -  |\n|G    |\n-------\n').maze
    expect([kind, width]).toEqual(['thin', 3])
  })

  test('stays a grid of characters where no route can leak', () => {
    expect(seen('-------\n|S|   |\n| --- |\n|    G|\n-------\n')).toBe(
      '####### #S#...# #.###.# #....G# #######',
    )
  })

  test('is not made of a room that a game has drawn', () => {
    expect(seen('-----\n|S  |\n|   |\n|  G|\n-----\n')).toBe('##### #S..# #...# #..G# #####')
  })
})

test.each([
  ['a row of spaces', '#####\n     \n#####\n', '##### S...G #####'],
  ['a blank line in a closed grid', '#####\n\n#S G#\n#####\n', '##### #S.G# #####'],
  ['a line of size and legend', '3x5* o\n*****\n*S G*\n*****\n', '##### #S.G# #####'],
  [
    'a legend of several lines',
    '# wall\n. floor\nS = start\n#####\n#S.G#\n#####\n',
    '##### #S.G# #####',
  ],
  ['a legend below', '#####\n#S.G#\n#####\n\nG: goal\n# is a wall\n', '##### #S.G# #####'],
  ['a legend over numbers', '1 = wall, 0 = path\n0 1 0\n0 0 0\n', 'S#. ..G'],
  ['a comment over numbers', '# saved by numpy\n0 1 0\n0 0 0\n', 'S#. ..G'],
  ['lines of numbers over a matrix', '2 3\n0 0\n1 2\n0 1 0\n0 0 0\n', 'S#. ..G'],
  ['a list with comments', '# maze, [easy]\n[\n [0,1,0], // from [0,0]\n [0,0,0]\n]', 'S#. ..G'],
  ['a sheet with a labelled corner', 'Row,A,B,C\n1,,#,\n2,,,\n', 'S#. ..G'],
  ['a sheet of W with numbered columns', 'y\\x,1,2,3\n1,,W,\n2,,,\n', 'S#. ..G'],
  ['a sheet with worded headings', ',Col 1,Col 2,Col 3\nRow 1,,#,\nRow 2,,,\n', 'S#. ..G'],
  [
    'a frame as wide as a wall list',
    `,0,1,2,3\n${[0, 1, 2, 3, 4].map((y) => `${y},0,1,0,0\n`).join('')}`,
    'S#.. .#.. .#.. .#.. .#.G',
  ],
  ['a small matrix that seems to count', 'S,0,1\n0,0,0\n1,0,G\n', 'S.# ... #.G'],
  ['a border of stars with X and Y', '*Y***\n*   *\n***X*\n', '#G### #...# ###S#'],
  ['X as the goal, and a gap as the start', '*****\n   X*\n*****\n', '##### S..G# #####'],
  [
    'a sheet with padding all round',
    'Week one,,,,\n,,,,\nRow,A,B,C,\n1,,#,,\n,,,,\n2,,,,\n,,,,\n',
    'S#. ..G',
  ],
  [
    'a first row that looks like a word',
    '5 4\nSwwoo\nowowo\nooooo\nooooG\n',
    'S##.. .#.#. ..... ....G',
  ],
  ['a title that begins as a MATLAB file does', 'MATLAB 2 homework\n0,1,0\n0,0,0\n', 'S#. ..G'],
  ['a start just inside the one gap', '#.###\n#S..#\n#####\n', '#.### #S.G# #####'],
  [
    'a row of spaces between rows that look spaced out',
    'S #  \n     \n  # G\n',
    'S.#.. ..... ..#.G',
  ],
  ['a first and a last row of spaces', '   \n # \nS#G\n   \n', '... .#. S#G ...'],
  ['a row that is commented out', '[[0,0,0],\n# [1,1,1],\n[0,0,0]]', 'S.. ..G'],
  ['the zeros that end a contest’s input', '#####\n#S.G#\n#####\n0 0\n', '##### #S.G# #####'],
  [
    'a legend as wide as the grid',
    '#########\n#S.....G#\n#########\nS = start\n',
    '######### #S.....G# #########',
  ],
  ['a rule and a result below', '#####\n#S.G#\n#####\n----------\nSteps: 2\n', '##### #S.G# #####'],
  ['column numbers above', '01234\n#####\n#S.G#\n#####\n', '##### #S.G# #####'],
  ['a JSON list of strings', '["#####", "#S G#", "#####"]', '##### #S.G# #####'],
  ['such a list with a line a row', '[\n "#####",\n "#S G#",\n "#####"\n]', '##### #S.G# #####'],
  ['a string of several lines', 'maze = """\n#####\n#S G#\n#####\n"""\n', '##### #S.G# #####'],
  ['spaced symbols under indented headings', '  A B C\n1 S # G\n2 # # #\n', 'S#G ###'],
  ['a data frame of R', '"","V1","V2","V3"\n"1",0,1,0\n"2",0,0,0\n', 'S#. ..G'],
  ['a sheet with a legend below', 'S,X,\n,,G\nX,wall,\n', 'S#. ..G'],
  ['a legend of fields below', '0,1,0\n0,0,0\n,,\n1,wall,\n0,path,\n', 'S#. ..G'],
  [
    'the places of the ends below',
    '0 1 0 0 0\n0 1 0 0 0\n0 0 0 0 0\n0 0\n2 4\n',
    'S#... .#... ....G',
  ],
  ['a title between hashes', '### Maze 1 ###\n#####\n#S.G#\n#####\n', '##### #S.G# #####'],
  [
    'a border of B round a lone X',
    'BBBBB\nBS  B\nB B B\nB  XB\nBBBBB\n',
    '##### #S..# #.#.# #..G# #####',
  ],
  [
    'a border of O round a lone X',
    'OOOOOOOOO\nOS     XO\nOOOOOOOOO\n',
    '######### #S.....G# #########',
  ],
  ['a lone X as the only wall', 'S....\n..X..\n....G\n', 'S.... ..#.. ....G'],
  ['a lone wall in a ring of goals', 'GGGG\nG#.G\nGS.G\nGGGG\n', 'GGGG G#.G GS.G GGGG'],
  [
    'a lone X among floors, with a goal',
    'OOOOOO\nOS...O\nO..XGO\nOOOOOO\n',
    '...... .S.... ...#G. ......',
  ],
  ['1 as the wall among spaces', '11111\n1S G1\n11111\n', '##### #S.G# #####'],
  [
    'a list of strings with rows of spaces',
    'maze = [\n "S #  ",\n "     ",\n "     ",\n " ## #",\n "   #G",\n]\n',
    'S.#.. ..... ..... .##.# ...#G',
  ],
  ['one gap and a goal', '#####\n#G...\n#####\n', '##### #G..S #####'],
])('reads %s', (_, file, expected) => {
  expect(seen(file)).toBe(expected)
})

test.each([
  ['X = path\nO = wall\n\nOOOOO\nOSXGO\nOOXOO\n', 'O'],
  ['. = wall, # = path\n.....\n.S#G.\n..#..\n', '.'],
  ['Wall: 0, path: 1\n0,0,0,0,0\n0,S,1,G,0\n0,0,1,0,0\n', '0'],
])('follows the legend of %j against custom', (file, wall) => {
  expect(seen(file)).toBe('##### #S.G# ##.##')
  expect(warningsOf(file)).toContain(`The legend says that the walls are "${wall}".`)
  expect(readMaze(file).guesses.walls).toBe(true)
})

test.each([
  'Path: ., Wall: #',
  'Paths are ., walls are #',
  'Start: S, Goal: G, Wall: #',
  'Start at S, walls are #',
  'Maze G: walls are #',
])('takes no other entry of %j for the wall', (legend) => {
  expect(seen(`${legend}\n#####\n#S.G#\n#####\n`)).toBe('##### #S.G# #####')
})

test('a wall that the legend names is no guess', () => {
  const file = '1 = wall\n0 0 0 0\n0 1 1 0\n0 1 1 0\n0 1 1 0\n0 0 0 0\n'
  expect(seen(file)).toBe('S... .##. .##. .##. ...G')
  expect(readMaze(file).guesses.walls).toBe(false)
})

test('a sheet so wide that a column is headed O keeps its empty cells', () => {
  const file = `,${[...'ABCDEFGHIJKLMNOP']}\n1,,W${','.repeat(14)}\n2${','.repeat(16)}\n`
  expect(seen(file)).toBe('S#.............. ...............G')
})

test('ends in unknown symbols are guesses', () => {
  expect(readMaze('#####\n#X.Y#\n#####\n')).toMatchObject({
    warnings: [expect.stringContaining('"X" is the start, "Y" is the goal')],
    guesses: { start: true, goals: true },
  })
})
