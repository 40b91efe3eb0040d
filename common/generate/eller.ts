import type { Carving } from './carving.ts'
import type { Random } from './random.ts'
import { DisjointSets } from './sets.ts'

const CHANCE_SIDEWAYS = 0.5
const CHANCE_DOWN = 0.25

/** Works row by row, and remembers only which columns of the current row are connected. */
export function eller(carving: Carving, random: Random): void {
  if (carving.isRectangle) carveColumns(carving, random)
  else carveRows(carving, random)
}

function carveColumns(carving: Carving, random: Random): void {
  const { width, height } = carving.grid
  let sets = new DisjointSets(width)
  for (let y = 0; y < height; y++) {
    const row = y * width
    const isLast = y === height - 1
    for (let x = 0; x + 1 < width; x++) {
      const wanted = isLast || random.chance(CHANCE_SIDEWAYS)
      if (wanted && sets.join(x, x + 1)) carving.open(row + x, row + x + 1)
    }
    if (!isLast) sets = descend(carving, row, sets, random)
  }
}

/** Opens at least one way down from each set, and returns the sets of the next row. */
function descend(carving: Carving, row: number, sets: DisjointSets, random: Random): DisjointSets {
  const { width } = carving.grid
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
    carving.open(row + x, row + x + width)
    below.join(x, sureWay)
  }
  return below
}

/**
 * In other grids and shapes a cell may have several ways down, or none. A set that has none is
 * joined sideways, and one that cannot be is joined at the end to whatever lies beside it.
 */
function carveRows(carving: Carving, random: Random): void {
  const { width, height } = carving.grid
  const sets = new DisjointSets(carving.cells.length)
  const join = (a: number, b: number): void => {
    if (sets.join(a, b)) carving.open(a, b)
  }
  for (let y = 0; y < height; y++) {
    const [sideways, down]: [number, number][][] = [[], []]
    for (let index = y * width; index < (y + 1) * width; index++) {
      if (!carving.has(index)) continue
      carving.forEachNeighbour(index, (next) => {
        if (next > index) (next < (y + 1) * width ? sideways : down).push([index, next])
      })
    }
    for (const [a, b] of sideways) if (random.chance(CHANCE_SIDEWAYS)) join(a, b)
    const descending = new Set(down.map(([from]) => sets.rootOf(from)))
    for (const [a, b] of sideways) {
      const descend = [a, b].filter((index) => descending.has(sets.rootOf(index)))
      if (descend.length < 2) join(a, b)
      if (descend.length > 0) descending.add(sets.rootOf(descend[0]))
    }
    const ways = down.map(([from, to]) => ({ from, to, set: sets.rootOf(from) }))
    const sure = new Map(random.shuffled(ways).map((way) => [way.set, way]))
    for (const way of ways)
      if (sure.get(way.set) === way || random.chance(CHANCE_DOWN)) join(way.from, way.to)
  }
  carving.forEachEdge(join)
}
