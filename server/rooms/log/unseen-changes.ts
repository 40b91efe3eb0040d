import type { Edit, Entry } from '../../../common/document/edit.ts'
import { needsItsShape, Shapes } from '../../../common/document/reshaping.ts'
import type { PushBasis } from '../../../common/protocol/messages.ts'
import type { OpenEpoch } from './open-epoch.ts'

interface Arrival {
  readonly lane: number
  readonly clock: number
  readonly time: number
}

const EMPTY_VECTOR = Uint8Array.of(0)

/**
 * Tells whether a push was made without knowing what has happened to the room in this epoch. A link
 * that has been silent delivers its pushes before the page hears the news, so the page cannot tell.
 */
export class UnseenChanges {
  readonly shapes: Shapes
  /** The edits that a page on a working link may not have seen yet, the oldest first. */
  private readonly recent: Arrival[] = []
  /** Each lane's highest clock before those. */
  private readonly settled = new Map<number, number>()
  private highestSettled = 0

  constructor(
    { base: { shapedBy, tail }, document }: Pick<OpenEpoch, 'base' | 'document'>,
    private readonly recentMs: number,
  ) {
    this.shapes = new Shapes(shapedBy)
    for (const entry of [...tail, ...document.entriesSince(EMPTY_VECTOR)]) this.shapes.add(entry)
  }

  get shape(): string {
    return this.shapes.current
  }

  record(entry: Entry): void {
    this.shapes.add(entry)
    this.settle()
    this.recent.push({ lane: entry.lane, clock: entry.clock, time: performance.now() })
  }

  /** Why the edits must not be saved as they are, if so. A push without a basis takes the maze as it is. */
  objectionTo(
    lane: number,
    edits: readonly Edit[],
    { shape = this.shape, seen = Infinity }: PushBasis,
  ): 'reshaped' | 'behind' | null {
    if (shape !== this.shape && edits.some(needsItsShape)) return 'reshaped'
    return this.hasMissed(lane, seen) ? 'behind' : null
  }

  /** Whether another lane has an edit past `seen` that every page on a working link has seen. */
  private hasMissed(lane: number, seen: number): boolean {
    this.settle()
    // Every push is checked, and nearly all end here.
    if (this.highestSettled <= seen) return false
    return [...this.settled].some(([other, clock]) => other !== lane && clock > seen)
  }

  private settle(): void {
    const before = performance.now() - this.recentMs
    const firstRecent = this.recent.findIndex(({ time }) => time > before)
    const count = firstRecent < 0 ? this.recent.length : firstRecent
    for (const { lane, clock } of this.recent.splice(0, count)) {
      this.settled.set(lane, clock)
      this.highestSettled = Math.max(this.highestSettled, clock)
    }
  }
}
