import type { Append } from '../../../common/document/document.ts'
import type { EditName } from '../../../common/document/edit.ts'
import type { Store, TabMark } from '../../storage/store.ts'

/** The highest `n` taken from each tab, so that no edit is saved twice. */
export class Marks {
  /** The marks that were raised since this was made, those not yet committed included. */
  private readonly raised = new Map<string, number>()

  constructor(
    private readonly room: string,
    private readonly store: Store,
  ) {}

  async of(author: string, tab: string): Promise<number> {
    return this.raised.get(markKey(author, tab)) ?? this.store.readTabMark(this.room, author, tab)
  }

  /** False if an earlier connection has delivered one of the edits after all. */
  async areNew(author: string, edits: readonly EditName[]): Promise<boolean> {
    const reached = new Map<string, number>()
    for (const { tab, n } of edits) {
      if (n <= (reached.get(tab) ?? (await this.of(author, tab)))) return false
      reached.set(tab, n)
    }
    return true
  }

  raise(author: string, { tab, n }: EditName): void {
    this.raised.set(markKey(author, tab), n)
  }
}

export function marksAfter(appends: readonly Append[]): TabMark[] {
  const marks = new Map<string, TabMark>()
  for (const { author, edits } of appends) {
    for (const { tab, n } of edits) marks.set(markKey(author, tab), { author, tab, n })
  }
  return [...marks.values()]
}

function markKey(author: string, tab: string): string {
  return `${author} ${tab}`
}
