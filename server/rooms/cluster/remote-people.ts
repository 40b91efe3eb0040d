import { isDeepStrictEqual } from 'node:util'
import type { Person, Presence } from '../../../common/protocol/presence.ts'
import type { Crowd } from '../people/roster.ts'
import type { CrowdNews } from './note.ts'

interface Guest {
  person: Person
  presence: Presence
}

/**
 * The people of one other server, kept in this one's crowd. Each gets an id of this server's, so the
 * ids that a page sees are short and never clash, and servers need not agree on any.
 */
export class Guests {
  /** By the ids that their own server gave them. */
  private readonly guests = new Map<number, Guest>()

  constructor(private readonly crowd: Crowd) {}

  people(): Person[] {
    return [...this.guests.values()].map(({ person }) => person)
  }

  get(theirId: number): Person | undefined {
    return this.guests.get(theirId)?.person
  }

  take({ isWhole = false, people = [], presence = [], left = [] }: CrowdNews): void {
    const named = new Set(people.map(({ id }) => id))
    const gone = isWhole ? [...this.guests.keys()].filter((id) => !named.has(id)) : left
    for (const id of gone) this.leave(id)
    for (const person of people) this.setPerson(person)
    for (const [id, change] of presence) this.setPresence(id, change, isWhole)
  }

  clear(): void {
    this.take({ isWhole: true })
  }

  private setPerson(theirs: Person): void {
    const known = this.guests.get(theirs.id)
    if (!known) {
      const person = this.crowd.enter(theirs.author, theirs.role, theirs)
      this.guests.set(theirs.id, { person, presence: {} })
    } else if (known.person.name !== theirs.name || known.person.colour !== theirs.colour) {
      known.person = this.crowd.setProfile(known.person, theirs)
    }
  }

  private setPresence(theirId: number, presence: Presence, isRepeat: boolean): void {
    const guest = this.guests.get(theirId)
    if (!guest) return
    // A cursor that is sent again would pass for one that has moved.
    const change = isRepeat ? difference(guest.presence, presence) : presence
    if (Object.keys(change).length === 0) return
    guest.presence = { ...guest.presence, ...change }
    this.crowd.setPresence(guest.person.id, change)
  }

  private leave(theirId: number): void {
    const person = this.get(theirId)
    if (person) this.crowd.leave(person.id)
    this.guests.delete(theirId)
  }
}

function difference(before: Presence, after: Presence): Presence {
  return Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => !isDeepStrictEqual(before[name as keyof Presence], value),
    ),
  )
}
