import { setImmediate as yieldToOthers } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { JoinRequest } from '../../common/protocol/messages.ts'
import type { Presence } from '../../common/protocol/presence.ts'
import type { Profile } from '../../common/protocol/profile.ts'
import type { Answer } from '../../common/protocol/requests.ts'
import type { Role } from '../../common/protocol/rules.ts'
import type { Position } from '../storage/store.ts'
import { Neighbours } from './cluster/cluster.ts'
import type { Contents } from './log/room-state.ts'
import { Mirror } from './log/room-storage.ts'
import { allowedPresence, authorOf, keysKnownTo, roleOf } from './people/access.ts'
import { Members } from './people/members.ts'
import type { Peer, Reply } from './people/peer.ts'
import { Crowd } from './people/roster.ts'
import { Intake, type OpenParcel } from './push-queue.ts'
import type { Request, RequestMode } from './requests/request.ts'
import { Serial, Ticker } from './scheduling.ts'
import type { RoomServices } from './services.ts'

export type Denial = 'unknown-room' | 'wrong-key' | 'link-replaced'

/** One room while it is in use. Edits are checked, then committed, and only then shown to anyone. */
export class Room {
  private readonly crowd = new Crowd()
  private readonly neighbours: Neighbours | null
  private readonly members: Members
  private readonly intake: Intake
  private readonly mirror: Mirror
  private readonly serial = new Serial()
  private readonly ticker = new Ticker(() => this.queueTick())
  private isTouched = false

  constructor(
    readonly id: string,
    private readonly services: RoomServices,
  ) {
    const { sharing } = services.store
    this.neighbours =
      sharing &&
      new Neighbours(id, sharing.relay, this.crowd, {
        onSaved: () => this.catchUpSoon(),
        onCrowdChange: () => this.scheduleTick(),
        onSummons: (summons) => this.members.sendFrame({ summons }),
      })
    this.members = new Members(this.crowd, this.neighbours, services.broadcast)
    this.intake = new Intake(this.members, services)
    this.mirror = new Mirror(id, this.members, this.intake, services)
  }

  get isLoaded(): boolean {
    return this.mirror.contents !== null
  }

  async join(peer: Peer, request: JoinRequest, reply: Reply): Promise<void> {
    const refusal = await this.withAccess(request.key, async ({ access, journal, roll }, role) => {
      const author = authorOf(this.id, request.secret)
      if (role !== 'host' && access.removed.includes(author)) return 'removed'
      await this.neighbours?.meet()
      const needsPlace = role !== 'host' && !this.members.get(peer)
      const { people } = this.services.limits
      if (needsPlace && this.members.countBeside(author) >= people) return 'crowded'

      const catchUp = await journal.catchUp(author, request.progress, request.tabs)
      const profile = {
        ...request.profile,
        colour: request.profile.colour ?? roll.colourOf(author),
      }
      const { person } = this.members.seat(peer, { ...catchUp, role }, profile)
      const known = { role, keys: keysKnownTo(role, access.keys), rules: access.rules }
      const crowd = this.crowd.describe()
      reply({ type: 'welcome', ...catchUp, ...crowd, ...known, you: person.id })
      roll.refresh(person)
      this.scheduleTick()
      return null
    }).catch(() => 'unavailable' as const)
    if (refusal) reply({ type: 'refusal', reason: refusal })
  }

  /** It is queued, so that it cannot overtake the same peer's join. */
  leave(peer: Peer): Promise<void> {
    return this.serial.run(async () => {
      this.members.unseat(peer)
      this.scheduleTick()
    })
  }

  /** Null is a push that could not be unwrapped. It is refused like any other. */
  push(peer: Peer, parcel: OpenParcel | null): void {
    const member = this.members.get(peer)
    if (!member) return
    this.intake.add(member, parcel)
    this.scheduleTick()
  }

  setPresence(peer: Peer, presence: Presence): void {
    const member = this.members.get(peer)
    const rules = this.mirror.contents?.access.rules
    if (!member || !rules) return
    this.members.setPresence(member, allowedPresence(presence, member.person, rules))
    this.scheduleTick()
  }

  setProfile(peer: Peer, profile: Profile): void {
    const member = this.members.get(peer)
    if (!member) return
    this.members.setProfile(member, profile)
    this.mirror.contents?.roll.refresh(member.person)
    this.scheduleTick()
  }

  /** Carries out a member's request, after their own edits: another's backlog must not delay a freeze. */
  async ask<Value>(peer: Peer, mode: RequestMode, request: Request<Value>): Promise<Answer<Value>> {
    await this.settle(peer)
    return this.guarded(async (): Promise<Answer<Value>> => {
      const { members, services, mirror } = this
      if (!members.get(peer)) return { failure: 'forbidden' }
      if (!mirror.contents) return { failure: 'unavailable' }
      const answer = await mirror[mode](async (contents) => {
        // Catching up with the other servers may have dismissed the asker.
        const asker = members.get(peer)
        return asker && request({ asker, contents, members, services })
      })
      return answer ?? { failure: 'forbidden' }
    }).catch(() => ({ failure: 'unavailable' }))
  }

  /** The committed document, for the holder of any key. */
  read(key: string): Promise<Uint8Array | Denial> {
    return this.withAccess(key, async ({ journal }) => journal.encode())
  }

  /** Commits what has arrived so far from that peer, or from anyone. */
  async settle(peer?: Peer): Promise<void> {
    const isWaiting = this.intake.watch(peer)
    await this.queueTick()
    while (isWaiting()) {
      await yieldToOthers()
      await this.queueTick()
    }
  }

  /** Catches up if the store has got further than any note has told. */
  compareWith(stored: Position | undefined): void {
    if (!isDeepStrictEqual(stored, this.mirror.position)) this.catchUpSoon()
  }

  beat(): void {
    this.neighbours?.beat()
  }

  /** Keeps the room from expiring. Never rejects: a room on a full disk can still be read. */
  touch(): Promise<void> {
    const { store, log } = this.services
    this.isTouched = true
    return this.serial
      .run(() => store.touch(this.id, Date.now()))
      .catch((error) => log.warn({ err: error, room: this.id }, "A room's use could not be noted"))
  }

  /** Call it once the last connection has gone and the room has settled. */
  close(): Promise<void> {
    return this.serial.run(async () => {
      this.neighbours?.close()
      this.mirror.unload()
    })
  }

  private withAccess<T>(
    key: string,
    use: (contents: Contents, role: Role) => Promise<T>,
  ): Promise<T | Denial> {
    return this.guarded(async () => {
      const contents = await this.mirror.refresh()
      if (!contents) return 'unknown-room'
      const role = roleOf(contents.access, key)
      if (role === 'wrong-key' || role === 'link-replaced') return role
      if (!this.isTouched) void this.touch()
      return use(contents, role)
    })
  }

  /** After any failure memory is suspect. Everyone joins again, which loads the room afresh. */
  private guarded<T>(task: () => Promise<T>): Promise<T> {
    return this.serial.run(async () => {
      try {
        return await task()
      } catch (error) {
        this.services.log.error({ err: error, room: this.id }, 'A room could not be read or saved')
        this.services.meters.failures.inc()
        this.mirror.unload()
        this.members.sendAllBack({ reason: 'storage' })
        throw error
      }
    })
  }

  private catchUpSoon(): void {
    this.mirror.isStale = true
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
    const { mirror, intake } = this
    if (!mirror.contents) return this.members.sendFrame({})
    let update: Uint8Array | null = null
    if (!intake.isEmpty || !mirror.contents.roll.isSaved) update = await this.save()
    else if (mirror.isStale) await mirror.refresh()
    this.members.sendUpdate(update)
    await mirror.endEpochIfDue()
    if (!intake.isEmpty) this.scheduleTick()
  }

  private async save(): Promise<Uint8Array | null> {
    const stopTimer = this.services.meters.commitSeconds.startTimer()
    const update = await this.mirror.change(async (contents) => {
      // Another server has filled the epoch, and these edits belong in the next.
      if (contents.journal.needsNewEpoch) return null
      await this.intake.admit(contents)
      await contents.roll.save()
      return contents.journal.commit()
    })
    stopTimer()
    return update
  }
}
