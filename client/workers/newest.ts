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
    for (let next = this.take(); next; next = this.take())
      await next().catch((error) => isAbort(error) || this.onFailure(error))
    this.isBusy = false
  }

  private take(): (() => Promise<void>) | null {
    const task = this.waiting
    this.waiting = null
    return task
  }
}
