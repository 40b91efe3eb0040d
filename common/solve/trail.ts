import type { Maze } from '../maze/maze.ts'
import { NOWHERE } from '../maze/moves.ts'
import { UNREACHED } from './distances.ts'
import { around } from './repair.ts'
import { type Route, routeThrough, sameRoute, walkDownhill } from './route.ts'
import { Slope } from './slope.ts'

/** A route that can tell at once where on it a cell lies. */
export interface Trail {
  /** Mending leaves it the same object if it is the same route. */
  route: Route | null
  /**
   * For each cell of the route, its place counted from the end, which a detour before it leaves
   * as it is. Other cells hold leftovers.
   */
  readonly fromEnd: Int32Array
}

const NO_CELLS = new Int32Array(0)

export function walkTrail(maze: Maze, distances: Int32Array, fromEnd: Int32Array): Trail {
  const trail = { route: walkDownhill(maze, distances), fromEnd }
  notePlaces(trail, 0, trail.route?.cells.length ?? 0)
  return trail
}

/**
 * Walks again only the stretch that an edit has turned aside, or returns false if that is longer
 * than `mostSteps`. `disturbed` holds each cell whose byte, marker or distance has changed.
 */
export function mendTrail(
  trail: Trail,
  maze: Maze,
  distances: Int32Array,
  disturbed: readonly number[],
  mostSteps: number,
): boolean {
  const cost = distances[maze.start]
  if (cost === UNREACHED) {
    trail.route = null
    return true
  }
  const slope = new Slope(maze, distances)
  const old = trail.route?.cells ?? NO_CELLS
  const turns = findTurns(trail, maze, slope, disturbed)
  const first = old[0] === maze.start ? turns.first : 0

  const detour: number[] = []
  let here = first === 0 ? maze.start : (old[first] ?? NOWHERE)
  for (; here !== NOWHERE && placeOf(trail, here) <= turns.last; here = slope.next(here)) {
    if (detour.push(here) > mostSteps) return false
  }
  const rejoined = here === NOWHERE ? old.length : placeOf(trail, here)
  const cells = splice(old, first, rejoined, detour)
  const findCell = (cell: number): number =>
    cells === old ? placeOf(trail, cell) : cells.indexOf(cell)
  // Even the same cells may cost more now, or have become a jump.
  const route = routeThrough(cells, cost, slope.pair ? findCell(slope.pair.from) : -1)
  if (!sameRoute(route, trail.route)) trail.route = route
  notePlaces(trail, cells.length === old.length ? first : 0, first + detour.length)
  return true
}

/** The first and the last place on the old route at which the next cell is now another. */
function findTurns(
  trail: Trail,
  maze: Maze,
  slope: Slope,
  disturbed: readonly number[],
): { first: number; last: number } {
  const old = trail.route?.cells ?? NO_CELLS
  let first = old.length
  let last = -1
  const look = (cell: number): void => {
    const at = placeOf(trail, cell)
    if (at < 0 || (at >= first && at <= last)) return
    if (slope.next(cell) === (old[at + 1] ?? NOWHERE)) return
    first = Math.min(first, at)
    last = Math.max(last, at)
  }
  for (const cell of disturbed) around(maze, cell, look)
  return { first, last }
}

/** Where a cell stands in the route, or -1. */
function placeOf({ route, fromEnd }: Trail, cell: number): number {
  const cells = route?.cells ?? NO_CELLS
  const at = cells.length - 1 - fromEnd[cell]
  return at >= 0 && cells[at] === cell ? at : -1
}

function notePlaces({ route, fromEnd }: Trail, from: number, to: number): void {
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
