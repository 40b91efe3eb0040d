// Folding a whole epoch takes long enough to stall a busy room. So most of it is folded ahead of time,
// while people go on drawing, and only the last edits are left for its end.

import { decodeAny, encodeAny } from 'lib0/buffer'
import type { Weight } from './budget.ts'
import { type EpochStart, MazeDocument } from './document.ts'
import { compareEntries, type Entry, gestureKey, isSwitch } from './edit.ts'
import { readEpoch, startAfter } from './epoch.ts'

interface FoldedAhead {
  readonly start: EpochStart
  /** The highest clock that is folded into its maze. */
  readonly foldedClock: number
  /** The gestures whose undo or redo would change its maze. */
  readonly gestures: readonly string[]
  /** The folded undos and redos, which also apply to later edits of their gestures. */
  readonly switches: readonly Entry[]
}

/** The result is for `finishEpoch` alone, and is never stored. */
export function foldAhead(encoded: Uint8Array, tailWeight: Weight): Uint8Array {
  const epoch = readEpoch(encoded)
  const start = startAfter([() => epoch], tailWeight)
  const all = [...epoch.base.tail, ...epoch.entries]
  const folded = all.slice(0, all.length - start.tail.length)
  return encodeAny({
    start,
    foldedClock: folded.at(-1)?.clock ?? 0,
    gestures: [...new Set([...folded, ...start.tail.filter(isRevert)].map(gestureKey))],
    switches: folded.filter(({ action }) => isSwitch(action)),
  } satisfies FoldedAhead)
}

/** What `nextEpoch` would give. Null if one of the `later` edits affects what was folded ahead. */
export function finishEpoch(
  ahead: Uint8Array,
  later: readonly Entry[],
  tailWeight: Weight,
): Uint8Array | null {
  const { start, foldedClock, gestures, switches }: FoldedAhead = decodeAny(ahead)
  const foldedGestures = new Set(gestures)
  const affectsFolded = (entry: Entry): boolean =>
    entry.clock <= foldedClock ||
    isRevert(entry) ||
    (isSwitch(entry.action) && foldedGestures.has(gestureKey(entry)))
  if (later.some(affectsFolded)) return null

  const rest = {
    base: { ...start, tail: [] },
    entries: [...start.tail, ...later].sort(compareEntries),
  }
  return MazeDocument.encodeBase(startAfter([() => rest], tailWeight, switches))
}

function isRevert({ action }: Entry): boolean {
  return action.type === 'revert'
}
