import * as v from 'valibot'
import { Channel } from '../../common/session/channel.ts'

/** A value in `localStorage`. Where the browser blocks that, it lasts as long as the page. */
export class Stored<T> {
  private unstored: T | undefined
  private readonly writes = new Channel<void>()

  /** `name` ends in a version. A new shape needs a new name, and a reader for the old one. */
  constructor(
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly initial: () => T,
  ) {}

  /** Whether the next page will read what was last written. */
  get isLasting(): boolean {
    return this.unstored === undefined
  }

  read(): T {
    if (this.unstored !== undefined) return this.unstored
    try {
      return v.parse(this.schema, JSON.parse(localStorage.getItem(this.name) ?? ''))
    } catch {
      return this.put(this.initial())
    }
  }

  write(value: T): T {
    this.put(value)
    this.writes.send()
    return value
  }

  /** Calls `listener` whenever this tab or another may have written. Returns the function that stops. */
  watch(listener: () => void): () => void {
    const watching = new AbortController()
    const { signal } = watching
    addEventListener('storage', ({ key }) => key === this.name && listener(), { signal })
    // A page that comes back from the browser's cache, or wakes up, may have missed that event.
    addEventListener('pageshow', ({ persisted }) => persisted && listener(), { signal })
    document.addEventListener('visibilitychange', listener, { signal })
    signal.addEventListener('abort', this.writes.listen(listener))
    return () => watching.abort()
  }

  private put(value: T): T {
    try {
      localStorage.setItem(this.name, JSON.stringify(value))
      this.unstored = undefined
    } catch {
      this.unstored = value
    }
    return value
  }
}
