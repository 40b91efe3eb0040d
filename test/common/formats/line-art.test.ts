import { expect, test } from 'vitest'
import { readMaze } from '../../../common/formats/read.ts'
import { writeMaze } from '../../../common/formats/write.ts'
import { refusal, textOf } from '../../support/formats.ts'

const lines = (...rows) => `${rows.join('\n')}\n`
const redrawn = (file, options) => textOf(writeMaze(readMaze(file, options).maze, 'line-art').bytes)

const MAZE = lines(
  '┌───┬───────┐',
  '│ S │       │',
  '│   └───╴   │',
  '│         G │',
  '└───────────┘',
)

test.each([
  ['as written', MAZE],
  ['under a title, indented', `My maze\n\n${MAZE.replace(/^(?=.)/gm, '    ')}`],
  ['with no rows of cells', lines('┌─┬───┐', '│ └─╴ │', '└─────┘')],
  ['with posts alone', lines('┌┬─┐', '│└╴│', '└──┘')],
  ['with no half lines', lines('┌─┬───┐', '│ │   │', '│ └── │', '│     │', '└─────┘')],
  ['in heavy lines', lines('┏━━┳━━━━━┓', '┃  ┃     ┃', '┃  ┗━━╸  ┃', '┃        ┃', '┗━━━━━━━━┛')],
  ['in a double border', lines('╔═╤═══╗', '║ ╰─╴ ║', '╚═════╝')],
  ['with arrows at two gaps', lines('┌─┬───┐', '⇨ │   │', '│ └── │', '│ · · ⇨', '└─────┘')],
  ['in underscores and bars', lines(' _____', '| |_  |', '|_____|')],
  ['in spaced underscores', lines(' _ _ _', '| |_  |', '|_ _ _|')],
  ['in wide underscores', lines('.__.__.__.', '|  |__.  |', '|__.__.__|')],
])('reads a maze %s', (_, file) => {
  expect([readMaze(file).format, redrawn(file)]).toEqual(['line-art', MAZE])
})

test('says when it has guessed the ends', () => {
  expect(readMaze(lines(' _____', '| |_  |', '|_____|')).warnings).toEqual([
    'The file marks no start or goal. Guessed from the corners: start (0,0), goal (2,1).',
  ])
})

test('refuses a drawing that is cut off', () => {
  expect(refusal(MAZE.split('\n').slice(0, 4).join('\n'))).toBe(
    'Line 4: The drawing has no bottom border. The file may be cut off.',
  )
})

test('refuses an unknown symbol in a cell, until it is told to take it for floor', () => {
  const file = MAZE.replace('│       │', '│ $     │')
  expect(refusal(file)).toBe('Line 2, column 7: Unknown symbol "$" in a cell.')
  expect(readMaze(file, { walls: [] }).warnings).toEqual(['Read as floor: "$".'])
  expect(redrawn(file, { walls: [] })).toBe(MAZE)
})

test('leaves a grid whose floor is underscores to its own format', () => {
  expect(readMaze(lines('Maze one', '#####', '#S_G#', '#___#', '#####')).format).toBe('text')
})
