import { inflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { difficultyOf } from '../../../common/analyse/difficulty.ts'
import { writeBook } from '../../../common/book/book.ts'
import { figure } from '../../../common/book/figure.ts'
import { choosePuzzles } from '../../../common/book/puzzles.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { namedShape } from '../../../common/generate/shape/named.ts'
import { traceSilhouette } from '../../../common/generate/shape/silhouette.ts'
import { GRID_NAMES } from '../../../common/maze/grid/list.ts'
import { isCutOut } from '../../../common/maze/maze.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { drawn } from '../../support/mazes.ts'

const BOOK = {
  count: 5,
  seed: 1,
  title: 'Rainy (days) \\',
  grids: GRID_NAMES,
  shapes: [namedShape('heart')],
  levels: [1, 2],
  line: 'medium',
  paper: 'a4',
}

function pagesOf({ bytes }) {
  const streams = Buffer.from(bytes)
    .toString('latin1')
    .matchAll(/stream\n(.*?)\nendstream/gs)
  return [...streams].map(([, packed]) => inflateSync(Buffer.from(packed, 'latin1')).toString())
}

const textsOf = (page) =>
  [...page.matchAll(/<(\w+)> Tj/g)].map(([, codes]) => Buffer.from(codes, 'hex').toString('latin1'))

describe('difficulty', () => {
  const measure = (maze) => difficultyOf(maze, findRoute(maze))

  test('counts the decisions on the route and the depth of its wrong turns', () => {
    expect(measure(drawn('S....G .##.## ###.## ###..#'))).toEqual({
      decisions: 2,
      deepest: 4,
      score: 2.5,
    })
  })

  test('does not follow size alone', () => {
    const made = (side, seed) =>
      generateMaze({ kind: 'thin', algorithm: 'backtracker', width: side, height: side, seed })
    const scores = (side) => [1, 2, 3, 4, 5, 6].map((seed) => measure(made(side, seed)).score)
    expect(Math.max(...scores(25))).toBeGreaterThan(Math.min(...scores(28)))
  })
})

describe('the mazes of a book', () => {
  test('rise through every level, and mix the grids and the shapes', () => {
    const puzzles = choosePuzzles({ ...BOOK, count: 15, levels: [1, 5] })
    const scores = puzzles.map(({ maze }) => difficultyOf(maze, findRoute(maze)).score)
    expect(scores).toEqual(scores.toSorted((a, b) => a - b))
    expect([...new Set(puzzles.map(({ level }) => level))]).toEqual([1, 2, 3, 4, 5])
    expect(new Set(puzzles.map(({ maze }) => maze.grid))).toEqual(new Set(GRID_NAMES))
    expect(puzzles.filter(({ maze }) => isCutOut(maze))).toHaveLength(5)
  })

  test.each(GRID_NAMES)('keep to one level on a %s grid, if asked', (grid) => {
    for (const level of [1, 3, 5]) {
      const puzzles = choosePuzzles({
        ...BOOK,
        count: 3,
        grids: [grid],
        shapes: [],
        levels: [level, level],
      })
      expect(puzzles.map((one) => [one.maze.grid, one.level])).toEqual(Array(3).fill([grid, level]))
    }
  })

  test.each([
    [{ count: 0 }, 'A book has 1 to 300 mazes, not 0.'],
    [{ count: 2.5 }, 'not 2.5'],
    [{ levels: [4, 2] }, 'not from 4 to 2'],
    [{ grids: [] }, 'at least one grid'],
    [{ shapes: [], isAllShapes: true }, 'no shape is chosen'],
    [{ seed: -1 }, 'A seed is a whole number'],
  ])('cannot be had with %j', (options, message) => {
    expect(() => choosePuzzles({ ...BOOK, ...options })).toThrow(message)
  })
})

describe('a shape that is too fine for the levels', () => {
  const comb = traceSilhouette({ width: 240, height: 40 }, (x, y) => y < 8 || x % 16 < 8)
  const easy = { ...BOOK, count: 3, levels: [1, 1], shapes: [] }

  test('is left out, unless it is one’s own', () => {
    expect(choosePuzzles({ ...easy, shapes: [comb] }).map(({ level }) => level)).toEqual([1, 1, 1])
    expect(writeBook({ ...easy, ownShapes: [comb] }).losses).toEqual([
      expect.stringContaining('1 maze is not of the levels asked for'),
    ])
  })

  test('runs along the page in squares, also in a book of one maze', () => {
    const [{ maze }] = choosePuzzles({
      ...easy,
      count: 1,
      grids: ['hexagon', 'square'],
      ownShapes: [comb],
    })
    expect([maze.grid, Math.round(maze.height / maze.width)]).toEqual(['square', 6])
  })
})

test('no arrow or star outside a shaped maze lies on one of its walls', () => {
  const shapes = [namedShape('star'), namedShape('heart')]
  const box = { x: 0, y: 0, width: 500, height: 670 }
  for (const puzzle of choosePuzzles({
    ...BOOK,
    count: 12,
    levels: [3, 5],
    shapes,
    isAllShapes: true,
  })) {
    const [{ lines }, { polygons }] = figure(puzzle, box, 1, { walls: '#000000', marks: '#000000' })
    const sideOf = ([ax, ay], [bx, by], [x, y]) =>
      Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax))
    const cross = (a, b, c, d) =>
      sideOf(a, b, c) !== sideOf(a, b, d) && sideOf(c, d, a) !== sideOf(c, d, b)
    const isOnWall = (corners) =>
      corners.some((corner, at) =>
        lines.some((wall) => cross(corner, corners.at(at - 1), wall.slice(0, 2), wall.slice(2))),
      )
    expect(polygons.slice(0, 2).map(isOnWall)).toEqual([false, false])
  }
})

test('one shape takes the grids in turn', () => {
  const puzzles = choosePuzzles({
    ...BOOK,
    count: 4,
    grids: ['square', 'hexagon'],
    isAllShapes: true,
  })
  expect(puzzles.filter(({ maze }) => maze.grid === 'square')).toHaveLength(2)
})

test('a book has a cover, a numbered page for each maze, and the answers four to a page', () => {
  const pages = pagesOf(writeBook(BOOK)).map(textsOf)
  expect(pages).toHaveLength(8)
  expect(pages[0].slice(0, 2)).toEqual([
    BOOK.title,
    '5 mazes, from very easy to easy, with answers',
  ])
  expect(pages[5]).toEqual(['Maze 5', BOOK.title, '5', 'Easy  ·  Answer on page 7'])
  const captions = (page) => page.filter((text) => /^(Maze |\d+$)/.test(text))
  expect(pages.slice(6).map(captions)).toEqual([
    ['6', 'Maze 1', 'Maze 2', 'Maze 3', 'Maze 4'],
    ['7', 'Maze 5'],
  ])
})

test('the seed decides the mazes, and the line only how thick their walls are', () => {
  const firstMaze = (options) => pagesOf(writeBook({ ...BOOK, count: 1, ...options }))[1]
  expect(firstMaze({ line: 'thick' })).toBe(firstMaze({}).replace('\n1.6 w', '\n2.8 w'))
  expect(firstMaze({ line: 'thick' })).toContain('\n2.8 w')
  expect(firstMaze({ seed: 2 })).not.toBe(firstMaze({}))
})
