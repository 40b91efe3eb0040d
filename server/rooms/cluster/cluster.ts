import { setTimeout as sleep } from 'node:timers/promises'
import type { Frame } from '../../../common/protocol/messages.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import { randomId } from '../../../common/random-id.ts'
import type { Relay } from '../../storage/relay.ts'
import type { Crowd } from '../people/roster.ts'
import { Bulletin } from './bulletin.ts'
import type { Note } from './note.ts'
import { Guests } from './remote-people.ts'

/** A server that has said nothing for more beats than this is taken for dead, and its people leave. */
const SILENT_BEATS = 4
/** How long the first joiner waits to hear who is there, for a free colour and the people limit. */
const ANSWERS_MS = 100

interface Neighbour {
  readonly guests: Guests
  n: number
  /** False from a lost note until a whole one. */
  isInStep: boolean
  silentBeats: number
}

export interface NeighbourEvents {
  /** The store may hold something new. */
  onSaved(): void
  onCrowdChange(): void
  onSummons(summons: NonNullable<Frame['summons']>): void
}

/** The other servers that have people in a room. Any note may be lost, and is made up for. */
export class Neighbours {
  readonly bulletin = new Bulletin()
  private readonly from = randomId(8)
  private readonly others = new Map<string, Neighbour>()
  private n = 0
  private stopListening: (() => void) | null = null

  constructor(
    private readonly room: string,
    private readonly relay: Relay,
    private readonly crowd: Crowd,
    private readonly events: NeighbourEvents,
  ) {}

  people(): Person[] {
    return [...this.others.values()].flatMap(({ guests }) => guests.people())
  }

  /** Starts to listen, unless it has already. */
  async meet(): Promise<void> {
    if (this.stopListening) return
    this.stopListening = this.relay.listen<Note>(this.room, {
      onConnect: () => {
        this.send({ ...this.bulletin.describe(), asks: true })
        this.events.onSaved()
      },
      onNote: (note) => this.receive(note),
    })
    await sleep(ANSWERS_MS)
  }

  /** Sends what has changed among this server's people, together with `more`. */
  tell(more?: Pick<Note, 'hasSaved' | 'summons' | 'asks'>): void {
    const news = this.bulletin.takeNews()
    if (more || (news && this.others.size > 0)) this.send({ ...news, ...more })
    // Nobody is known to listen. Whoever does will find a note missing, and ask.
    else if (news) this.n++
  }

  /** Shows that this server lives, and gives up on those that do not. */
  beat(): void {
    if (!this.stopListening) return
    for (const [from, other] of this.others) {
      if (++other.silentBeats <= SILENT_BEATS) continue
      other.guests.clear()
      this.others.delete(from)
      this.events.onCrowdChange()
    }
    this.tell({ asks: [...this.others.values()].some(({ isInStep }) => !isInStep) })
  }

  close(): void {
    this.stopListening?.()
  }

  private send(note: Omit<Note, 'from' | 'n'>): void {
    this.relay.send(this.room, { ...note, from: this.from, n: ++this.n })
  }

  private receive(note: Note): void {
    const other = this.others.get(note.from) ?? this.add(note.from)
    const isFirstGap = other.isInStep && !note.isWhole && note.n !== other.n + 1
    other.isInStep = note.isWhole || (other.isInStep && !isFirstGap)
    other.n = note.n
    other.silentBeats = 0
    other.guests.take(note)

    if (note.asks) this.send(this.bulletin.describe())
    if (isFirstGap) this.tell({ asks: true })
    if (note.hasSaved || isFirstGap) this.events.onSaved()
    if (note.people) this.events.onCrowdChange()
    const host = note.summons && other.guests.get(note.summons.person)
    if (note.summons && host) this.events.onSummons({ ...note.summons, person: host.id })
  }

  private add(from: string): Neighbour {
    const other = { guests: new Guests(this.crowd), n: 0, isInStep: true, silentBeats: 0 }
    this.others.set(from, other)
    return other
  }
}
