import type { MazeReader } from '../dispatch.ts'
import type { Lifetime } from '../lifetime.ts'

/** A maze counts as still after a millisecond for so many cells: 0 up to 256², 256 ms at 4096². */
const CELLS_A_MS = 256 * 256 + 1
/** In a room that is never still, lesser work goes ahead after this long. */
const LONGEST_WAIT_MS = 2000

/** Tells when the route is solved and nobody is drawing, so that other work can have the processor. */
export class QuietTime {
  private urgent: Promise<unknown> = Promise.resolve()
  private changedAt = Number.NEGATIVE_INFINITY
  private coming: Promise<void> | null = null

  constructor(
    private readonly shared: MazeReader,
    lifetime: Lifetime,
  ) {
    lifetime.add(
      shared.effects.listen(() => {
        this.changedAt = performance.now()
      }),
    )
  }

  /** It is not quiet until `work` has ended. */
  notBefore<Result>(work: Promise<Result>): Promise<Result> {
    this.urgent = Promise.allSettled([work])
    return work
  }

  /** Those who wait go on in the order in which they came. */
  next(): Promise<void> {
    this.coming ??= this.wait().then(() => {
      this.coming = null
    })
    return this.coming
  }

  private async wait(): Promise<void> {
    const deadline = performance.now() + LONGEST_WAIT_MS
    for (;;) {
      const { urgent } = this
      await urgent
      const stillAt = this.changedAt + Math.floor(this.shared.maze.peek().cells.length / CELLS_A_MS)
      const now = performance.now()
      if (now >= deadline || (now >= stillAt && urgent === this.urgent)) return
      await new Promise((resolve) => setTimeout(resolve, Math.min(stillAt, deadline) - now))
    }
  }
}
