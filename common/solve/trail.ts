import type { Maze } from '../maze/maze.ts'
import { NOWHERE } from '../maze/moves.ts'
import { UNREACHED } from './distances.ts'
import { around } from './repair.ts'
import { type Route, routeThrough, sameRoute, walkDownhill } from './route.ts'
import { Slope } from './slope.ts'

/** Keeps a route up to date, walking again only the stretch that an edit may have turned aside. */
export class Trail {
  /** The same object for as long as it is the same route. */
  route: Route | null = null
  /**
   * For each cell of the route, its place counted from the end, which a detour before it leaves
   * as it is. Other cells hold leftovers.
   */
  private readonly fromEnd: Int32Array

  constructor(cellCount: number) {
    this.fromEnd = new Int32Array(cellCount)
  }

  walk(maze: Maze, distances: Int32Array): void {
    const route = walkDownhill(maze, distances)
    this.take(route, 0, route?.cells.length ?? 0)
  }

  /** `disturbed` holds each cell whose byte, marker or distance has changed since the last call. */
  mend(maze: Maze, distances: Int32Array, disturbed: readonly number[]): void {
    const cost = distances[maze.start]
    const old = this.route?.cells
    // Looking all round each disturbed cell may be more work than the whole walk.
    if (old?.[0] !== maze.start || cost === UNREACHED || disturbed.length > old.length) {
      this.walk(maze, distances)
      return
    }
    const slope = new Slope(maze, distances)
    const { first, last } = this.findTurns(maze, slope, old, disturbed)
    if (first > last) {
      // The same cells may cost more, or have become a jump.
      const at = slope.pair ? this.placeOf(old, slope.pair.from) : -1
      this.take(routeThrough(old, cost, at), 0, 0)
      return
    }

    const detour: number[] = []
    let here = old[first]
    for (; here !== NOWHERE && this.placeOf(old, here) <= last; here = slope.next(here)) {
      detour.push(here)
    }
    const rest = old.subarray(here === NOWHERE ? old.length : this.placeOf(old, here))
    const cells = new Int32Array(first + detour.length + rest.length)
    cells.set(old.subarray(0, first))
    cells.set(detour, first)
    cells.set(rest, first + detour.length)
    const firstMoved = cells.length === old.length ? first : 0
    const jumpAt = slope.pair ? cells.indexOf(slope.pair.from) : -1
    this.take(routeThrough(cells, cost, jumpAt), firstMoved, first + detour.length)
  }

  /** The first and last place on the old route at which the next cell is now another. */
  private findTurns(
    maze: Maze,
    slope: Slope,
    old: Int32Array,
    disturbed: readonly number[],
  ): { first: number; last: number } {
    let first = old.length
    let last = -1
    for (const middle of disturbed) {
      for (const cell of around(maze, middle)) {
        const at = this.placeOf(old, cell)
        if (at < 0 || slope.next(cell) === (at + 1 < old.length ? old[at + 1] : NOWHERE)) continue
        first = Math.min(first, at)
        last = Math.max(last, at)
      }
    }
    return { first, last }
  }

  /** Like `cells.indexOf(cell)` for the cells of `route`, without the search. */
  private placeOf(cells: Int32Array, cell: number): number {
    const at = cells.length - 1 - this.fromEnd[cell]
    return at >= 0 && cells[at] === cell ? at : -1
  }

  /** Only the cells between the two places are at another distance from the end than before. */
  private take(route: Route | null, from: number, to: number): void {
    if (sameRoute(route, this.route)) return
    this.route = route
    if (!route) return
    const { cells } = route
    for (let at = from; at < to; at++) this.fromEnd[cells[at]] = cells.length - 1 - at
  }
}
