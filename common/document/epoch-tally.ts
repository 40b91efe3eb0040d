import { addWeight, type Budget, NO_WEIGHT, outweighs, type Weight } from './budget.ts'
import type { Base } from './document.ts'
import {
  beginsGesture,
  clockStep,
  compareEntries,
  type Entry,
  gestureKey,
  isSwitch,
  momentKey,
  reshapes,
} from './edit.ts'
import type { Push } from './push.ts'

/** An older clock would make every peer replay a long tail. Its sender rejoins and appends afresh. */
const MAX_CLOCK_LAG = 1000
/** Replaying an edit takes about as long as writing this many cells. */
const CELLS_PER_EDIT = 100

interface LaneEnd {
  readonly length: number
  readonly clock: number
}

/** The server's counts for one epoch. They say what may be appended next, and when it must end. */
export class EpochTally {
  private readonly lanes = new Map<number, LaneEnd>()
  /** For each gesture that can be undone without the archive, the epoch's weight when it began. */
  private readonly begun = new Map<string, Weight>()
  private readonly momentKeys = new Set<string>()
  private highest: number
  /** No new edit may have this clock or a lower one. */
  private floor: number
  private total = NO_WEIGHT

  constructor(base: Base, entries: readonly Entry[]) {
    this.highest = base.clock
    this.floor = base.clock
    for (const entry of base.tail) {
      if (beginsGesture(entry)) this.begun.set(gestureKey(entry), NO_WEIGHT)
      // What it switched off may be missing from the base.
      if (entry.action.type === 'revert') this.begun.delete(gestureKey(entry))
    }
    for (const entry of entries.toSorted(compareEntries)) this.record(entry)
  }

  get clock(): number {
    return this.highest
  }

  get weight(): Weight {
    return this.total
  }

  /** As `Timeline` counts them. */
  get moments(): number {
    return this.momentKeys.size
  }

  /** Whether a push continues its lane without a gap, with clocks that fit the order so far. */
  admits(lane: number, { after, edits }: Push): boolean {
    const end = this.lanes.get(lane) ?? { length: 0, clock: 0 }
    let previous = Math.max(end.clock, this.floor, this.highest - MAX_CLOCK_LAG)
    for (const { clock, action } of edits) {
      const last = Math.max(this.highest, previous)
      if (clock <= (reshapes(action) ? last : previous)) return false
      // A clock from the future would win over every later edit.
      if (clock > last + clockStep(action)) return false
      previous = clock
    }
    return after === end.length
  }

  record(entry: Entry): void {
    const length = (this.lanes.get(entry.lane)?.length ?? 0) + 1
    this.lanes.set(entry.lane, { length, clock: entry.clock })
    this.highest = Math.max(this.highest, entry.clock)
    if (beginsGesture(entry)) this.begun.set(gestureKey(entry), this.total)
    this.momentKeys.add(momentKey(entry))
    this.total = addWeight(this.total, entry.action)
  }

  /** From now on, admits only edits that are ordered after all that it has recorded. */
  seal(): void {
    this.floor = this.highest
  }

  /** Whether an entry may switch edits that are already folded into the base. */
  mayReachBack(entry: Entry): boolean {
    const { action } = entry
    return action.type === 'revert' || (isSwitch(action) && !this.begun.has(gestureKey(entry)))
  }

  /** Whether it is an undo or redo of a gesture that began in this epoch, within the last `weight` of it. */
  switchesRecent(entry: Entry, weight: Weight): boolean {
    const start = isSwitch(entry.action) && this.begun.get(gestureKey(entry))
    if (!start || start === NO_WEIGHT) return false
    const { edits, bytes, cells } = this.total
    return !outweighs(
      { edits: edits - start.edits, bytes: bytes - start.bytes, cells: cells - start.cells },
      weight,
    )
  }

  /** What every peer replays for an undo or redo within this epoch, as a number of cells. */
  replayedCells(entry: Entry): number {
    const start = isSwitch(entry.action) && this.begun.get(gestureKey(entry))
    if (!start) return 0
    return this.total.cells - start.cells + (this.total.edits - start.edits) * CELLS_PER_EDIT
  }

  hasLane(lane: number): boolean {
    return this.lanes.has(lane)
  }

  /** Whether more than that share of the budget is used, in any respect. */
  exceeds({ epoch, lanes }: Budget, share = 1): boolean {
    const { edits, bytes, cells } = epoch
    const most = { edits: edits * share, bytes: bytes * share, cells: cells * share }
    return this.lanes.size > lanes * share || outweighs(this.total, most)
  }
}
