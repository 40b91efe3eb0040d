// What changed between two states of the shared maze, for whoever keeps a copy or a picture of it.

import type { Area } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'

/** Whoever is further behind than this may start afresh. A new epoch reports the edits of its tail. */
export const KEPT_AREAS = 2000

const revisions = new WeakMap<Maze, { readonly log: RevisionLog; readonly count: number }>()

/** Makes the states of one maze known to `areasBetween`. */
export class RevisionLog {
  private recent: Area[] = []
  private dropped = 0

  /** `areas` hold every cell in which it differs from the state that was noted before. */
  note(maze: Maze, areas: readonly Area[]): void {
    for (const area of areas) this.recent.push(area)
    if (this.recent.length > 2 * KEPT_AREAS) {
      this.dropped += this.recent.length - KEPT_AREAS
      this.recent = this.recent.slice(-KEPT_AREAS)
    }
    revisions.set(maze, { log: this, count: this.dropped + this.recent.length })
  }

  slice(from: number, to: number): Area[] | null {
    const { recent, dropped } = this
    return from < dropped || from > to ? null : recent.slice(from - dropped, to - dropped)
  }
}

/** Areas that hold every cell in which the two differ, or null if that is not known. */
export function areasBetween(earlier: Maze, later: Maze): Area[] | null {
  if (earlier === later) return []
  const [from, to] = [revisions.get(earlier), revisions.get(later)]
  return from && from.log === to?.log ? from.log.slice(from.count, to.count) : null
}
