import type { Maze } from '../maze/maze.ts'
import { NOWHERE } from '../maze/moves.ts'
import { DistanceField } from './distance-field.ts'
import { UNREACHED } from './distances.ts'
import { around } from './repair.ts'
import { type Route, routeThrough, sameRoute, walkDownhill } from './route.ts'

/** A route that can tell at once where on it a cell lies. */
export interface IndexedRoute {
  /** A repair that finds the same route keeps the same object. */
  route: Route | null
  /**
   * For each cell of the route, its place counted from the end, which a detour before it leaves
   * as it is. Other cells hold leftovers.
   */
  readonly fromEnd: Int32Array
}

const NO_CELLS = new Int32Array(0)

export function findIndexedRoute(
  maze: Maze,
  distances: Int32Array,
  fromEnd: Int32Array,
): IndexedRoute {
  const indexed = { route: walkDownhill(maze, distances), fromEnd }
  indexPlaces(indexed, 0, indexed.route?.cells.length ?? 0)
  return indexed
}

/**
 * Walks again only the stretch that an edit has turned aside, or returns false if that is longer
 * than `mostSteps`. `disturbed` holds each cell whose byte, marker or distance has changed.
 */
export function repairRoute(
  indexed: IndexedRoute,
  maze: Maze,
  distances: Int32Array,
  disturbed: readonly number[],
  mostSteps: number,
): boolean {
  const cost = distances[maze.start]
  if (cost === UNREACHED) {
    indexed.route = null
    return true
  }
  const field = new DistanceField(maze, distances)
  const old = indexed.route?.cells ?? NO_CELLS
  const turns = findTurns(indexed, maze, field, disturbed)
  const first = old[0] === maze.start ? turns.first : 0

  const detour: number[] = []
  let here = first === 0 ? maze.start : (old[first] ?? NOWHERE)
  for (; here !== NOWHERE && placeOf(indexed, here) <= turns.last; here = field.next(here)) {
    if (detour.push(here) > mostSteps) return false
  }
  const rejoined = here === NOWHERE ? old.length : placeOf(indexed, here)
  const cells = splice(old, first, rejoined, detour)
  const findCell = (cell: number): number =>
    cells === old ? placeOf(indexed, cell) : cells.indexOf(cell)
  // Even the same cells may cost more now, or have become a jump.
  const route = routeThrough(cells, cost, field.pair ? findCell(field.pair.from) : -1)
  if (!sameRoute(route, indexed.route)) indexed.route = route
  indexPlaces(indexed, cells.length === old.length ? first : 0, first + detour.length)
  return true
}

/** The first and the last place on the old route at which the next cell is now another. */
function findTurns(
  indexed: IndexedRoute,
  maze: Maze,
  field: DistanceField,
  disturbed: readonly number[],
): { first: number; last: number } {
  const old = indexed.route?.cells ?? NO_CELLS
  let first = old.length
  let last = -1
  const look = (cell: number): void => {
    const at = placeOf(indexed, cell)
    if (at < 0 || (at >= first && at <= last)) return
    if (field.next(cell) === (old[at + 1] ?? NOWHERE)) return
    first = Math.min(first, at)
    last = Math.max(last, at)
  }
  for (const cell of disturbed) around(maze, cell, look)
  return { first, last }
}

/** Where a cell stands in the route, or -1. */
function placeOf({ route, fromEnd }: IndexedRoute, cell: number): number {
  const cells = route?.cells ?? NO_CELLS
  const at = cells.length - 1 - fromEnd[cell]
  return at >= 0 && cells[at] === cell ? at : -1
}

function indexPlaces({ route, fromEnd }: IndexedRoute, from: number, to: number): void {
  const cells = route?.cells ?? NO_CELLS
  for (let at = from; at < to; at++) fromEnd[cells[at]] = cells.length - 1 - at
}

/** Leaves `old` as it is, since it may still be on show. */
function splice(old: Int32Array, from: number, to: number, between: readonly number[]): Int32Array {
  if (from === to && between.length === 0) return old
  const cells = new Int32Array(from + between.length + old.length - to)
  cells.set(old.subarray(0, from))
  cells.set(between, from)
  cells.set(old.subarray(to), from + between.length)
  return cells
}
