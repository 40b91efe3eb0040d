import { deflateSync, gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { readMaze } from '../../../common/formats/read.ts'
import { pointOf } from '../../../common/maze/geometry.ts'
import { refusal, seen } from '../../support/formats.ts'

describe('a layer’s tiles', () => {
  const words = Buffer.from(Uint32Array.of(0, 7, 0, 0, 0x8000_0007, 0).buffer)
  const tmx = (data) => `<map><group><layer width="3" height="2">${data}</layer></group></map>`
  const packed = (name, bytes) =>
    tmx(`<data encoding="base64" compression="${name}">\n ${bytes.toString('base64')}\n</data>`)

  test.each([
    ['base64', packed('', words)],
    ['zlib', packed('zlib', deflateSync(words))],
    ['gzip', packed('gzip', gzipSync(words))],
    ['tile elements', tmx(`<data>${'<tile/><tile gid="7"/><tile/>'.repeat(2)}</data>`)],
    [
      'JSON',
      JSON.stringify({
        layers: [
          { name: 'ground', width: 3, height: 2, data: [1, 1, 1, 1, 1, 1] },
          { name: 'Walls', width: 3, height: 2, data: [0, 7, 0, 0, 8, 0] },
        ],
      }),
    ],
  ])('reads a layer held as %s', (_, file) => {
    expect(seen(file)).toBe('S#. .#G')
  })

  test('stops unpacking a layer that outgrows its size', () => {
    expect(refusal(packed('zlib', deflateSync(Buffer.alloc(1e7))))).toContain(
      'too long for its stated size',
    )
  })
})

describe('the layer', () => {
  const layered = (layers) =>
    JSON.stringify({
      layers: Object.entries(layers).map(([name, data]) => ({ name, data, width: 3, height: 2 })),
    })
  const [GRASS, BARE, WORLD, ROOF] = [
    [1, 2, 3, 4, 5, 2],
    [1, 1, 1, 1, 1, 1],
    [0, 7, 0, 0, 0, 0],
    [0, 0, 0, 0, 9, 0],
  ]
  const file = layered({ Ground: GRASS, World: WORLD, Roof: ROOF })

  test.each([
    ['above a ground of many tiles', file, true],
    ['above one that is all one tile', layered({ 'Layer 1': BARE, 'Layer 2': WORLD }), true],
    ['the first, if it may be a maze', layered({ 'Layer 1': WORLD, 'Layer 2': ROOF }), true],
    ['a ground that is a maze', layered({ Ground: WORLD, Decor: ROOF }), true],
    ['the one called just Walls', layered({ Wallpaper: BARE, Walls: WORLD }), true],
    ['the one named as the walls', layered({ Roof: ROOF, Collision: WORLD }), false],
  ])('is %s', (_, map, isDoubtful) => {
    expect([seen(map), readMaze(map).guesses.layer.isDoubtful]).toEqual(['S#. ..G', isDoubtful])
  })

  test.each(['Roof', 'roof', '3'])('is chosen by %j', (layer) => {
    expect(seen(file, { layer })).toBe('S.. .#G')
    expect(readMaze(file, { layer }).warnings.join()).not.toContain('layers')
  })

  test('is the first if it has the walls that are named', () => {
    expect(seen(file, { walls: ['3'] })).toBe('S.# ..G')
  })

  test('that is missing is refused with the names of the others', () => {
    expect(refusal(file, { layer: '4' })).toBe(
      'The map has no tile layer "4". It has "Ground", "World", "Roof".',
    )
  })

  test('that is empty is said to have no walls', () => {
    const { warnings } = readMaze(layered({ walls: [0, 0, 0, 0, 0, 0] }))
    expect(warnings[0]).toBe('The file shows no walls.')
  })
})

describe.each(['TMX', 'JSON'])('in %s, the start', (spelling) => {
  const attributes = (fields) =>
    Object.entries(fields)
      .map(([name, value]) => `${name}="${value}"`)
      .join(' ')

  /** An empty map of 6×6 cells, whose objects are in a layer within a group. */
  function mapWith({ object, map, tileset, tile, layer, objects, group }) {
    const top = { tilewidth: 32, tileheight: 32, ...map }
    const [set, first] = [
      { firstgid: 1, ...tileset },
      { id: 0, ...tile },
    ]
    const [grid, data] = [{ width: 6, height: 6, ...layer }, Array(36).fill(0)]
    if (spelling === 'JSON') {
      const inner = { ...group, layers: [{ ...objects, objects: [object] }] }
      return JSON.stringify({
        ...top,
        tilesets: [{ ...set, tiles: [first] }],
        layers: [{ ...grid, data }, inner],
      })
    }
    return `<map ${attributes(top)}><tileset ${attributes(set)}><tile ${attributes(first)}/></tileset>
      <layer ${attributes(grid)}><data encoding="csv">${data}</data></layer>
      <group ${attributes(group ?? {})}><objectgroup ${attributes(objects ?? {})}>
      <object ${attributes(object)}/></objectgroup></group></map>`
  }
  const point = { name: 'start', x: 80, y: 48 }
  const box = { name: 'start', x: 64, y: 64, width: 32, height: 32 }
  const sprite = { ...box, gid: 1 }
  const map = { orientation: 'isometric', tilewidth: 64 }

  test.each([
    ['a point', { object: point }, [2, 1]],
    ['a rectangle', { object: box }, [2, 2]],
    ['a tile, which stands on its place', { object: sprite }, [2, 1]],
    ['a tile with no size', { object: { ...sprite, width: 0, height: 0 } }, [2, 1]],
    [
      'a tile aligned top right',
      { object: sprite, tileset: { objectalignment: 'topright' } },
      [1, 2],
    ],
    ['a rectangle turned right', { object: { ...box, rotation: 90 } }, [1, 2]],
    ['a tile turned over', { object: { ...sprite, rotation: 180 } }, [1, 2]],
    [
      'a point in a moved layer and group',
      { object: point, objects: { offsetx: 32 }, group: { offsetx: 32, offsety: 64 } },
      [4, 3],
    ],
    ['a point over moved tiles', { object: point, layer: { offsetx: 64 } }, [0, 1]],
    ['an isometric point', { object: point, map }, [2, 1]],
    ['an isometric rectangle', { object: box, map }, [2, 2]],
    ['a tall isometric tile', { object: { ...sprite, width: 64, height: 96 }, map }, [1, 1]],
    [
      'an isometric point in a moved layer',
      { object: point, map, objects: { offsetx: 64 } },
      [3, 0],
    ],
    ['an object of that type', { object: { ...point, name: 'Hero', type: 'Start' } }, [2, 1]],
    ['an object of that class', { object: { ...point, name: '', class: 'start' } }, [2, 1]],
    ['a tile of that class', { object: { ...sprite, name: '' }, tile: { type: 'start' } }, [2, 1]],
  ])('is under %s', (_, parts, cell) => {
    const { maze, guesses } = readMaze(mapWith(parts))
    expect([pointOf(maze, maze.start), guesses.start]).toEqual([cell, false])
  })
})

test('an end that is named outranks an object of its class', () => {
  const objects = [
    { type: 'exit', x: 99, y: 0 },
    { name: 'goal', x: 1, y: 0 },
  ]
  const layers = [{ width: 2, height: 2, data: [0, 0, 0, 0] }, { objects }]
  expect(seen(JSON.stringify({ tilewidth: 1, tileheight: 1, layers }))).toBe('SG ..')
})

test('refuses a map with a great many tilesets', () => {
  expect(refusal(`<map>${'<tileset/>'.repeat(1001)}</map>`)).toContain('more than 1000 tilesets')
})
