import { type Area, wholeArea } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { compareEntries, type Entry, momentKey } from './edit.ts'
import { readEpoch } from './epoch.ts'
import { Fold } from './fold.ts'

export interface EpochSummary {
  /** How many gestures, undos and redos have edits in its lanes. */
  readonly moments: number
  /** Whether it ended with an undo or revert that only the next epoch's base shows in full. */
  readonly reachedBack: boolean
}

/** A place in the history that stays put as the history grows: just after the edit it names. */
export interface Instant {
  readonly epoch: number
  readonly clock: number
  readonly lane: number
}

export interface Moment {
  readonly position: number
  readonly instant: Instant
  /** The last edit of the gesture, with its author and time. Null at the beginning. */
  readonly entry: Entry | null
  /** Valid until the next `seek` or `visit`. */
  readonly maze: Maze
  /** Together they hold every cell that may differ from the moment shown before. */
  readonly areas: readonly Area[]
}

/** Enough to scrub to and fro over an epoch's end without reading anything twice. */
const REELS_KEPT = 3

/**
 * A room's history as a row of moments, one for each gesture, undo or redo, at the place where it
 * ended. It holds only a few epochs at a time. Wait for one call before making the next.
 */
export class Timeline {
  /** The last position. Position 0 is the maze that the room began with. */
  readonly length: number
  /** The position at which each epoch begins. */
  private readonly starts: number[] = []
  /** The least recently used comes first. */
  private readonly reels = new Map<number, Reel>()
  private shown: Reel | null = null

  constructor(
    private readonly epochs: readonly EpochSummary[],
    private readonly read: (epoch: number) => Promise<Uint8Array>,
  ) {
    let position = 0
    for (const { moments } of epochs) {
      this.starts.push(position)
      position += moments
    }
    this.length = position
  }

  /** Costs what lies between this moment and the last one shown, within an epoch. */
  async seek(position: number): Promise<Moment> {
    const at = Math.max(0, Math.min(this.length, position))
    const before = this.starts.findLastIndex((start) => start < at)
    const epoch = Math.max(0, before)
    const reel = await this.reel(epoch)
    return this.show(epoch, reel, reel.ends[at - this.starts[epoch] - 1] ?? 0)
  }

  /** Shows exactly that instant, even one in the middle of somebody's gesture. */
  async visit(instant: Instant): Promise<Moment> {
    const reel = await this.reel(instant.epoch)
    const count = reel.entries.findLastIndex((entry) => compareEntries(entry, instant) <= 0) + 1
    return this.show(instant.epoch, reel, count)
  }

  private async show(epoch: number, reel: Reel, count: number): Promise<Moment> {
    const isRefolded = count === reel.entries.length && this.epochs[epoch].reachedBack
    const source = isRefolded ? await this.reel(epoch + 1) : reel
    const areas = source.wind(isRefolded ? 0 : count)
    const { maze } = source.fold
    const isSameReel = source === this.shown
    this.shown = source

    const entry = reel.entries[count - 1] ?? null
    const passed = reel.ends.findLastIndex((end) => end <= count) + 1
    return {
      position: Math.min(this.length, this.starts[epoch] + passed),
      instant: { epoch, clock: entry?.clock ?? 0, lane: entry?.lane ?? 0 },
      entry,
      maze,
      areas: isSameReel ? areas : [wholeArea(maze)],
    }
  }

  private async reel(epoch: number): Promise<Reel> {
    const reel = this.reels.get(epoch) ?? new Reel(await this.read(epoch))
    this.reels.delete(epoch)
    this.reels.set(epoch, reel)
    const [oldest] = this.reels.keys()
    if (this.reels.size > REELS_KEPT) this.reels.delete(oldest)
    return reel
  }
}

/** One epoch, wound to any number of its edits. */
class Reel {
  readonly entries: readonly Entry[]
  /** For each moment, how many entries lead up to it. Ascending. */
  readonly ends: readonly number[]
  readonly fold: Fold
  private count = 0

  constructor(encoded: Uint8Array) {
    const { base, entries } = readEpoch(encoded)
    const ends = new Map(entries.map((entry, at) => [momentKey(entry), at + 1]))
    this.entries = entries
    this.ends = [...ends.values()].sort((a, b) => a - b)
    this.fold = new Fold(base.maze)
    this.fold.update(base.tail)
  }

  wind(count: number): Area[] {
    const added = this.entries.slice(this.count, count)
    const removed = this.entries.slice(count, this.count)
    this.count = count
    return this.fold.update(added, removed)
  }
}
