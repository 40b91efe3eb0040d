import { inflateSync } from 'node:zlib'
import { parseXml } from '@rgrove/parse-xml'
import { decode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { exportMaze } from '../../../common/export/export.ts'
import { fileNameFor } from '../../../common/export/names.ts'
import { COLOURS, channelsOf } from '../../../common/formats/output/colours.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { createCanvas } from '../../../server/text-canvas.ts'
import { textOf } from '../../support/formats.ts'
import { drawn } from '../../support/mazes.ts'

const MAZE = drawn('S.#.L #T#.. ###G#')
const SHUT = drawn('S# #G')
const TITLE = '<b>"Лабиринт" & (迷路)</b>'

test.each([
  ['path-coordinates', '0,0\n1,0\n1,1\n4,0\n4,1\n3,1\n3,2\n'],
  ['path-indices', '0 1 6 4 9 8 13\n'],
  ['path-directions', 'RDDLD\n'],
])('%s lists the path, and refuses a maze with none', (name, expected) => {
  expect(textOf(exportMaze(MAZE, name).bytes)).toBe(expected)
  expect(() => exportMaze(SHUT, name)).toThrow('There is no path to export')
})

test.each(['svg', 'png', 'pdf', 'worksheet'])('%s says when it has no solution to draw', (name) => {
  expect(exportMaze(SHUT, name, { solution: true }).losses).toEqual([
    'No path is drawn: the goal cannot be reached.',
  ])
})

test('an SVG keeps its title as text, and numbers the steps only on request', () => {
  const texts = (options) => {
    const { root } = parseXml(
      textOf(exportMaze({ ...MAZE, title: `${TITLE}\0` }, 'svg', options).bytes),
    )
    return root.text.trim().split(/\n+/)
  }
  expect(texts({})).toEqual([`${TITLE}\ufffd`, TITLE, 'G', 'S', 'T', 'L'])
  expect(texts({ solution: true }).slice(2, 5)).toEqual(['1', '3', '4'])
})

test('among fine thin walls a marker stays in its cell, and has a diamond round it', () => {
  const svg = textOf(exportMaze(blankMaze('thin', 160, 160), 'svg').bytes)
  expect(svg).toMatch(/<text x="5" [^>]*font-size="9.5"[^>]*>S</)
  expect(svg).not.toContain('stroke="#ffffff"')
  expect(svg).toContain('d="M-13 5L5 -13M-13 5L5 23M23 5L5 -13M23 5L5 23"')
})

test('a PNG shows the path on request, and still reads back', () => {
  const centreOfSecondCell = (options) => {
    const { bytes } = exportMaze(MAZE, 'png', { ...options, cellSize: 10 })
    expect(readMaze(bytes).maze).toEqual(MAZE)
    const { data, palette, width } = decode(bytes)
    return palette[data[5 * width + 15]]
  }
  expect(centreOfSecondCell({})).toEqual(channelsOf(COLOURS.floor))
  expect(centreOfSecondCell({ solution: true })).toEqual(channelsOf(COLOURS.route))
  expect(() => exportMaze(MAZE, 'png', { cellSize: 5000 })).toThrow('1 to 1638 pixels')
})

describe('PDF', () => {
  /** Finds each object through the table at the end, as a viewer does. */
  function open({ bytes }) {
    const text = Buffer.from(bytes).toString('latin1')
    const table = text.slice(Number(/startxref\n(\d+)/.exec(text)[1]))
    const objects = [...table.matchAll(/(\d{10}) 00000 n/g)].map(([, offset], i) => {
      const object = text.slice(Number(offset), text.indexOf('\nendobj', Number(offset)))
      expect(object.startsWith(`${i + 1} 0 obj`)).toBe(true)
      const stream = /stream\n(.*)\nendstream/s.exec(object)
      return stream ? `${inflateSync(Buffer.from(stream[1], 'latin1'))}` : object
    })
    const pages = [...text.matchAll(/\/Contents (\d+)/g)].map(([, number]) => objects[number - 1])
    return { all: objects.join('\n'), pages }
  }
  const hex = (text) => Buffer.from(text, 'latin1').toString('hex')

  test('a worksheet is in black and grey, with the answer on page two', () => {
    const { all, pages } = open(exportMaze(MAZE, 'worksheet', { paper: 'letter' }))
    expect(pages.map((page) => page.includes(hex('Answer: 5 steps.')))).toEqual([false, true])
    expect(pages.map((page) => page.includes('(4) Tj'))).toEqual([false, true])
    const colours = [...all.matchAll(/(\S+) (\S+) (\S+) rg/g)]
    expect(new Set(colours.map(([, red, green, blue]) => red === green && green === blue))).toEqual(
      new Set([true]),
    )
    expect(all).toContain('/MediaBox [0 0 792 612]')
  })

  test.each([5, 41, 120])(
    'a worksheet of %i cells a side prints every cost, large enough to read',
    (side) => {
      const rows = ['2', '9', ...Array(side - 2).fill('.')].map((row) => row.padEnd(side, '.'))
      const exported = exportMaze(drawn(rows.join(' ')), 'worksheet')
      const [puzzle] = open(exported).pages
      const cell = Number(/^(\S+) 0 0 \1 \S+ \S+ cm$/m.exec(puzzle)[1])
      const labels = [...puzzle.matchAll(/Tf (\S+) .* Tm \((\w*\d)\) Tj/g)]
      expect(labels.map(([, , text]) => text)).toEqual(['9'])
      expect(Math.min(...labels.map(([, size]) => size * cell))).toBeGreaterThan(3.3)
      expect([puzzle.includes(hex('costs its number')), exported.losses]).toEqual([true, []])
    },
  )

  test('a marker is a bold letter, with the cost that a route pays for it apart', () => {
    const [puzzle] = open(exportMaze(drawn('2. .7'), 'worksheet')).pages
    const labels = [...puzzle.matchAll(/\/(\w+) 1 Tf .* \((\w+)\) Tj/g)]
    expect(labels.map(([, font, text]) => `${font} ${text}`)).toEqual([
      'Bold G',
      'Sans 7',
      'Bold S',
    ])
  })

  test('on the answer, the route is the only grey', () => {
    const { pages } = open(exportMaze(drawn('S59G ####'), 'worksheet'))
    const greys = (page) => new Set(page.match(/0\.\d+(?= rg)/g)).size
    expect(pages.map(greys)).toEqual([2, 1])
  })

  test('an answer with no room for digits keeps the shades of its costs', () => {
    const rows = ['S59', ...Array(199).fill('.')].map((row) => row.padEnd(200, '.'))
    const { pages } = open(exportMaze(drawn(rows.join(' ')), 'worksheet'))
    const [puzzle, answer] = pages.map((page) => page.match(/0\.\d+(?= rg)/g))
    expect(new Set(puzzle).size).toBe(2)
    expect(answer).toEqual(expect.arrayContaining(puzzle))
  })

  test.each(['A long title, word by word. '.repeat(5).trim(), 'W'.repeat(200)])(
    'a long title wraps, and stays larger than the instructions',
    (title) => {
      const [page] = open(exportMaze({ ...MAZE, title }, 'worksheet')).pages
      const lines = [...page.matchAll(/^(\S+) .* cm\nBT \/Sans 1 Tf <(\w+)>/gm)]
      const [, noteSize] = lines.pop()
      expect(lines.length).toBeGreaterThan(1)
      expect(lines.filter(([, size]) => +size <= +noteSize)).toEqual([])
      const written = lines.map(([, , codes]) => Buffer.from(codes, 'hex').toString('latin1'))
      expect(written.join(title.includes(' ') ? ' ' : '')).toBe(title)
    },
  )

  test('a worksheet that is too fine for numbers promises none, and warns', () => {
    const rows = ['.', '9', ...Array(128).fill('.')].map((row) => row.padEnd(130, '.'))
    const exported = exportMaze(drawn(rows.join(' ')), 'worksheet')
    const [puzzle] = open(exported).pages
    expect(puzzle).not.toContain('(9) Tj')
    expect(puzzle).not.toContain(hex('its number'))
    expect(puzzle).toContain(hex('too small to show their costs'))
    expect(exported.losses).toEqual([expect.stringContaining('too small for their costs')])
  })

  test('a Western title is set in Helvetica', () => {
    expect(open(exportMaze({ ...MAZE, title: 'Zoë (1) \\' }, 'pdf')).pages[0]).toContain(
      `<${hex('Zoë (1) \\')}> Tj`,
    )
  })

  test('any other title is text over a picture of it, or is said not to show', () => {
    const titled = { ...MAZE, title: TITLE }
    const drawnTitle = exportMaze(titled, 'pdf', { createCanvas })
    const units = [...open(drawnTitle).all.matchAll(/beginbfchar <..> <(.*)>/g)].map(([, unit]) =>
      Number.parseInt(unit, 16),
    )
    expect([String.fromCharCode(...units), drawnTitle.losses]).toEqual([TITLE, []])
    expect(open(drawnTitle).pages[0]).toContain('/Title0 Do')
    expect(exportMaze(titled, 'pdf').losses).toEqual([expect.stringContaining('does not show')])
  })
})

test.each([
  ['迷路 №1', '迷路 №1.svg'],
  ['', 'maze.svg'],
  ['../../etc/passwd', 'etc passwd.svg'],
  ['a\r\nb: "c"?.', 'a b c.svg'],
  ['gpj\u202e.exe', 'gpj .exe.svg'],
  ['NUL', 'maze NUL.svg'],
  ['😀'.repeat(100), `${'😀'.repeat(50)}.svg`],
])('the title %j gives a safe file name', (title, expected) => {
  expect(fileNameFor(title, 'svg')).toBe(expected)
})
