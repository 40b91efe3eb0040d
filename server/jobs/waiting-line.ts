/** Runs a limited number of tasks at once, in order of arrival. */
export class WaitingLine {
  private running = 0
  private readonly waiting = new Set<() => void>()

  constructor(private readonly places: number) {}

  get isIdle(): boolean {
    return this.running === 0
  }

  /** If `signal` aborts while the task waits, this rejects at once and the task never runs. */
  async run<T>(signal: AbortSignal, task: () => Promise<T>): Promise<T> {
    signal.throwIfAborted()
    if (this.running < this.places) this.running++
    else await this.untilCalled(signal)
    try {
      return await task()
    } finally {
      // The place is handed over, so that no newcomer can take it first.
      const [next] = this.waiting
      if (next) next()
      else this.running--
    }
  }

  private untilCalled(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.waiting.delete(call)
        reject(signal.reason)
      }
      const call = (): void => {
        this.waiting.delete(call)
        signal.removeEventListener('abort', leave)
        resolve()
      }
      this.waiting.add(call)
      signal.addEventListener('abort', leave, { once: true })
    })
  }
}

/**
 * Lets each owner run one task at a time. Owners therefore take turns at whatever their tasks
 * share, however many tasks one of them has waiting.
 */
export class Turns {
  private readonly lines = new Map<string, WaitingLine>()

  async run<T>(owner: string, signal: AbortSignal, task: () => Promise<T>): Promise<T> {
    const line = this.lines.get(owner) ?? new WaitingLine(1)
    this.lines.set(owner, line)
    try {
      return await line.run(signal, task)
    } finally {
      if (line.isIdle && this.lines.get(owner) === line) this.lines.delete(owner)
    }
  }
}
