import { computed, signal } from '@preact/signals-core'
import type { Point } from '../maze/geometry.ts'
import type { Frame, Welcome } from '../protocol/messages.ts'
import { unpackPresence } from '../protocol/packed-presence.ts'
import type { Person, Presence, PresenceList } from '../protocol/presence.ts'
import { type Cursors, isCrowdedOut } from './active-cursors.ts'
import { Channel } from './channel.ts'
import { Programs } from './programs.ts'

export type Whereabouts = Omit<Presence, 'cursor' | 'ping' | 'report'>

/** The fields that change continuously. */
const STREAMS = ['cursor', 'view'] as const
type Stream = (typeof STREAMS)[number]

/** Twenty changes a second still look smooth. */
const PRESENCE_INTERVAL_MS = 50
/** A cursor that no page shows moves just often enough to count as active. */
const UNSEEN_CURSOR_MS = 1000
/** This many people can pan at the full rate. If more do, each sends less often. */
const SMOOTH_VIEWS = 4
/** How long after a change of view someone counts as panning. */
const PANNING_MS = 3000

/** The people in the room and their presence. It also sends our own. */
export class People {
  readonly all = signal<ReadonlyMap<number, Person>>(new Map())
  readonly whereabouts = signal<ReadonlyMap<number, Whereabouts>>(new Map())
  /** Separate from `whereabouts`, so that a moving cursor updates only what draws cursors. */
  readonly cursors = signal<Cursors>(new Map())
  readonly me = signal<Person | null>(null)
  readonly others = computed(() =>
    [...this.all.value.values()].filter(({ id }) => id !== this.me.value?.id),
  )
  readonly programs = new Programs()
  readonly pings = new Channel<{ person: Person; cell: Point }>()
  private mine: Presence = {}
  private readonly pannedAt = new Map<number, number>()
  private readonly sender: PresenceSender

  constructor(send: (presence: Presence) => void) {
    // Every change goes to everyone, so at a fixed rate traffic grows with the square of the crowd.
    this.sender = new PresenceSender(send, (stream) =>
      stream === 'cursor' ? this.cursorInterval() : this.viewInterval(),
    )
  }

  withAuthor(author: string): Person | undefined {
    return [...this.all.peek().values()].find((person) => person.author === author)
  }

  /** Shows others where we are. */
  show(change: Presence): void {
    const { ping, ...lasting } = change
    const me = this.me.peek()
    if (ping && me) this.pings.send({ person: me, cell: ping })
    this.mine = { ...this.mine, ...lasting }
    this.sender.add(change)
  }

  welcome({ you, people, presence }: Welcome): void {
    this.clear()
    this.me.value = people.find(({ id }) => id === you) ?? null
    this.receive({ people, presence })
    this.show(this.mine)
  }

  receive(frame: Frame): void {
    this.programs.receive(frame)
    const { left = [] } = frame
    const people = frame.people?.filter(({ program }) => !program) ?? []
    if (people.length > 0 || left.length > 0) {
      const all = new Map(this.all.peek())
      for (const person of people) all.set(person.id, person)
      for (const id of left) all.delete(id)
      this.all.value = all
      this.me.value = all.get(this.me.peek()?.id ?? 0) ?? null
    }
    const changes = unpackPresence(frame).filter(
      ([id]) => id !== this.me.peek()?.id && this.all.peek().has(id),
    )
    this.moveCursors(changes, left)
    this.updateWhereabouts(changes, left)
  }

  /** Without a connection, nobody else is known to be here. */
  clear(): void {
    this.all.value = new Map()
    this.whereabouts.value = new Map()
    this.cursors.value = new Map()
    this.pannedAt.clear()
    this.programs.clear()
  }

  close(): void {
    this.sender.close()
    this.clear()
  }

  private moveCursors(changes: PresenceList, left: readonly number[]): void {
    if (changes.length === 0 && left.length === 0) return
    const cursors = new Map(this.cursors.peek())
    const movedAt = performance.now()
    for (const [id, { cursor }] of changes) {
      if (cursor) cursors.set(id, { at: cursor, movedAt })
      else if (cursor === null) cursors.delete(id)
    }
    for (const id of left) cursors.delete(id)
    this.cursors.value = cursors
  }

  private updateWhereabouts(changes: PresenceList, left: readonly number[]): void {
    const updates = changes.filter(([, change]) =>
      Object.keys(change).some((key) => key !== 'cursor'),
    )
    if (updates.length === 0 && left.length === 0) return
    const whereabouts = new Map(this.whereabouts.peek())
    for (const [id, { cursor: _apart, ping, ...change }] of updates) {
      whereabouts.set(id, { ...whereabouts.get(id), ...change })
      if (change.view) this.pannedAt.set(id, performance.now())
      const person = this.all.peek().get(id)
      if (ping && person) this.pings.send({ person, cell: ping })
    }
    for (const id of left) whereabouts.delete(id)
    this.whereabouts.value = whereabouts
  }

  private cursorInterval(): number {
    const all = [...this.all.peek().values()]
    const myPlace = all.findIndex(({ id }) => id === this.me.peek()?.id)
    const earlier = all.slice(0, myPlace)
    return isCrowdedOut(earlier, this.cursors.peek(), performance.now()) ? UNSEEN_CURSOR_MS : 0
  }

  /** A class follows the host's view, so that one is never slowed down. */
  private viewInterval(): number {
    for (const [id, at] of this.pannedAt) {
      if (performance.now() - at > PANNING_MS) this.pannedAt.delete(id)
    }
    if (this.me.peek()?.role === 'host') return 0
    return Math.min(PANNING_MS, (PRESENCE_INTERVAL_MS * this.pannedAt.size) / SMOOTH_VIEWS)
  }
}

/** Sends the first change at once and gathers later ones. A field's last value is always sent. */
class PresenceSender {
  private unsent: Presence = {}
  private readonly sentAt = { cursor: -Infinity, view: -Infinity }
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly send: (presence: Presence) => void,
    /** The least time between two values of a stream, if that is more than the usual interval. */
    private readonly intervalOf: (stream: Stream) => number,
  ) {}

  add(change: Presence): void {
    this.unsent = { ...this.unsent, ...change }
    if (this.timer === undefined) this.flush()
  }

  /** Sends nothing more of what it has gathered. */
  close(): void {
    clearTimeout(this.timer)
  }

  private flush(): void {
    this.timer = undefined
    if (Object.keys(this.unsent).length === 0) return
    const due = this.takeDue()
    if (Object.keys(due).length > 0) this.send(due)
    this.timer = setTimeout(() => this.flush(), PRESENCE_INTERVAL_MS)
  }

  private takeDue(): Presence {
    const now = performance.now()
    const due = { ...this.unsent }
    this.unsent = {}
    for (const stream of STREAMS.filter((one) => one in due)) {
      if (now - this.sentAt[stream] >= this.intervalOf(stream)) {
        this.sentAt[stream] = now
      } else {
        this.unsent = { ...this.unsent, [stream]: due[stream] }
        delete due[stream]
      }
    }
    return due
  }
}
