import { randomInt } from 'node:crypto'
import type { PackedMaze } from '../../../common/document/change.ts'
import { type Append, isWithin, updateSince } from '../../../common/document/document.ts'
import {
  clockStep,
  compareEntries,
  type EditName,
  type Entry,
  isChange,
} from '../../../common/document/edit.ts'
import { type Push, weightOf } from '../../../common/document/push.ts'
import type { CatchUp, Progress } from '../../../common/document/replica.ts'
import type { EpochSummary, Instant } from '../../../common/document/timeline.ts'
import { type Turn, turnTo } from '../../../common/document/turn.ts'
import type { PushBasis, RejoinReason, Welcome } from '../../../common/protocol/messages.ts'
import type { Version } from '../../../common/protocol/requests.ts'
import { MAIN_ROOM_TAB } from '../../../common/protocol/rules.ts'
import { type Access, newEpochId, type StoredRoom } from '../../storage/store.ts'
import type { RoomServices } from '../services.ts'
import { Archive } from './archive.ts'
import { OpenEpoch } from './open-epoch.ts'
import { countersAfter, TabCounters } from './tab-counters.ts'
import { UnseenChanges } from './unseen-changes.ts'

/** Something that has been committed, on this server or another, for the room to publish. */
export type StorageEvent =
  /** Edits of the current epoch, as one Yjs update. */
  | { readonly type: 'update'; readonly update: Uint8Array }
  /** A new epoch that a page can compute from the edits it holds. */
  | { readonly type: 'turn'; readonly turn: Turn }
  /** A new epoch that a page cannot compute, or a database that has lost edits. */
  | { readonly type: 'reset' }
  /** The access and the versions as they are now. They may be the same as before. */
  | { readonly type: 'access'; readonly access: Access; readonly versions: readonly Version[] }
  | { readonly type: 'deleted' }

/** Why a push is not admitted. `edit` comes with `too-old`, `reshaped` and `behind`. */
export interface Rejection {
  /** After `folding`, offer the same push again once the open epoch has been folded. */
  readonly reason: RejoinReason | 'folding'
  readonly edit?: EditName
}

const LANE_COUNT = 2 ** 32
/** Reaching into the archive makes every page start a new epoch, so it is charged at least this. */
const LEAST_REPLAY_BYTES = 1_000_000

/** A room's edits: the archive of closed epochs, and the open epoch that pushes are appended to. */
export class EditLog {
  private admitted: Append[] = []
  private counters: TabCounters
  private unseen: UnseenChanges

  private constructor(
    private readonly room: string,
    readonly archive: Archive,
    public current: OpenEpoch,
    private readonly services: RoomServices,
  ) {
    this.counters = new TabCounters(room, services.store)
    this.unseen = this.watchCurrent()
  }

  static async load(room: string, stored: StoredRoom, services: RoomServices): Promise<EditLog> {
    const archive = new Archive(room, stored.archive, services.store)
    const current = await OpenEpoch.load(stored.epochId, stored.updates, archive, services)
    return new EditLog(room, archive, current, services)
  }

  get bytes(): number {
    return this.archive.bytes + this.current.bytes
  }

  get cellCount(): number {
    const { size } = this.unseen.shapes
    return size ? size.width * size.height : this.current.baseCells
  }

  summaries(): EpochSummary[] {
    const { moments } = this.current.tally
    return [...this.archive.summaries(), { moments, reachedBack: false }]
  }

  /** Keeps any later edit from being ordered before the history so far, and returns its end. */
  seal(): Instant {
    const { tally, number } = this.current
    tally.seal()
    return { epoch: number, clock: tally.clock, lane: LANE_COUNT }
  }

  /** What a replica with that progress is missing, and a lane for its edits. */
  async catchUpFrom(
    progress: Progress | null,
    author: string,
    tabs: readonly string[],
  ): Promise<CatchUp & Pick<Welcome, 'shape' | 'clock'>> {
    const { id, document } = this.current
    const missing = progress?.epoch === id ? document.encodeSince(progress.vector) : null
    const saved = new Map<string, number>()
    for (const tab of tabs) saved.set(tab, await this.counters.get(author, tab))
    return {
      epoch: id,
      update: missing ?? this.current.encode(),
      whole: missing === null,
      lost: progress !== null && missing === null && !(await this.hasArchived(progress)),
      lane: this.unusedLane(),
      author,
      saved: Object.fromEntries(saved),
      shape: this.unseen.shape,
      clock: this.current.tally.clock,
    }
  }

  /** Holds a push for the next `commit`, or says why not. */
  async admit(
    author: string,
    lane: number,
    push: Push,
    basis: PushBasis,
  ): Promise<Rejection | null> {
    const { archive, counters, current } = this
    const { tally } = current
    const { limits, editRates, budget } = this.services
    const isInStep = tally.admits(lane, push) && (await counters.areNew(author, push.edits))
    if (!isInStep) return { reason: 'out-of-step' }
    const [{ tab, n }] = push.edits
    const objection = this.unseen.objectionTo(lane, push.edits, basis)
    if (objection) return { reason: objection, edit: { tab, n } }

    const entries = push.edits.map((edit): Entry => ({ ...edit, lane, author }))
    const switches = entries.filter(({ action }) => !isChange(action))
    // Only what stays in the tail can be switched without changing what is being folded.
    if (current.folding && !switches.every((entry) => tally.switchesRecent(entry, budget.tail)))
      return { reason: 'folding' }
    let reach = archive.length
    for (const entry of entries.filter((one) => tally.mayReachBack(one))) {
      reach = Math.min(reach, await archive.reachOf(entry))
      if (archive.replayBytes(reach) <= limits.retentionBytes) continue
      return { reason: 'too-old', edit: { tab: entry.tab, n: entry.n } }
    }

    if (reach < archive.length && !current.hasFolded(switches)) {
      const replayBytes = LEAST_REPLAY_BYTES + archive.replayBytes(reach)
      if (!editRates.take(author, { replayBytes })) return { reason: 'too-fast' }
      current.foldAhead(archive, reach, switches)
      return { reason: 'folding' }
    }
    const { edits, bytes, cells } = weightOf(entries)
    const replayed = entries.reduce((total, entry) => total + tally.replayedCells(entry), 0)
    const cost = { edits, editBytes: bytes, cells: cells + replayed }
    if (!editRates.take(author, cost)) return { reason: 'too-fast' }

    for (const entry of entries) this.record(entry)
    current.reachBackTo(reach)
    this.admitted.push({ lane, author, edits: push.edits })
    return null
  }

  /** As `admit`, for a whole maze that the author sends from the main room. */
  async admitMaze(author: string, maze: PackedMaze): Promise<Rejection | null> {
    const action = { type: 'replace', maze } as const
    const n = (await this.counters.get(author, MAIN_ROOM_TAB)) + 1
    const time = Math.floor(Date.now() / 1000)
    const clock = this.current.tally.clock + clockStep(action)
    const edit = { tab: MAIN_ROOM_TAB, n, gesture: n, time, clock, action }
    return this.admit(author, this.unusedLane(), { after: 0, edits: [edit] }, {})
  }

  /** Stores everything admitted as one update. */
  async commit(): Promise<StorageEvent[]> {
    const { current, admitted } = this
    const { store, quota, metrics } = this.services
    if (admitted.length === 0) return []
    this.admitted = []
    const update = current.document.append(admitted)
    await store.append(this.room, current.number, update, countersAfter(admitted))
    current.countStored(update)
    // Left until the epoch ends, this would be a pause for everyone in the room.
    current.document.encodeAhead()
    current.foldAheadIfDue(this.archive)
    quota.add(update.length)
    metrics.edits.inc(admitted.reduce((total, { edits }) => total + edits.length, 0))
    return [{ type: 'update', update }]
  }

  /** Takes over the updates that other servers have committed, and returns them as one. */
  async mergeStored(updates: readonly Uint8Array[]): Promise<StorageEvent[]> {
    if (updates.length === 0) return []
    const { current } = this
    const before = updates.length > 1 ? current.document.stateVector() : null
    for (const update of updates) {
      for (const entry of current.document.merge([update]).sort(compareEntries)) {
        this.record(entry)
        if (!current.tally.mayReachBack(entry)) continue
        current.reachBackTo(await this.archive.reachOf(entry))
      }
      current.countStored(update)
    }
    current.foldAheadIfDue(this.archive)
    const update = (before && current.document.encodeSince(before)) ?? updates[0]
    return [{ type: 'update', update }]
  }

  /** Archives the open epoch and starts the next. */
  async startEpoch(): Promise<StorageEvent> {
    const { archive, services } = this
    const { closing, firstUpdate, correction } = await this.current.close(archive)
    const hasReachedBack = closing.reach < this.current.number
    const id = newEpochId()
    await archive.add(closing, { number: this.current.number + 1, id, firstUpdate })
    this.current = await OpenEpoch.load(id, [firstUpdate], archive, services)
    this.counters = new TabCounters(this.room, services.store)
    this.unseen = this.watchCurrent()
    return hasReachedBack && !correction ? { type: 'reset' } : this.turnEvent(correction)
  }

  /** What leads from an earlier load of the room to this one: a single turn, or else a reset. */
  async eventsSince(earlier: EditLog): Promise<StorageEvent[]> {
    const { archive, current } = this
    const { id, number, document } = earlier.current
    const progress = { epoch: id, vector: document.stateVector() }
    if (current.number !== number + 1 || !(await this.hasArchived(progress)))
      return [{ type: 'reset' }]
    const closed = await archive.read(number)
    const { reachedBack } = archive.summaries()[number]
    const correction = reachedBack
      ? await this.services.run('correctionFor', closed, current.encode())
      : undefined
    if (reachedBack && !correction) return [{ type: 'reset' }]
    return [
      { type: 'update', update: updateSince(closed, progress.vector) },
      this.turnEvent(correction),
      { type: 'update', update: current.document.encodeLanes() },
    ]
  }

  private turnEvent(correction?: Uint8Array): StorageEvent {
    return { type: 'turn', turn: turnTo(this.current.id, this.current.base, correction) }
  }

  private record(entry: Entry): void {
    this.counters.raise(entry.author, entry)
    this.current.tally.record(entry)
    this.unseen.record(entry)
  }

  private watchCurrent(): UnseenChanges {
    return new UnseenChanges(this.current, this.services.limits.unseenSeconds * 1000)
  }

  /** Whether all that a replica has seen is in a closed epoch. */
  private async hasArchived({ epoch, vector }: Progress): Promise<boolean> {
    const closing = await this.services.store.readClosingVector(this.room, epoch)
    return closing !== null && isWithin(vector, closing)
  }

  private unusedLane(): number {
    const lane = randomInt(1, LANE_COUNT)
    return this.current.tally.hasLane(lane) ? this.unusedLane() : lane
  }
}
