import type { Person, Presence } from '../../../common/protocol/presence.ts'
import type { CrowdNews } from './note.ts'

/** What the other servers are to be told of this one's people. */
export class Bulletin {
  private readonly here = new Map<number, { person: Person; presence: Presence }>()
  private readonly people = new Map<number, Person>()
  private readonly presence = new Map<number, Presence>()
  private readonly left = new Set<number>()

  setPerson(person: Person): void {
    this.here.set(person.id, { presence: {}, ...this.here.get(person.id), person })
    this.people.set(person.id, person)
  }

  setPresence(id: number, change: Presence): void {
    const known = this.here.get(id)
    if (!known) return
    const { ping: _once, ...lasting } = change
    known.presence = { ...known.presence, ...lasting }
    this.presence.set(id, { ...this.presence.get(id), ...change })
  }

  leave(id: number): void {
    for (const list of [this.here, this.people, this.presence]) list.delete(id)
    this.left.add(id)
  }

  /** What has changed since the last call. */
  takeNews(): CrowdNews | null {
    const { people, presence, left } = this
    if (people.size + presence.size + left.size === 0) return null
    const news = { people: [...people.values()], presence: [...presence], left: [...left] }
    for (const list of [people, presence, left]) list.clear()
    return news
  }

  describe(): CrowdNews {
    const here = [...this.here.values()]
    return {
      isWhole: true,
      people: here.map(({ person }) => person),
      presence: here.map(({ person, presence }) => [person.id, presence]),
    }
  }
}
