import { setImmediate as yieldToOthers } from 'node:timers/promises'
import type { Profile } from '../../common/profile.ts'
import type { JoinRequest, Presence, Role } from '../../common/protocol.ts'
import type { Answer } from '../../common/requests.ts'
import { allowedPresence, authorOf, keysKnownTo, roleOf } from './access.ts'
import { type Contents, loadContents } from './contents.ts'
import { Intake } from './intake.ts'
import { Members } from './members.ts'
import type { Peer, Reply } from './peer.ts'
import type { Request } from './request.ts'
import { Serial } from './serial.ts'
import type { RoomServices } from './services.ts'
import { Ticker } from './ticker.ts'

export type Denial = 'unknown-room' | 'wrong-key' | 'link-replaced'

/** One room while it is in use. Edits are checked, then committed, and only then shown to anyone. */
export class Room {
  private readonly members: Members
  private readonly intake: Intake
  private readonly serial = new Serial()
  private readonly ticker = new Ticker(() => this.tickInTurn())
  private contents: Contents | null = null

  constructor(
    private readonly id: string,
    private readonly services: RoomServices,
  ) {
    this.members = new Members(services.broadcast)
    this.intake = new Intake(this.members, services)
  }

  get isLoaded(): boolean {
    return this.contents !== null
  }

  async join(peer: Peer, request: JoinRequest, reply: Reply): Promise<void> {
    const refusal = await this.withAccess(request.key, async ({ access, journal, roll }, role) => {
      const author = authorOf(this.id, request.secret)
      const isCrowded = !this.members.get(peer) && this.members.size >= this.services.limits.people
      if (role !== 'host' && access.removed.includes(author)) return 'removed'
      if (role !== 'host' && isCrowded) return 'crowded'

      const catchUp = await journal.catchUp(author, request.progress, request.tabs)
      const profile = {
        ...request.profile,
        colour: request.profile.colour ?? roll.colourOf(author),
      }
      const { person } = this.members.seat(peer, { ...catchUp, role }, profile)
      const known = { role, keys: keysKnownTo(role, access.keys), rules: access.rules }
      const crowd = this.members.crowd.describe()
      reply({ type: 'welcome', ...catchUp, ...crowd, ...known, you: person.id })
      roll.refresh(person)
      this.scheduleTick()
      return null
    }).catch(() => 'unavailable' as const)
    if (refusal) reply({ type: 'refusal', reason: refusal })
  }

  /** Waits its turn, so that it cannot overtake the same peer's join. */
  leave(peer: Peer): Promise<void> {
    return this.serial.run(async () => {
      this.members.unseat(peer)
      this.scheduleTick()
    })
  }

  push(peer: Peer, update: Uint8Array): void {
    const member = this.members.get(peer)
    if (!member) return
    this.intake.add(member, update)
    this.scheduleTick()
  }

  setPresence(peer: Peer, presence: Presence): void {
    const person = this.members.get(peer)?.person
    if (!person || !this.contents) return
    const allowed = allowedPresence(presence, person, this.contents.access.rules)
    this.members.crowd.setPresence(person.id, allowed)
    this.scheduleTick()
  }

  setProfile(peer: Peer, profile: Profile): void {
    const member = this.members.get(peer)
    if (!member) return
    member.person = this.members.crowd.setProfile(member.person, profile)
    this.contents?.roll.refresh(member.person)
    this.scheduleTick()
  }

  /** Carries out a member's request, after their own edits: another's backlog must not delay a freeze. */
  async ask<Value>(peer: Peer, request: Request<Value>): Promise<Answer<Value>> {
    await this.settle(peer)
    return this.guarded(async (): Promise<Answer<Value>> => {
      const { contents, members, services } = this
      const asker = members.get(peer)
      if (!asker) return { failure: 'forbidden' }
      if (!contents) return { failure: 'unavailable' }
      return request({ asker, contents, members, services, unload: () => this.unload() })
    }).catch(() => ({ failure: 'unavailable' }))
  }

  /** The committed document, for the holder of any key. */
  read(key: string): Promise<Uint8Array | Denial> {
    return this.withAccess(key, async ({ journal }) => journal.encode())
  }

  /** Commits what has arrived so far from that peer, or from anyone. */
  async settle(peer?: Peer): Promise<void> {
    const isWaiting = this.intake.watch(peer)
    await this.tickInTurn()
    while (isWaiting()) {
      await yieldToOthers()
      await this.tickInTurn()
    }
  }

  private withAccess<T>(
    key: string,
    use: (contents: Contents, role: Role) => Promise<T>,
  ): Promise<T | Denial> {
    return this.guarded(async () => {
      this.contents ??= await loadContents(this.id, this.services)
      if (!this.contents) return 'unknown-room'
      const role = roleOf(this.contents.access, key)
      return role === 'wrong-key' || role === 'link-replaced' ? role : use(this.contents, role)
    })
  }

  /** After any failure memory is suspect. Everyone joins again, which loads the room afresh. */
  private guarded<T>(task: () => Promise<T>): Promise<T> {
    return this.serial.run(async () => {
      try {
        return await task()
      } catch (error) {
        this.services.log.error({ err: error, room: this.id }, 'A room could not be read or saved')
        this.unload()
        this.members.sendAllBack({ reason: 'storage' })
        throw error
      }
    })
  }

  private unload(): void {
    this.contents = null
    this.intake.clear()
  }

  private scheduleTick(): void {
    this.ticker.schedule(this.members.size)
  }

  /** Never rejects: `guarded` has dealt with a failure. */
  private tickInTurn(): Promise<void> {
    return this.guarded(() => this.tick()).catch(() => undefined)
  }

  private async tick(): Promise<void> {
    this.ticker.begin()
    if (!this.contents) return
    const { journal, roll } = this.contents
    await this.intake.admit(this.contents)
    await roll.save()
    const update = await journal.commit()
    this.members.sendFrame(update ? { update: Buffer.from(update).toString('base64') } : {})

    if (journal.needsNewEpoch) {
      await journal.startEpoch()
      this.intake.clear()
      this.members.sendAllBack({ reason: 'new-epoch' })
    }
    if (!this.intake.isEmpty) this.scheduleTick()
  }
}
