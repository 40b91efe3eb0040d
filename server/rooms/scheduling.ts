/** Reached at 500 members. Any longer, and strokes would look jerky. */
const LONGEST_TICK_MS = 50
/** A frame costs by its readers, so a fuller room waits longer between frames. */
const MEMBERS_A_TICK_MS = 10

/** Says when a room's next tick is due: at once in a quiet room, a little later in a busy one. */
export class Ticker {
  private isDue = false
  private last = 0

  constructor(private readonly tick: () => void) {}

  schedule(members: number): void {
    if (this.isDue) return
    this.isDue = true
    const interval = Math.min(LONGEST_TICK_MS, Math.floor(members / MEMBERS_A_TICK_MS))
    const wait = this.last + interval - performance.now()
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
