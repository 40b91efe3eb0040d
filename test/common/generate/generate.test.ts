import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mazeFacts } from '../../../common/analyse/facts.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { GENERATOR_NAMES, MAX_SEED } from '../../../common/generate/names.ts'
import { isSolid, MAZE_KINDS } from '../../../common/maze/maze.ts'
import { neighbours } from '../../../common/maze/moves.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { anyMaze, drawing, drawn, expectLawful } from '../../support/mazes.ts'
import { leastCosts } from '../../support/walks.ts'

const PERFECT = ['backtracker', 'prim', 'kruskal', 'wilson', 'eller', 'division']
const side = fc.integer({ min: 2, max: 14 })
const kind = fc.constantFrom(...MAZE_KINDS)
const anyOptions = fc.record({ kind, width: side, height: side, seed: fc.nat(MAX_SEED) })
const generate = (options, previous) =>
  generateMaze(
    { algorithm: 'backtracker', kind: 'block', width: 9, height: 9, seed: 1, ...options },
    previous,
  )

describe.each(PERFECT)('%s', (algorithm) => {
  test('makes a spanning tree: all floor is connected, by one passage fewer than its cells', () => {
    fc.assert(
      fc.property(anyOptions, (options) => {
        const maze = generate({ ...options, algorithm })
        const floor = [...maze.cells.keys()].filter((index) => !isSolid(maze, index))
        expect(leastCosts(maze).size).toBe(floor.length)
        expect(floor.flatMap((index) => neighbours(maze, index)).length / 2).toBe(floor.length - 1)
        const spanned = (index) => (index % maze.width) % 2 === 0 && (index / maze.width) % 2 < 1
        const required = [...maze.cells.keys()].filter((i) => maze.kind === 'thin' || spanned(i))
        expect(required.filter((index) => isSolid(maze, index))).toEqual([])
      }),
      { numRuns: 150 },
    )
  })

  test.each(MAZE_KINDS)('has fewer dead ends with loops, and none at 1, as %s', (kind) => {
    const [perfect, half, full] = [0, 0.5, 1].map(
      (loops) => mazeFacts(generate({ algorithm, kind, width: 31, height: 31, loops })).deadEnds,
    )
    expect(half.length).toBeLessThan(perfect.length)
    expect(half.length).toBeGreaterThan(0)
    expect(full).toHaveLength(0)
  })
})

describe.each(GENERATOR_NAMES)('%s', (algorithm) => {
  test('always leaves a route, and keeps the title and the teleporter', () => {
    const loops = fc.constantFrom(0, 0, 0.3, 1)
    fc.assert(
      fc.property(anyOptions, loops, anyMaze(), (options, loops, any) => {
        const maze = generate({ ...options, algorithm, loops }, { ...any, title: 'Kept' })
        expectLawful(maze)
        expect(findRoute(maze)).not.toBeNull()
        expect(maze.teleporter === null).toBe(any.teleporter === null)
        const { seed: _seed, ...shape } = options
        expect(maze).toMatchObject({ ...shape, title: 'Kept' })
      }),
      { numRuns: 150 },
    )
  })
})

test('wilson makes each of the 15 mazes of 3×2 cells equally often', () => {
  const counts = new Map()
  for (let seed = 0; seed < 6000; seed++) {
    const key = generate({
      algorithm: 'wilson',
      kind: 'thin',
      width: 3,
      height: 2,
      seed,
    }).cells.join()
    counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  expect(counts.size).toBe(15)
  // Four standard deviations either side of 400.
  for (const count of counts.values()) expect(Math.abs(count - 400)).toBeLessThan(78)
})

test('a million cells do not overflow the stack', () => {
  expect(findRoute(generate({ kind: 'thin', width: 1024, height: 1024 }))).not.toBeNull()
})

test('T and L stay on their cells where those are floor', () => {
  const previous = drawn('S.T.. ..... L.... ..... ....G')
  expect(generate({ width: 5, height: 5 }, previous).teleporter).toEqual(previous.teleporter)
})

test.each([
  [{ seed: -1 }, 'A seed is a whole number from 0 to 4294967295, but this one is -1.'],
  [{ seed: 0.5 }, 'this one is 0.5'],
  [{ seed: 2 ** 32 }, 'this one is 4294967296'],
  [{ loops: 30 }, 'Loops is a number from 0 to 1, but this one is 30.'],
  [{ width: 1 }, 'this one is 1×9'],
])('%j is refused', (options, message) => {
  expect(() => generate(options)).toThrow(message)
})

// People share seeds. A failure here is a broken promise, never a reason to update the values.
describe('a seed gives the same maze for ever', () => {
  test('as drawn', () => {
    expect(drawing(generate({ width: 8, height: 6 }))).toMatchInlineSnapshot(
      `"S#.....# .#.##### ...#...# .###.#.# .....#.# .#.###.G"`,
    )
  })

  test('for every algorithm and kind, with loops and with a teleporter', () => {
    const fingerprint = (algorithm) => {
      const hash = createHash('sha256')
      for (const kind of MAZE_KINDS) {
        const odd = { algorithm, kind, width: 41, height: 23, seed: 7 }
        const even = { ...odd, width: 24, height: 30, seed: MAX_SEED, loops: 0.4 }
        hash.update(generate(odd).cells).update(generate(even).cells)
        hash.update(generate(odd, drawn('ST... ....L')).cells)
      }
      return [algorithm, hash.digest('hex').slice(0, 16)]
    }
    expect(Object.fromEntries(GENERATOR_NAMES.map(fingerprint))).toMatchInlineSnapshot(`
      {
        "backtracker": "cdab6ac2be2fc7d7",
        "caves": "5f1fdff5471847ba",
        "division": "896fa05e2918787e",
        "eller": "4b54e28a9b31523c",
        "kruskal": "ce74de4542bc5750",
        "prim": "c3e6e3fc7285d68a",
        "scatter": "08c04090b8a5c9a6",
        "wilson": "91213f76a6eafb60",
      }
    `)
  })
})
