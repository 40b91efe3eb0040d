import type { Grid } from './grid.ts'
import type { Random } from './random.ts'
import { DisjointSets } from './sets.ts'

const CHANCE_SIDEWAYS = 0.5
const CHANCE_DOWN = 0.25

/** Works row by row, and remembers only which columns of the current row are connected. */
export function eller(grid: Grid, random: Random): void {
  const { width, height } = grid
  let sets = new DisjointSets(width)
  for (let y = 0; y < height; y++) {
    const row = y * width
    const isLast = y === height - 1
    for (let x = 0; x + 1 < width; x++) {
      const wanted = isLast || random.chance(CHANCE_SIDEWAYS)
      if (wanted && sets.join(x, x + 1)) grid.open(row + x, row + x + 1)
    }
    if (!isLast) sets = descend(grid, row, sets, random)
  }
}

/** Opens at least one way down from each set, and returns the sets of the next row. */
function descend(grid: Grid, row: number, sets: DisjointSets, random: Random): DisjointSets {
  const { width } = grid
  const sizes = new Int32Array(width)
  const sureWays = new Int32Array(width)
  for (let x = 0; x < width; x++) {
    const root = sets.rootOf(x)
    if (random.below(++sizes[root]) === 0) sureWays[root] = x
  }
  const below = new DisjointSets(width)
  for (let x = 0; x < width; x++) {
    const sureWay = sureWays[sets.rootOf(x)]
    if (x !== sureWay && !random.chance(CHANCE_DOWN)) continue
    grid.open(row + x, row + x + width)
    below.join(x, sureWay)
  }
  return below
}
