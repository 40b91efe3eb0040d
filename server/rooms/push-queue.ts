import { readLightPush } from '../../common/document/push.ts'
import type { PushBasis } from '../../common/protocol/messages.ts'
import type { Person } from '../../common/protocol/presence.ts'
import { mayEdit, reasonNotToEdit } from '../../common/protocol/rules.ts'
import type { Rejection } from './log/edit-log.ts'
import type { RoomState } from './log/room-storage.ts'
import type { Member, Members, Peer } from './people/members.ts'
import type { RoomServices } from './services.ts'

/** A `PushMessage` whose update is bytes, however it travelled. */
export interface DecodedPushMessage extends PushBasis {
  readonly epoch: string
  readonly update: Uint8Array
}

interface Arrival {
  readonly number: number
  readonly lane: number
  readonly message: DecodedPushMessage | null
}

/** After this long a tick commits what it has, and other rooms are served. */
const SLICE_MS = 8

/** The pushes that wait for a tick, and the checks that they must pass. */
export class PushQueue {
  /** Members take turns, a push each, so that one long backlog delays nobody else. */
  private readonly queues = new Map<Member, Arrival[]>()
  /** The pushes of members whose next one waits for a fold. The others go on meanwhile. */
  private readonly held = new Map<Member, Arrival[]>()
  private release: Promise<void> | null = null
  private arrived = 0

  constructor(
    private readonly members: Members,
    private readonly services: RoomServices,
  ) {}

  get isEmpty(): boolean {
    return this.queues.size === 0
  }

  /** While any push is held, the moment at which it can be admitted. */
  get untilReleased(): Promise<void> | null {
    return this.release
  }

  add(member: Member, message: DecodedPushMessage | null): void {
    if (member.lane === null) return
    const arrival = { number: ++this.arrived, lane: member.lane, message }
    const queue = this.queues.get(member) ?? this.held.get(member)
    if (queue) queue.push(arrival)
    else this.queues.set(member, [arrival])
  }

  /** The function returned tells whether a push that has come by now, from `peer` if given, waits. */
  watch(peer?: Peer): () => boolean {
    const last = this.arrived
    return () =>
      [...this.queues, ...this.held].some(
        ([member, [first]]) => first.number <= last && (!peer || member.peer === peer),
      )
  }

  clear(): void {
    this.queues.clear()
    this.held.clear()
  }

  /** Hands one tick's worth of pushes to the edit log. Whoever is rejected is asked to join again. */
  async admit(state: RoomState): Promise<void> {
    const epoch = state.edits.current
    const end = performance.now() + SLICE_MS
    for (const [member, queue] of this.queues) {
      const [arrival] = queue.splice(0, 1)
      this.queues.delete(member)
      if (queue.length > 0) this.queues.set(member, queue)
      // The sender has since been asked to rejoin or told of a turn, and will send these again.
      const { lane, message } = arrival
      if (member.lane !== lane || (message && message.epoch !== epoch.id)) continue
      const rejection = await this.check(state, member.occupant.person, arrival)
      if (rejection?.reason === 'folding') this.hold(member, arrival, epoch.folding)
      else if (rejection) this.members.askToRejoin(member, rejection.reason, rejection.edit)
      else state.authors.add(member.occupant.person)
      if (performance.now() > end || epoch.isFull) return
    }
  }

  /** Those held go first afterwards, in their order, so the push that began the fold gets to use it. */
  private hold(member: Member, arrival: Arrival, folding: Promise<unknown> | null): void {
    this.held.set(member, [arrival, ...(this.queues.get(member) ?? [])])
    this.queues.delete(member)
    this.release ??= Promise.resolve(folding).then(() => {
      const others = [...this.queues]
      this.queues.clear()
      for (const [one, queue] of this.held) this.queues.set(one, queue.map(excused))
      for (const [one, queue] of others) this.queues.set(one, queue)
      this.held.clear()
      this.release = null
    })
  }

  private async check(
    { access, edits }: RoomState,
    { author, role }: Person,
    { lane, message }: Arrival,
  ): Promise<Rejection | null> {
    const { limits, quota } = this.services
    if (!mayEdit(access.rules, role, author)) return { reason: reasonNotToEdit(access.rules, role) }
    if (edits.bytes >= limits.roomBytes || (await quota.isSpent())) return { reason: 'full' }
    if (!message) return { reason: 'invalid' }
    const { update } = message
    const light = readLightPush(update, lane)
    const push = light === 'heavy' ? await this.services.run('readPush', update, lane) : light
    if (!push) return { reason: 'invalid' }
    if (role !== 'host' && push.edits.some(({ action }) => action.type === 'revert')) {
      return { reason: 'forbidden' }
    }
    return edits.admit(author, lane, push, message)
  }
}

/** What its sender has missed while the server held it says nothing about their link. */
function excused({ message, ...rest }: Arrival): Arrival {
  return { ...rest, message: message && { ...message, seen: undefined } }
}
