import type { Point } from '../maze/geometry.ts'
import type { Person } from '../protocol/presence.ts'

export interface Cursor {
  readonly at: Point
  /** By `performance.now()`. */
  readonly movedAt: number
}

export type Cursors = ReadonlyMap<number, Cursor>

/** With more cursors than this, the maze is hard to see behind them. */
const CROWD = 8
const ACTIVE_MS = 3000

/** Every cursor or, in a crowd, a few of those that are moving. */
export function cursorsToShow(
  people: readonly Person[],
  cursors: Cursors,
  now: number,
): { person: Person; at: Point }[] {
  const shown = []
  // In order of arrival, not of movement, which would change the choice at every frame.
  for (const person of people) {
    const cursor = cursors.get(person.id)
    if (cursor && (cursors.size <= CROWD || isActive(cursor, now))) {
      shown.push({ person, at: cursor.at })
    }
    if (shown.length === CROWD) break
  }
  return shown
}

/** Whether so many who came `earlier` are active that no page shows a later cursor. */
export function isCrowdedOut(earlier: readonly Person[], cursors: Cursors, now: number): boolean {
  return earlier.filter(({ id }) => isActive(cursors.get(id), now)).length > CROWD
}

function isActive(cursor: Cursor | undefined, now: number): boolean {
  return cursor !== undefined && now - cursor.movedAt < ACTIVE_MS
}
