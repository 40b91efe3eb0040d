// Mazes of every grid, and a slow and plain search of them. The search imports none of the source.

import fc from 'fast-check'
import { OUTSIDE } from '../../common/maze/cell.ts'
import { clearCell } from '../../common/maze/markers.ts'
import { blankMaze, clearUnusedCells, sortGoals, trimBorderWalls } from '../../common/maze/maze.ts'
import { anyContents } from './mazes.ts'

/** Each grid, and the square one again with 8 moves. */
export const FORMS = [
  ['square', 4],
  ['square', 8],
  ['hexagon', 4],
  ['triangle', 4],
  ['round', 4],
]

const RINGS = [1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96, 96]

export function cellsOf({ grid, width, height }) {
  const all = [...Array(width * height).keys()]
  return all.filter((index) => grid !== 'round' || index % width < RINGS[Math.floor(index / width)])
}

/** Lawful mazes with everything in them. `clutter` is how many cells in twenty are not plain floor. */
export function anyMazeOn(grid, moves = 4, { maxSide = 7, clutter = 9 } = {}) {
  const side = fc.integer({ min: 2, max: maxSide })
  const odd = fc.constantFrom(0, 0, 0, 2, 3, 9, OUTSIDE, OUTSIDE | 16, 17, 33, 65, 49, 98, 113)
  const cell = fc.oneof(
    { weight: 20 - clutter, arbitrary: fc.constant(1) },
    { weight: clutter, arbitrary: odd },
  )
  return fc.tuple(side, side).chain((size) => {
    const blank = blankMaze('block', ...size, grid)
    const count = blank.cells.length
    const index = fc.constantFrom(...cellsOf(blank))
    return anyContents(cell, count, index).map(({ kind, cells, start, goals, pair }) => {
      const teleporter = pair && { from: pair[0], to: pair[1] }
      const maze = {
        ...blank,
        kind,
        moves,
        cells: Uint8Array.from(cells, (byte) => (grid === 'hexagon' ? byte : byte & ~64)),
        start,
        goals: sortGoals(goals),
        teleporter,
      }
      const stranded = [start, ...goals].filter((end) => maze.cells[end] & OUTSIDE)
      for (const held of [...stranded, ...(pair ?? [])]) clearCell(maze, held)
      trimBorderWalls(maze)
      clearUnusedCells(maze)
      return maze
    })
  })
}

export function anyForm(options) {
  return fc.oneof(...FORMS.map(([grid, moves]) => anyMazeOn(grid, moves, options)))
}

/** Clockwise: the cell beyond each side, whether that one owns the wall between, and the wall's bit. */
function sidesOf({ grid, height }, x, y) {
  const [right, left] = [
    [x + 1, y, false, 16],
    [x - 1, y, true, 16],
  ]
  const [down, up] = [
    [x, y + 1, false, 32],
    [x, y - 1, true, 32],
  ]
  if (grid === 'square') return [right, down, left, up]
  if (grid === 'triangle') return (x + y) % 2 === 0 ? [right, down, left] : [right, left, up]
  if (grid === 'hexagon') {
    const east = x + (y % 2)
    return [
      right,
      [east, y + 1, false, 32],
      [east - 1, y + 1, false, 64],
      left,
      [east - 1, y - 1, true, 32],
      [east, y - 1, true, 64],
    ]
  }
  const split = y + 1 < height ? RINGS[y + 1] / RINGS[y] : 0
  const outward = Array.from({ length: split }, (_, at) => [x * split + at, y + 1, true, 32])
  if (y === 0) return outward
  return [
    ...outward,
    [(x + 1) % RINGS[y], y, false, 16],
    [Math.floor((x * RINGS[y - 1]) / RINGS[y]), y - 1, false, 32],
    [(x + RINGS[y] - 1) % RINGS[y], y, true, 16],
  ]
}

/** The floor cells beyond the open sides of a floor cell, clockwise. */
export function floorBeside(maze, here) {
  const { width, height, cells } = maze
  if (!(cells[here] & 15)) return []
  return sidesOf(maze, here % width, Math.floor(here / width)).flatMap(([x, y, owns, wall]) => {
    const next = y * width + x
    const isThere = x >= 0 && y >= 0 && x < width && y < height
    return isThere && cells[next] & 15 && !(cells[owns ? next : here] & wall) ? [next] : []
  })
}

/** Where a walker can go next, clockwise, each as `[cell, a, b]` for a cost of a + b√2. */
export function movesFrom(maze, here) {
  const { width, cells, teleporter, goals } = maze
  if (here === teleporter?.from && !goals.includes(here)) return [[teleporter.to, 0, 0]]
  const beside = floorBeside(maze, here)
  if (maze.moves === 4) return beside.map((next) => [next, cells[next] & 15, 0])
  const steps = [1, width, -1, -width]
  return steps.flatMap((step, at) => {
    const [first, second] = [here + step, here + steps[(at + 1) % 4]]
    const far = first + second - here
    const turns = [first, second].every(
      (one) => beside.includes(one) && floorBeside(maze, one).includes(far),
    )
    return [
      ...(beside.includes(first) ? [[first, cells[first] & 15, 0]] : []),
      ...(turns ? [[far, 0, cells[far] & 15]] : []),
    ]
  })
}

/** The sign of a + b√2, in whole numbers. */
function signOf(a, b) {
  return a * b >= 0 ? Math.sign(a + b) : Math.sign(a) * Math.sign(a * a - 2 * b * b)
}

/** The cheapest route that first prefers the earlier way, found by improving until nothing changes. */
export function referenceRoute(maze) {
  const floors = cellsOf(maze).filter((cell) => maze.cells[cell] & 15)
  const rest = new Map(
    floors.filter((cell) => maze.goals.includes(cell)).map((goal) => [goal, [0, 0]]),
  )
  const moves = new Map(floors.map((cell) => [cell, movesFrom(maze, cell)]))
  const offers = (here) =>
    moves
      .get(here)
      .filter(([next]) => rest.has(next))
      .map(([next, a, b]) => [next, a + rest.get(next)[0], b + rest.get(next)[1]])
  for (let improved = true; improved; ) {
    improved = false
    for (const here of floors) {
      for (const [, a, b] of offers(here)) {
        if (rest.has(here) && signOf(a - rest.get(here)[0], b - rest.get(here)[1]) >= 0) continue
        rest.set(here, [a, b])
        improved = true
      }
    }
  }
  if (!rest.has(maze.start)) return null
  const cells = [maze.start]
  for (let here = maze.start; !maze.goals.includes(here); cells.push(here))
    [here] = offers(here).find(([, ...cost]) => `${cost}` === `${rest.get(here)}`)
  const [a, b] = rest.get(maze.start)
  return { cells, cost: a + b * Math.SQRT2 }
}
