import { isDeepStrictEqual } from 'node:util'
import type { Person, Presence } from '../../../common/protocol/presence.ts'
import type { Occupant, Roster } from '../people/roster.ts'
import type { Note } from './note.ts'

/**
 * Keeps the people of one other server in this server's roster. The roster gives each an id of its
 * own, so the ids that a page sees are short and never clash, and servers need not agree on any.
 */
export class RemoteServer {
  /** False from a lost note until the next whole one. */
  isInStep = true
  silentHeartbeats = 0
  private lastNote = 0
  /** By the ids that their own server gave them. */
  private readonly occupants = new Map<number, Occupant>()

  constructor(private readonly roster: Roster) {}

  localIdOf(remoteId: number): number | undefined {
    return this.occupants.get(remoteId)?.person.id
  }

  receive({ n, isWhole = false, people = [], presence = [], left = [] }: Note): void {
    this.isInStep = isWhole || (this.isInStep && n === this.lastNote + 1)
    this.lastNote = n
    this.silentHeartbeats = 0

    const listed = new Set(people.map(({ id }) => id))
    const gone = isWhole ? [...this.occupants.keys()].filter((id) => !listed.has(id)) : left
    for (const id of gone) this.remove(id)
    for (const person of people) this.setPerson(person)
    for (const [id, change] of presence) this.setPresence(id, change, isWhole)
  }

  removeAll(): void {
    for (const id of this.occupants.keys()) this.remove(id)
  }

  private setPerson(person: Person): void {
    const known = this.occupants.get(person.id)
    if (!known) this.occupants.set(person.id, this.roster.add(person, false))
    else if (known.person.name !== person.name || known.person.colour !== person.colour) {
      this.roster.setProfile(known, person)
    }
  }

  private setPresence(remoteId: number, presence: Presence, isRepeat: boolean): void {
    const occupant = this.occupants.get(remoteId)
    if (!occupant) return
    // A page would take a repeated cursor for one that has just moved.
    const change = isRepeat ? difference(occupant.presence, presence) : presence
    if (Object.keys(change).length > 0) this.roster.setPresence(occupant, change)
  }

  private remove(remoteId: number): void {
    const occupant = this.occupants.get(remoteId)
    if (occupant) this.roster.remove(occupant)
    this.occupants.delete(remoteId)
  }
}

function difference(before: Presence, after: Presence): Presence {
  return Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => !isDeepStrictEqual(before[name as keyof Presence], value),
    ),
  )
}
