import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { regionFromText, regionToText } from '../../../common/draw/clipboard.ts'
import { moveChanges } from '../../../common/draw/move.ts'
import {
  blankRegion,
  copyRegion,
  mirrorRegion,
  pasteChanges,
  rotateRegion,
} from '../../../common/draw/region.ts'
import { OUTSIDE, WALL_BELOW, WALL_RIGHT } from '../../../common/maze/cell.ts'
import { areaBetween, clampInside, wholeArea } from '../../../common/maze/geometry.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { changed } from '../../support/changes.ts'
import { anyMazeOn } from '../../support/grids.ts'
import { anyMaze, drawing, drawn, expectLawful } from '../../support/mazes.ts'

const area = (x, y, width, height) => ({ x, y, width, height })
const same = (region) => region
const flip = (region) => mirrorRegion(region, 'horizontal')
const flop = (region) => mirrorRegion(region, 'vertical')
const moved = (maze, source, at, turn = same) =>
  changed(maze, ...moveChanges(maze, source, turn(copyRegion(maze, source)), at))

describe('pasting', () => {
  test('is cropped to the maze, skips T and L, and moves no marker', () => {
    const region = copyRegion(drawn('#S2 ### ##4'), area(0, 0, 3, 3))
    const maze = drawn('S... T..L ...G')
    expect(drawing(changed(maze, ...pasteChanges(maze, region, [-1, 0])))).toBe('S2.. T#.L #4.G')
    expect(pasteChanges(maze, region, [9, 0])).toEqual([])
  })

  test('brings the thin walls of all four sides, and clearing removes them', () => {
    const maze = blankMaze('thin', 3, 3)
    const boxed = blankMaze('thin', 3, 3)
    boxed.cells[1] |= WALL_BELOW
    boxed.cells[3] |= WALL_RIGHT
    boxed.cells[4] |= WALL_RIGHT | WALL_BELOW
    const region = copyRegion(boxed, area(1, 1, 1, 1))
    expect(changed(maze, ...pasteChanges(maze, region, [1, 1]))).toEqual(boxed)
    expect(changed(boxed, ...pasteChanges(boxed, blankRegion(region), [1, 1]))).toEqual(maze)
  })
})

describe('moving', () => {
  test.each([
    ['carries markers', 'ST#. L2G.', area(0, 0, 3, 2), [1, 0], same, '.ST# .L2G'],
    ['rotates clockwise', 'S#2 ..G ...', area(0, 0, 3, 2), [0, 0], rotateRegion, '.S. .#. G2.'],
    ['puts a wall where T was', 'ST#G L...', area(1, 0, 2, 1), [1, 0], flip, 'S#TG L...'],
    ['keeps T off L', 'ST#L. ....G', area(1, 0, 1, 1), [3, 0], same, 'S.#LT ....G'],
    ['keeps L inside', 'S..TL G....', area(3, 0, 2, 1), [4, 0], same, 'S..LT G....'],
    ['keeps a goal inside', 'S.. ..G', area(2, 1, 1, 1), [5, 0], same, 'S.G ...'],
  ])('%s', (_name, before, source, at, turn, after) => {
    expect(drawing(moved(drawn(before), source, at, turn))).toBe(after)
  })

  test('lets T and L trade places with their costs', () => {
    const maze = drawn('## 37', { teleporter: { from: 2, to: 3 } })
    const after = moved(maze, area(0, 1, 2, 1), [0, 1], flip)
    expect(after).toMatchObject({
      cells: Uint8Array.of(0, 0, 7, 3),
      teleporter: { from: 3, to: 2 },
    })
  })

  test('does not bring back a teleporter that was removed after the copy', () => {
    const maze = drawn('STL ..G')
    const bare = { ...maze, teleporter: null }
    const source = area(1, 0, 2, 1)
    const changes = moveChanges(bare, source, copyRegion(maze, source), [0, 1])
    expect(changed(bare, ...changes).teleporter).toBeNull()
  })

  test('a whole maze turned or mirrored costs the same, and comes back', () => {
    const halfTurn = (region) => rotateRegion(rotateRegion(region))
    fc.assert(
      fc.property(anyMaze({ maxSide: 4 }), fc.constantFrom(flip, flop, halfTurn), (maze, turn) => {
        const once = moved(maze, wholeArea(maze), [0, 0], turn)
        expect(findRoute(once)?.cost).toBe(findRoute(maze)?.cost)
        expect(moved(once, wholeArea(maze), [0, 0], turn)).toEqual(maze)
      }),
    )
  })

  test('never loses or stacks T and L, not even between its changes', () => {
    const point = fc.tuple(fc.integer({ min: -2, max: 4 }), fc.integer({ min: -2, max: 4 }))
    const turns = fc.constantFrom(same, flip, flop, rotateRegion)
    fc.assert(
      fc.property(anyMaze({ maxSide: 4 }), point, point, point, turns, (maze, a, b, at, turn) => {
        const source = areaBetween(clampInside(maze, a), clampInside(maze, b))
        let current = maze
        for (const change of moveChanges(maze, source, turn(copyRegion(maze, source)), at)) {
          current = changed(current, change)
          expectLawful(current)
          expect(current.teleporter === null).toBe(maze.teleporter === null)
        }
      }),
      { numRuns: 2000 },
    )
  })
})

describe('the clipboard text', () => {
  test('brings back the cells of any region', () => {
    fc.assert(
      fc.property(anyMaze(), (maze) => {
        const region = copyRegion(maze, wholeArea(maze))
        const text = `${regionToText(region)}\r\n`
        expect(regionFromText(text)).toEqual({ ...region, markers: { goals: [] } })
      }),
    )
  })

  test('has a fixed form', () => {
    const region = copyRegion(drawn('33 ..'), area(0, 0, 2, 1))
    expect(regionToText(region)).toBe('mazeroom-region 1 2x1 AAID')
  })

  test.each([
    ['other text', ',W\n,'],
    ['a later version', 'mazeroom-region 2 2x1 AAID'],
    ['the wrong size', 'mazeroom-region 1 3x1 AAID'],
    ['too long a side', 'mazeroom-region 1 4097x1 AIEgAQ=='],
    ['a cost of 10', 'mazeroom-region 1 2x1 AAIK'],
    ['broken base64', 'mazeroom-region 1 2x1 A?ID'],
  ])('is not read from %s', (_name, text) => {
    expect(regionFromText(text)).toBeNull()
  })
})

test('no move changes the shape of a maze, wherever it takes the markers', () => {
  const place = fc.integer({ min: -2, max: 7 })
  const point = fc.tuple(place, place)
  const shapeOf = ({ cells }) => [...cells].map((cell) => cell & OUTSIDE)
  const shaped = anyMazeOn('square', 4, { clutter: 14 }).filter(
    (maze) => shapeOf(maze).filter((outside) => !outside).length > 4 + maze.goals.length,
  )
  fc.assert(
    fc.property(
      shaped,
      point,
      point,
      point,
      fc.constantFrom(same, flip),
      (maze, a, b, at, turn) => {
        const source = areaBetween(clampInside(maze, a), clampInside(maze, b))
        expect(shapeOf(moved(maze, source, at, turn))).toEqual(shapeOf(maze))
      },
    ),
    { numRuns: 1500 },
  )
})

test('T and L move along one another in a maze whose first cells are outside it', () => {
  const maze = drawn('#### .TL. S..G')
  maze.cells.fill(OUTSIDE, 0, 4)
  const after = moved(maze, area(1, 1, 2, 1), [2, 1])
  expect([after.teleporter, after.cells]).toEqual([{ from: 6, to: 7 }, maze.cells])
})
