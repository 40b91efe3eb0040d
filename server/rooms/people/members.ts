import { isDeepStrictEqual } from 'node:util'
import type { EditName } from '../../../common/document/edit.ts'
import type { Frame, RefusalReason, RejoinReason } from '../../../common/protocol/messages.ts'
import type { Person, Presence } from '../../../common/protocol/presence.ts'
import type { Profile } from '../../../common/protocol/profile.ts'
import { ROLES } from '../../../common/protocol/rules.ts'
import type { Access } from '../../storage/store.ts'
import type { Neighbours } from '../cluster/cluster.ts'
import { keysKnownTo } from './access.ts'
import type { Broadcast, Peer } from './peer.ts'
import type { Crowd } from './roster.ts'

export interface Member {
  readonly peer: Peer
  person: Person
  /** Null while the member has been asked to join again, and after a dismissal. */
  lane: number | null
}

/** This server's connections to a room, and what they are sent. */
export class Members {
  /** Keyed by connection, so that an old socket's close cannot evict its successor. */
  private readonly byPeer = new Map<Peer, Member>()
  /** The access that was last enforced. */
  private access: Access | null = null

  constructor(
    private readonly crowd: Crowd,
    readonly neighbours: Neighbours | null,
    private readonly broadcast: Broadcast,
  ) {}

  get size(): number {
    return this.byPeer.size
  }

  get(peer: Peer): Member | undefined {
    return this.byPeer.get(peer)
  }

  all(): Member[] {
    return [...this.byPeer.values()]
  }

  /** On this server and on the others. */
  everyone(): Person[] {
    return [...this.all().map(({ person }) => person), ...(this.neighbours?.people() ?? [])]
  }

  /** Someone on another server counts once, and not at all if they have moved here from it. */
  countBeside(author: string): number {
    const elsewhere = new Set(this.neighbours?.people().map((person) => person.author))
    if (elsewhere.size === 0) return this.size
    for (const { person } of this.all()) elsewhere.delete(person.author)
    elsewhere.delete(author)
    return this.size + elsewhere.size
  }

  add(
    peer: Peer,
    { author, role, ...profile }: Profile & Pick<Person, 'author' | 'role'>,
    lane: number,
  ): Member {
    const known = this.byPeer.get(peer)
    if (known?.person.author === author && known.person.role === role) {
      known.lane = lane
      return known
    }
    this.remove(peer)
    const member = { peer, lane, person: this.crowd.enter(author, role, profile) }
    this.byPeer.set(peer, member)
    this.neighbours?.bulletin.setPerson(member.person)
    return member
  }

  setProfile(member: Member, profile: Profile): void {
    member.person = this.crowd.setProfile(member.person, profile)
    this.neighbours?.bulletin.setPerson(member.person)
  }

  setPresence({ person }: Member, change: Presence): void {
    this.crowd.setPresence(person.id, change)
    this.neighbours?.bulletin.setPresence(person.id, change)
  }

  /** What the peer has already pushed is still saved. */
  remove(peer: Peer): void {
    const member = this.byPeer.get(peer)
    if (!member) return
    this.byPeer.delete(peer)
    this.crowd.leave(member.person.id)
    this.neighbours?.bulletin.leave(member.person.id)
  }

  dismiss(reason: RefusalReason, isMeant: (person: Person) => boolean = () => true): void {
    for (const member of this.all().filter(({ person }) => isMeant(person))) {
      member.lane = null
      this.remove(member.peer)
      member.peer.dismiss(reason)
    }
  }

  /** Dismisses those whom a change of access shuts out, and tells the rest what is new to them. */
  enforce(access: Access): void {
    const before = this.access
    this.access = access
    if (!before || before === access) return
    const replaced = ROLES.filter((role) => before.keys[role] !== access.keys[role])
    const removed = new Set(access.removed)
    this.dismiss('link-replaced', ({ role }) => replaced.includes(role))
    this.dismiss('removed', ({ role, author }) => role !== 'host' && removed.has(author))
    for (const { peer, person } of this.byPeer.values()) {
      const keys = keysKnownTo(person.role, access.keys)
      if (replaced.some((role) => role in keys)) peer.tellKeys(keys)
    }
    this.sendFrame(isDeepStrictEqual(before.rules, access.rules) ? {} : { rules: access.rules })
  }

  askToRejoin(member: Member, reason: RejoinReason, edit?: EditName): void {
    if (member.lane === null) return
    member.lane = null
    member.peer.askToRejoin(reason, edit)
  }

  askAllToRejoin(reason: RejoinReason): void {
    for (const member of this.byPeer.values()) this.askToRejoin(member, reason)
  }

  /** Sends `news` together with what has changed in the crowd. */
  sendFrame(news: Frame = {}): void {
    this.neighbours?.tell()
    const frame = { ...this.crowd.takeNews(), ...news }
    if (Object.keys(frame).length === 0) return
    const readers = this.all().filter(({ lane }) => lane !== null)
    if (readers.length === 0) return
    this.broadcast(
      readers.map(({ peer }) => peer),
      frame,
    )
  }
}
