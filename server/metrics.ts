import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'

/** A server's figures for Prometheus. None has a label, so none can name a room or a person. */
export class Metrics {
  readonly registry = new Registry()
  readonly commitSeconds = new Histogram({
    ...this.describe('commit_seconds', "Time to check and save a tick's edits, lock included."),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  })
  readonly edits = new Counter(this.describe('edits_total', 'Edits saved.'))
  readonly epochs = new Counter(this.describe('epochs_total', 'New epochs started.'))
  readonly failures = new Counter(
    this.describe('storage_failures_total', 'Times that a room could not be read or saved.'),
  )

  constructor() {
    collectDefaultMetrics({ register: this.registry })
  }

  /** Adds a figure that is read at each scrape. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      ...this.describe(name, help),
      collect: async () => gauge.set(await read()),
    })
  }

  private describe(
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } {
    return { name: `mazeroom_${name}`, help, registers: [this.registry] }
  }
}
