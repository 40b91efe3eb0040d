import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { MAX_FILE_BYTES } from '../../../common/formats/limits.ts'
import { FORMAT_NAMES } from '../../../common/formats/names.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { fixture } from '../../support/cli.ts'
import { refusal, sampleFile, seen, textOf } from '../../support/formats.ts'

const TEXT_FORMATS = FORMAT_NAMES.filter((name) => name !== 'png' && name !== 'micromouse-binary')
const LINE_FORMATS = TEXT_FORMATS.filter((name) => name !== 'json' && name !== 'tiled')
const TABLES = ['tiles', 'walls', 'matrix', 'pyamaze']
const WALLS = readFileSync(fixture('maze4x4.txt'), 'utf8')

const eachLine = (change) => (text) => text.replace(/.+/g, change)
const separatedBy = (mark) => (text) =>
  text.replace(/"[^"]*"|,/g, (found) => (found === ',' ? mark : found))
const utf16 = (text) => Buffer.from(text, 'utf16le')

describe.each([
  ['CRLF', TEXT_FORMATS, (text) => text.replaceAll('\n', '\r\n')],
  ['CR', TEXT_FORMATS, (text) => text.replace(/\r?\n/g, '\r')],
  ['a byte-order mark', TEXT_FORMATS, (text) => `\ufeff${text}`],
  ['UTF-16', TEXT_FORMATS, (text) => utf16(`\ufeff${text}`)],
  ['big-endian UTF-16', TEXT_FORMATS, (text) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 with no mark', TEXT_FORMATS, utf16],
  ['big-endian UTF-16 with no mark', TEXT_FORMATS, (text) => utf16(text).swap16()],
  ['blank lines around', TEXT_FORMATS, (text) => `\n \n${text}\n\n`],
  ['no final newline', TEXT_FORMATS, (text) => text.replace(/\r?\n$/, '')],
  ['stray spaces', TEXT_FORMATS, eachLine('  $&  ')],
  ['a code fence', TEXT_FORMATS, (text) => `\`\`\`text\n${text}\`\`\`\n`],
  ['a title', LINE_FORMATS, (text) => `My first maze\n\n${text}`],
  ['a title with a comma', LINE_FORMATS, (text) => `Maze 3, by Zoë\n${text}`],
  [
    'a Windows-1252 title',
    // That encoding has no box characters.
    LINE_FORMATS.filter((name) => name !== 'line-art'),
    (text) => Buffer.from(`Labyrinthe d'été\n${text}`, 'latin1'),
  ],
  ['a comment first', ['json', 'tiles', 'text', 'matrix'], (text) => `// The hard one\n${text}`],
  ['a note below', ['tiles', 'text', 'matrix'], (text) => `${text}\nDrawn by Zoë, 3 May\n`],
  ['a terminal’s colours', LINE_FORMATS, eachLine('\x1b[1;37m$&\x1b[0m')],
  ['lower case', LINE_FORMATS, (text) => text.toLowerCase()],
  ['upper case', LINE_FORMATS, (text) => text.toUpperCase()],
  ['semicolons', TABLES, separatedBy(';')],
  ['tabs', TABLES, separatedBy('\t')],
  ['spaces by the commas', TABLES, separatedBy(' , ')],
  ['a sep= line', TABLES, (text) => `sep=|\n${separatedBy('|')(text)}`],
  ['a padded title', TABLES, (text) => `Week three,,,,\n${text}`],
  [
    'quoted fields',
    ['tiles', 'walls', 'matrix'],
    eachLine((line) => `"${line.replaceAll(',', '","')}"`),
  ],
  [
    'each row in one quoted field',
    ['tiles', 'walls', 'matrix', 'text', 'micromouse'],
    eachLine('"$&"'),
  ],
  ['a tab before each row', ['text', 'micromouse'], eachLine('\t$&')],
  [
    'a number as a title',
    ['tiles', 'walls', 'pyamaze', 'micromouse-num'],
    (text) => `2024\n${text}`,
  ],
  ['a title that starts as a row does', ['walls', 'pyamaze'], (text) => `3, the hard one\n${text}`],
  ['decimals', ['walls', 'matrix'], (text) => text.replace(/\d+/g, '$&.0')],
  ['a padded header', ['walls'], (text) => text.replace('\n', ',,,\n')],
  ['column names', ['walls'], (text) => text.replace('\n', '\nindex,right,below,left,above\n')],
  [
    'rows in any order',
    ['walls', 'pyamaze', 'micromouse-num'],
    (text) =>
      text.replace(/(?<=\n).*\n/s, (rows) =>
        rows
          .split(/(?<=\n)/)
          .reverse()
          .join(''),
      ),
  ],
])('a file with %s', (_, formats, change) => {
  test.each(formats)('is the same maze in %s', (format) => {
    const clean = sampleFile(format)
    expect(readMaze(change(textOf(clean)))).toMatchObject({ format, maze: readMaze(clean).maze })
  })
})

test.each([
  ['a row of separators as floor', ',,\nW,,W\n,,\n', 'S.. #.# ..G'],
  ['a number as a title', '2024\n,W\n,\n', 'S# .G'],
  ['pasted cells', '\t\t\r\n\tW\t\r\n\t\t', 'S.. .#. ..G'],
  ['blocks and A to B', '█A██\n█  █\n██B█\n', '#S## #..# ##G#'],
  ['trimmed trailing spaces', 'S# #\n\n ##\n#  E\n', 'S#.# .... .##. #..G'],
  ['rows that look spaced out', '#####\n#S E#\n# # #\n# # #\n', '##### #S.G# #.#.# #.#.#'],
  ['X and O', 'XAX\nOOX\nXBX\n', '#S# ..# #G#'],
  ['a size line', '3 2\nS.#\n#.G\n', 'S.# #.G'],
  ['emoji', '⬛️⬜⬛\n⬛⬜⬛\n', '#S# #G#'],
  ['Pacman, whose G is a ghost', '%%%%%\n%PGo%\n%. .%\n%%%%%\n', '##### #S..# #G.G# #####'],
  ['spaced symbols', '# S #\n# . #\n# E #\n', '#S# #.# #G#'],
  ['digits with no separator', '1211\n1001\n1131\n', '#S## #..# ##G#'],
  ['NumPy text', '1.0e+00 0.0e+00\n1.0e+00 0.0e+00\n', '#S #G'],
  ['trailing commas', '2,0,1,\n1,0,3,', 'S.# #.G'],
  ['a pandas frame', ',0,1,2\n0,0,0,1\n1,1,0,0\n', 'S.# #.G'],
  ['a list of lists', 'maze = [\n  [0, 0, 1],\n  [1, 0, 0],\n]\n', 'S.# #.G'],
  ['a JSON array', '[[0,0,1],[1,0,0]]', 'S.# #.G'],
  ['a five-wide matrix with its size', '2,5\n0,0,1,0,1\n0,0,0,0,0\n', 'S.#.# ....G'],
  [
    '0 as the wall where it encloses the maze',
    '0,0,0,0,0\n0,S,1,F,0\n0,0,0,0,0\n',
    '##### #S.G# #####',
  ],
  ['two border gaps as the ends', '####\n#...\n#.##\n#.##\n', '#### #..S #.## #G##'],
  ['water as a wall', 'height 2\nwidth 3\nmap\n.W@\nGST\n', 'S## .G#'],
])('reads %s', (_, file, expected) => {
  expect(seen(file)).toBe(expected)
})

test.each([
  ['Week one,,\n,,\n,W,\n', 'under the title was read as a row of floor'],
  [',W\nW,\n,\n', 'at the end were read as rows of floor'],
  [',W\n,\nW,\n', 'only separators were read as rows of floor'],
  [',W,\nW,,\n', 'a last column of floor'],
  [',0,1\n,0,0\n,1,0\n', 'empty columns on the left'],
  ['#####\n#S E#\n# # #\n# #', 'may be cut off'],
])('warns where padding cannot be told from cells: %j', (file, warning) => {
  expect(readMaze(file).warnings.join()).toContain(warning)
})

test.each([
  ['UTF-8', 'utf8'],
  ['Windows-1252', 'latin1'],
])('a title in %s survives, wherever it stands in a large file', (_, encoding) => {
  const { title, ...rest } = JSON.parse(textOf(sampleFile('json', 400)))
  for (const file of [
    { title: 'Café', ...rest },
    { ...rest, title: 'Café' },
  ])
    expect(readMaze(Buffer.from(JSON.stringify(file), encoding)).maze.title).toBe('Café')
})

test('empty cells are a maze that the user should look at first', () => {
  expect(readMaze('\t\t\n\t\t\n')).toMatchObject({
    warnings: ['The file shows no walls.'],
    guesses: { walls: true },
  })
})

describe('thin walls', () => {
  test('a wall listed from one side is a wall, with a warning', () => {
    const { maze, warnings } = readMaze(WALLS.replace('9,1,0,1,0', '9,0,0,1,0'))
    expect(maze).toEqual(readMaze(WALLS).maze)
    expect(warnings).toEqual([expect.stringMatching(/1 wall is listed from one side.*cell 9/)])
  })

  test('a gap that is neither entrance nor exit is closed, with a warning', () => {
    const { maze, warnings } = readMaze(WALLS.replace('\n1,0,1,0,1', '\n1,0,1,0,0'))
    expect(maze).toEqual(readMaze(WALLS).maze)
    expect(warnings).toEqual([expect.stringMatching(/1 gap in the border was closed.*cell 1 /)])
  })

  test('a drawing with narrow cells runs between its two gaps', () => {
    expect(seen('+  +--+\n|     |\n+--+  +\n|     |\n+  +--+\n')).toBe('S. G.')
  })
})

describe('guesses', () => {
  const file = '1,1,0\n0,1,1\n'

  test('come back as data, each with a warning', () => {
    const { guesses, warnings } = readMaze(file)
    const symbols = [
      { symbol: '1', count: 4, wall: true },
      { symbol: '0', count: 2, wall: false },
    ]
    expect(guesses).toEqual({ symbols, walls: true, start: true, goals: true })
    expect(warnings).toEqual([
      'The file does not say what a wall is. Guessed: "1".',
      'The file marks no start or goal. Guessed from the two gaps in the border: start (2,0), goal (0,1).',
    ])
  })

  test('give way to the options', () => {
    const options = { walls: ['0'], start: [1, 0], goals: [[2, 1]] }
    expect(seen(file, options)).toBe('.S# #.G')
    expect(readMaze(file, options)).toMatchObject({
      warnings: [],
      guesses: { walls: false, start: false, goals: false },
    })
  })

  test('naming the walls makes every unknown symbol floor', () => {
    expect(seen('S~#\n?.G\n', { walls: ['#~'] })).toBe('S## ..G')
  })

  test('a guessed goal is not the marked start', () => {
    expect(seen('#.#\n#.#\n#S#\n')).toBe('#G# #.# #S#')
  })
})

test.each(
  [
    ['', 'The file is empty.'],
    ['\n'.repeat(200_000), 'Line 100001: There are too many blank lines.'],
    [
      'T,,\n,T,L\n',
      'Line 2, column 2: A second teleporter (T): a maze has only one. The first is at line 1, column 1.',
    ],
    [',T\n,\n', 'Line 1, column 2: This teleporter (T) has no landing (L).'],
    [',\nL,\n', 'Line 2, column 1: This landing (L) has no teleporter (T).'],
    ['W,Q,\n,,W\n', 'Line 1, column 2: Unknown symbol "Q".'],
    [',wall,W\nW,,W\n,,W', 'Line 1, column 2: Unknown symbol "wall".'],
    [
      'W,,\n,W,\n,',
      'Line 3, column 3: This row has 2 cells, but the first has 3. The file may be cut off.',
    ],
    ['#S##\n#?.#\n##E#\n', 'Line 2, column 2: Unknown symbol "?".'],
    ['#S#\n#.#\n#S#\n', 'Line 3, column 2: A second start (S)'],
    ['0,1,0\n0,,1\n', 'Line 2, column 2: This cell is empty.'],
    [
      '4\nS..#\n#..#\n',
      'Line 1: The file states a size of 4, but holds 4×2. The file may be cut off.',
    ],
    [WALLS.replace('6,0,0,0,1\n', ''), 'Index 6 is missing'],
    [WALLS.replace('6,0,0,0,1', '5,0,0,0,1'), 'Line 8, column 1: Index 5 is repeated.'],
    [WALLS.replace('6,0,0,0,1', '16,0,0,0,1'), 'Line 8, column 1: Index 16 is outside'],
    [WALLS.replace('6,0,0,0,1', '6,0,2,0,1'), 'Line 8, column 5: Expected 0 or 1, but found 2.'],
    [
      WALLS.replace('6,0,0,0,1', '6,0,x,0,1'),
      'Line 8, column 5: Expected a whole number, but found "x".',
    ],
    [WALLS.replace('8,1,1,0,0', '8,1,1,1,0'), 'There is no entrance'],
    [WALLS.replace('15,0,1,0,0', '15,1,1,0,0'), 'There is no exit'],
    [WALLS.replace('12,0,1,1,1', '12,0,1,0,1'), 'Line 14: Cell 12 is a second entrance'],
    [WALLS.replace('0,0,1,1,1', 'NaN,0,1,1,1'), 'Line 2, column 1: Expected a whole number'],
    [',1,0\n0,0,1\n', 'Line 1, column 1: This cell is empty.'],
    [WALLS.slice(4), 'Expected 2 numbers (width, height)'],
    [
      '100000,100000\n0,1,1,0,1\n',
      'Line 1: A maze has 2 to 4096 cells a side, but this one is 100000×100000.',
    ],
    ['height 5000\nwidth 5000\nmap\n', 'this one is 5000×5000'],
    ['type octile-corner\nheight 2\nwidth 2\nmap\n..\n..\n', 'another format'],
    ['version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t2\n', 'Moving AI scenario'],
    ['cell,E,W,N,S\n"(9999, 1)",0,0,0,0\n', 'Line 2: A maze has at most 4096 rows'],
    [`${','.repeat(4096)}\n`.repeat(2), 'this one is 4097×2'],
    [',\n'.repeat(20_000), 'at most 4096 rows'],
    ['{"format":"mazeroom","version":3}', 'The file has version 3'],
    ['{"format":"mazeroom","version":1}', 'The field "kind" is missing.'],
    ['{"name":"x"}', 'This JSON is not a maze'],
    ['<svg></svg>', 'This is an SVG drawing. Save it as a PNG'],
    ['<!DOCTYPE html>\n<html><body><p>#S#<br>', 'This is a web page.'],
    ['<?xml version="1.0"?>\n<!-- <map> -->\n<tileset/>', 'This is a Tiled tileset.'],
    ['{"tilewidth": 16, "type": "tileset"}', 'This is a Tiled tileset.'],
    ['<maze/>', 'This is XML whose root is "maze".'],
    ['[[{"wall": true}, {"wall": false}]]', 'it lists objects'],
    ['[\n [\n  {\n   "wall": true\n  }\n ]\n]', 'it lists objects'],
    ['// Level one\n{"name": "x"}', 'This JSON is not a maze'],
    ['version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\n', 'Git LFS pointer'],
    [Buffer.from('\x93NUMPY\x01\0', 'latin1'), 'This is a NumPy array.'],
    ['P5\n2 2\n255\n\0\0\0\0', 'PGM'],
    ['RIFF\0\0\0\0WEBPVP8 ', 'This is a WebP picture.'],
    ['%PDF-1.5\n', 'This is a PDF document.'],
    ['PK\x03\x04 and so on', 'spreadsheet workbook'],
    [Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), 'The JPEG is damaged'],
    ['Dear class,\nplease bring a pencil.\nWe start at nine.\n', 'not a maze in any format'],
  ].map(([file, message]) => [message, file]),
)('refuses with: %s', (message, file) => {
  expect(refusal(file)).toContain(message)
})

test.each(FORMAT_NAMES)('refuses a %s file that is cut off', (format) => {
  const file = sampleFile(format)
  expect(refusal(file.subarray(0, Math.floor(file.length * 0.6)))).toContain('cut off')
})

test('refuses a file past the byte limit', () => {
  expect(refusal(new Uint8Array(MAX_FILE_BYTES + 1))).toContain('limit of 400 MB')
})

test('reads across chunk boundaries, with progress that rises to 1', () => {
  const clean = sampleFile('walls', 200)
  const heard = []
  const file = textOf(clean).replaceAll('\n', '\r\n')
  expect(readMaze(file, { onProgress: (fraction) => heard.push(fraction) }).maze).toEqual(
    readMaze(clean).maze,
  )
  expect(heard.length).toBeGreaterThan(5)
  expect([heard, heard.at(-1)]).toEqual([heard.toSorted((a, b) => a - b), 1])
  expect(refusal(`${file}oops`)).toMatch(/^Line 40002,/)
})

test.each(['tiles', 'text', 'matrix', 'hex', 'line-art', 'micromouse', 'movingai'])(
  'progress through a %s file follows its rows, and not just its bytes',
  (format) => {
    const heard = []
    readMaze(sampleFile(format), { onProgress: (fraction) => heard.push(fraction) })
    expect(heard.filter((fraction) => fraction > 0.2 && fraction < 0.8).length).toBeGreaterThan(5)
  },
)
