import { computed, signal } from '@preact/signals'
import type { Point } from '../../common/maze/geometry.ts'
import type { Frame, Person, Presence, PresenceList, Welcome } from '../../common/protocol.ts'
import { Channel } from '../channel.ts'

export interface Whereabouts extends Omit<Presence, 'ping'> {
  /** When the cursor last moved, by `performance.now()`. */
  readonly movedAt: number
}

/** Cursors are most of a room's traffic. Twenty a second still look smooth. */
const PRESENCE_INTERVAL_MS = 50

/** Who is in the room and where they point, and what they are told of us. */
export class People {
  readonly all = signal<ReadonlyMap<number, Person>>(new Map())
  readonly whereabouts = signal<ReadonlyMap<number, Whereabouts>>(new Map())
  readonly me = signal<Person | null>(null)
  readonly others = computed(() =>
    [...this.all.value.values()].filter(({ id }) => id !== this.me.value?.id),
  )
  /** The host whose stepper everyone is shown, unless that is this tab. */
  readonly presenter = computed(() =>
    this.others.value.find(({ id }) => this.whereabouts.value.get(id)?.presentation),
  )
  readonly pings = new Channel<{ person: Person; cell: Point }>()
  private mine: Presence = {}
  private unsent: Presence | null = null
  private isResting = false

  constructor(private readonly send: (presence: Presence) => void) {}

  withAuthor(author: string): Person | undefined {
    return [...this.all.peek().values()].find((person) => person.author === author)
  }

  /** Shows others where we are. The first change goes at once, and later ones are gathered. */
  show(change: Presence): void {
    const { ping, ...lasting } = change
    const me = this.me.peek()
    if (ping && me) this.pings.send({ person: me, cell: ping })
    this.mine = { ...this.mine, ...lasting }
    this.unsent = { ...this.unsent, ...change }
    if (!this.isResting) this.flush()
  }

  welcome({ you, people, presence }: Welcome): void {
    this.clear()
    this.me.value = people.find(({ id }) => id === you) ?? null
    this.receive({ people, presence })
    this.show(this.mine)
  }

  receive({ people = [], left = [], presence = [] }: Frame): void {
    if (people.length > 0 || left.length > 0) {
      const all = new Map(this.all.peek())
      for (const person of people) all.set(person.id, person)
      for (const id of left) all.delete(id)
      this.all.value = all
      this.me.value = all.get(this.me.peek()?.id ?? 0) ?? null
    }
    if (presence.length > 0 || left.length > 0) this.track(presence, left)
  }

  /** Without a connection, nobody else is known to be here. */
  clear(): void {
    this.all.value = new Map()
    this.whereabouts.value = new Map()
  }

  private track(changes: PresenceList, left: readonly number[]): void {
    const whereabouts = new Map(this.whereabouts.peek())
    for (const [id, { ping, ...change }] of changes) {
      const person = this.all.peek().get(id)
      if (!person || id === this.me.peek()?.id) continue
      const known = whereabouts.get(id)
      const movedAt = change.cursor ? performance.now() : (known?.movedAt ?? 0)
      whereabouts.set(id, { ...known, ...change, movedAt })
      if (ping) this.pings.send({ person, cell: ping })
    }
    for (const id of left) whereabouts.delete(id)
    this.whereabouts.value = whereabouts
  }

  private flush(): void {
    this.isResting = this.unsent !== null
    if (!this.unsent) return
    this.send(this.unsent)
    this.unsent = null
    setTimeout(() => this.flush(), PRESENCE_INTERVAL_MS)
  }
}
