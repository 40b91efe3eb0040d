import { isDeepStrictEqual } from 'node:util'
import type { EditName } from '../../../common/document/edit.ts'
import type { Frame, RefusalReason, RejoinReason } from '../../../common/protocol/messages.ts'
import { packPresence } from '../../../common/protocol/packed-presence.ts'
import type { Person } from '../../../common/protocol/presence.ts'
import type { Version } from '../../../common/protocol/requests.ts'
import { type KnownKeys, ROLES, type Role } from '../../../common/protocol/rules.ts'
import type { Access } from '../../storage/store.ts'
import { isHostInPerson, keysKnownTo } from './access.ts'
import type { Newcomer, Occupant, Roster, RosterChanges } from './roster.ts'

/** One connection, as a room sees it. */
export interface Peer {
  readonly id: string
  askToRejoin(reason: RejoinReason, edit?: EditName): void
  tellKeys(keys: KnownKeys): void
  /** Says why, and ends the connection once any answer under way has been sent. */
  dismiss(reason: RefusalReason): void
}

/** Sends one frame to many peers, encoding it once. */
export type Broadcast = (peers: readonly Peer[], frame: Frame) => void

/** A peer that has joined. */
export interface Member {
  readonly peer: Peer
  readonly occupant: Occupant
  /** The link that it came by. Only an onlooker's role may differ from it. */
  readonly link: Role
  /** Null while the member has been asked to join again, and after a dismissal. */
  lane: number | null
}

/** This server's connections to a room, and what they are sent. */
export class Members {
  /** Keyed by connection, so that an old socket's close cannot evict its successor. */
  private readonly byPeer = new Map<Peer, Member>()
  private readonly takeChanges: () => RosterChanges | null
  private enforced: Access | null = null
  private versions: readonly Version[] | null = null

  constructor(
    private readonly roster: Roster,
    private readonly broadcast: Broadcast,
  ) {
    this.takeChanges = roster.watch('all')
  }

  get size(): number {
    return this.byPeer.size
  }

  get(peer: Peer): Member | undefined {
    return this.byPeer.get(peer)
  }

  /** The member, unless it is an onlooker: those can change nothing and show nothing. */
  participant(peer: Peer): Member | undefined {
    const member = this.byPeer.get(peer)
    return member?.occupant.person.isOnlooker ? undefined : member
  }

  /** Whether the peer holds a place of that kind already. */
  holdsPlace(peer: Peer, { isOnlooker }: Pick<Person, 'isOnlooker'>): boolean {
    const person = this.byPeer.get(peer)?.occupant.person
    return person !== undefined && !person.isOnlooker === !isOnlooker
  }

  /** A member who joins again as the same author and by the same link stays the same person. */
  add(peer: Peer, newcomer: Newcomer, link: Role, lane: number): Person {
    const known = this.byPeer.get(peer)
    const isSame = known?.link === link && known.occupant.person.author === newcomer.author
    if (isSame && this.holdsPlace(peer, newcomer)) {
      known.lane = lane
      return known.occupant.person
    }
    this.remove(peer)
    const occupant = this.roster.add(newcomer, true)
    this.byPeer.set(peer, { peer, occupant, link, lane })
    return occupant.person
  }

  /** What the peer has already pushed is still saved. */
  remove(peer: Peer): void {
    const member = this.byPeer.get(peer)
    if (!member) return
    this.byPeer.delete(peer)
    this.roster.remove(member.occupant)
  }

  /** Ends the connections of all members, or of those that `isMeant` picks. */
  dismiss(
    reason: RefusalReason,
    isMeant: (person: Person, link: Role) => boolean = () => true,
  ): void {
    for (const member of this.byPeer.values()) {
      if (!isMeant(member.occupant.person, member.link)) continue
      member.lane = null
      this.remove(member.peer)
      member.peer.dismiss(reason)
    }
  }

  /** Dismisses those whom a change of access shuts out, and tells the rest of new keys and rules. */
  enforce(access: Access): void {
    const before = this.enforced
    this.enforced = access
    if (!before || before === access) return
    const replaced = ROLES.filter((role) => before.keys[role] !== access.keys[role])
    const removed = new Set(access.removed)
    const keepsLink = ({ role, author }: Person, link: Role): boolean =>
      !replaced.includes(link) || (role === 'host' && author === access.hostHandover?.keeper)
    this.dismiss('link-replaced', (person, link) => !keepsLink(person, link))
    this.dismiss('removed', (person) => !isHostInPerson(person) && removed.has(person.author))
    for (const { peer, occupant } of this.byPeer.values()) {
      const keys = keysKnownTo(occupant.person.role, access.keys)
      if (replaced.some((role) => role in keys)) peer.tellKeys(keys)
    }
    this.sendFrame(isDeepStrictEqual(before.rules, access.rules) ? {} : { rules: access.rules })
  }

  /** Tells everyone if these differ from the last. Only pages that show versions then ask for them. */
  announceVersions(versions: readonly Version[]): void {
    const before = this.versions
    this.versions = versions
    if (before && !isDeepStrictEqual(before, versions))
      this.sendFrame({ haveVersionsChanged: true })
  }

  askToRejoin(member: Member, reason: RejoinReason, edit?: EditName): void {
    if (member.lane === null) return
    member.lane = null
    member.peer.askToRejoin(reason, edit)
  }

  askAllToRejoin(reason: RejoinReason): void {
    for (const member of this.byPeer.values()) this.askToRejoin(member, reason)
  }

  /** Sends `content` together with what has changed in the roster, unless there is neither. */
  sendFrame(content: Frame = {}): void {
    const changes = this.takeChanges()
    this.sendTo('people', { ...(changes && frameOf(changes)), ...content })
    this.sendTo('onlookers', content)
  }

  /** Sends each member the frame that is meant for its author, if there is one. */
  sendPrivately(frameFor: (author: string) => Frame | null): void {
    for (const { peer, occupant } of this.readers()) {
      const frame = frameFor(occupant.person.author)
      if (frame) this.broadcast([peer], frame)
    }
  }

  private sendTo(audience: 'people' | 'onlookers', frame: Frame): void {
    if (Object.keys(frame).length === 0) return
    const peers = this.readers()
      .filter(({ occupant }) => (occupant.person.isOnlooker ? 'onlookers' : 'people') === audience)
      .map(({ peer }) => peer)
    if (peers.length > 0) this.broadcast(peers, frame)
  }

  private readers(): Member[] {
    return [...this.byPeer.values()].filter(({ lane }) => lane !== null)
  }
}

function frameOf({ people, presence, left }: RosterChanges): Frame {
  return {
    ...(people.length > 0 && { people }),
    ...packPresence(presence),
    ...(left.length > 0 && { left }),
  }
}
