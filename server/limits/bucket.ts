import type { Rate } from '../../common/protocol/limits.ts'

/** A token bucket. It may run into debt, so that one item larger than the burst still passes. */
export class Bucket {
  private level: number
  private filledAt = performance.now()

  constructor(private readonly rate: Rate) {
    this.level = rate.burst
  }

  get isEmpty(): boolean {
    return this.refill() < 1
  }

  get isFull(): boolean {
    return this.refill() === this.rate.burst
  }

  spend(amount: number): void {
    this.level = this.refill() - amount
  }

  /** Spends, unless nothing is left. */
  take(amount = 1): boolean {
    if (this.isEmpty) return false
    this.level -= amount
    return true
  }

  private refill(): number {
    const now = performance.now()
    const earned = ((now - this.filledAt) / 1000) * this.rate.perSecond
    this.filledAt = now
    this.level = Math.min(this.rate.burst, this.level + earned)
    return this.level
  }
}

const LEAST_SWEEP = 256

/** A bucket for each key. Full ones are dropped, since a new one starts full. */
export class Buckets {
  private readonly buckets = new Map<string, Bucket>()
  private sweepAt = LEAST_SWEEP

  constructor(readonly rate: Rate) {}

  /** Spend from it at once: it may be forgotten at the next call. */
  of(key: string): Bucket {
    if (this.buckets.size >= this.sweepAt) this.sweep()
    const bucket = this.buckets.get(key) ?? new Bucket(this.rate)
    this.buckets.set(key, bucket)
    return bucket
  }

  private sweep(): void {
    for (const [key, bucket] of this.buckets) if (bucket.isFull) this.buckets.delete(key)
    this.sweepAt = Math.max(LEAST_SWEEP, 2 * this.buckets.size)
  }
}
