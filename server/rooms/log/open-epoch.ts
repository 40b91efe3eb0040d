import { MazeDocument } from '../../../common/document/document.ts'
import type { Entry } from '../../../common/document/edit.ts'
import { type Turn, turnTo } from '../../../common/document/epoch.ts'
import { EpochTally } from '../../../common/document/epoch-tally.ts'
import type { ClosingEpoch } from '../../storage/store.ts'
import type { RoomServices } from '../services.ts'
import type { Archive } from './archive.ts'

/** Replaying a byte of edits takes about as long as writing this many cells. */
const CELLS_PER_BYTE = 25
/** Leaves the busiest room two seconds in which to fold ahead. */
const FOLD_AHEAD_SHARE = 0.9

/** What the job `foldAhead` made of the document, and the document's state vector at the time. */
interface PartialFold {
  readonly bytes: Uint8Array
  readonly vector: Uint8Array
}

/** The epoch that is being written. It knows when it must end, and computes the next one's base. */
export class OpenEpoch {
  readonly tally: EpochTally
  /** The size and the number of its stored updates. */
  bytes = 0
  seq = 0
  readonly baseCells: number
  /** The earliest epoch that the next base has to be replayed from. */
  private reach: number
  /** Kept until the next commit: a class that is given the link asks for it all at once. */
  private encoded: Uint8Array | null = null
  private partialFold: Promise<PartialFold | null> | null = null

  private constructor(
    readonly id: string,
    readonly number: number,
    readonly document: MazeDocument,
    entries: readonly Entry[],
    private readonly services: RoomServices,
  ) {
    const base = document.readBase()
    this.baseCells = base.maze.width * base.maze.height
    this.reach = number
    this.tally = new EpochTally(base, entries)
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

  get mustEnd(): boolean {
    return this.reach < this.number || this.tally.exceeds(this.services.budget)
  }

  /** The whole epoch as one update. */
  encode(): Uint8Array {
    this.encoded ??= this.document.encode()
    return this.encoded
  }

  /** What tells a page that holds all of the previous epoch how to start this one. */
  turn(): Turn {
    return turnTo(this.id, this.document.readBase())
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

  /** Near the end, starts to fold on another thread. A failure there only makes `close` slower. */
  foldAheadIfDue(): void {
    const { run, budget } = this.services
    if (this.partialFold || this.mustEnd || !this.tally.exceeds(budget, FOLD_AHEAD_SHARE)) return
    const vector = this.document.stateVector()
    this.partialFold = run('foldAhead', this.document.encode(), budget.tail).then(
      (bytes) => ({ bytes, vector }),
      () => null,
    )
  }

  /** Computes what to archive of this epoch, and the first update of the next. It stores nothing. */
  async close(archive: Archive): Promise<{ closing: ClosingEpoch; firstUpdate: Uint8Array }> {
    const { document, tally, reach } = this
    const { run, budget } = this.services
    const earlier: Uint8Array[] = []
    for (let at = reach; at < this.number; at++) earlier.push(await archive.read(at))

    const fold = earlier.length === 0 ? await this.partialFold : null
    const finishing =
      fold && run('finishEpoch', fold.bytes, document.entriesSince(fold.vector), budget.tail)
    // Encoded before that job is awaited, so that both threads work at once.
    const update = document.encode()
    const firstUpdate =
      (await finishing) ?? (await run('nextEpoch', [...earlier, update], budget.tail))

    const cells = this.baseCells + tally.weight.cells
    const replayBytes = update.length + Math.ceil(cells / CELLS_PER_BYTE)
    const vector = document.stateVector()
    return { closing: { update, vector, moments: tally.moments, reach, replayBytes }, firstUpdate }
  }
}
