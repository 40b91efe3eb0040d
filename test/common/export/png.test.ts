import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { decode, encode } from 'fast-png'
import { expect, test } from 'vitest'
import { exportMaze } from '../../../common/export/export.ts'
import { channelsOf, INKS } from '../../../common/formats/output/colours.ts'
import { readChunks, writeChunks } from '../../../common/formats/png/chunks.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { writeMaze } from '../../../common/formats/write.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { FLOOR, TERRAIN } from '../../../common/maze/cell.ts'
import { attempt } from '../../../common/outcome.ts'
import { createCanvas } from '../../../server/text-canvas.ts'
import { fixture } from '../../support/cli.ts'
import { seen } from '../../support/formats.ts'
import { anyMaze, drawn } from '../../support/mazes.ts'

const MAZE = drawn('ST#.7 ..#.. .4#LG')
const pngOf = (maze, options) => exportMaze(maze, 'png', { createCanvas, ...options }).bytes
const withoutText = (bytes) =>
  writeChunks([...readChunks(bytes)].filter(({ type }) => type !== 'iTXt'))

/** A box of the picture as rows, with `#` for each pixel that `isInk`. */
function trace(bytes, [left, top, across, down], isInk) {
  const { data, palette, width } = decode(bytes)
  const at = (x, y) => (isInk(palette[data[(top + y) * width + left + x]]) ? '#' : '.')
  return Array.from({ length: down }, (_, y) =>
    Array.from({ length: across }, (_, x) => at(x, y)).join(''),
  ).join(' ')
}

const looksLike = (colour) => (pixel) =>
  channelsOf(colour).every((channel, at) => Math.abs(channel - pixel[at]) < 16)
const isDark = (pixel) => Math.max(...pixel) < 128

test('a cell shows its cost', () => {
  const seven = trace(pngOf(MAZE), [157, 27, 10, 14], looksLike(INKS.cost))
  expect(seven.replace(/([#.])\1/g, '$1').replace(/(\S+) \1/g, '$1')).toBe(
    '##### ....# ...#. ..#.. .#... .#... .#...',
  )
})

test('a dashed line shows the jump, even over a wall', () => {
  const bytes = pngOf(drawn('ST#L ...G'))
  expect(trace(bytes, [82, 34, 32, 1], looksLike(INKS.jump))).toMatch(/#+\.+#+\.+/)
})

test('the route reaches its markers, whose letters have smooth edges', () => {
  const bytes = pngOf(drawn('S.G ###'), { solution: true })
  expect(trace(bytes, [49, 26, 34, 1], looksLike(INKS.paleRoute))).toBe(`.${'#'.repeat(32)}.`)
  const colours = new Set()
  trace(bytes, [18, 18, 32, 32], (pixel) => colours.add(`${pixel}`))
  expect(colours.size).toBe(5)
})

test('a border runs round it, under its title', () => {
  const [plain, titled] = ['', 'Week 3'].map((title) => pngOf({ ...MAZE, title }))
  expect(trace(plain, [14, 60, 6, 1], isDark)).toBe('..##..')
  expect(trace(titled, [0, 16, 352, 30], isDark)).toMatch(/^\.{352} .*#/)
  expect(decode(titled).height - decode(plain).height).toBe(42)
})

const PLAIN = JSON.parse(readFileSync(fixture('plain-pngs-0.1.0.json'), 'utf8'))

function pixelsOf(bytes) {
  const { width, height, data, palette } = decode(bytes)
  return { width, height, colours: Array.from(data, (tone) => palette[tone]).join(' ') }
}

test.each(PLAIN)('with $options, $name has the pixels that version 0.1.0 wrote', (written) => {
  const { maze } = readMaze(new TextEncoder().encode(JSON.stringify(written.maze)))
  expect(pixelsOf(pngOf(maze, written.options))).toEqual(
    pixelsOf(Buffer.from(written.png, 'base64')),
  )
})

const anyTitle = fc.constantFrom('', 'gjpqy_ 迷路', `g${'\u0323'.repeat(30)}`, 'W'.repeat(200))

test('whatever is drawn on it, it reads back as the plain format does', () => {
  fc.assert(
    fc.property(anyMaze({ maxSide: 5 }), anyTitle, fc.boolean(), (any, title, solution) => {
      const maze = { ...any, title }
      const plain = readMaze(writeMaze(maze, 'png').bytes).maze
      expect(readMaze(pngOf(maze, { solution })).maze).toEqual(plain)
    }),
    { numRuns: 60 },
  )
})

test.each(['block', 'thin'])('a %s maze comes back even without the note of its grid', (kind) => {
  fc.assert(
    fc.property(fc.nat(1000), anyTitle, fc.boolean(), (seed, title, solution) => {
      const walled = generateMaze({ algorithm: 'kruskal', kind, width: 7, height: 5, seed })
      const cells = walled.cells.map((cell, at) =>
        (cell & TERRAIN) === FLOOR ? cell + (at % 9) : cell,
      )
      const maze = { ...walled, cells, teleporter: { from: 6, to: 16 } }
      // Where a line of the grid has no wall along it, even the plain format shows no grid.
      const plain = attempt(() => readMaze(withoutText(writeMaze(maze, 'png').bytes)))
      fc.pre(plain.value?.maze.width === maze.width)
      const picture = withoutText(pngOf({ ...maze, title }, { solution }))
      expect(readMaze(picture).maze).toEqual({ ...maze, title: '' })
    }),
    { numRuns: 10 },
  )
})

test('a block maze comes back whole, with the costs under its markers', () => {
  const maze = {
    ...MAZE,
    title: 'Week 3',
    cells: MAZE.cells.map((cell) => (cell === 1 ? 5 : cell)),
  }
  for (const options of [{}, { solution: true }])
    expect(readMaze(pngOf(maze, options))).toMatchObject({ maze, warnings: [] })
})

test('a picture that version 0.1.0 wrote still reads', () => {
  expect(readMaze(readFileSync(fixture('solved-0.1.0.png'))).maze).toEqual({
    ...MAZE,
    title: 'Old',
  })
})

test('the margin’s colour is floor in another program’s picture', () => {
  const pixels = [...'#.#.. #.#.# #...# ###..'.replaceAll(' ', '')]
  const data = Uint8Array.from(pixels.flatMap((one) => (one === '#' ? [0, 0, 0] : [254, 255, 253])))
  const file = encode({ width: 5, height: 4, data, channels: 3 })
  expect(seen(file).replace(/[SG]/g, '.')).toBe('#.#.. #.#.# #...# ###..')
})

test('with any cell size, a maze without costs reads back as the plain format does', () => {
  const anySize = fc.integer({ min: 2, max: 40 })
  fc.assert(
    fc.property(anyMaze({ maxSide: 5 }), anySize, fc.boolean(), (any, cellSize, solution) => {
      const cells = any.cells.map((cell) =>
        (cell & TERRAIN) > FLOOR ? (cell & ~TERRAIN) | FLOOR : cell,
      )
      const maze = { ...any, cells }
      const plain = readMaze(writeMaze(maze, 'png').bytes).maze
      expect(readMaze(pngOf(maze, { cellSize, solution })).maze).toEqual(plain)
    }),
    { numRuns: 60 },
  )
})
