// Folding a whole epoch takes long enough to stall a busy room. So most of it is folded ahead of time,
// while people go on drawing, and only the last edits are left for its end.

import { decodeAny, encodeAny } from 'lib0/buffer'
import type { Weight } from './budget.ts'
import { MazeDocument, type Start } from './document.ts'
import { compareEntries, type Entry, gestureKey, isSwitch } from './edit.ts'
import { readEpoch, startAfter } from './epoch.ts'

interface HeadStart {
  readonly start: Start
  /** The highest clock that is folded into its maze. */
  readonly foldedClock: number
  /** The gestures that have had a say in its maze. */
  readonly gestures: readonly string[]
  /** The folded undos and redos, which still hold for whatever their gestures add later. */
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
  } satisfies HeadStart)
}

/** What `nextEpoch` would give. Null if one of the `later` edits bears on what was folded ahead. */
export function finishEpoch(
  ahead: Uint8Array,
  later: readonly Entry[],
  tailWeight: Weight,
): Uint8Array | null {
  const { start, foldedClock, gestures, switches }: HeadStart = decodeAny(ahead)
  const settled = new Set(gestures)
  const unsettles = (entry: Entry): boolean =>
    entry.clock <= foldedClock ||
    isRevert(entry) ||
    (isSwitch(entry.action) && settled.has(gestureKey(entry)))
  if (later.some(unsettles)) return null

  const rest = {
    base: { ...start, tail: [] },
    entries: [...start.tail, ...later].sort(compareEntries),
  }
  return MazeDocument.found(startAfter([() => rest], tailWeight, switches))
}

function isRevert({ action }: Entry): boolean {
  return action.type === 'revert'
}
