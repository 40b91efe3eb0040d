import type { Frame } from '../../../common/protocol/messages.ts'
import { packPresence } from '../../../common/protocol/packed-presence.ts'
import type { Person, Presence, PresenceList } from '../../../common/protocol/presence.ts'
import { COLOUR_COUNT, type Profile } from '../../../common/protocol/profile.ts'
import type { Role } from '../../../common/protocol/rules.ts'

/** Who is in a room and where they point. Nothing here is stored. */
export class Crowd {
  private readonly people = new Map<number, Person>()
  private readonly presence = new Map<number, Presence>()
  private readonly news = {
    people: new Map<number, Person>(),
    presence: new Map<number, Presence>(),
    left: new Set<number>(),
  }
  private lastId = 0

  enter(author: string, role: Role, { name, colour }: Profile): Person {
    const id = ++this.lastId
    return this.announce({ id, author, role, name, colour: colour ?? this.leastUsedColour() })
  }

  setProfile(person: Person, { name, colour }: Profile): Person {
    return this.announce({ ...person, name, colour: colour ?? person.colour })
  }

  setPresence(id: number, change: Presence): void {
    const { ping: _once, ...lasting } = change
    this.presence.set(id, { ...this.presence.get(id), ...lasting })
    this.news.presence.set(id, { ...this.news.presence.get(id), ...change })
  }

  leave(id: number): void {
    for (const list of [this.people, this.presence, this.news.people, this.news.presence]) {
      list.delete(id)
    }
    this.news.left.add(id)
  }

  /** All that a newcomer needs. */
  describe(): { people: Person[]; presence: PresenceList } {
    return { people: [...this.people.values()], presence: [...this.presence] }
  }

  /** What has changed since the last call. */
  takeNews(): Frame {
    const { people, presence, left } = this.news
    const frame = {
      ...(people.size > 0 && { people: [...people.values()] }),
      ...packPresence(presence),
      ...(left.size > 0 && { left: [...left] }),
    }
    for (const list of [people, presence, left]) list.clear()
    return frame
  }

  private announce(person: Person): Person {
    this.people.set(person.id, person)
    this.news.people.set(person.id, person)
    return person
  }

  private leastUsedColour(): number {
    const uses = new Array<number>(COLOUR_COUNT).fill(0)
    for (const { colour } of this.people.values()) uses[colour]++
    return uses.indexOf(Math.min(...uses))
  }
}
