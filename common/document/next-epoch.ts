// Computes the base of the next epoch. That takes long enough to stall a busy room, so the server folds
// ahead on another thread, and the edits that come meanwhile only lengthen the tail.

import { sameFrame } from '../maze/frame.ts'
import { tailStart, type Weight } from './budget.ts'
import { packMaze, unpackMaze } from './change.ts'
import { correctionBetween } from './correction.ts'
import { type EpochStart, MazeDocument } from './document.ts'
import { beginsGesture, compareEntries, type Entry, editKey, gestureKey, isChange } from './edit.ts'
import { readEpoch } from './encoded-epoch.ts'
import { foldBefore, type ShapedMaze } from './replay.ts'

export interface NextEpoch {
  readonly firstUpdate: Uint8Array
  /** For the turn, if earlier epochs were replayed and the maze has kept its shape. */
  readonly correction?: Uint8Array
}

/**
 * The epoch that follows `recent`. Those are the latest epochs, oldest first, and none may undo or
 * revert an edit in the first one's base.
 */
export function nextEpoch(recent: readonly Uint8Array[], tailWeight: Weight): NextEpoch {
  const { start, correction } = foldAhead(recent, tailWeight, [])
  return { firstUpdate: MazeDocument.encodeBase(start), correction }
}

/** Adds the edits that have come since `foldAhead` to the tail. Null if they do not fit what it folded. */
export function finishEpoch(
  { start, correction, foldedClock, expectedNames }: HeadStart,
  later: readonly Entry[],
): NextEpoch | null {
  const tail = [...start.tail, ...later].sort(compareEntries)
  const switches = later.filter(({ action }) => !isChange(action))
  const others = switches.filter((entry) => !expectedNames.includes(nameOf(entry)))
  const fits =
    switches.length - others.length === expectedNames.length &&
    later.every(({ clock }) => clock > foldedClock) &&
    others.every((entry) => staysWithin(tail, entry))
  if (!fits) return null
  const clock = tail.at(-1)?.clock ?? start.clock
  return { firstUpdate: MazeDocument.encodeBase({ ...start, tail, clock }), correction }
}

/** Whether the entry is an undo or redo of a gesture that lies wholly in the tail, and is no revert. */
function staysWithin(tail: readonly Entry[], entry: Entry): boolean {
  const gesture = tail.filter((other) => gestureKey(other) === gestureKey(entry))
  return gesture.some(beginsGesture) && gesture.every(({ action }) => action.type !== 'revert')
}

/** Folds what `finishEpoch` has put in the tail beyond `tailWeight`. That needs no archive. */
export function shortenTail(next: NextEpoch, closing: Uint8Array, tailWeight: Weight): NextEpoch {
  const { firstUpdate } = nextEpoch([next.firstUpdate], tailWeight)
  return { firstUpdate, correction: next.correction && correctionFor(closing, firstUpdate) }
}

/** The correction for a turn between two epochs that are both known, as those of another server are. */
export function correctionFor(closing: Uint8Array, next: Uint8Array): Uint8Array | undefined {
  const { maze, tail, shapedBy } = readEpoch(next).base
  const known = foldBefore(tail[0], [], readEpoch(closing), [])
  return correctionOf(known, { maze: unpackMaze(maze), shapedBy })
}

/** Names an edit and what it does, however often it is sent. */
export function nameOf(entry: Entry): string {
  return JSON.stringify([entry.author, editKey(entry), entry.gesture, entry.action])
}

export interface HeadStart extends Pick<NextEpoch, 'correction'> {
  readonly start: EpochStart
  /** The highest clock that is folded into the new base's maze. */
  readonly foldedClock: number
  readonly expectedNames: readonly string[]
}

/**
 * The work of `nextEpoch`, before the last epoch has ended. It takes the `expected` undos, redos and
 * reverts as made, after all other edits.
 */
export function foldAhead(
  recent: readonly Uint8Array[],
  tailWeight: Weight,
  expected: readonly Entry[],
): HeadStart {
  const earlier = recent.slice(0, -1)
  const closing = readEpoch(recent[recent.length - 1])
  const all = [...closing.base.tail, ...closing.entries]
  const cut = tailStart(all, tailWeight)
  const tail = all.slice(cut)
  const clock = all.at(-1)?.clock ?? closing.base.clock
  const last = expected.map((entry, at) => ({ ...entry, clock: clock + 1 + at }))

  const whole = foldBefore(tail[0], earlier, closing, last)
  const known = earlier.length > 0 && foldBefore(tail[0], [], closing, last)
  return {
    start: { maze: packMaze(whole.maze), tail, clock, shapedBy: whole.shapedBy },
    correction: known ? correctionOf(known, whole) : undefined,
    foldedClock: all[cut - 1]?.clock ?? 0,
    expectedNames: expected.map(nameOf),
  }
}

/** Unsaved edits do not fit another shape, and only a join makes them a draft. */
function correctionOf(known: ShapedMaze, whole: ShapedMaze): Uint8Array | undefined {
  const [before, after] = [known, whole].map(({ shapedBy }) => shapedBy && editKey(shapedBy))
  const isSameShape = before === after && sameFrame(known.maze, whole.maze)
  return isSameShape ? correctionBetween(known.maze, whole.maze) : undefined
}
