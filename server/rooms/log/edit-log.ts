import { randomInt } from 'node:crypto'
import { type Append, isWithin, updateSince } from '../../../common/document/document.ts'
import { compareEntries, type EditName, type Entry } from '../../../common/document/edit.ts'
import { type Push, weightOf } from '../../../common/document/push.ts'
import type { CatchUp, Progress } from '../../../common/document/replica.ts'
import type { EpochSummary, Instant } from '../../../common/document/timeline.ts'
import { type Turn, turnTo } from '../../../common/document/turn.ts'
import type { RejoinReason } from '../../../common/protocol/messages.ts'
import type { StoredRoom } from '../../storage/store.ts'
import { newEpochId } from '../../storage/store.ts'
import type { RoomServices } from '../services.ts'
import { Archive } from './archive.ts'
import { type OpenEpoch, openEpoch } from './open-epoch.ts'
import { marksAfter } from './tab-counters.ts'

export interface Objection {
  readonly reason: RejoinReason
  readonly edit?: EditName
}

/** A turn, and the edits on either side of it. */
export interface Crossing {
  readonly before: Uint8Array
  readonly turn: Turn
  readonly after: Uint8Array
}

const LANE_COUNT = 2 ** 32
/** Replaying a byte of edits takes about as long as writing this many cells. */
const CELLS_A_BYTE = 25
/** Reaching back makes the whole room join again, however little was replayed for it. */
const LEAST_REPLAY_BYTES = 1_000_000
/** Leaves the busiest room two seconds in which to fold ahead. */
const FOLD_AHEAD_SHARE = 0.9

/**
 * A room's edits, in memory and in storage. Its methods must not overlap, and after one has rejected
 * memory may be ahead of storage: throw the journal away and load the room again.
 */
export class Journal {
  private admitted: Append[] = []

  private constructor(
    private readonly room: string,
    readonly archive: Archive,
    private current: OpenEpoch,
    private readonly services: RoomServices,
  ) {}

  static async load(room: string, stored: StoredRoom, services: RoomServices): Promise<Journal> {
    const archive = new Archive(room, stored.archive, services.store)
    const current = await openEpoch(room, stored, archive, services)
    return new Journal(room, archive, current, services)
  }

  get position(): { epochId: string; seq: number } {
    return { epochId: this.current.id, seq: this.current.seq }
  }

  get needsNewEpoch(): boolean {
    const { reach, ledger } = this.current
    return reach < this.archive.length || ledger.exceeds(this.services.budget)
  }

  get bytes(): number {
    return this.archive.bytes + this.current.bytes
  }

  summaries(): EpochSummary[] {
    const { moments } = this.current.ledger
    return [...this.archive.summaries(), { moments, reachedBack: false }]
  }

  /** The current epoch as one update. */
  encode(): Uint8Array {
    this.current.encoded ??= this.current.document.encode()
    return this.current.encoded
  }

  /** Fixes the history so far, and returns its end. */
  seal(): Instant {
    const { ledger } = this.current
    ledger.seal()
    return { epoch: this.archive.length, clock: ledger.clock, lane: LANE_COUNT }
  }

  /** Brings a peer into step, and gives it a lane. */
  async catchUp(
    author: string,
    progress: Progress | null,
    tabs: readonly string[],
  ): Promise<CatchUp> {
    const { id, document, marks } = this.current
    const missing = progress?.epoch === id ? document.encodeSince(progress.vector) : null
    const saved = new Map<string, number>()
    for (const tab of tabs) saved.set(tab, await marks.of(author, tab))
    return {
      epoch: id,
      update: missing ?? this.encode(),
      whole: missing === null,
      lost: progress !== null && missing === null && !(await this.hasArchived(progress)),
      lane: this.unusedLane(),
      author,
      saved: Object.fromEntries(saved),
    }
  }

  /** Holds a push for the next `commit`, unless there is an objection. */
  async admit(author: string, lane: number, push: Push): Promise<Objection | null> {
    const { ledger, marks } = this.current
    const { limits, pace } = this.services
    const isInStep = ledger.admits(lane, push) && (await marks.areNew(author, push.edits))
    if (!isInStep) return { reason: 'out-of-step' }

    const entries = push.edits.map((edit): Entry => ({ ...edit, lane, author }))
    let reach = this.archive.length
    for (const entry of entries.filter((one) => ledger.mayReachBack(one))) {
      reach = Math.min(reach, await this.archive.reachOf(entry))
      if (this.archive.replayBytes(reach) <= limits.retentionBytes) continue
      return { reason: 'too-old', edit: { tab: entry.tab, n: entry.n } }
    }

    const { edits, bytes, cells } = weightOf(entries)
    const replayed = entries.reduce((total, entry) => total + ledger.replayedCells(entry), 0)
    const replayBytes =
      reach < this.archive.length ? LEAST_REPLAY_BYTES + this.archive.replayBytes(reach) : 0
    const cost = { edits, editBytes: bytes, cells: cells + replayed, replayBytes }
    if (!pace.take(author, cost)) return { reason: 'too-fast' }

    for (const entry of entries) {
      marks.raise(author, entry)
      ledger.record(entry)
    }
    this.current.reach = Math.min(this.current.reach, reach)
    this.admitted.push({ lane, author, edits: push.edits })
    return null
  }

  /** Stores everything admitted, and returns it as one update. */
  async commit(): Promise<Uint8Array | null> {
    const appends = this.admitted
    if (appends.length === 0) return null
    this.admitted = []
    const update = this.current.document.append(appends)
    await this.services.store.append(this.room, this.archive.length, update, marksAfter(appends))
    this.count(update)
    this.foldAheadIfDue()
    this.services.quota.add(update.length)
    this.services.meters.edits.inc(appends.reduce((total, { edits }) => total + edits.length, 0))
    return update
  }

  /** Takes updates that other servers have committed, and returns them as one. */
  async follow(updates: readonly Uint8Array[]): Promise<Uint8Array> {
    const { document, ledger, marks } = this.current
    const before = updates.length > 1 ? document.stateVector() : null
    for (const update of updates) {
      for (const entry of document.merge([update]).sort(compareEntries)) {
        marks.raise(entry.author, entry)
        ledger.record(entry)
        if (!ledger.mayReachBack(entry)) continue
        this.current.reach = Math.min(this.current.reach, await this.archive.reachOf(entry))
      }
      this.count(update)
    }
    this.foldAheadIfDue()
    return (before && document.encodeSince(before)) ?? updates[0]
  }

  /** Resolves with the turn that leads there, or with null if the last epoch has reached back. */
  async startEpoch(): Promise<Turn | null> {
    const { document, ledger, founder, reach, baseCells } = this.current
    const earlier: Uint8Array[] = []
    for (let at = reach; at < this.archive.length; at++) earlier.push(await this.archive.read(at))
    const { update, founding } = await founder.close(earlier)

    const replayBytes = update.length + Math.ceil((baseCells + ledger.weight.cells) / CELLS_A_BYTE)
    const vector = document.stateVector()
    const next = { number: this.archive.length + 1, id: newEpochId(), founding }
    await this.archive.close({ update, vector, moments: ledger.moments, reach, replayBytes }, next)
    const stored = { epochId: next.id, updates: [founding] }
    this.current = await openEpoch(this.room, stored, this.archive, this.services)
    return earlier.length === 0 ? this.turn() : null
  }

  /** How a peer in step with `earlier` gets into this journal's epoch. Null unless it is one turn. */
  async crossingFrom(earlier: Journal): Promise<Crossing | null> {
    const { archive, current } = this
    const ended = earlier.archive.length
    const progress = { epoch: earlier.current.id, vector: earlier.current.document.stateVector() }
    if (archive.length !== ended + 1 || archive.summaries()[ended].reachedBack) return null
    if (!(await this.hasArchived(progress))) return null
    return {
      before: updateSince(await archive.read(ended), progress.vector),
      turn: this.turn(),
      after: current.document.encodeLanes(),
    }
  }

  private turn(): Turn {
    return turnTo(this.current.id, this.current.document.readBase())
  }

  private foldAheadIfDue(): void {
    const { ledger, founder } = this.current
    const isNearEnd = ledger.exceeds(this.services.budget, FOLD_AHEAD_SHARE)
    if (isNearEnd && !this.needsNewEpoch) founder.foldAhead()
  }

  private count(stored: Uint8Array): void {
    this.current.encoded = null
    this.current.bytes += stored.length
    this.current.seq++
  }

  /** Whether all that a peer has seen is in a closed epoch. */
  private async hasArchived({ epoch, vector }: Progress): Promise<boolean> {
    const closing = await this.services.store.readClosingVector(this.room, epoch)
    return closing !== null && isWithin(vector, closing)
  }

  private unusedLane(): number {
    const lane = randomInt(1, LANE_COUNT)
    return this.current.ledger.hasLane(lane) ? this.unusedLane() : lane
  }
}
