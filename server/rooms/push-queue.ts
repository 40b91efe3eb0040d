import { readLightPush } from '../../common/document/push.ts'
import type { Person } from '../../common/protocol/presence.ts'
import { mayEdit } from '../../common/protocol/rules.ts'
import type { Objection } from './log/edit-log.ts'
import type { Contents } from './log/room-state.ts'
import type { Member, Members } from './people/members.ts'
import type { Peer } from './people/peer.ts'
import type { RoomServices } from './services.ts'

/** A `Parcel` as the server holds it. */
export interface OpenParcel {
  readonly epoch: string
  readonly update: Uint8Array
}

interface Arrival {
  readonly number: number
  readonly lane: number
  readonly parcel: OpenParcel | null
}

/** After this long a tick commits what it has, and other rooms are served. */
const SLICE_MS = 8

/** The pushes that wait for a tick, and the checks that they must pass. */
export class Intake {
  /** Members are served one push at a time in this order, so that one long backlog delays nobody else. */
  private readonly queues = new Map<Member, Arrival[]>()
  private arrived = 0

  constructor(
    private readonly members: Members,
    private readonly services: RoomServices,
  ) {}

  get isEmpty(): boolean {
    return this.queues.size === 0
  }

  add(member: Member, parcel: OpenParcel | null): void {
    if (member.lane === null) return
    const queue = this.queues.get(member) ?? []
    queue.push({ number: ++this.arrived, lane: member.lane, parcel })
    this.queues.set(member, queue)
  }

  /** Returns the test of whether a push that the peer, or anyone, has sent by now still waits. */
  watch(peer?: Peer): () => boolean {
    const last = this.arrived
    return () =>
      [...this.queues].some(
        ([member, [first]]) => first.number <= last && (!peer || member.peer === peer),
      )
  }

  clear(): void {
    this.queues.clear()
  }

  /** Hands one tick's worth of pushes to the journal, and sends back whoever is refused. */
  async admit(contents: Contents): Promise<void> {
    const { epochId } = contents.journal.position
    const end = performance.now() + SLICE_MS
    for (const [member, queue] of this.queues) {
      const [arrival] = queue.splice(0, 1)
      this.queues.delete(member)
      if (queue.length > 0) this.queues.set(member, queue)
      // The sender has been sent back since, or told of a turn, and will append these edits afresh.
      const { lane, parcel } = arrival
      if (member.lane !== lane || (parcel && parcel.epoch !== epochId)) continue
      const objection = await this.check(contents, member.person, arrival)
      if (objection) this.members.sendBack(member, objection)
      else contents.roll.enrol(member.person)
      if (performance.now() > end || contents.journal.needsNewEpoch) return
    }
  }

  private async check(
    { access, journal }: Contents,
    { author, role }: Person,
    { lane, parcel }: Arrival,
  ): Promise<Objection | null> {
    const { limits, quota } = this.services
    if (!mayEdit(access.rules, role, author)) {
      return { reason: role === 'view' && access.rules.race === null ? 'forbidden' : 'frozen' }
    }
    if (journal.bytes >= limits.roomBytes || (await quota.isSpent())) return { reason: 'full' }
    if (!parcel) return { reason: 'invalid' }
    const { update } = parcel
    const light = readLightPush(update, lane)
    const push = light === 'heavy' ? await this.services.run('readPush', update, lane) : light
    if (!push) return { reason: 'invalid' }
    if (role !== 'host' && push.edits.some(({ action }) => action.type === 'revert')) {
      return { reason: 'forbidden' }
    }
    return journal.admit(author, lane, push)
  }
}
