import { describe, expect, test } from 'vitest'
import { NoGridError, readMaze } from '../../../common/formats/read.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { FLOOR, WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { blankMaze, trimBorderWalls } from '../../../common/maze/maze.ts'
import { refusal } from '../../support/formats.ts'
import { drawn } from '../../support/mazes.ts'
import { drawMaze, drawPhoto, seededMaze } from '../../support/pictures.ts'

const SEEDS = [1, 2, 3, 4, 12]

const ANY_KIND = [
  {},
  { margin: 17 },
  { margin: 30, frame: true },
  { margin: 60, surround: '#1e1e1e' },
  { margin: 80, titleBar: true },
  { margin: 20, caption: 'A maze for Monday' },
  { wall: '#aaa' },
  { wall: '#35c', margin: 5 },
  { wall: '#d22' },
  { wall: '#2a3', floor: '#ffd' },
  { floor: '#666' },
  { wall: '#fde725', floor: '#440154', paper: '#fff', margin: 30 },
  { paper: '#222', margin: 30 },
  { wall: 'lightblue', format: 'jpeg', margin: 10 },
  { wall: 'saddlebrown', format: 'jpeg', quality: 92, margin: 10 },
  { wall: '#fff', floor: '#000', margin: 10 },
  { wall: '#fd0', floor: '#112' },
  { wall: '#00008b', floor: '#000', margin: 10 },
  { grid: '#ddd', line: 1 },
  { cell: 13.7, margin: 4 },
  { rescale: 1.37 },
  { rescale: 0.43 },
  { rescale: 1.23, blocky: true },
  { stretch: 1.4 },
  { format: 'jpeg', margin: 9 },
  { format: 'jpeg', quality: 30, cell: 14, margin: 9 },
  { format: 'gif', margin: 3 },
  { format: 'bmp' },
]
const STYLES = {
  thin: [
    { line: 1 },
    { line: 9 },
    { clipped: true },
    { clipped: true, line: 4 },
    { clipped: true, cell: 24, format: 'jpeg' },
    { cap: 'butt', line: 4, margin: 8 },
    { cap: 'round', line: 7, margin: 8 },
    { cell: 6, line: 1 },
    { wall: '#fff', floor: '#000', line: 1, cropped: true },
    { grid: '#ccc', line: 3, margin: 7 },
    { grid: '#000', line: 4, margin: 7.5 },
    { grid: '#777', line: 3, margin: 7 },
  ],
  block: [
    { grid: '#000', line: 1 },
    { grid: '#888', line: 2, margin: 11 },
    { grid: '#fff', line: 2 },
    { wall: '#999', grid: '#000', line: 1 },
    { wall: '#fde725', floor: '#440154', paper: '#fff', axes: true, margin: 30.5 },
    { cell: 1, rescale: 9.3 },
    { cell: 3, margin: 5 },
    { cell: 4.5 },
  ],
}

const wallsOf = ({ kind, width, height, cells }) => ({ kind, width, height, cells })

describe.each(['thin', 'block'])('a %s maze', (kind) => {
  test.each([...ANY_KIND, ...STYLES[kind]])('is read when drawn with %j', (style) => {
    for (const maze of SEEDS.map((seed) => seededMaze(kind, seed))) {
      const read = readMaze(drawMaze(maze, style))
      expect(wallsOf(read.maze)).toEqual(wallsOf(maze))
      expect(read.guesses.grid.isDoubtful).toBe(false)
    }
  })

  test.each([
    { marks: ['#0c0', '#f00'] },
    { marks: ['#0c0', '#f00'], format: 'jpeg' },
    { marks: ['#0c0', '#f00'], wall: 'purple', format: 'jpeg' },
    { marks: ['darkgreen', 'darkred'] },
    { fills: ['green', 'red'], cell: 10, format: 'jpeg' },
    { fills: ['forestgreen', 'red'], cell: 14, format: 'jpeg' },
    { fills: ['green', 'red'], grid: '#aaa', rescale: 1.5 },
  ])('runs from its green mark to its red one when drawn with %j', (style) => {
    const usual = seededMaze(kind, 5)
    const maze = { ...usual, start: usual.goals[0], goals: [usual.start] }
    const read = readMaze(drawMaze(maze, { margin: 6, ...style }))
    expect(read.maze).toEqual(maze)
    expect(read.warnings.join()).toContain('green mark was read as the start')
    expect(read.guesses.start).toBe(style.format === 'jpeg')
  })
})

test('keeps the thin walls of a maze that has nearly all of them, but doubts it', () => {
  const maze = blankMaze('thin', 6, 5)
  maze.cells.fill(FLOOR | WALL_RIGHT | WALL_BELOW, 1)
  trimBorderWalls(maze)
  const read = readMaze(drawMaze(maze))
  expect([read.maze.cells, read.guesses.grid.isDoubtful]).toEqual([maze.cells, true])
})

test.each([1, 4, 10])('keeps all of a maze with no border, at %i pixels a cell', (cell) => {
  for (let seed = 1; seed <= 20; seed++) {
    const maze = generateMaze({ algorithm: 'prim', kind: 'block', width: 9, height: 7, seed })
    expect(readMaze(drawMaze(maze, { cell })).maze.cells).toEqual(maze.cells)
  }
})

test.each(['#000', '#888'])('a route drawn in %s is no wall', (route) => {
  for (const maze of SEEDS.map((seed) => seededMaze('thin', seed))) {
    expect(wallsOf(readMaze(drawMaze(maze, { route, margin: 8 })).maze)).toEqual(wallsOf(maze))
  }
})

test.each([
  ['thin', '#06f', [1, 7]],
  ['block', 'teal', [4]],
])(
  'the noise round a route in a JPEG of a %s maze is no mark and no wall',
  (kind, route, seeds) => {
    for (const maze of seeds.map((seed) => seededMaze(kind, seed)))
      expect(readMaze(drawMaze(maze, { route, format: 'jpeg', margin: 6 })).maze).toEqual(maze)
  },
)

test('reads a few blocks between a plot’s axes', () => {
  const maze = drawn('.#... .#.#. ...#. .###. .....')
  expect(readMaze(drawMaze(maze, { cell: 73.9, margin: 40.5, axes: true })).maze.cells).toEqual(
    maze.cells,
  )
})

test('doubts that walls are dark where they would be most of the maze', () => {
  const file = drawMaze(drawn('..#.. .#... ...#. #....'), { wall: '#fff', floor: '#000' })
  expect(readMaze(file).guesses.walls).toBe(true)
})

test('reads a GIF with padding after its end', () => {
  const file = drawMaze(seededMaze('block', 1), { format: 'gif' })
  expect(readMaze(Buffer.concat([file, Buffer.from('\0x')])).maze).toEqual(readMaze(file).maze)
})

test.each(['#fff', '#222'])('says where the cells lie on a page of %s', (paper) => {
  const maze = seededMaze('thin', 1)
  const { picture, area } = readMaze(drawMaze(maze, { margin: 15, paper })).guesses.grid
  expect(picture).toEqual({ width: 20 * maze.width + 32, height: 20 * maze.height + 32 })
  expect(Object.values(area).map(Math.round)).toEqual([16, 16, 20 * maze.width, 20 * maze.height])
})

test('says that light walls are a guess, and reads them alike when told', () => {
  const style = { wall: '#fff', floor: '#000', paper: '#fff', axes: true, margin: 30.5 }
  const file = drawMaze(seededMaze('block', 2), style)
  const [guessed, told] = [readMaze(file), readMaze(file, { walls: ['light'] })]
  expect([guessed.guesses.walls, told.guesses.walls]).toEqual([true, false])
  expect(told.maze).toEqual(guessed.maze)
})

describe('with its columns and rows given', () => {
  test('a picture with too few walls to show its grid is read on that grid', () => {
    const maze = drawn('..##.. ..##.. ...... ......')
    const file = drawMaze(maze, { cell: 10 })
    expect(readMaze(file).maze.width).toBe(3)
    expect(readMaze(file, { cells: maze }).maze).toEqual(maze)
  })

  test('a bare border is divided into cells', () => {
    const maze = blankMaze('thin', 7, 5)
    const read = readMaze(drawMaze(maze, { margin: 9 }), { cells: maze })
    expect(wallsOf(read.maze)).toEqual(wallsOf(maze))
  })

  test('a grid that does not fit is doubted', () => {
    const maze = seededMaze('block', 1)
    const cells = { width: maze.width + 3, height: maze.height }
    const { guesses, warnings } = readMaze(drawMaze(maze), { cells })
    expect(guesses.grid.isDoubtful).toBe(true)
    expect(warnings[0]).toContain('not all of it fits')
  })

  test('a size that no maze has is refused, and a file that is no picture says so', () => {
    const file = drawMaze(seededMaze('block', 1))
    expect(refusal(file, { cells: { width: 1, height: 9000 } })).toContain('2 to 4096 cells')
    expect(refusal(file, { cells: { width: 900, height: 9 } })).toContain('cannot show 900×9 cells')
    const { warnings } = readMaze('S#\n.G', { cells: { width: 3, height: 3 } })
    expect(warnings).toEqual(['The columns and rows were ignored: this is no picture.'])
  })
})

test.each(['jpeg', 'png', 'gif', 'bmp'])('a photo is refused as a %s', (format) => {
  for (const seed of SEEDS) expect(() => readMaze(drawPhoto(seed, format))).toThrow(NoGridError)
  expect(refusal(drawPhoto(1, format))).toContain('looks like a photo')
})

test('a JPEG is read the way up that it is shown', () => {
  const file = drawMaze(drawn('###. .... .... #... .#..'), { cell: 16, format: 'jpeg' })
  const turnRight = Buffer.from(
    'ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000'.replaceAll(
      ' ',
      '',
    ),
    'hex',
  )
  const turned = Buffer.concat([file.subarray(0, 2), turnRight, file.subarray(2)])
  expect(readMaze(turned).maze.cells).toEqual(drawn('.#..# #...# ....# .....').cells)
})

describe('before it is decoded', () => {
  const sample = (format) => Buffer.from(drawMaze(seededMaze('thin', 1), { format }))
  const claiming = {
    gif: (file, side) => [6, 8].map((at) => file.writeUInt16LE(side, at)),
    bmp: (file, side) => [18, 22].map((at) => file.writeInt32LE(side, at)),
    jpeg: (file, side) =>
      [5, 7].map((at) => file.writeUInt16BE(side, file.indexOf('ffc0', 0, 'hex') + at)),
  }

  test.each(['jpeg', 'gif', 'bmp'])('a %s that claims too many pixels is refused', (format) => {
    const file = sample(format)
    claiming[format](file, 60_000)
    expect(refusal(file)).toContain('too large, at 60000×60000 pixels')
  })

  test('a JPEG has a lower limit, on its pixels and on its passes over them', () => {
    const file = sample('jpeg')
    const scans = Buffer.from('ffda000c'.repeat(200), 'hex')
    expect(refusal(Buffer.concat([file, scans]))).toContain('too many parts')
    claiming.jpeg(file, 6000)
    expect(refusal(file)).toContain('25 million pixels in a JPEG')
  })

  test.each(['jpeg', 'gif', 'bmp'])('a %s that is cut off is refused', (format) => {
    const file = sample(format)
    for (const share of [0.3, 0.6, 0.9])
      expect(refusal(file.subarray(0, Math.floor(file.length * share)))).toContain('cut off')
  })
})
