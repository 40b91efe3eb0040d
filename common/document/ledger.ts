import { addWeight, type Budget, NO_WEIGHT, outweighs } from './budget.ts'
import type { Base } from './document.ts'
import { compareEntries, type Entry, gestureKey } from './edit.ts'
import { beginsGesture, reachesBack } from './epoch.ts'
import type { Push } from './push.ts'

/** An older clock would make every peer replay a long tail. Its sender rejoins and appends afresh. */
const MAX_CLOCK_LAG = 1000

interface LaneEnd {
  readonly length: number
  readonly clock: number
}

/** The server's account of one epoch: what may be appended next, and when the epoch must end. */
export class Ledger {
  private readonly baseClock: number
  private readonly lanes = new Map<number, LaneEnd>()
  private readonly begun: Set<string>
  private clock: number
  private weight = NO_WEIGHT
  private baseIsStale = false

  constructor(base: Base, entries: readonly Entry[]) {
    this.baseClock = base.clock
    this.clock = base.clock
    this.begun = new Set(base.tail.filter(beginsGesture).map(gestureKey))
    for (const entry of entries.toSorted(compareEntries)) this.record(entry)
  }

  /** Whether a push continues its lane without a gap, with clocks that its sender could have had. */
  admits(lane: number, { after, edits }: Push): boolean {
    const end = this.lanes.get(lane) ?? { length: 0, clock: this.baseClock }
    let previous = Math.max(end.clock, this.clock - MAX_CLOCK_LAG)
    for (const { clock } of edits) {
      // A clock from the future would win over every later edit.
      if (clock <= previous || clock > Math.max(this.clock, previous) + 1) return false
      previous = clock
    }
    return after === end.length
  }

  record(entry: Entry): void {
    const length = (this.lanes.get(entry.lane)?.length ?? 0) + 1
    this.lanes.set(entry.lane, { length, clock: entry.clock })
    this.clock = Math.max(this.clock, entry.clock)
    this.weight = addWeight(this.weight, entry.action)
    if (beginsGesture(entry)) this.begun.add(gestureKey(entry))
    if (reachesBack(entry, this.begun)) this.baseIsStale = true
  }

  hasLane(lane: number): boolean {
    return this.lanes.has(lane)
  }

  needsNewEpoch(budget: Budget): boolean {
    return (
      this.baseIsStale || this.lanes.size > budget.lanes || outweighs(this.weight, budget.epoch)
    )
  }
}
