import { type ReadonlySignal, type Signal, signal } from '@preact/signals'
import type { Entry } from '../../../common/document/edit.ts'

/** When each author's latest edit reached this page. Their own clocks may be wrong, or lie. */
export class LastDrawn {
  /** A signal each, so that one edit wakes one row of a class's list. */
  private readonly authors = new Map<string, Signal<number>>()

  note(entries: readonly Entry[], now: number): void {
    for (const { author } of entries) this.slot(author).value = now
  }

  /** Milliseconds since 1970, or 0 for someone who has not drawn. */
  of(author: string): ReadonlySignal<number> {
    return this.slot(author)
  }

  times(): Map<string, number> {
    const all = Array.from(this.authors, ([author, time]) => [author, time.peek()] as const)
    return new Map(all.filter(([, time]) => time > 0))
  }

  private slot(author: string): Signal<number> {
    const slot = this.authors.get(author) ?? signal(0)
    this.authors.set(author, slot)
    return slot
  }
}
