import { TERRAIN, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import { MAX_SIDE, type Maze } from '../maze/maze.ts'
import { activeTeleporter } from '../maze/moves.ts'

/** A distance that a cell has at most. */
export interface Seed {
  readonly cell: number
  readonly distance: number
}

// An entry of the frontier is a cell's index, and above that the rounds for which it has waited.
export const WAITED_ONCE = MAX_SIDE * MAX_SIDE
const INDEX = WAITED_ONCE - 1

/**
 * Lowers `distances` outwards from the seeds, which are sorted by distance. `goesOn` is asked
 * after each round; the entries below `WAITED_ONCE` are the cells that the round has lowered.
 *
 * It has the rounds of `squareDistancesToGoal`, but goes by the distances themselves. So it needs no copy
 * of the maze, and its time depends only on the cells that it lowers.
 */
export function spread(
  maze: Maze,
  distances: Int32Array,
  seeds: readonly Seed[],
  goesOn: (frontier: Int32Array, size: number) => boolean,
): void {
  const pair = activeTeleporter(maze)
  // Nobody steps off T, so it must take no offer from its neighbours. None is less than this.
  if (pair) distances[pair.from] = 0
  let frontier = new Int32Array(0)
  let next = new Int32Array(0)
  let size = 0
  let sown = 0
  for (let distance = 0; size > 0 || sown < seeds.length; distance++) {
    if (size === 0) distance = seeds[sown].distance
    const most = 4 * size + seeds.length - sown + 1
    if (next.length < most) next = new Int32Array(2 * most)

    size = advance(maze, distances, distance, frontier, size, next)
    for (; sown < seeds.length && seeds[sown].distance === distance; sown++) {
      const { cell } = seeds[sown]
      if (lower(maze.cells, distances, cell, distance)) next[size++] = cell
    }
    if (pair && distances[pair.to] === distance) next[size++] = pair.from
    if (!goesOn(next, size)) break

    const spent = frontier
    frontier = next
    next = spent
  }
  if (pair) distances[pair.from] = distances[pair.to]
}

/** One round. Fills `next` from the first `size` entries of `frontier`, and returns its size. */
function advance(
  { width, cells }: Maze,
  distances: Int32Array,
  distance: number,
  frontier: Int32Array,
  size: number,
  next: Int32Array,
): number {
  let count = 0
  for (let i = 0; i < size; i++) {
    const index = frontier[i] & INDEX
    const cell = cells[index]
    if (frontier[i] + WAITED_ONCE < (cell & TERRAIN) * WAITED_ONCE) {
      next[count++] = frontier[i] + WAITED_ONCE
      continue
    }
    const x = index % width
    const right = index + 1
    const below = index + width
    const left = index - 1
    const above = index - width
    if (x + 1 < width && !(cell & WALL_RIGHT) && lower(cells, distances, right, distance))
      next[count++] = right
    if (below < cells.length && !(cell & WALL_BELOW) && lower(cells, distances, below, distance))
      next[count++] = below
    if (x > 0 && !(cells[left] & WALL_RIGHT) && lower(cells, distances, left, distance))
      next[count++] = left
    if (above >= 0 && !(cells[above] & WALL_BELOW) && lower(cells, distances, above, distance))
      next[count++] = above
  }
  return count
}

/** Gives a floor cell the distance if that is less than its own, and says whether it did. */
function lower(cells: Uint8Array, distances: Int32Array, index: number, distance: number): boolean {
  if (distances[index] >>> 0 <= distance || !(cells[index] & TERRAIN)) return false
  distances[index] = distance
  return true
}
