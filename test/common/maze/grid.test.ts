import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addCosts, diagonalCost } from '../../../common/maze/cost.ts'
import { areaHolds, distance, pointOf } from '../../../common/maze/geometry.ts'
import { NOWHERE } from '../../../common/maze/grid/grid.ts'
import { GRID_NAMES, GRIDS, gridOf } from '../../../common/maze/grid/list.ts'
import {
  boundsOf,
  CELL_REACH,
  cellNearest,
  cellTowards,
  centreOf,
  middleOf,
  outlineOf,
  sidesOf,
} from '../../../common/maze/grid/plane.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { distancesFromStart } from '../../../common/solve/costs.ts'
import { cellsOf, floorBeside } from '../../support/grids.ts'

describe.each(GRID_NAMES)('on a %s grid', (name) => {
  const side = fc.integer({ min: 2, max: 14 })
  const blanks = fc.tuple(side, side).map((size) => blankMaze('thin', ...size, name))
  const forAnyCell = (check, ...more) =>
    fc.assert(
      fc.property(blanks, fc.nat(), ...more, (maze, pick, ...rest) => {
        const cells = cellsOf(maze)
        check({ maze, grid: gridOf(maze), index: cells[pick % cells.length] }, ...rest)
      }),
      { numRuns: 400 },
    )
  const neighboursOf = (grid, index) =>
    sidesOf(grid, index).map((one) => grid.neighbour(index, one))

  test('neighbours are mutual, clockwise, and share one side and one wall', () => {
    forAnyCell(({ maze, grid, index }) => {
      const around = neighboursOf(grid, index)
      expect(around.filter((next) => next !== NOWHERE)).toEqual(floorBeside(maze, index))
      for (const [one, next] of around.entries()) {
        if (next === NOWHERE) continue
        const back = neighboursOf(grid, next).indexOf(index)
        const [ours, theirs] = [grid.sideLine(index, one), grid.sideLine(next, back).reverse()]
        expect(ours.map((point, at) => distance(point, theirs[at]) < 1e-9)).toEqual(
          theirs.map(() => true),
        )
        const [owner, wall] = [grid.ownerOf(index, next), grid.wallBetween(index, next)]
        expect([grid.ownerOf(next, index), grid.wallBetween(next, index)]).toEqual([owner, wall])
        maze.cells[owner] |= wall
        expect(floorBeside(maze, index)).not.toContain(next)
      }
    })
  })

  test('a cell can hold exactly the walls that it owns', () => {
    forAnyCell(({ grid, index }) => {
      const owned = neighboursOf(grid, index)
        .filter((next) => next !== NOWHERE && grid.ownerOf(index, next) === index)
        .reduce((bits, next) => bits + grid.wallBetween(index, next), 0)
      expect(grid.wallsAt(...pointOf(grid, index))).toBe(owned)
    })
  })

  test("a cell's centre hits that cell, and a point past a side the cell beyond it", () => {
    forAnyCell(({ grid, index }) => {
      const [x, y] = centreOf(grid, index)
      const along = ([toX, toY], share) => grid.cellAt(x + (toX - x) * share, y + (toY - y) * share)
      expect(grid.cellAt(x, y)).toBe(index)
      for (const corner of outlineOf(grid, index)) {
        expect([along(corner, 0.97), distance(corner, [x, y]) <= CELL_REACH]).toEqual([index, true])
      }
      const beyond = sidesOf(grid, index).map((one) =>
        along(middleOf(grid.sideLine(index, one)), 1.05),
      )
      expect(beyond).toEqual(neighboursOf(grid, index))
    })
  })

  test('an area lists, once each, every cell that covers a point of it', () => {
    const [place, length] = [
      fc.double({ min: -3, max: 30, noNaN: true }),
      fc.integer({ min: 1, max: 12 }),
    ]
    forAnyCell(
      ({ grid }, area) => {
        const listed = []
        grid.forEachCellIn(area, (index, x, y) => listed.push(grid.has([x, y]) && index))
        expect(new Set([false, ...listed]).size).toBe(listed.length + 1)
        const hit = new Set([NOWHERE])
        for (let x = 0.01; x < area.width; x += 0.245)
          for (let y = 0.01; y < area.height; y += 0.245)
            hit.add(grid.cellAt(area.x + x, area.y + y))
        expect([...hit].filter((index) => !listed.includes(index))).toEqual([NOWHERE])
        expect(cellsOf({ ...grid, grid: name })).toContain(cellNearest(grid, [area.x, area.y]))
      },
      fc.record({ x: place, y: place, width: length, height: length }),
    )
  })

  test("a cell's bounds hold its outline", () => {
    forAnyCell(({ grid, index }) => {
      const [x, y] = pointOf(grid, index)
      const bounds = boundsOf(grid, { x, y, width: 1, height: 1 })
      expect(outlineOf(grid, index).filter((point) => !areaHolds(bounds, point))).toEqual([])
    })
  })

  test('the least steps are those of a search with no walls', () => {
    forAnyCell(({ maze, grid, index }) => {
      const [cells, steps] = [cellsOf(maze), distancesFromStart({ ...maze, start: index })]
      expect(cells.map((cell) => grid.leastSteps(index, cell))).toEqual(
        cells.map((cell) => steps[cell]),
      )
    })
  })

  test('the four arrows lead to every cell', () => {
    const maze = blankMaze('thin', 9, 13, name)
    const reached = new Set([maze.start])
    for (const index of reached)
      for (const way of [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ])
        reached.add(cellTowards(gridOf(maze), index, way))
    expect([...reached].sort((a, b) => a - b)).toEqual(cellsOf(maze))
  })

  test('a size past its limit is refused, and the limit is named', () => {
    const { maxSide } = GRIDS[name]
    expect(() => blankMaze('thin', 5, maxSide + 1, name)).toThrow(`2 to ${maxSide}`)
  })
})

test('costs with diagonals add up alike in any order, and compare as a + b√2 does', () => {
  const move = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.boolean())
  const total = (moves) =>
    moves.reduce((sum, [cost, slants]) => addCosts(sum, slants ? diagonalCost(cost) : cost), 0)
  fc.assert(
    fc.property(fc.array(move, { maxLength: 300, size: 'max' }), (moves) => {
      expect(total(moves.toSorted())).toBe(total(moves))
    }),
  )
  // These differ by under a ten-millionth, the first downwards and the second upwards.
  expect(9_369_319).toBeLessThan(diagonalCost(6_625_109))
  expect(22_619_537).toBeGreaterThan(diagonalCost(15_994_428))
})
