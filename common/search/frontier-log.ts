const PAGE_ENTRIES = 512

interface Page {
  readonly entries: Int32Array
  count: number
  /** No entry here was waiting before step `from`, or at step `until` or later. */
  from: number
  until: number
}

/**
 * Every entry of a frontier, in the order served. Entries never change places, so the frontier at
 * any step is this list without those that were not waiting then. No step needs a copy.
 */
export class FrontierLog {
  private readonly pages: Page[] = []

  add(entry: number, from: number, until: number): void {
    let page = this.pages.at(-1)
    if (!page || page.count === PAGE_ENTRIES) {
      page = { entries: new Int32Array(PAGE_ENTRIES), count: 0, from, until }
      this.pages.push(page)
    }
    page.entries[page.count++] = entry
    page.from = Math.min(page.from, from)
    page.until = Math.max(page.until, until)
  }

  /** The first `count` entries that pass `isWaiting`, from the pages that can matter at `step`. */
  first(count: number, step: number, isWaiting: (entry: number) => boolean): number[] {
    const found: number[] = []
    for (const page of this.pages) {
      if (step < page.from || step >= page.until) continue
      for (let i = 0; i < page.count; i++) {
        if (found.length === count) return found
        if (isWaiting(page.entries[i])) found.push(page.entries[i])
      }
    }
    return found
  }
}
