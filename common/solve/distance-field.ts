import { TERRAIN, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import type { Maze, Teleporter } from '../maze/maze.ts'
import { activeTeleporter, NOWHERE } from '../maze/moves.ts'
import { UNREACHED } from './distances.ts'

/** More than any route costs. */
export const NO_WAY = 2 ** 30 - 1

/** A maze's distances to the goal, seen from one cell at a time. */
export class DistanceField {
  readonly pair: Teleporter | null
  private readonly cells: Uint8Array
  private readonly width: number

  constructor(
    maze: Maze,
    private readonly distances: Int32Array,
  ) {
    this.pair = activeTeleporter(maze)
    this.cells = maze.cells
    this.width = maze.width
  }

  /** The cell after `here` on its shortest route; `NOWHERE` if it is a goal or has no route. */
  next(here: number): number {
    if (here === this.pair?.from) return this.pair.to
    const distance = this.distances[here]
    if (this.byRight(here) === distance) return here + 1
    if (this.byDown(here) === distance) return here + this.width
    if (this.byLeft(here) === distance) return here - 1
    if (this.byUp(here) === distance) return here - this.width
    return NOWHERE
  }

  /** The cost to a goal by the best move or jump from `here`, or `NO_WAY`. */
  least(here: number): number {
    if (here === this.pair?.from) {
      const distance = this.distances[this.pair.to]
      return distance === UNREACHED ? NO_WAY : distance
    }
    return Math.min(this.byRight(here), this.byDown(here), this.byLeft(here), this.byUp(here))
  }

  private byRight(here: number): number {
    const cost = this.cells[here] & WALL_RIGHT ? NO_WAY : this.entering(here + 1)
    // The border is tested last, because dividing is slow.
    return cost === NO_WAY || (here + 1) % this.width === 0 ? NO_WAY : cost
  }

  private byDown(here: number): number {
    return this.cells[here] & WALL_BELOW ? NO_WAY : this.entering(here + this.width)
  }

  private byLeft(here: number): number {
    const cost = this.entering(here - 1)
    const isShut = cost === NO_WAY || this.cells[here - 1] & WALL_RIGHT || here % this.width === 0
    return isShut ? NO_WAY : cost
  }

  private byUp(here: number): number {
    const cost = this.entering(here - this.width)
    return cost === NO_WAY || this.cells[here - this.width] & WALL_BELOW ? NO_WAY : cost
  }

  private entering(next: number): number {
    const cost = next >= 0 && next < this.cells.length ? this.cells[next] & TERRAIN : 0
    if (cost === 0) return NO_WAY
    const distance = this.distances[next]
    return distance === UNREACHED ? NO_WAY : distance + cost
  }
}
