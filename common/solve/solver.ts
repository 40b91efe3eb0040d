import { type Area, areasToVisit, sameSize, wholeArea } from '../maze/geometry.ts'
import { copyMaze, type Maze } from '../maze/maze.ts'
import { hasFourMoves, NOWHERE } from '../maze/moves.ts'
import { squareDistancesToGoal } from './distances.ts'
import { findIndexedRoute, type IndexedRoute, repairRoute } from './indexed-route.ts'
import { repairDistances } from './repair.ts'
import { findRoute, type Route } from './route.ts'

// Repairing a distance costs several times what finding one does, and one wall in a perfect maze
// can cut off most of it. So a repair gives up early, and wastes little compared with a fresh solve.
// The upper limits keep it to a few milliseconds, so that the page can do it between frames.
const REPAIRED_SHARE = 1 / 256
const ALWAYS_REPAIRED = 32
const MOST_REPAIRED = 8192
const MOST_WALKED = 65_536

/** A route with all that it takes to repair it. It is plain data, so that a worker can send it. */
export interface Solved {
  /** With cells of its own, to tell what an edit has changed. */
  maze: Maze
  readonly distances: Int32Array
  readonly indexed: IndexedRoute
}

/** The large arrays of a `Solved` that is of no more use. */
export type Spare = Readonly<Record<'distances' | 'fromEnd', Int32Array>>

export function spareOf({ distances, indexed }: Solved): Spare {
  return { distances, fromEnd: indexed.fromEnd }
}

export function solveAfresh(maze: Maze, spare: Spare | null = null): Solved {
  if (!hasFourMoves(maze)) {
    const indexed = { route: findRoute(maze), fromEnd: new Int32Array() }
    return { maze: copyMaze(maze), distances: new Int32Array(), indexed }
  }
  const count = maze.cells.length
  const reused = spare?.distances.length === count ? spare : null
  const distances = squareDistancesToGoal(maze, NOWHERE, reused?.distances)
  const indexed = findIndexedRoute(maze, distances, reused?.fromEnd ?? new Int32Array(count))
  return { maze: copyMaze(maze), distances, indexed }
}

/**
 * Makes `solved` fit the maze, or returns false and leaves it invalid if that is too much work.
 * `areas` must hold every cell whose byte has changed. Only a square maze with 4 moves is repaired.
 */
export function repair(solved: Solved, maze: Maze, areas: readonly Area[]): boolean {
  const { maze: before, distances, indexed } = solved
  if (!sameSize(before, maze) || !hasFourMoves(before) || !hasFourMoves(maze)) return false
  const share = Math.floor(maze.cells.length * REPAIRED_SHARE)
  const limit = Math.min(ALWAYS_REPAIRED + share, MOST_REPAIRED)
  const changed = copyChanges(maze, before.cells, areas, limit)?.concat(movedMarkers(before, maze))
  solved.maze = { ...maze, cells: before.cells }
  const disturbed = changed && repairDistances(maze, distances, changed, limit)
  return !!disturbed && repairRoute(indexed, maze, distances, disturbed, MOST_WALKED)
}

export function buffersOf({ maze, distances, indexed }: Solved): ArrayBufferLike[] {
  const arrays = [maze.cells, distances, indexed.fromEnd, indexed.route?.cells]
  return arrays.flatMap((array) => array?.buffer ?? [])
}

/** Finds the same route as `findRoute` for a maze that keeps changing, by repair where it can. */
export class Solver {
  private solved: Solved | null = null

  solve(maze: Maze, areas: readonly Area[] = [wholeArea(maze)]): Route | null {
    if (!this.solved || !repair(this.solved, maze, areas)) {
      this.solved = solveAfresh(maze, this.solved && spareOf(this.solved))
    }
    return this.solved.indexed.route
  }
}

/** Brings `copy` up to date and lists the cells that differed, or stops with null past `limit`. */
function copyChanges(
  maze: Maze,
  copy: Uint8Array,
  areas: readonly Area[],
  limit: number,
): number[] | null {
  const { cells } = maze
  const changed: number[] = []
  for (const inside of areasToVisit(maze, areas)) {
    for (let y = inside.y; y < inside.y + inside.height; y++) {
      const first = y * maze.width + inside.x
      for (let index = first; index < first + inside.width; index++) {
        if (copy[index] === cells[index]) continue
        copy[index] = cells[index]
        if (changed.push(index) > limit) return null
      }
    }
  }
  return changed
}

/** The start is left out: no distance depends on it. */
function movedMarkers(before: Maze, after: Maze): number[] {
  const pairs = [before.teleporter, after.teleporter]
  const isPairKept = pairs[0]?.from === pairs[1]?.from && pairs[0]?.to === pairs[1]?.to
  const teleporters = isPairKept ? [] : pairs.flatMap((pair) => pair?.from ?? [])
  if (before.goals === after.goals) return teleporters
  return teleporters.concat(without(before.goals, after.goals), without(after.goals, before.goals))
}

function without(cells: readonly number[], others: readonly number[]): number[] {
  const left = new Set(others)
  return cells.filter((cell) => !left.has(cell))
}
