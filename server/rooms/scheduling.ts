/** Reached at 500 members. Any longer, and strokes would look jerky. */
const LONGEST_TICK_MS = 50
/** Sending a frame takes time for each reader, so ticks are a millisecond apart for this many. */
const MEMBERS_PER_MS = 10

export function tickMs(members: number): number {
  return Math.min(LONGEST_TICK_MS, Math.floor(members / MEMBERS_PER_MS))
}

/** Says when a room's next tick is due: at once in a quiet room, a little later in a busy one. */
export class Ticker {
  private isDue = false
  private last = 0

  constructor(private readonly tick: () => void) {}

  schedule(members: number): void {
    if (this.isDue) return
    this.isDue = true
    const wait = this.last + tickMs(members) - performance.now()
    if (wait > 0) setTimeout(this.tick, wait)
    else setImmediate(this.tick)
  }

  /** Call it as a tick begins. Until then, no other is scheduled. */
  begin(): void {
    this.isDue = false
    this.last = performance.now()
  }
}

/** Runs tasks one after another, whether or not the earlier ones fail. */
export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve()

  run<T>(task: () => Promise<T>): Promise<T> {
    const result = this.last.then(task)
    this.last = result.catch(() => undefined)
    return result
  }
}
