import type { Store } from '../storage/store.ts'

const MEASURE_EVERY_MS = 1000

/** Whether the server's storage is used up, without asking the store at every edit. */
export class Quota {
  private used = 0
  private measuredAt = -Infinity

  constructor(
    private readonly store: Store,
    private readonly bytes: number,
  ) {}

  async isSpent(): Promise<boolean> {
    // A full store is measured every time, so that deleting a room helps at once.
    if (this.used >= this.bytes || performance.now() - this.measuredAt > MEASURE_EVERY_MS) {
      // Noted first, so that the rooms that ask meanwhile do not each measure too.
      this.measuredAt = performance.now()
      this.used = await this.store.size()
    }
    return this.used >= this.bytes
  }

  /** Counts bytes that were stored since the last measurement. */
  add(bytes: number): void {
    this.used += bytes
  }
}
