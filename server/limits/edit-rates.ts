import type { Limits } from '../../common/protocol/limits.ts'
import { Buckets } from './bucket.ts'

const MEASURES = ['edits', 'editBytes', 'cells', 'replayBytes'] as const

/** What a push costs the server and the other people in the room. */
export type Cost = Readonly<Partial<Record<(typeof MEASURES)[number], number>>>

/** How fast each author may edit. It outlasts connections, so reconnecting earns nothing. */
export class EditRates {
  private readonly measures: readonly (readonly [keyof Cost, Buckets])[]

  constructor(limits: Limits) {
    this.measures = MEASURES.map((measure) => [measure, new Buckets(limits[measure])])
  }

  /** Charges the whole cost, or nothing. */
  take(author: string, cost: Cost): boolean {
    const due = this.measures.flatMap(([measure, buckets]) => {
      const amount = cost[measure]
      return amount ? { bucket: buckets.of(author), amount } : []
    })
    if (due.some(({ bucket }) => bucket.isEmpty)) return false
    for (const { bucket, amount } of due) bucket.spend(amount)
    return true
  }
}
