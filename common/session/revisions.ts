// What changed between two states of the shared maze, for whoever keeps a copy or a picture of it.

import type { Area } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'

/** Whoever is further behind than this may start afresh. A new epoch reports the edits of its tail. */
export const KEPT_AREAS = 2000

export class RevisionLog {
  /** For each state, how many areas had been noted when it came. */
  private readonly counts = new WeakMap<Maze, number>()
  private recent: Area[] = []
  private dropped = 0

  /** `areas` hold every cell in which it differs from the state that was noted before. */
  note(maze: Maze, areas: readonly Area[]): void {
    for (const area of areas) this.recent.push(area)
    if (this.recent.length > 2 * KEPT_AREAS) {
      this.dropped += this.recent.length - KEPT_AREAS
      this.recent = this.recent.slice(-KEPT_AREAS)
    }
    this.counts.set(maze, this.dropped + this.recent.length)
  }

  /** Areas that hold every cell in which the two differ, or null if that is not known. */
  areasBetween(earlier: Maze, later: Maze): Area[] | null {
    if (earlier === later) return []
    const [from = -1, to = -1] = [this.counts.get(earlier), this.counts.get(later)]
    const { recent, dropped } = this
    return from < dropped || from > to ? null : recent.slice(from - dropped, to - dropped)
  }
}
