import { deflateSync } from 'node:zlib'
import { encode } from 'fast-png'
import { expect, test } from 'vitest'
import { readChunks, writeChunks } from '../../../common/formats/png/chunks.ts'
import { paintPng } from '../../../common/formats/png/paint.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { refusal, sampleFile, seen } from '../../support/formats.ts'
import { drawn } from '../../support/mazes.ts'

const ROWS = ['#.###', '#...#', '#.#.#', '###.#']
const MAZE = '#S### #...# #.#.# ###G#'

function picture({ scale = 1, margin = 0, wall = [0], floor = [255], depth = 8 }) {
  const [width, height] = [5, 4].map((side) => Math.floor(side * scale) + 2 * margin)
  const pixels = Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [i % width, Math.floor(i / width)].map((at) => Math.floor((at - margin) / scale))
    return ROWS[y]?.[x] === '#' ? wall : floor
  })
  const data = (depth === 16 ? Uint16Array : Uint8Array).from(pixels.flat())
  return encode({ width, height, data, depth, channels: wall.length })
}

/** A one-bit grey PNG with any header and any data. */
function handMade(width, height, rows, interlace = 0) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, interlace])
  header.writeUInt32BE(width, 0)
  header.writeUInt32BE(height, 4)
  return writeChunks([
    { type: 'IHDR', data: header },
    { type: 'IDAT', data: deflateSync(Uint8Array.from(rows)) },
  ])
}

test.each([
  { scale: 1 },
  { scale: 2 },
  { scale: 10, margin: 7 },
  { scale: 10, margin: 10 },
  { scale: 12.4 },
  { wall: [170] },
  { wall: [0, 0, 200], floor: [250, 250, 230] },
  { wall: [0, 0, 0, 255], floor: [0, 0, 0, 0] },
  { wall: [900, 65535], floor: [65000, 65535], depth: 16 },
])('reads a picture drawn with %j', (style) => {
  expect(seen(picture(style))).toBe(MAZE)
})

test('says when it has taken several pixels for a cell', () => {
  expect(readMaze(picture({ scale: 3 })).warnings[0]).toContain(
    '15×12 pixels was read as 5×4 cells',
  )
})

test('reads light walls on a dark floor when told to', () => {
  const file = picture({ scale: 3, wall: [255], floor: [0] })
  expect(seen(file, { walls: ['light'] })).toBe(MAZE)
  expect(readMaze(file).guesses.symbols).toEqual([
    { symbol: 'light', count: 117, wall: false },
    { symbol: 'dark', count: 63, wall: true },
  ])
  expect(refusal(file, { walls: ['#'] })).toContain('"dark" or "light", not "#"')
})

test('says when it finds no grid, or no walls', () => {
  expect(readMaze(picture({ scale: 3.4 })).warnings[0]).toContain('No regular grid')
  expect(readMaze(picture({ wall: [245] })).warnings[0]).toContain('shows no walls')
  expect(readMaze(picture({})).warnings.join()).not.toContain('No regular grid')
})

test('pale grid lines over blocks are no thin walls', () => {
  const [width, height] = [51, 41]
  const data = Uint8Array.from({ length: width * height }, (_, i) => {
    const [x, y] = [(i % width) / 10, Math.floor(i / width) / 10]
    if (Number.isInteger(x) || Number.isInteger(y)) return 210
    return ROWS[Math.floor(y)][Math.floor(x)] === '#' ? 0 : 255
  })
  const file = encode({ width, height, data, channels: 1 })
  expect([seen(file), readMaze(file).maze.kind]).toEqual([MAZE, 'block'])
})

test('reads an interlaced picture of one bit a pixel', () => {
  // Passes 1, 6 and 7 hold the top left, the top right and the bottom row.
  expect(seen(handMade(2, 2, [0, 0x80, 0, 0, 0, 0xc0], 1))).toBe('S# .G')
})

test('reads an interlaced picture with a transparent colour', () => {
  const header = Uint8Array.of(0, 0, 0, 2, 0, 0, 0, 2, 8, 2, 0, 0, 1)
  const [clear, black] = [
    [1, 2, 3],
    [0, 0, 0],
  ]
  const rows = [0, clear, 0, black, 0, clear, clear].flat()
  const file = writeChunks([
    { type: 'IHDR', data: header },
    { type: 'tRNS', data: Uint8Array.of(0, 1, 0, 2, 0, 3) },
    { type: 'IDAT', data: deflateSync(Uint8Array.from(rows)) },
  ])
  expect(seen(file)).toBe('S# .G')
})

test.each([
  ['blocks', drawn('S#T. .#5# L..G #.#.')],
  ['thin walls', readMaze(sampleFile('walls')).maze],
])('reads its own picture of %s, even without the note of its grid', (_, maze) => {
  const titled = { ...maze, title: '迷路 «1»' }
  expect(readMaze(paintPng(titled))).toMatchObject({ maze: titled, warnings: [] })
  const stripped = writeChunks(
    [...readChunks(paintPng(titled))].filter(({ type }) => type !== 'iTXt'),
  )
  expect(readMaze(stripped).maze).toEqual(maze)
})

test('refuses a second header, whose size has not been checked', () => {
  const [small, data] = readChunks(handMade(2, 2, [0, 0, 0, 0]))
  const [large] = readChunks(handMade(9000, 9000, []))
  expect(refusal(writeChunks([small, large, data]))).toContain('two headers')
})

test('refuses a claimed size, missing rows, surplus data and a photo', () => {
  expect(refusal(handMade(60_000, 60_000, []))).toContain('too large, at 60000×60000 pixels')
  expect(refusal(handMade(8000, 8000, [0, 0]))).toContain('too short for its stated size')
  expect(refusal(handMade(2, 2, new Uint8Array(1e6)))).toContain('too long for its stated size')
  const data = new Uint8Array(64 * 64).map((_, i) => (i * 37) % 251)
  expect(refusal(encode({ width: 64, height: 64, data, channels: 1 }))).toContain(
    'looks like a photo',
  )
})
