import type { Point } from '../../common/maze/geometry.ts'
import type { Person } from '../../common/protocol.ts'
import type { Whereabouts } from '../sync/people.ts'

/** With more cursors than this, the maze is hard to see behind them. */
const CROWD = 8
const ACTIVE_MS = 3000

/** Every cursor or, in a crowd, a few of those that are moving. */
export function cursorsToShow(
  people: readonly Person[],
  whereabouts: ReadonlyMap<number, Whereabouts>,
  now: number,
): { person: Person; cursor: Point }[] {
  const all = people.flatMap((person) => {
    const { cursor, movedAt = 0 } = whereabouts.get(person.id) ?? {}
    return cursor ? [{ person, cursor, movedAt }] : []
  })
  if (all.length <= CROWD) return all
  // In order of arrival, not of movement, which would change the choice at every frame.
  return all.filter(({ movedAt }) => now - movedAt < ACTIVE_MS).slice(0, CROWD)
}
