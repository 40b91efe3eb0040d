import { createModel } from '@preact/signals'

/** Collects the effects, timers and workers that must stop together. */
export class Lifetime {
  private readonly ending = new AbortController()
  private readonly stops: (() => void)[] = []
  readonly signal = this.ending.signal

  add(...stops: (() => void)[]): void {
    this.stops.push(...stops)
  }

  /** Runs `setUp`, and adds every effect and signal subscription that it makes. */
  capture<Result>(setUp: () => Result): Result {
    // A model's methods get wrapped, so the result is kept behind one.
    const model = new (createModel(() => {
      const result = setUp()
      return { result: () => result }
    }))()
    this.add(() => model[Symbol.dispose]())
    return model.result()
  }

  /** Stops the newest first, since it may depend on older ones. */
  end(): void {
    this.ending.abort()
    for (const stop of this.stops.splice(0).reverse()) stop()
  }
}
