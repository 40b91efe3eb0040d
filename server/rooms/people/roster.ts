import type { Person, Presence, PresenceList } from '../../../common/protocol/presence.ts'
import { COLOUR_COUNT, type Profile } from '../../../common/protocol/profile.ts'

/** A person who has no id yet, and perhaps no colour. */
export type Newcomer = Profile & Pick<Person, 'author' | 'role'>

/** Someone in the room. Only the roster changes these fields. */
export interface Occupant {
  /** Whether they are connected to this server, rather than to another. */
  readonly isLocal: boolean
  person: Person
  presence: Presence
}

/** Everyone, or only those who are connected to this server. */
type Scope = 'all' | 'local'

export interface RosterChanges {
  /** Those who came, or whose profile changed. */
  readonly people: readonly Person[]
  readonly presence: PresenceList
  readonly left: readonly number[]
}

/** Everyone in a room, on any server, with their presence. Nothing here is stored. */
export class Roster {
  private readonly occupants = new Set<Occupant>()
  private readonly localWatchers: PendingChanges[] = []
  private readonly remoteWatchers: PendingChanges[] = []
  private lastId = 0

  add({ author, role, name, colour }: Newcomer, isLocal: boolean): Occupant {
    const person = {
      id: ++this.lastId,
      author,
      role,
      name,
      colour: colour ?? this.leastUsedColour(),
    }
    const occupant = { isLocal, person, presence: {} }
    this.occupants.add(occupant)
    for (const watcher of this.watchersOf(occupant)) watcher.setPerson(person)
    return occupant
  }

  setProfile(occupant: Occupant, { name, colour }: Profile): void {
    occupant.person = { ...occupant.person, name, colour: colour ?? occupant.person.colour }
    for (const watcher of this.watchersOf(occupant)) watcher.setPerson(occupant.person)
  }

  /** A ping is passed on once, and not kept for those who come later. */
  setPresence(occupant: Occupant, change: Presence): void {
    const { ping: _ping, ...lasting } = change
    occupant.presence = { ...occupant.presence, ...lasting }
    for (const watcher of this.watchersOf(occupant)) watcher.setPresence(occupant.person.id, change)
  }

  remove(occupant: Occupant): void {
    this.occupants.delete(occupant)
    for (const watcher of this.watchersOf(occupant)) watcher.remove(occupant.person.id)
  }

  people(): Person[] {
    return [...this.occupants].map(({ person }) => person)
  }

  /** The people and their presence as they are now, for whoever has missed the changes. */
  snapshot(scope: Scope): { people: Person[]; presence: PresenceList } {
    const occupants = [...this.occupants].filter(({ isLocal }) => isLocal || scope === 'all')
    return {
      people: occupants.map(({ person }) => person),
      presence: occupants
        .filter(({ presence }) => Object.keys(presence).length > 0)
        .map(({ person, presence }) => [person.id, presence]),
    }
  }

  /** The function returned gives what has changed since its last call, or null if nothing has. */
  watch(scope: Scope): () => RosterChanges | null {
    const watcher = new PendingChanges()
    this.localWatchers.push(watcher)
    if (scope === 'all') this.remoteWatchers.push(watcher)
    return () => watcher.take()
  }

  /**
   * How many places are taken when that author asks for one here. An author on another server counts
   * once, and not at all if they are also here: they may have just moved.
   */
  placesTaken(newcomer: string): number {
    const local = [...this.occupants].filter(({ isLocal }) => isLocal)
    if (local.length === this.occupants.size) return local.length
    const remote = new Set(this.people().map(({ author }) => author))
    for (const { person } of local) remote.delete(person.author)
    remote.delete(newcomer)
    return local.length + remote.size
  }

  private watchersOf({ isLocal }: Occupant): readonly PendingChanges[] {
    return isLocal ? this.localWatchers : this.remoteWatchers
  }

  private leastUsedColour(): number {
    const uses = new Array<number>(COLOUR_COUNT).fill(0)
    for (const { person } of this.occupants) uses[person.colour]++
    return uses.indexOf(Math.min(...uses))
  }
}

/** The changes that one watcher has not taken yet, merged for each person. */
class PendingChanges {
  private readonly people = new Map<number, Person>()
  private readonly presence = new Map<number, Presence>()
  private readonly left = new Set<number>()

  setPerson(person: Person): void {
    this.people.set(person.id, person)
  }

  setPresence(id: number, change: Presence): void {
    this.presence.set(id, { ...this.presence.get(id), ...change })
  }

  remove(id: number): void {
    this.people.delete(id)
    this.presence.delete(id)
    this.left.add(id)
  }

  take(): RosterChanges | null {
    const { people, presence, left } = this
    if (people.size + presence.size + left.size === 0) return null
    const changes = { people: [...people.values()], presence: [...presence], left: [...left] }
    for (const list of [people, presence, left]) list.clear()
    return changes
  }
}
