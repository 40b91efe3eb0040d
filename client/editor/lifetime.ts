/** Collects the subscriptions, timers and workers that must stop together. */
export class Lifetime {
  private readonly stops: (() => void)[] = []

  add(...stops: (() => void)[]): void {
    this.stops.push(...stops)
  }

  /** Stops the newest first, since it may depend on older ones. */
  end(): void {
    for (const stop of this.stops.splice(0).reverse()) stop()
  }
}
