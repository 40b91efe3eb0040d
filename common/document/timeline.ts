import { type Area, wholeArea } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { compareEntries, type Entry, momentKey } from './edit.ts'
import { readEpoch } from './encoded-epoch.ts'
import { Fold } from './fold.ts'

export interface EpochSummary {
  /** How many gestures, undos and redos have edits in its lanes. */
  readonly moments: number
  /** Whether it ended with an undo or revert that only the next epoch's base shows in full. */
  readonly reachedBack: boolean
}

/** The point in the history just after the edit that it names. Later edits do not move it. */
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
const PLAYERS_KEPT = 3

/**
 * A room's history as a sequence of moments, one for each gesture, undo or redo, at the place where it
 * ended. It holds only a few epochs at a time. Wait for one call before making the next.
 */
export class Timeline {
  /** The last position. Position 0 is the maze that the room began with. */
  readonly length: number
  /** The position at which each epoch begins. */
  private readonly starts: number[] = []
  /** The least recently used comes first. */
  private readonly players = new Map<number, EpochPlayer>()
  private shown: EpochPlayer | null = null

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

  /** Within an epoch, it replays only the edits between this moment and the last one shown. */
  async seek(position: number): Promise<Moment> {
    const at = Math.max(0, Math.min(this.length, position))
    const before = this.starts.findLastIndex((start) => start < at)
    const epoch = Math.max(0, before)
    const player = await this.player(epoch)
    return this.show(epoch, player, player.ends[at - this.starts[epoch] - 1] ?? 0)
  }

  /** Shows exactly that instant, even one in the middle of somebody's gesture. */
  async visit(instant: Instant): Promise<Moment> {
    const player = await this.player(instant.epoch)
    const count = player.entries.findLastIndex((entry) => compareEntries(entry, instant) <= 0) + 1
    return this.show(instant.epoch, player, count)
  }

  private async show(epoch: number, player: EpochPlayer, count: number): Promise<Moment> {
    const isRefolded = count === player.entries.length && this.epochs[epoch].reachedBack
    const source = isRefolded ? await this.player(epoch + 1) : player
    const areas = source.moveTo(isRefolded ? 0 : count)
    const { maze } = source.fold
    const isSamePlayer = source === this.shown
    this.shown = source

    const entry = player.entries[count - 1] ?? null
    const passed = player.ends.findLastIndex((end) => end <= count) + 1
    return {
      position: Math.min(this.length, this.starts[epoch] + passed),
      instant: { epoch, clock: entry?.clock ?? 0, lane: entry?.lane ?? 0 },
      entry,
      maze,
      areas: isSamePlayer ? areas : [wholeArea(maze)],
    }
  }

  private async player(epoch: number): Promise<EpochPlayer> {
    const player = this.players.get(epoch) ?? new EpochPlayer(await this.read(epoch))
    this.players.delete(epoch)
    this.players.set(epoch, player)
    const [oldest] = this.players.keys()
    if (this.players.size > PLAYERS_KEPT) this.players.delete(oldest)
    return player
  }
}

/** Folds any number of one epoch's first edits. */
class EpochPlayer {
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

  moveTo(count: number): Area[] {
    const added = this.entries.slice(this.count, count)
    const removed = this.entries.slice(count, this.count)
    this.count = count
    return this.fold.update(added, removed)
  }
}
