import type { Logger } from 'pino'
import type { Profile } from '../../common/profile.ts'
import {
  type JoinRequest,
  type Keys,
  OPEN_RULES,
  type Presence,
  type RejoinReason,
  type Role,
} from '../../common/protocol.ts'
import { authorOf, keysKnownTo, roleOf } from './access.ts'
import { Crowd } from './crowd.ts'
import { Journal, type JournalServices } from './journal.ts'
import type { Broadcast, Peer, Reply } from './peer.ts'
import { Serial } from './serial.ts'

export interface RoomServices extends JournalServices {
  readonly broadcast: Broadcast
  readonly log: Logger
}

interface Member {
  readonly peer: Peer
  readonly person: number
  readonly author: string
  readonly role: Role
  /** Null while the member has been asked to join again. */
  lane: number | null
}

interface Contents {
  readonly keys: Keys
  readonly journal: Journal
}

export type Denial = 'unknown-room' | 'wrong-key'

const LONGEST_TICK_MS = 16
/** A frame costs by its readers, so a fuller room waits longer between frames. */
const MEMBERS_A_TICK_MS = 12

/** One room while it is in use. Edits are checked, then committed, and only then shown to anyone. */
export class Room {
  /** Keyed by connection, so that an old socket's close cannot evict its successor. */
  private readonly members = new Map<Peer, Member>()
  private readonly crowd = new Crowd()
  private readonly serial = new Serial()
  private contents: Contents | null = null
  private pushes: { member: Member; lane: number; update: Uint8Array }[] = []
  private tickIsDue = false
  private lastTick = 0

  constructor(
    private readonly id: string,
    private readonly services: RoomServices,
  ) {}

  async join(peer: Peer, request: JoinRequest, reply: Reply): Promise<void> {
    try {
      const denial = await this.withAccess(request.key, async ({ keys, journal }, role) => {
        const author = authorOf(this.id, request.secret)
        const catchUp = await journal.catchUp(author, request.progress, request.tabs)
        const you = this.seat(peer, { author, role, lane: catchUp.lane }, request.profile)
        const people = this.crowd.describe()
        reply({
          type: 'welcome',
          ...catchUp,
          ...people,
          you,
          role,
          rules: OPEN_RULES,
          keys: keysKnownTo(role, keys),
        })
      })
      if (denial) reply({ type: 'refusal', reason: denial })
    } catch {
      reply({ type: 'refusal', reason: 'unavailable' })
    }
  }

  /** Waits its turn, so that it cannot overtake the same peer's join. */
  leave(peer: Peer): Promise<void> {
    return this.serial.run(async () => this.unseat(peer))
  }

  push(peer: Peer, update: Uint8Array): void {
    const member = this.members.get(peer)
    if (!member || member.lane === null) return
    if (member.role === 'view') this.sendBack(member, 'forbidden')
    else this.pushes.push({ member, lane: member.lane, update })
    this.scheduleTick()
  }

  setPresence(peer: Peer, presence: Presence): void {
    const member = this.members.get(peer)
    if (!member) return
    // A sketch looks like an edit about to happen, which a viewer must not be able to fake.
    const { sketch: _sketch, ...harmless } = presence
    this.crowd.setPresence(member.person, member.role === 'view' ? harmless : presence)
    this.scheduleTick()
  }

  setProfile(peer: Peer, profile: Profile): void {
    const member = this.members.get(peer)
    if (!member) return
    this.crowd.setProfile(member.person, profile)
    this.scheduleTick()
  }

  /** The committed document, for the holder of any key. */
  read(key: string): Promise<Uint8Array | Denial> {
    return this.withAccess(key, async ({ journal }) => journal.encode())
  }

  /** Commits what has arrived, and resolves when nothing is under way. */
  async settle(): Promise<void> {
    await this.guarded(() => this.tick()).catch(() => undefined)
  }

  private withAccess<T>(
    key: string,
    use: (contents: Contents, role: Role) => Promise<T>,
  ): Promise<T | Denial> {
    return this.guarded(async () => {
      this.contents ??= await this.load()
      if (!this.contents) return 'unknown-room'
      const role = roleOf(this.contents.keys, key)
      return role ? use(this.contents, role) : 'wrong-key'
    })
  }

  /** After any failure memory is suspect. Everyone joins again, which loads the room afresh. */
  private guarded<T>(task: () => Promise<T>): Promise<T> {
    return this.serial.run(async () => {
      try {
        return await task()
      } catch (error) {
        this.services.log.error({ err: error, room: this.id }, 'A room could not be read or saved')
        this.contents = null
        this.sendAllBack('storage')
        throw error
      }
    })
  }

  private async load(): Promise<Contents | null> {
    const stored = await this.services.store.loadRoom(this.id)
    if (!stored) return null
    const journal = new Journal(this.id, stored, this.services)
    // The last process may have died between a commit and the new epoch that it called for.
    if (journal.needsNewEpoch) await journal.startEpoch()
    return { keys: stored.keys, journal }
  }

  private seat(peer: Peer, seat: Omit<Member, 'peer' | 'person'>, profile: Profile): number {
    const known = this.members.get(peer)
    if (known?.author === seat.author && known.role === seat.role) {
      known.lane = seat.lane
      return known.person
    }
    this.unseat(peer)
    const person = this.crowd.enter(seat.author, seat.role, profile)
    this.members.set(peer, { ...seat, peer, person })
    this.scheduleTick()
    return person
  }

  private unseat(peer: Peer): void {
    const member = this.members.get(peer)
    if (!member) return
    this.members.delete(peer)
    this.crowd.leave(member.person)
    this.scheduleTick()
  }

  private scheduleTick(): void {
    if (this.tickIsDue) return
    this.tickIsDue = true
    const interval = Math.min(LONGEST_TICK_MS, Math.floor(this.members.size / MEMBERS_A_TICK_MS))
    const wait = this.lastTick + interval - performance.now()
    if (wait > 0) setTimeout(() => this.settle(), wait)
    else setImmediate(() => this.settle())
  }

  private async tick(): Promise<void> {
    this.tickIsDue = false
    this.lastTick = performance.now()
    const pushes = this.pushes
    this.pushes = []
    const journal = this.contents?.journal
    if (!journal) return

    for (const { member, lane, update } of pushes) {
      // The sender has been sent back since, and will append these edits to another lane.
      if (member.lane !== lane) continue
      const objection = await journal.admit(member.author, lane, update)
      if (objection) this.sendBack(member, objection)
    }
    this.sendFrame(await journal.commit())

    if (journal.needsNewEpoch) {
      await journal.startEpoch()
      this.sendAllBack('new-epoch')
    }
  }

  private sendFrame(update: Uint8Array | null): void {
    const frame = {
      ...this.crowd.takeNews(),
      ...(update && { update: Buffer.from(update).toString('base64') }),
    }
    const readers = [...this.members.values()].filter(({ lane }) => lane !== null)
    if (readers.length === 0 || Object.keys(frame).length === 0) return
    this.services.broadcast(
      readers.map(({ peer }) => peer),
      frame,
    )
  }

  private sendBack(member: Member, reason: RejoinReason): void {
    if (member.lane === null) return
    member.lane = null
    member.peer.askToRejoin(reason)
  }

  private sendAllBack(reason: RejoinReason): void {
    for (const member of this.members.values()) this.sendBack(member, reason)
  }
}
