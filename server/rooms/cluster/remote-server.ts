import { isDeepStrictEqual } from 'node:util'
import type { Frame } from '../../../common/protocol/messages.ts'
import type { Person, Presence } from '../../../common/protocol/presence.ts'
import type { Occupant, Roster, RosterChanges } from '../people/roster.ts'

export type Summons = NonNullable<Frame['summons']>

/**
 * What one server tells the others about a room and its own people there. People have the ids that
 * the sender gave them. Servers of different versions read these fields, so their names stay.
 */
export interface Note extends Partial<RosterChanges> {
  /** A random id, which is new each time that the sender opens the room. */
  readonly from: string
  /** Counts the sender's notes, so that a lost one is noticed. */
  readonly n: number
  /** Whether it lists all the sender's people, rather than what has changed. */
  readonly isWhole?: boolean
  /** Asks every server for a whole note. */
  readonly asks?: boolean
  /** The sender has committed something, which the others then read from the store. */
  readonly hasSaved?: boolean
  readonly summons?: Summons
}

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
