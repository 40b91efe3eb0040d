import * as v from 'valibot'
import { Channel } from '../../common/session/channel.ts'

/** The name of a value that may have been written, or null for any. */
const writes = new Channel<string | null>()

/** The values that the browser has refused to store, by name. */
const unstorable = new Map<string, unknown>()
/** Those of the page that has moved here. */
let inherited: Readonly<Record<string, unknown>> = {}

export function unstorableValues(): Record<string, unknown> {
  return { ...inherited, ...Object.fromEntries(unstorable) }
}

export function inheritValues(values: typeof inherited): void {
  inherited = values
}

/** Makes `Stored.watch` hear of other tabs' writes too. A page calls it once. */
export function watchOtherTabs(): void {
  addEventListener('storage', ({ key }) => writes.send(key))
  // A page that comes back from the browser's cache, or wakes up, may have missed that event.
  addEventListener('pageshow', ({ persisted }) => persisted && writes.send(null))
  document.addEventListener('visibilitychange', () => writes.send(null))
}

/** A value in `localStorage`. Where the browser blocks that, it lasts as long as the page. */
export class Stored<T> {
  private unstored: T | undefined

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
    if (this.name in inherited) return this.takeInherited()
    try {
      return v.parse(this.schema, JSON.parse(localStorage.getItem(this.name) ?? ''))
    } catch {
      return this.put(this.initial())
    }
  }

  write(value: T): T {
    this.put(value)
    writes.send(this.name)
    return value
  }

  /** Calls `listener` whenever the value may have been written. Returns the function that stops. */
  watch(listener: () => void): () => void {
    return writes.listen((name) => (name === null || name === this.name) && listener())
  }

  private takeInherited(): T {
    const { [this.name]: value, ...rest } = inherited
    inherited = rest
    return this.put(v.parse(v.fallback(this.schema, this.initial), value))
  }

  private put(value: T): T {
    try {
      localStorage.setItem(this.name, JSON.stringify(value))
      this.unstored = undefined
      unstorable.delete(this.name)
    } catch {
      this.unstored = value
      unstorable.set(this.name, value)
    }
    return value
  }
}
