import { FLOOR, SOLID } from '../maze/cell.ts'
import type { Maze } from '../maze/maze.ts'
import type { Random } from './random.ts'

const ROCK = 0.5
const ROCK_CLEARED_BY_LOOPS = 0.08
const SMOOTHINGS = 3

/** Random rock, smoothed until it forms caverns. The result is made of blocks. */
export function caves(blank: Maze, random: Random, loops: number): Maze {
  const share = ROCK - ROCK_CLEARED_BY_LOOPS * loops
  let cells: Uint8Array = blank.cells.map(() => (random.chance(share) ? SOLID : FLOOR))
  for (let round = 0; round < SMOOTHINGS; round++) cells = smooth({ ...blank, cells })
  return { ...blank, kind: 'block', cells }
}

/** Each cell follows the majority of the 3×3 cells around it. The border repeats outwards. */
function smooth({ width, height, cells }: Maze): Uint8Array {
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
