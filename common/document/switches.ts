import { compareEntries, type Entry, gestureKey, isSwitch, subjectOf } from './edit.ts'

/** Knows which edits are undone or reverted. Entries may be added and removed in any order. */
export class Switches {
  /** Each gesture's undos and redos, in order. */
  private readonly byGesture = new Map<string, Entry[]>()
  /** The numbers of those gestures, which are quicker to look up than their names. */
  private readonly numbers = new Set<number>()
  /** The reverts of each author's drawing. */
  private readonly byAuthor = new Map<string, Entry[]>()

  constructor(entries: readonly Entry[] = []) {
    for (const entry of entries) this.add(entry)
  }

  add(entry: Entry): void {
    if (isSwitch(entry.action)) this.numbers.add(entry.action.gesture)
    const list = this.listFor(entry)
    list?.splice(list.findLastIndex((other) => compareEntries(other, entry) < 0) + 1, 0, entry)
  }

  remove(entry: Entry): void {
    const list = this.listFor(entry)
    if (list?.includes(entry)) list.splice(list.lastIndexOf(entry), 1)
  }

  isOff(entry: Entry): boolean {
    return this.isUndone(entry) || this.isReverted(entry)
  }

  private isUndone(entry: Entry): boolean {
    if (!this.numbers.has(subjectOf(entry))) return false
    return this.byGesture.get(gestureKey(entry))?.at(-1)?.action.type === 'undo'
  }

  private isReverted(entry: Entry): boolean {
    const reverts = this.byAuthor.get(entry.author)
    return !!reverts?.some((revert) => compareEntries(entry, revert) < 0 && !this.isUndone(revert))
  }

  private listFor(entry: Entry): Entry[] | null {
    if (isSwitch(entry.action)) return listAt(this.byGesture, gestureKey(entry))
    return entry.action.type === 'revert' ? listAt(this.byAuthor, entry.action.author) : null
  }
}

function listAt(lists: Map<string, Entry[]>, key: string): Entry[] {
  const list = lists.get(key) ?? []
  lists.set(key, list)
  return list
}
