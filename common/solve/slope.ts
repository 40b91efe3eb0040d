import { TERRAIN, WALL_BELOW, WALL_RIGHT } from '../maze/cell.ts'
import type { Maze, Teleporter } from '../maze/maze.ts'
import { activeTeleporter, NOWHERE } from '../maze/moves.ts'
import { UNREACHED } from './distances.ts'

/** More than any route costs. */
export const NO_WAY = 2 ** 30 - 1

/** A maze's distances to the goal, seen from one cell at a time. */
export class Slope {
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
    const next = here + 1
    return next % this.width === 0 || this.cells[here] & WALL_RIGHT ? NO_WAY : this.entering(next)
  }

  private byDown(here: number): number {
    const next = here + this.width
    return next >= this.cells.length || this.cells[here] & WALL_BELOW ? NO_WAY : this.entering(next)
  }

  private byLeft(here: number): number {
    const next = here - 1
    return here % this.width === 0 || this.cells[next] & WALL_RIGHT ? NO_WAY : this.entering(next)
  }

  private byUp(here: number): number {
    const next = here - this.width
    return next < 0 || this.cells[next] & WALL_BELOW ? NO_WAY : this.entering(next)
  }

  private entering(next: number): number {
    const cost = this.cells[next] & TERRAIN
    const distance = this.distances[next]
    return cost === 0 || distance === UNREACHED ? NO_WAY : distance + cost
  }
}
