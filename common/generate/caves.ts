import { FLOOR, OUTSIDE, SOLID } from '../maze/cell.ts'
import { NOWHERE } from '../maze/grid/grid.ts'
import { gridOf } from '../maze/grid/list.ts'
import type { Maze } from '../maze/maze.ts'
import type { Settings } from './perfect.ts'

const ROCK = 0.5
const ROCK_CLEARED_BY_LOOPS = 0.08
const SMOOTHINGS = 3

/** Random rock, smoothed until it forms caverns. The result is made of blocks. */
export function caves(blank: Maze, { random, loops }: Settings): Maze {
  const share = ROCK - ROCK_CLEARED_BY_LOOPS * loops
  const smooth = blank.grid === 'square' ? smoothSquares : smoothByNeighbours
  let cells: Uint8Array = blank.cells.map(() => (random.chance(share) ? SOLID : FLOOR))
  for (let round = 0; round < SMOOTHINGS; round++) cells = smooth({ ...blank, cells })
  for (let at = 0; at < cells.length; at++) if (blank.cells[at] & OUTSIDE) cells[at] = OUTSIDE
  return { ...blank, kind: 'block', cells }
}

/** Each cell follows the majority of the 3×3 cells around it. The border repeats outwards. */
function smoothSquares({ width, height, cells }: Maze): Uint8Array {
  const smoothed = new Uint8Array(cells.length)
  const floors = new Uint8Array(width)
  for (let y = 0; y < height; y++) {
    const row = y * width
    const above = Math.max(0, y - 1) * width
    const below = Math.min(height - 1, y + 1) * width
    for (let x = 0; x < width; x++) floors[x] = cells[above + x] + cells[row + x] + cells[below + x]
    for (let x = 0; x < width; x++) {
      const around = floors[Math.max(0, x - 1)] + floors[x] + floors[Math.min(width - 1, x + 1)]
      smoothed[row + x] = around >= 5 ? FLOOR : SOLID
    }
  }
  return smoothed
}

/** Each cell follows the majority of itself and its neighbours. In a tie, theirs count too. */
function smoothByNeighbours(maze: Maze): Uint8Array {
  const { width, cells } = maze
  const grid = gridOf(maze)
  const addedUp = (values: Int8Array): Int8Array =>
    values.map((own, index) => {
      if (index % width >= grid.rowLength(Math.floor(index / width))) return 0
      let total = own
      for (let side = grid.countSides(index) - 1; side >= 0; side--) {
        const next = grid.neighbour(index, side)
        total += next === NOWHERE ? own : values[next]
      }
      return total
    })
  const near = addedUp(Int8Array.from(cells, (cell) => (cell === FLOOR ? 1 : -1)))
  const further = addedUp(near)
  return cells.map((cell, at) => {
    const lead = near[at] || further[at]
    return lead === 0 ? cell : lead > 0 ? FLOOR : SOLID
  })
}
