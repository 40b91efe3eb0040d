import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { frameWith } from '../../common/protocol/messages.ts'
import type { Person, Presence } from '../../common/protocol/presence.ts'
import type { Profile } from '../../common/protocol/profile.ts'
import type { Answer, JoinRequest } from '../../common/protocol/requests.ts'
import type { KeyRefusal, Role } from '../../common/protocol/rules.ts'
import type { LogPosition } from '../storage/store.ts'
import { Cluster } from './cluster/cluster.ts'
import { dueAccess, followMainRoom, touchWithGroups } from './groups/inheritance.ts'
import { letIn, type Reply } from './joining.ts'
import { LessonFeed } from './lessons/feed.ts'
import type { StorageEvent } from './log/edit-log.ts'
import { type RoomState, RoomStorage } from './log/room-storage.ts'
import { allowedPresence, credentialsOf, endsHandover, roleOf } from './people/access.ts'
import { Members, type Peer } from './people/members.ts'
import { Roster } from './people/roster.ts'
import { type DecodedPushMessage, PushQueue } from './push-queue.ts'
import { endHandover } from './requests/host.ts'
import type {
  Handled,
  OtherRooms,
  Request,
  RequestContext,
  RequestMode,
} from './requests/request.ts'
import { TickRequests } from './requests/tick-requests.ts'
import { TaskQueue, Ticker } from './scheduling.ts'
import type { RoomServices } from './services.ts'

export type Denial = 'unknown-room' | KeyRefusal

/** One room while it is in use. Edits are checked, then committed, and only then published. */
export class Room {
  private readonly roster = new Roster()
  private readonly members: Members
  private readonly cluster: Cluster | null
  private readonly storage: RoomStorage
  private readonly pushes: PushQueue
  private readonly tickRequests = new TickRequests()
  private readonly lessonFeed: LessonFeed
  /** Everything that uses the storage runs in this queue, so no two such tasks overlap. */
  private readonly tasks = new TaskQueue()
  private readonly ticker = new Ticker(() => this.queueTick())
  /** Whether another server may have committed something since the last catch-up. */
  private isStale = false
  /** The last touch. It is not queued, since it may wait for the locks of other rooms. */
  private touching: Promise<void> | null = null

  constructor(
    readonly id: string,
    private readonly services: RoomServices,
    private readonly rooms: OtherRooms,
  ) {
    const { sharing } = services.store
    this.cluster =
      sharing &&
      new Cluster(id, sharing.relay, this.roster, {
        onCommit: () => this.catchUpSoon(),
        onRosterChange: () => this.scheduleTick(),
        onSummons: (summons) => this.members.sendFrame({ summons }),
      })
    this.members = new Members(this.roster, services.broadcast)
    this.storage = new RoomStorage(id, services)
    this.pushes = new PushQueue(this.members, services)
    this.lessonFeed = new LessonFeed(this.members)
  }

  get isLoaded(): boolean {
    return this.storage.state !== null
  }

  async join(peer: Peer, request: JoinRequest, reply: Reply): Promise<void> {
    const { members, roster, cluster, lessonFeed, services } = this
    const refusal = await this.withKey(request, async (state, link) => {
      const parts = { state, members, roster, cluster, lessonFeed, limits: services.limits }
      const refusal = await letIn(parts, { peer, request, link, reply })
      if (refusal) return refusal
      const credentials = credentialsOf(state, request)
      if (endsHandover(state.access, credentials))
        void this.ask(peer, 'write', (context) => endHandover(context, credentials))
      this.scheduleTick()
      return null
    }).catch(() => 'unavailable' as const)
    if (refusal) reply({ type: 'refusal', reason: refusal })
  }

  /** It is queued, so that it cannot overtake the same peer's join. */
  leave(peer: Peer): Promise<void> {
    return this.tasks.run(async () => {
      this.members.remove(peer)
      this.scheduleTick()
    })
  }

  /** Null is a push that could not be decoded. It waits its turn, and is then rejected. */
  push(peer: Peer, message: DecodedPushMessage | null): void {
    const member = this.members.get(peer)
    if (!member) return
    this.pushes.add(member, message)
    this.scheduleTick()
  }

  setPresence(peer: Peer, presence: Presence): void {
    const occupant = this.members.participant(peer)?.occupant
    const rules = this.storage.state?.access.rules
    if (!occupant || !rules) return
    const { isAsking } = this.lessonFeed
    this.roster.setPresence(occupant, allowedPresence(presence, occupant.person, rules, isAsking))
    this.scheduleTick()
  }

  setProfile(peer: Peer, profile: Profile): void {
    const occupant = this.members.participant(peer)?.occupant
    if (!occupant) return
    this.roster.setProfile(occupant, profile)
    this.storage.state?.authors.update(occupant.person)
    this.scheduleTick()
  }

  /** Waits for the asker's own pushes only: another's backlog must not delay a freeze. */
  async ask(peer: Peer, mode: RequestMode, request: Request): Promise<Answer<unknown>> {
    const findAsker = (): Person | undefined =>
      (mode === 'read' ? this.members.get(peer) : this.members.participant(peer))?.occupant.person
    if (mode === 'read' || mode === 'write') await this.settle(peer)
    return this.answer(findAsker, mode, request)
  }

  /** As `ask`, for somebody in this room's main room, or in one of its groups. */
  async askFromOutside<Value>(
    asker: Person,
    mode: RequestMode,
    request: Request<Value>,
  ): Promise<Answer<Value>> {
    const exists = await this.guarded(async () => {
      if (!this.isLoaded && !(await this.catchUp())) return false
      await this.cluster?.connect()
      return true
    }).catch(() => null)
    if (exists) return this.answer(() => asker, mode, request)
    return { failure: exists === null ? 'unavailable' : 'no-group' }
  }

  /** The open epoch as it is committed, for the holder of any key. */
  readOpenEpoch(key: string): Promise<Uint8Array | Denial> {
    return this.withKey(key, async ({ edits }) => edits.current.encode())
  }

  /** Commits the pushes that have arrived so far from that peer, or from anyone. */
  async settle(peer?: Peer): Promise<void> {
    const isWaiting = this.pushes.watch(peer)
    await this.queueTick()
    while (isWaiting()) {
      await (this.pushes.untilReleased ?? yieldToOthers())
      await this.queueTick()
    }
  }

  /** Catches up if the store is at another position, as it is when a note was lost. */
  compareWith(stored: LogPosition | undefined): void {
    if (!isDeepStrictEqual(stored, this.storage.position)) this.catchUpSoon()
  }

  heartbeat(): void {
    this.cluster?.heartbeat()
  }

  /** Keeps the room from expiring. Never rejects: a room on a full disk can still be read. */
  touch(): Promise<void> {
    const { store, log } = this.services
    this.touching = touchWithGroups(this.id, store).catch((error) =>
      log.warn({ err: error, room: this.id }, "A room's use could not be noted"),
    )
    return this.touching
  }

  /** Call it once the last connection has gone and the room has settled. */
  close(): Promise<void> {
    return this.tasks.run(async () => {
      await this.touching
      this.cluster?.close()
      this.storage.unload()
    })
  }

  private async answer<Value>(
    findAsker: () => Person | undefined,
    mode: RequestMode,
    request: Request<Value>,
  ): Promise<Answer<Value>> {
    const forbidden = { failure: 'forbidden' } as const
    const carryOut = async (state: RoomState | null): Promise<Handled<Value>> => {
      // Catching up with the other servers may have dismissed the asker.
      const asker = findAsker()
      return state && asker ? request(this.contextOf(asker, state)) : forbidden
    }
    const runAlone = async (): Promise<Handled<Value>> => {
      if (!findAsker()) return forbidden
      if (!this.isLoaded) return { failure: 'unavailable' }
      if (mode === 'write') return (await this.write(carryOut)) ?? forbidden
      return carryOut(mode === 'watch' ? this.storage.state : await this.catchUp())
    }
    if (mode === 'tick') this.scheduleTick()
    const work = mode === 'tick' ? this.tickRequests.add(carryOut) : this.guarded(runAlone)
    const handled = await work.catch(() => ({ failure: 'unavailable' }) as const)
    if (typeof handled !== 'function') return handled
    return handled().catch((error) => {
      // This room's memory is sound, so the others in it need not notice.
      this.services.log.error({ err: error, room: this.id }, 'A request could not be finished')
      return { failure: 'unavailable' }
    })
  }

  private withKey<T>(
    shown: JoinRequest | string,
    use: (state: RoomState, role: Role) => Promise<T>,
  ): Promise<T | Denial> {
    const { store } = this.services
    return this.guarded(async () => {
      const loaded = await this.catchUp()
      if (loaded && (await dueAccess(loaded, store)))
        await this.write((locked) => followMainRoom(locked, store))
      await this.startEpochIfDue()
      const { state } = this.storage
      if (!state) return 'unknown-room'
      const credentials = typeof shown === 'string' ? { key: shown } : credentialsOf(state, shown)
      const role = roleOf(state.access, credentials)
      if (role === 'wrong-key' || role === 'link-replaced') return role
      if (!this.touching) void this.touch()
      return use(state, role)
    })
  }

  private contextOf(asker: Person, state: RoomState): RequestContext {
    return {
      asker,
      state,
      services: this.services,
      roster: this.roster,
      rooms: this.rooms,
      summon: (view) => {
        const summons = { person: asker.id, view }
        this.members.sendFrame({ summons })
        this.cluster?.announce({ summons })
      },
    }
  }

  /** After any failure memory is suspect. Everyone joins again, which loads the room afresh. */
  private guarded<T>(task: () => Promise<T>): Promise<T> {
    return this.tasks.run(async () => {
      try {
        return await task()
      } catch (error) {
        this.services.log.error({ err: error, room: this.id }, 'A room could not be read or saved')
        this.services.metrics.failures.inc()
        this.storage.unload()
        this.pushes.clear()
        this.members.askAllToRejoin('storage')
        throw error
      }
    })
  }

  private catchUpSoon(): void {
    this.isStale = true
    this.scheduleTick()
  }

  private scheduleTick(): void {
    this.ticker.schedule(this.members.size)
  }

  /** Never rejects: `guarded` has dealt with a failure. */
  private queueTick(): Promise<void> {
    return this.guarded(() => this.tick()).catch(() => undefined)
  }

  private async tick(): Promise<void> {
    this.ticker.begin()
    const { state } = this.storage
    const hasWork = !this.pushes.isEmpty || !this.tickRequests.isEmpty || !state?.authors.isSaved
    await this.tickRequests.answerAfter(async (carryOut) => {
      if (state && hasWork) await this.commit(carryOut)
      else if (state && this.isStale) await this.catchUp()
    })
    // These send the roster's changes, unless they have just gone out with a commit.
    this.cluster?.announce()
    this.members.sendFrame()
    await this.startEpochIfDue()
    if (!this.pushes.isEmpty) this.scheduleTick()
    const folding = this.pushes.untilReleased ?? this.storage.state?.edits.current.folding
    void folding?.then(() => this.scheduleTick())
  }

  private async commit(carryOutRequests: (state: RoomState) => Promise<void>): Promise<void> {
    const stopTimer = this.services.metrics.commitSeconds.startTimer()
    const events = await this.write(async (state) => {
      await carryOutRequests(state)
      // Another server has filled the epoch, and these edits belong in the next.
      if (!state.edits.current.isFull) await this.pushes.admit(state)
      await state.authors.save()
      return state.edits.commit()
    })
    stopTimer()
    this.publish(events ?? [])
  }

  /** Every server that sees the need tries, so the need is checked again under the lock. */
  private async startEpochIfDue(): Promise<void> {
    if (!this.storage.state?.edits.current.mustEnd) return
    const event = await this.write(async ({ edits }) =>
      edits.current.mustEnd ? edits.startEpoch() : null,
    )
    if (!event) return
    this.services.metrics.epochs.inc()
    this.publish([event])
  }

  /** Publishes what other servers have committed. Null if the room is gone. */
  private async catchUp(): Promise<RoomState | null> {
    this.isStale = false
    this.publish(await this.storage.catchUp())
    return this.storage.state
  }

  /** Runs `work` under the write lock, and resolves once it is committed. Null if the room is gone. */
  private async write<T>(work: (state: RoomState) => Promise<T>): Promise<T | null> {
    this.isStale = false
    const result = await this.storage.write(async (missed) => {
      // These come first, because they may dismiss the members whom `work` would serve.
      this.publish(missed)
      return this.storage.state && work(this.storage.state)
    })
    this.cluster?.announce({ hasSaved: true })
    this.publish([this.storage.accessEvent()])
    return result
  }

  private publish(events: readonly StorageEvent[]): void {
    for (const event of events) {
      switch (event.type) {
        case 'update':
          this.members.sendFrame(frameWith(event.update))
          break
        case 'turn':
          this.members.sendFrame({ turn: event.turn })
          break
        case 'reset':
          this.pushes.clear()
          this.members.askAllToRejoin('new-epoch')
          break
        case 'access':
          this.members.enforce(event.access)
          this.members.announceVersions(event.versions)
          if (this.storage.state) this.lessonFeed.publish(this.storage.state)
          break
        case 'deleted':
          this.pushes.clear()
          this.members.dismiss('deleted')
          break
        default:
          event satisfies never
      }
    }
  }
}
