import type { Limits } from '../../../common/protocol/limits.ts'
import type { Person, Presence, PresenceList } from '../../../common/protocol/presence.ts'
import { COLOUR_COUNT, type Profile } from '../../../common/protocol/profile.ts'

/** A person who has no id yet, and perhaps no colour. */
export type Newcomer = Profile & Pick<Person, 'author' | 'role' | 'program' | 'isOnlooker'>

/** Someone in the room. Only the roster changes these fields. */
export interface Occupant {
  /** Whether they are connected to this server, rather than to another. */
  readonly isLocal: boolean
  person: Person
  presence: Presence
}

/** What pages are told: everyone but the onlookers. Or what other servers are: this server's connections. */
type Scope = 'all' | 'local'

export interface RosterChanges {
  /** Those who came, or whose profile changed. */
  readonly people: readonly Person[]
  readonly presence: PresenceList
  readonly left: readonly number[]
}

/** The changes that have not been taken yet, merged for each person. */
interface Watcher {
  readonly scope: Scope
  readonly people: Map<number, Person>
  readonly presence: Map<number, Presence>
  readonly left: Set<number>
}

/** Everyone in a room, on any server, with their presence. Nothing here is stored. */
export class Roster {
  private readonly occupants = new Set<Occupant>()
  private readonly onlookers = new Set<Occupant>()
  private readonly watchers: Watcher[] = []
  private lastId = 0

  add({ author, role, name, colour, program, isOnlooker }: Newcomer, isLocal: boolean): Occupant {
    const person = {
      id: ++this.lastId,
      author,
      role,
      name,
      colour: colour ?? this.leastUsedColour(),
      ...(program && { program }),
      ...(isOnlooker && { isOnlooker }),
    }
    const occupant = { isLocal, person, presence: {} }
    this.setOf(occupant).add(occupant)
    for (const { people } of this.watchersOf(occupant)) people.set(person.id, person)
    return occupant
  }

  setProfile(occupant: Occupant, { name, colour }: Profile): void {
    const person = { ...occupant.person, name, colour: colour ?? occupant.person.colour }
    occupant.person = person
    for (const { people } of this.watchersOf(occupant)) people.set(person.id, person)
  }

  /** A ping is passed on once, and not kept for those who come later. */
  setPresence(occupant: Occupant, change: Presence): void {
    const { id } = occupant.person
    const { ping: _ping, ...lasting } = change
    occupant.presence = { ...occupant.presence, ...lasting }
    for (const { presence } of this.watchersOf(occupant)) {
      presence.set(id, { ...presence.get(id), ...change })
    }
  }

  remove(occupant: Occupant): void {
    const { id } = occupant.person
    this.setOf(occupant).delete(occupant)
    for (const { people, presence, left } of this.watchersOf(occupant)) {
      people.delete(id)
      presence.delete(id)
      left.add(id)
    }
  }

  people(): Person[] {
    return [...this.occupants].map(({ person }) => person)
  }

  /** The people and their presence as they are now, for whoever has missed the changes. */
  snapshot(scope: Scope): { people: Person[]; presence: PresenceList } {
    const occupants = [...this.occupants, ...this.onlookers].filter((one) => isIn(scope, one))
    return {
      people: occupants.map(({ person }) => person),
      presence: occupants
        .filter(({ presence }) => Object.keys(presence).length > 0)
        .map(({ person, presence }) => [person.id, presence]),
    }
  }

  /** The function returned gives what has changed since its last call, or null if nothing has. */
  watch(scope: Scope): () => RosterChanges | null {
    const watcher: Watcher = { scope, people: new Map(), presence: new Map(), left: new Set() }
    const { people, presence, left } = watcher
    this.watchers.push(watcher)
    return () => {
      if (people.size + presence.size + left.size === 0) return null
      const changes = { people: [...people.values()], presence: [...presence], left: [...left] }
      for (const list of [people, presence, left]) list.clear()
      return changes
    }
  }

  hasPlaceFor(
    { author, program, isOnlooker }: Omit<Newcomer, keyof Profile>,
    limits: Limits,
  ): boolean {
    if (isOnlooker) return this.onlookers.size < limits.onlookers
    if (this.placesTaken(author) >= limits.people) return false
    const isOtherProgram = (other: Person): boolean => !!other.program && other.author !== author
    return !program || this.people().filter(isOtherProgram).length < limits.programs
  }

  /**
   * How many places are taken when that author asks for one here. An author on another server counts
   * once, and not at all if they are also here: they may have just moved.
   */
  placesTaken(newcomer: string): number {
    const local = [...this.occupants].filter(({ isLocal }) => isLocal)
    const remote = new Set(this.people().map(({ author }) => author))
    for (const { person } of local) remote.delete(person.author)
    remote.delete(newcomer)
    return local.length + remote.size
  }

  private setOf({ person }: Occupant): Set<Occupant> {
    return person.isOnlooker ? this.onlookers : this.occupants
  }

  private watchersOf(occupant: Occupant): Watcher[] {
    return this.watchers.filter(({ scope }) => isIn(scope, occupant))
  }

  private leastUsedColour(): number {
    const uses = new Array<number>(COLOUR_COUNT).fill(0)
    for (const { person } of this.occupants) uses[person.colour]++
    return uses.indexOf(Math.min(...uses))
  }
}

function isIn(scope: Scope, { isLocal, person }: Occupant): boolean {
  return scope === 'all' ? !person.isOnlooker : isLocal
}
