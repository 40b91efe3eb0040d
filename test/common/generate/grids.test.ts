import fc from 'fast-check'
import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { recordFilm, stillOf } from '../../../common/generate/film.ts'
import { emptyMaze, generateMaze } from '../../../common/generate/generate.ts'
import { GENERATOR_NAMES, isPerfect, usualKind } from '../../../common/generate/names.ts'
import { shapeInFile } from '../../../common/generate/shape/file.ts'
import { namedShape, SHAPE_NAMES } from '../../../common/generate/shape/named.ts'
import {
  frameSuiting,
  traceSilhouette,
  turnedRight,
} from '../../../common/generate/shape/silhouette.ts'
import { shapeOfWord } from '../../../common/generate/shape/word.ts'
import { OUTSIDE } from '../../../common/maze/cell.ts'
import { hashOf } from '../../../common/maze/fingerprint.ts'
import { distance } from '../../../common/maze/geometry.ts'
import { GRID_NAMES, gridOf } from '../../../common/maze/grid/list.ts'
import { centreOf, sidesOf } from '../../../common/maze/grid/plane.ts'
import { isCutOut } from '../../../common/maze/maze.ts'
import { isRim } from '../../../common/maze/rim.ts'
import { keepsRules } from '../../../common/maze/rules.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { createCanvas } from '../../../server/text-canvas.ts'
import { anyForm, cellsOf, floorBeside } from '../../support/grids.ts'

const PINNED = { square: 688803354, hexagon: 798613056, triangle: 823508184, round: 1651559622 }
const PERFECT = GENERATOR_NAMES.filter(isPerfect)

const outline = (text) => {
  const rows = text.split(' ')
  return traceSilhouette(
    { width: rows[0].length, height: rows.length },
    (x, y) => rows[y][x] === '#',
  )
}
const dotsOf = ({ width, dots }) =>
  [...dots].map((dot, at) => (at % width || !at ? '' : ' ') + '.#'[dot]).join('')

/** Often in several pieces, and with holes. */
const anyShape = fc.oneof(
  fc.constantFrom(...SHAPE_NAMES.map(namedShape)),
  fc
    .array(fc.boolean(), { minLength: 16, maxLength: 16 })
    .map((dots) =>
      traceSilhouette({ width: 4, height: 4 }, (x, y) => x + y === 0 || dots[4 * y + x]),
    ),
)

function expectSpanningTree(maze) {
  const floors = cellsOf(maze).filter((cell) => maze.cells[cell] & 15)
  const reached = new Set([maze.start])
  for (const cell of reached) for (const next of floorBeside(maze, cell)) reached.add(next)
  const passages = floors.reduce((sum, cell) => sum + floorBeside(maze, cell).length, 0) / 2
  expect([reached.size, passages]).toEqual([floors.length, floors.length - 1])
}

describe.each(GRID_NAMES)('on a %s grid', (grid) => {
  const sized = (min, max) =>
    fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }), seed: fc.nat() })
  const kinds = fc.constantFrom('thin', grid === 'square' ? 'block' : 'thin')

  test.each(PERFECT)('%s makes a spanning tree, of the whole grid or of a shape', (algorithm) => {
    const whole = sized(2, 13)
    const shaped = fc.tuple(sized(12, 14), anyShape).map(([size, shape]) => ({ ...size, shape }))
    fc.assert(
      fc.property(fc.oneof(whole, shaped), kinds, (options, kind) => {
        const maze = generateMaze({ ...options, grid, kind, algorithm })
        expect(keepsRules(maze)).toBe(true)
        expectSpanningTree(maze)
      }),
      { numRuns: 50 },
    )
  })

  test('every generator leaves a route and keeps T and L, whatever maze it replaces', () => {
    const recipe = fc.record({
      algorithm: fc.constantFrom(...GENERATOR_NAMES),
      shape: fc.option(anyShape, { nil: undefined }),
      loops: fc.constantFrom(0, 0.5),
    })
    fc.assert(
      fc.property(
        sized(12, 14),
        recipe,
        anyForm(),
        fc.boolean(),
        (size, options, previous, isThin) => {
          const kind = isThin ? 'thin' : usualKind(grid, options.algorithm)
          const maze = generateMaze({ ...size, ...options, grid, kind }, previous)
          expect([keepsRules(maze), findRoute(maze) !== null]).toEqual([true, true])
          expect(maze.teleporter === null).toBe(previous.teleporter === null)
          expect(maze.moves).toBe(grid === 'square' ? previous.moves : 4)
        },
      ),
      { numRuns: 150 },
    )
  })

  // A circle leaves a round grid whole, with its goal in the centre.
  test.each(SHAPE_NAMES.filter((name) => `${name} ${grid}` !== 'circle round'))(
    'the ends of a %s are on its rim, and far apart',
    (name) => {
      const shape = namedShape(name)
      const frame = frameSuiting(shape, { grid, kind: 'thin' })
      const maze = generateMaze({ ...frame, kind: 'thin', algorithm: 'wilson', seed: 1, shape })
      const [plane, ends] = [gridOf(maze), [maze.start, maze.goals[0]]]
      expect(ends.map((end) => sidesOf(plane, end).some((side) => isRim(maze, end, side)))).toEqual(
        [true, true],
      )
      // The shape is 36 units long.
      expect(distance(...ends.map((end) => centreOf(plane, end)))).toBeGreaterThan(25)
    },
  )

  test('a seed gives the same mazes as ever', () => {
    const prints = GENERATOR_NAMES.flatMap((algorithm) =>
      [undefined, namedShape('heart')].map((shape) => {
        const kind = usualKind(grid, algorithm)
        const { cells, start, goals } = generateMaze({
          grid,
          width: 19,
          height: 12,
          kind,
          algorithm,
          shape,
          seed: 7,
        })
        return hashOf(cells, Uint8Array.of(start, ...goals))
      }),
    )
    expect(hashOf(new TextEncoder().encode(`${prints}`))).toBe(PINNED[grid])
  })

  test.each(PERFECT)('a film of %s changes one wall a step, and ends on the maze', (algorithm) => {
    const options = {
      grid,
      width: 7,
      height: 5,
      kind: usualKind(grid, algorithm),
      algorithm,
      seed: 2,
      loops: 0.3,
    }
    const film = recordFilm((watcher) => generateMaze(options, undefined, watcher))
    const passages = (count) => {
      const { maze } = stillOf(film, count)
      return (
        cellsOf(maze).flatMap((cell) => floorBeside(maze, cell)).length /
        (maze.kind === 'thin' ? 2 : 4)
      )
    }
    expect(film.maze).toEqual(generateMaze(options))
    expect(film.steps.map((_, at) => passages(at + 1) - passages(at))).toEqual(
      film.steps.map(({ isOpen }) => (isOpen ? 1 : -1)),
    )
  })
})

describe('a shape', () => {
  const thin = { kind: 'thin', algorithm: 'kruskal', seed: 1 }
  const inside = (maze) =>
    dotsOf({ width: maze.width, dots: maze.cells.map((cell) => Number(!(cell & OUTSIDE))) })

  test('loses its specks, and has its pieces joined by short bridges', () => {
    const shape = outline('##...## ##...## ....... ...#...')
    expect(inside(generateMaze({ ...thin, width: 7, height: 4, shape }))).toBe(
      '####### ##...## ....... .......',
    )
  })

  test('is kept by the next maze, also on another grid', () => {
    const first = generateMaze({ ...thin, width: 20, height: 20, shape: namedShape('ring') })
    const again = { ...thin, width: 20, height: 20, seed: 2, shape: 'same' }
    expect(inside(generateMaze(again, first))).toBe(inside(first))
    const hexagons = emptyMaze({ ...again, grid: 'hexagon' }, first)
    expect([hexagons.cells[10 * 20 + 10], hexagons.cells[10 * 20 + 3]]).toEqual([OUTSIDE, 1])
    expect(isCutOut(generateMaze({ ...again, shape: undefined }, first))).toBe(false)
  })

  test('that covers too few cells is refused', () => {
    expect(() =>
      generateMaze({ ...thin, width: 2, height: 2, shape: outline('#.... ....# ') }),
    ).toThrow('too few cells')
  })

  test('is what stands out from the corners of a picture, dark or light, or the floor of a grid', () => {
    const rows = ['.....', '.###.', '.#...', '.....']
    const png = (dark) =>
      encode({
        width: 5,
        height: 4,
        channels: 1,
        data: Uint8Array.from(rows.join(''), (dot) => ((dot === '#') === dark ? 20 : 240)),
      })
    const grid = new TextEncoder().encode('XXXXX\nX...X\nX.XXX\nXXXXX\n')
    for (const file of [png(true), png(false), grid])
      expect(dotsOf(shapeInFile(file))).toBe('### #..')
    expect(() =>
      shapeInFile(encode({ width: 2, height: 2, channels: 1, data: new Uint8Array(4) })),
    ).toThrow('shows no shape')
  })

  const SIDE = 80
  const shapeIn = (lightness) => {
    const data = new Uint8Array(SIDE * SIDE).map((_, at) =>
      lightness(at % SIDE, Math.floor(at / SIDE)),
    )
    return shapeInFile(encode({ width: SIDE, height: SIDE, channels: 1, data }))
  }
  const fromMiddle = (x, y) => Math.hypot(x - 40, y - 40)
  const disc = traceSilhouette({ width: SIDE, height: SIDE }, (x, y) => fromMiddle(x, y) < 30)

  test.each([
    ['drawn as an outline', (x, y) => (fromMiddle(x, y) < 30 && fromMiddle(x, y) > 27 ? 0 : 255)],
    ['on paper that darkens downwards', (x, y) => (fromMiddle(x, y) < 30 ? 20 : 240 - 1.5 * y)],
  ])('is a whole disc if one is %s', (_, lightness) => {
    expect(shapeIn(lightness)).toEqual(disc)
  })

  test('keeps the hole of a bold ring, and is the dark part of a tightly cropped picture', () => {
    const ring = (x, y) => fromMiddle(x, y) < 30 && fromMiddle(x, y) > 18
    const letter = (x, y) => x < 20 || y >= 60
    for (const covers of [ring, letter])
      expect(shapeIn((x, y) => (covers(x, y) ? 0 : 255))).toEqual(
        traceSilhouette({ width: SIDE, height: SIDE }, covers),
      )
  })

  test('is turned right without being mirrored', () => {
    expect(dotsOf(turnedRight(outline('### #..')))).toBe('## .# .#')
  })

  test('of several words has them on lines of their own, each with cells enough', () => {
    const [one, three] = ['HHHHH', 'HHHHH HHHHH HHHHH'].map((word) =>
      frameSuiting(shapeOfWord(word, createCanvas), { grid: 'square', kind: 'thin' }),
    )
    expect(three.width).toBeLessThanOrEqual(one.width)
    expect(three.height).toBeGreaterThan(2 * one.height)
  })

  test('of a word is wider the longer the word is, and an empty one is refused', () => {
    const aspect = (word) => {
      const { width, height } = shapeOfWord(word, createCanvas)
      return width / height
    }
    expect(aspect('HHH')).toBeGreaterThan(2.5 * aspect('H'))
    expect(() => aspect(' ')).toThrow('The word is empty.')
    expect(() => shapeOfWord('A', () => null)).toThrow('Nothing here can draw letters.')
  })
})

test('off squares, a perfect maze cannot be of blocks', () => {
  const options = {
    grid: 'hexagon',
    width: 5,
    height: 5,
    kind: 'block',
    algorithm: 'prim',
    seed: 1,
  }
  expect(() => generateMaze(options)).toThrow('only caves and scatter can be made of blocks')
})

test.each(GRID_NAMES)('caves on a %s grid are about half rock', (grid) => {
  const maze = generateMaze({
    grid,
    width: 60,
    height: 40,
    kind: 'block',
    algorithm: 'caves',
    seed: 1,
  })
  const cells = cellsOf(maze)
  const rock = cells.filter((index) => maze.cells[index] === 0).length / cells.length
  expect(Math.abs(rock - 0.5)).toBeLessThan(0.12)
})
