import fc from 'fast-check'
import { decode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { exportMaze } from '../../../common/export/export.ts'
import { routeLines, wallLines } from '../../../common/export/lines.ts'
import { FORMAT_NAMES } from '../../../common/formats/names.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { writeMaze } from '../../../common/formats/write.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { namedShape } from '../../../common/generate/shape/named.ts'
import { OUTSIDE } from '../../../common/maze/cell.ts'
import { GRID_NAMES, gridOf } from '../../../common/maze/grid/list.ts'
import { centreOf, middleOf, sidesOf } from '../../../common/maze/grid/plane.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { isPlain } from '../../../common/maze/moves.ts'
import { findRoute } from '../../../common/solve/route.ts'
import { createCanvas } from '../../../server/text-canvas.ts'
import { refusal } from '../../support/formats.ts'
import { anyForm, cellsOf, floorBeside } from '../../support/grids.ts'
import { drawn } from '../../support/mazes.ts'

const asJson = (maze) => JSON.parse(new TextDecoder().decode(writeMaze(maze, 'json').bytes))

describe('json', () => {
  test('holds any maze whole, and is version 2 only where version 1 would mislead', () => {
    fc.assert(
      fc.property(anyForm({ clutter: 4 }), (maze) => {
        const { bytes, losses } = writeMaze(maze, 'json')
        expect([readMaze(bytes).maze, losses]).toEqual([maze, []])
        expect(asJson(maze).version).toBe(isPlain(maze) ? 1 : 2)
      }),
      { numRuns: 300 },
    )
  })

  test('of version 1 knows no grid, no moves and no outside', () => {
    const file = { ...asJson(drawn('.. ..')), grid: 'hexagon', moves: 8 }
    expect(readMaze(JSON.stringify(file)).maze).toMatchObject({ grid: 'square', moves: 4 })
    expect(refusal(JSON.stringify({ ...file, cells: ['.-', '..'] }))).toContain(
      'Unknown symbol "-"',
    )
  })

  test.each([
    [{ grid: 'octagon' }, '"grid"'],
    [{ moves: 8 }, 'Only a square maze can have 8 moves.'],
    [{ width: 7 }, 'A round maze of 2 rings has a width of 6, not 7.'],
    [{ start: [3, 0] }, "The start (3,0) is outside the maze's shape."],
    [{ teleporter: { from: [1, 0], to: [1, 1] } }, 'two different floor cells'],
  ])('with %j is refused', (fields, message) => {
    expect(
      refusal(JSON.stringify({ ...asJson(blankMaze('thin', 2, 2, 'round')), ...fields })),
    ).toContain(message)
  })
})

test.each(FORMAT_NAMES.filter((name) => name !== 'json'))(
  '%s says what it cannot hold',
  (format) => {
    expect(() => writeMaze(blankMaze('thin', 16, 16, 'hexagon'), format)).toThrow(
      `The ${format} format holds only square cells`,
    )
    const maze = { ...blankMaze('block', 16, 16), moves: 8 }
    maze.cells[5] = OUTSIDE
    expect(writeMaze(maze, format).losses.slice(0, 2)).toEqual([
      'The shape is lost: the cells outside it become walls.',
      'Diagonal moves are lost: the file is read with 4 moves.',
    ])
  },
)

function crosses([ax, ay, bx, by], [cx, cy, dx, dy]) {
  const turn = (x1, y1, x2, y2, x, y) => (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)
  return (
    turn(ax, ay, bx, by, cx, cy) * turn(ax, ay, bx, by, dx, dy) <= 1e-12 &&
    turn(cx, cy, dx, dy, ax, ay) * turn(cx, cy, dx, dy, bx, by) < -1e-12
  )
}

describe.each(GRID_NAMES)('a picture of a %s maze in a shape', (grid) => {
  const maze = generateMaze({
    grid,
    width: 18,
    height: 13,
    kind: 'thin',
    algorithm: 'backtracker',
    seed: 4,
    shape: namedShape('cross'),
  })

  test('has a route that crosses no wall, where a straight line does', () => {
    const walls = [...wallLines(maze)]
    const crossings = (lines) =>
      lines.filter((line) => walls.some((wall) => crosses(line, wall))).length
    const straight = [maze.start, maze.goals[0]].flatMap((end) => centreOf(gridOf(maze), end))
    expect([crossings([...routeLines(maze, findRoute(maze))]), crossings([straight])]).toEqual([
      0, 1,
    ])
  })

  test('is a PNG that is dark on every closed side but the two gaps, and that opens again', () => {
    const { bytes, losses } = exportMaze(maze, 'png', { createCanvas, cellSize: 30 })
    const { data, width } = decode(bytes)
    const isDark = ([x, y]) =>
      data[4 * (Math.floor(16 + 30 * y) * width + Math.floor(16 + 30 * x))] < 128
    const plane = gridOf(maze)
    const unlike = cellsOf(maze)
      .filter((cell) => !(maze.cells[cell] & OUTSIDE))
      .flatMap((cell) =>
        sidesOf(plane, cell)
          .filter(
            (side) =>
              isDark(middleOf(plane.sideLine(cell, side))) ===
              floorBeside(maze, cell).includes(plane.neighbour(cell, side)),
          )
          .map(() => cell),
      )
    expect(new Set(unlike)).toEqual(new Set([maze.start, maze.goals[0]]))
    expect([unlike.length, readMaze(bytes).maze, losses]).toEqual([2, maze, []])
  })

  test('is an SVG with every wall in it', () => {
    const svg = new TextDecoder().decode(exportMaze(maze, 'svg').bytes)
    const [, path] = /stroke="#111827"[^>]* d="([^"]*)"/.exec(svg)
    expect(path.split('M')).toHaveLength([...wallLines(maze)].length + 1)
  })
})

test('without a canvas, a PNG of another grid is refused with a way out', () => {
  expect(() => exportMaze(blankMaze('thin', 3, 3, 'triangle'), 'png')).toThrow(
    'Save it as SVG or PDF.',
  )
})
