import { compareEntries, type Entry, gestureKey, isSwitch } from './edit.ts'

/** Knows which gestures are undone. Entries may come and go in any order. */
export class Switches {
  private readonly byGesture = new Map<string, Entry[]>()

  constructor(entries: readonly Entry[] = []) {
    for (const entry of entries) this.add(entry)
  }

  add(entry: Entry): void {
    if (!isSwitch(entry.action)) return
    const key = gestureKey(entry)
    this.byGesture.set(key, [...(this.byGesture.get(key) ?? []), entry].sort(compareEntries))
  }

  remove(entry: Entry): void {
    if (!isSwitch(entry.action)) return
    const key = gestureKey(entry)
    this.byGesture.set(key, this.byGesture.get(key)?.filter((other) => other !== entry) ?? [])
  }

  isOff(entry: Entry): boolean {
    if (this.byGesture.size === 0) return false
    return this.byGesture.get(gestureKey(entry))?.at(-1)?.action.type === 'undo'
  }
}
