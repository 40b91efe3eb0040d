import { setTimeout as sleep } from 'node:timers/promises'
import { randomId } from '../../../common/random-id.ts'
import type { Relay } from '../../storage/store.ts'
import type { Roster, RosterChanges } from '../people/roster.ts'
import { type Note, RemoteServer, type Summons } from './remote-server.ts'

/** A server that is silent for more heartbeats than this is taken for dead, and its people leave. */
const SILENT_HEARTBEATS = 4
/** How long the first joiner waits to hear who is there, for a free colour and the people limit. */
const ANSWERS_MS = 100

export interface ClusterListener {
  /** Another server may have committed something. */
  onCommit(): void
  onRosterChange(): void
  onSummons(summons: Summons): void
}

/**
 * Exchanges notes with the other servers that have a room open. Any note may be lost: a server that
 * finds one missing asks for a whole note, and reads the store again.
 */
export class Cluster {
  private readonly id = randomId(8)
  private readonly servers = new Map<string, RemoteServer>()
  private readonly takeChanges: () => RosterChanges | null
  private noteCount = 0
  private stopListening: (() => void) | null = null

  constructor(
    private readonly room: string,
    private readonly relay: Relay,
    private readonly roster: Roster,
    private readonly listener: ClusterListener,
  ) {
    this.takeChanges = roster.watch('local')
  }

  /** The first call starts to listen, and gives the other servers a moment to answer. */
  async connect(): Promise<void> {
    if (this.stopListening) return
    this.stopListening = this.relay.listen<Note>(this.room, {
      onConnect: () => {
        this.send({ isWhole: true, ...this.roster.snapshot('local'), asks: true })
        this.listener.onCommit()
      },
      onNote: (note) => this.receive(note),
    })
    await sleep(ANSWERS_MS)
  }

  /** Sends `content` together with what has changed among this server's people. */
  announce(content?: Pick<Note, 'hasSaved' | 'summons' | 'asks'>): void {
    const changes = this.takeChanges()
    if (content || (changes && this.servers.size > 0)) this.send({ ...changes, ...content })
    // No other server is known. If there is one after all, it will notice this gap and ask.
    else if (changes) this.noteCount++
  }

  /** Shows that this server is alive, and forgets those that have fallen silent. */
  heartbeat(): void {
    if (!this.stopListening) return
    for (const [id, server] of this.servers) {
      if (++server.silentHeartbeats <= SILENT_HEARTBEATS) continue
      server.removeAll()
      this.servers.delete(id)
      this.listener.onRosterChange()
    }
    this.announce({ asks: [...this.servers.values()].some(({ isInStep }) => !isInStep) })
  }

  close(): void {
    this.stopListening?.()
  }

  private send(note: Omit<Note, 'from' | 'n'>): void {
    this.relay.send(this.room, { ...note, from: this.id, n: ++this.noteCount })
  }

  private receive(note: Note): void {
    const server = this.servers.get(note.from) ?? new RemoteServer(this.roster)
    this.servers.set(note.from, server)
    const wasInStep = server.isInStep
    server.receive(note)
    const isNewGap = wasInStep && !server.isInStep

    if (note.asks) this.send({ isWhole: true, ...this.roster.snapshot('local') })
    if (isNewGap) this.announce({ asks: true })
    if (note.hasSaved || isNewGap) this.listener.onCommit()
    if (note.people) this.listener.onRosterChange()
    const person = note.summons && server.localIdOf(note.summons.person)
    if (note.summons && person) this.listener.onSummons({ ...note.summons, person })
  }
}
