import { isAbort } from './lazy-worker.ts'

/** Runs one task at a time. Of those that come meanwhile, only the newest is run afterwards. */
export class Newest {
  private waiting: (() => Promise<void>) | null = null
  private isBusy = false

  constructor(private readonly onFailure: (error: unknown) => void) {}

  async run(task: () => Promise<void>): Promise<void> {
    this.waiting = task
    if (this.isBusy) return
    this.isBusy = true
    while (this.waiting) {
      const next: () => Promise<void> = this.waiting
      this.waiting = null
      await next().catch((error) => isAbort(error) || this.onFailure(error))
    }
    this.isBusy = false
  }
}
