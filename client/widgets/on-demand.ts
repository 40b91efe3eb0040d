import { signal } from '@preact/signals'

/** Code that is left out of the first load, and fetched when somebody wants it. */
export class OnDemand<Module> {
  readonly module = signal<Module | null>(null)
  readonly hasFailed = signal(false)

  constructor(private readonly fetch: () => Promise<Module>) {}

  async load(): Promise<void> {
    this.hasFailed.value = false
    try {
      this.module.value = await this.fetch()
    } catch {
      this.hasFailed.value = true
    }
  }
}
