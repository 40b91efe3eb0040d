import { outweighs } from '../../../common/document/budget.ts'
import { type Base, MazeDocument } from '../../../common/document/document.ts'
import type { Entry } from '../../../common/document/edit.ts'
import { EpochTally } from '../../../common/document/epoch-tally.ts'
import {
  finishEpoch,
  type HeadStart,
  type NextEpoch,
  nameOf,
} from '../../../common/document/next-epoch.ts'
import { weightOf } from '../../../common/document/push.ts'
import type { ClosingEpoch } from '../../storage/store.ts'
import type { RoomServices } from '../services.ts'
import type { Archive } from './archive.ts'

/** Replaying a byte of edits takes about as long as writing this many cells. */
const CELLS_PER_BYTE = 25
/** How far past its budget an epoch goes while it is folded. That is less than a tail of small edits. */
const OVERRUN = 1.035

/** A run of the job `foldAhead`. */
interface BackgroundFold {
  /** The document's state vector when it began. */
  readonly vector: Uint8Array
  /** The undos, redos and reverts that it takes as made. */
  readonly expectedNames: string
  /** Null if the job has failed, which only makes `close` slower. */
  readonly result: Promise<HeadStart | null>
  isDone: boolean
}

/** The epoch that is being written. It knows when it must end, and computes the next one's base. */
export class OpenEpoch {
  readonly base: Base
  readonly tally: EpochTally
  /** The size and the number of its stored updates. */
  bytes = 0
  seq = 0
  /** The earliest epoch that the next base has to be replayed from. */
  private reach: number
  /** Kept until the next commit: a class that is given the link asks for it all at once. */
  private encoded: Uint8Array | null = null
  private lastFold: BackgroundFold | null = null

  private constructor(
    readonly id: string,
    readonly number: number,
    readonly document: MazeDocument,
    entries: readonly Entry[],
    private readonly services: RoomServices,
  ) {
    this.base = document.readBase()
    this.reach = number
    this.tally = new EpochTally(this.base, entries)
    // Versions that were named before this load must stay as they are.
    this.tally.seal()
  }

  static async load(
    id: string,
    updates: readonly Uint8Array[],
    archive: Archive,
    services: RoomServices,
  ): Promise<OpenEpoch> {
    const document = new MazeDocument()
    const entries = document.merge(updates)
    const epoch = new OpenEpoch(id, archive.length, document, entries, services)
    for (const update of updates) epoch.countStored(update)
    for (const entry of entries) {
      if (epoch.tally.mayReachBack(entry)) epoch.reachBackTo(await archive.reachOf(entry))
    }
    return epoch
  }

  get baseCells(): number {
    return this.base.maze.width * this.base.maze.height
  }

  /** Whether it takes no more edits. */
  get isFull(): boolean {
    return this.reach < this.number || this.tally.exceeds(this.services.budget, OVERRUN)
  }

  get mustEnd(): boolean {
    return this.isFull || this.hasFolded([])
  }

  /** While it is being folded on another thread, the end of that. It never rejects. */
  get folding(): Promise<unknown> | null {
    return this.lastFold?.isDone === false ? this.lastFold.result : null
  }

  /** The whole epoch as one update. */
  encode(): Uint8Array {
    this.encoded ??= this.document.encode()
    return this.encoded
  }

  countStored(update: Uint8Array): void {
    this.encoded = null
    this.bytes += update.length
    this.seq++
  }

  /** Notes that an undo, redo or revert needs a replay from that epoch's base. */
  reachBackTo(number: number): void {
    this.reach = Math.min(this.reach, number)
  }

  /** Whether the next base is ready, if just these undos, redos and reverts are made. */
  hasFolded(expected: readonly Entry[]): boolean {
    return this.lastFold?.isDone === true && this.lastFold.expectedNames === namesOf(expected)
  }

  /** Begins to fold the next base from the epoch `reach` on, while edits go on being admitted. */
  foldAhead(archive: Archive, reach: number, expected: readonly Entry[]): void {
    const { run, budget, log } = this.services
    const own = this.encode()
    const result = archive
      .readApartFrom(reach)
      .then((earlier) => run('foldAhead', [...earlier, own], budget.tail, expected))
      .catch((error) => {
        log.warn({ err: error }, 'An epoch could not be folded ahead')
        return null
      })
      .finally(() => {
        folding.isDone = true
      })
    const vector = this.document.stateVector()
    const folding = { vector, expectedNames: namesOf(expected), result, isDone: false }
    this.lastFold = folding
  }

  foldAheadIfDue(archive: Archive): void {
    const isDue = !this.folding && !this.mustEnd && this.tally.exceeds(this.services.budget)
    if (isDue) this.foldAhead(archive, this.number, [])
  }

  /** Computes what to archive of this epoch, and how the next begins. It stores nothing. */
  async close(archive: Archive): Promise<NextEpoch & { closing: ClosingEpoch }> {
    const { document, tally, reach } = this
    const update = this.encode()
    const next = (await this.finishHeadStart()) ?? (await this.foldNow(archive))
    const cells = this.baseCells + tally.weight.cells
    const replayBytes = update.length + Math.ceil(cells / CELLS_PER_BYTE)
    const vector = document.stateVector()
    return { ...next, closing: { update, vector, moments: tally.moments, reach, replayBytes } }
  }

  private async finishHeadStart(): Promise<NextEpoch | null> {
    const { lastFold, document, services } = this
    // While it is under way, the edits that it expects are not in this epoch.
    if (!lastFold || (this.folding && lastFold.expectedNames)) return null
    const ahead = await lastFold.result
    if (!ahead) return null
    const { tail } = services.budget
    const later = document.entriesSince(lastFold.vector)
    const next = finishEpoch(ahead, later)
    if (!next || !outweighs(weightOf(later), tail)) return next
    return services.run('shortenTail', next, this.encode(), tail)
  }

  private async foldNow(archive: Archive): Promise<NextEpoch> {
    const { run, budget } = this.services
    const recent: Uint8Array[] = []
    for (let at = this.reach; at < this.number; at++) recent.push(await archive.read(at))
    return run('nextEpoch', [...recent, this.encode()], budget.tail)
  }
}

function namesOf(entries: readonly Entry[]): string {
  return entries.map(nameOf).join()
}
