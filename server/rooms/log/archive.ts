import { setImmediate as yieldToOthers } from 'node:timers/promises'
import type { Entry } from '../../../common/document/edit.ts'
import type { EpochSummary } from '../../../common/document/timeline.ts'
import type { ClosedEpoch, ClosingEpoch, NewEpoch, Store } from '../../storage/store.ts'
import { TaskQueue } from '../scheduling.ts'

/** A room's closed epochs. Their edits stay in storage until someone needs them. */
export class Archive {
  bytes: number
  private readonly reads = new TaskQueue()
  /** A class reads an epoch together. They share one copy, for as long as it is being sent to any. */
  private readonly shared = new Map<number, WeakRef<Uint8Array>>()

  constructor(
    private readonly room: string,
    private epochs: readonly ClosedEpoch[],
    private readonly store: Store,
  ) {
    this.bytes = epochs.reduce((total, { bytes }) => total + bytes, 0)
  }

  /** Also the number of the current epoch. */
  get length(): number {
    return this.epochs.length
  }

  summaries(): EpochSummary[] {
    return this.epochs.map(({ moments, reach }, number) => ({
      moments,
      reachedBack: reach < number,
    }))
  }

  /** The latest epoch that a replay can start from and still apply this undo, redo or revert. */
  async reachOf({ author, tab, action }: Entry): Promise<number> {
    let first: number | null = null
    if (action.type === 'revert') first = await this.store.findAuthor(this.room, action.author)
    if (action.type === 'undo' || action.type === 'redo') {
      first = await this.store.findEdit(this.room, { author, tab, n: action.gesture })
    }
    // If a later epoch reached back past `start`, that base lacks its undo. Go back as far.
    const start = first ?? this.length
    return this.epochs.slice(start).reduce((least, { reach }) => Math.min(least, reach), start)
  }

  /** The work of replaying every closed epoch from that one on, in bytes. */
  replayBytes(from: number): number {
    return this.epochs.slice(from).reduce((total, { replayBytes }) => total + replayBytes, 0)
  }

  bytesOf(number: number): number {
    return this.epochs[number].bytes
  }

  read(number: number): Promise<Uint8Array> {
    return this.store.readArchive(this.room, number)
  }

  /** For use outside the room's queue. One at a time, so that a class cannot take every connection. */
  readApart(number: number): Promise<Uint8Array> {
    return this.reads.run(async () => {
      const { store, room, shared } = this
      const bytes = shared.get(number)?.deref() ?? (await store.readArchive(room, number, 'apart'))
      shared.set(number, new WeakRef(bytes))
      return bytes
    })
  }

  /** Every closed epoch from that one on. Other rooms are served in between. */
  async readApartFrom(first: number): Promise<Uint8Array[]> {
    const read: Uint8Array[] = []
    for (const end = this.length; first + read.length < end; await yieldToOthers())
      read.push(await this.readApart(first + read.length))
    return read
  }

  /** Stores the end of the open epoch together with the start of the next. */
  async add(closing: ClosingEpoch, next: NewEpoch): Promise<void> {
    await this.store.startEpoch(this.room, closing, next)
    const { moments, reach, replayBytes, update } = closing
    this.epochs = [...this.epochs, { moments, reach, replayBytes, bytes: update.length }]
    this.bytes += update.length
  }
}
