import { compareEntries, type Entry, gestureKey, isSwitch } from './edit.ts'

/** Knows which edits are undone or reverted. Entries may come and go in any order. */
export class Switches {
  private readonly byGesture = new EntryLists()
  /** Keyed by the author who is reverted. */
  private readonly reverts = new EntryLists()

  constructor(entries: readonly Entry[] = []) {
    for (const entry of entries) this.add(entry)
  }

  add(entry: Entry): void {
    if (isSwitch(entry.action)) this.byGesture.add(gestureKey(entry), entry)
    if (entry.action.type === 'revert') this.reverts.add(entry.action.author, entry)
  }

  remove(entry: Entry): void {
    if (isSwitch(entry.action)) this.byGesture.remove(gestureKey(entry), entry)
    if (entry.action.type === 'revert') this.reverts.remove(entry.action.author, entry)
  }

  isOff(entry: Entry): boolean {
    return this.isUndone(entry) || this.isReverted(entry)
  }

  private isUndone(entry: Entry): boolean {
    if (this.byGesture.isEmpty) return false
    return this.byGesture.get(gestureKey(entry)).at(-1)?.action.type === 'undo'
  }

  private isReverted(entry: Entry): boolean {
    return this.reverts
      .get(entry.author)
      .some((revert) => compareEntries(entry, revert) < 0 && !this.isUndone(revert))
  }
}

/** A list of entries for each key, in order. */
class EntryLists {
  private readonly lists = new Map<string, Entry[]>()

  get isEmpty(): boolean {
    return this.lists.size === 0
  }

  get(key: string): Entry[] {
    return this.lists.get(key) ?? []
  }

  add(key: string, entry: Entry): void {
    const list = this.get(key)
    list.splice(list.findLastIndex((other) => compareEntries(other, entry) < 0) + 1, 0, entry)
    this.lists.set(key, list)
  }

  remove(key: string, entry: Entry): void {
    const list = this.get(key)
    const at = list.lastIndexOf(entry)
    if (at >= 0) list.splice(at, 1)
  }
}
