import type { Append } from '../../../common/document/document.ts'
import type { EditName } from '../../../common/document/edit.ts'
import type { Store, TabCounter } from '../../storage/store.ts'

/** The highest `n` taken from each tab, so that no edit is saved twice. */
export class TabCounters {
  /** Those raised since the epoch was loaded, committed or not. The rest are read from the store. */
  private readonly raised = new Map<string, number>()

  constructor(
    private readonly room: string,
    private readonly store: Store,
  ) {}

  async get(author: string, tab: string): Promise<number> {
    return this.raised.get(keyOf(author, tab)) ?? this.store.readTabCounter(this.room, author, tab)
  }

  /** False if an earlier connection has delivered one of the edits after all. */
  async areNew(author: string, edits: readonly EditName[]): Promise<boolean> {
    const reached = new Map<string, number>()
    for (const { tab, n } of edits) {
      if (n <= (reached.get(tab) ?? (await this.get(author, tab)))) return false
      reached.set(tab, n)
    }
    return true
  }

  raise(author: string, { tab, n }: EditName): void {
    this.raised.set(keyOf(author, tab), n)
  }
}

export function countersAfter(appends: readonly Append[]): TabCounter[] {
  const counters = new Map<string, TabCounter>()
  for (const { author, edits } of appends) {
    for (const { tab, n } of edits) counters.set(keyOf(author, tab), { author, tab, n })
  }
  return [...counters.values()]
}

function keyOf(author: string, tab: string): string {
  return `${author} ${tab}`
}
