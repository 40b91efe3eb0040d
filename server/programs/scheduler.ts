// Lets runs share the processor, and gives it to one alone when that run's time matters.

import PQueue from 'p-queue'
import type { Run } from './run.ts'
import type { Scheduler } from './runner.ts'

export class RunScheduler implements Scheduler {
  private readonly shared = new PQueue()
  private readonly alone = new PQueue({ concurrency: 1 })
  private begun = 0

  async run(start: () => Promise<Run>, mayRepeat: boolean): Promise<Run> {
    let hadCompany = false
    const run = await this.shared.add(async () => {
      const [number, running] = [++this.begun, this.shared.pending]
      const run = await start()
      hadCompany = running > 1 || this.begun > number
      return run
    })
    // The others may have taken its time.
    return run.ending.kind === 'timeout' && hadCompany && mayRepeat ? this.runAlone(start) : run
  }

  private runAlone(start: () => Promise<Run>): Promise<Run> {
    return this.alone.add(async () => {
      this.shared.pause()
      await this.shared.onPendingZero()
      try {
        return await start()
      } finally {
        this.shared.start()
      }
    })
  }
}
