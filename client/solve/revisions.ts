// What changed between two states of the shared maze, for whoever keeps a copy or a picture of it.

import type { Area } from '../../common/maze/geometry.ts'
import type { Maze } from '../../common/maze/maze.ts'
import type { SharedMaze } from '../sync/shared-maze.ts'

/** Whoever is further behind than this starts afresh. */
const MOST_AREAS = 1000

interface Log {
  recent: Area[]
  /** Of all the areas there have been. */
  count: number
}

const revisions = new WeakMap<Maze, { readonly log: Log; readonly count: number }>()

/** From now on `areasBetween` knows the states of this maze. */
export function recordRevisions(shared: SharedMaze): void {
  const log: Log = { recent: [], count: 0 }
  const note = (areas: readonly Area[]): void => {
    log.recent = log.recent.concat(areas).slice(-MOST_AREAS)
    log.count += areas.length
    revisions.set(shared.maze.peek(), { log, count: log.count })
  }
  note([])
  shared.effects.listen(({ areas }) => note(areas))
}

/** Areas that hold every cell in which the two differ, or null if that is not known. */
export function areasBetween(earlier: Maze, later: Maze): Area[] | null {
  if (earlier === later) return []
  const [from, to] = [revisions.get(earlier), revisions.get(later)]
  if (!from || !to || from.log !== to.log || from.count > to.count) return null
  const dropped = to.log.count - to.log.recent.length
  return from.count < dropped ? null : to.log.recent.slice(from.count - dropped, to.count - dropped)
}
