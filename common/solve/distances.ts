import * as bits from '../maze/cell.ts'
import type { Maze } from '../maze/maze.ts'
import { activeTeleporter, NOWHERE } from '../maze/moves.ts'

/** Read without its sign, by `>>> 0`, it is the largest distance of all. */
export const UNREACHED = -1

// V8 compiles a module's own constants into a loop, but looks up imported ones each time.
const [TERRAIN, WALL_BELOW, WALL_RIGHT] = [bits.TERRAIN, bits.WALL_BELOW, bits.WALL_RIGHT]
// The search works on a copy of the cells, and keeps its own marks in their top two bits. Reading
// a byte of each neighbour, and not its distance too, makes it about twice as fast.
const UNSEEN = 0b1000_0000
const WAITING = 0b0100_0000

/**
 * In a square maze with 4 moves, the least cost from each cell to a goal, or `UNREACHED`. T has the distance of L.
 * With `until`, the search stops once that cell is known; every nearer cell is known by then.
 *
 * This is a breadth-first search, backwards, with a round for each distance. A cell waits in the
 * frontier for as many rounds as it costs to enter, and then takes in its neighbours. The first way
 * to a cell is therefore its best, as in Dijkstra's algorithm.
 */
export function squareDistancesToGoal(
  maze: Maze,
  until: number = NOWHERE,
  distances: Int32Array = new Int32Array(maze.cells.length),
): Int32Array {
  const { width, goals } = maze
  const marks = fence(maze)
  let pair = activeTeleporter(maze)
  // Nobody steps off T, so no neighbour may take it in.
  if (pair) marks[width + pair.from] &= ~UNSEEN
  distances.fill(UNREACHED)

  let frontier = new Int32Array(goals.length + 1)
  let next = new Int32Array(0)
  let size = 0
  for (const goal of goals) size = takeIn(marks, width + goal, 0, frontier, size)
  for (let distance = 0; size > 0; distance++) {
    if (pair && !(marks[width + pair.to] & UNSEEN)) {
      frontier[size++] = width + pair.from
      pair = null
    }
    if (next.length <= 4 * size) next = new Int32Array(8 * size)
    size = advance(marks, width, distances, distance, frontier, size, next)
    if (until !== NOWHERE && distances[until] !== UNREACHED) break

    const spent = frontier
    frontier = next
    next = spent
  }
  return distances
}

/**
 * The cells with all floor unseen, a solid row above and below, and a wall at the end of each row.
 * So no move needs a test for the border. A cell's place in it is its index plus the width.
 */
function fence({ cells, width }: Maze): Uint8Array {
  const words = new Int32Array(Math.ceil((cells.length + 2 * width) / 4))
  const marks = new Uint8Array(words.buffer)
  marks.set(cells, width)
  // Four cells at once: any terrain but solid carries into the top bit.
  for (let at = 0; at < words.length; at++) {
    words[at] = (words[at] & 0x3f3f3f3f) | (((words[at] & 0x0f0f0f0f) + 0x7f7f7f7f) & 0x80808080)
  }
  for (let end = width - 1; end < marks.length; end += width) marks[end] |= WALL_RIGHT
  return marks
}

/** One round. Fills `next` from the first `size` places of `frontier`, and returns its size. */
function advance(
  marks: Uint8Array,
  width: number,
  distances: Int32Array,
  distance: number,
  frontier: Int32Array,
  size: number,
  next: Int32Array,
): number {
  let count = 0
  for (let i = 0; i < size; i++) {
    const place = frontier[i]
    const cell = marks[place]
    if (!(cell & WAITING)) distances[place - width] = distance
    if ((cell & TERRAIN) > 1) {
      marks[place] = (cell - 1) | WAITING
      next[count++] = place
      continue
    }
    const left = place - 1
    const above = place - width
    count = takeIn(marks, place + 1, cell & WALL_RIGHT, next, count)
    count = takeIn(marks, place + width, cell & WALL_BELOW, next, count)
    count = takeIn(marks, left, marks[left] & WALL_RIGHT, next, count)
    count = takeIn(marks, above, marks[above] & WALL_BELOW, next, count)
  }
  return count
}

/** Adds a place to the list if it is unseen and `wall` is 0. Returns the list's size. */
function takeIn(
  marks: Uint8Array,
  place: number,
  wall: number,
  list: Int32Array,
  size: number,
): number {
  if (wall || !(marks[place] & UNSEEN)) return size
  marks[place] ^= UNSEEN
  list[size] = place
  return size + 1
}
