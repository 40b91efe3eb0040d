// Computes the base of the next epoch. That takes long enough to stall a busy room, so the server folds
// ahead on another thread, and the edits that come meanwhile only lengthen the tail.

import { sameFrame } from '../maze/frame.ts'
import type { Maze } from '../maze/maze.ts'
import { outweighs, tailStart, type Weight } from './budget.ts'
import { packMaze, unpackMaze } from './change.ts'
import { type EpochStart, MazeDocument } from './document.ts'
import {
  beginsGesture,
  compareEntries,
  type EditName,
  type Entry,
  editKey,
  gestureKey,
  isChange,
} from './edit.ts'
import { type Epoch, readEpoch } from './encoded-epoch.ts'
import { foldOnto } from './fold.ts'
import { weightOf } from './push.ts'
import { lastReshaping } from './reshaping.ts'
import { scanEpoch } from './scanned-epoch.ts'
import { Switches } from './switches.ts'
import { correctionBetween } from './turn.ts'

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
  { start, correction, foldedClock, expected }: HeadStart,
  later: readonly Entry[],
  tailWeight: Weight,
): NextEpoch | null {
  const tail = [...start.tail, ...later].sort(compareEntries)
  const isExpected = (entry: Entry): boolean => expected.includes(nameOf(entry))
  const others = later.filter((entry) => !isChange(entry.action) && !isExpected(entry))
  const fits =
    later.filter(isExpected).length === expected.length &&
    later.every(({ clock }) => clock > foldedClock) &&
    others.every((entry) => staysWithin(tail, entry))
  if (!fits || outweighs(weightOf(later), tailWeight)) return null
  const clock = tail.at(-1)?.clock ?? start.clock
  return { firstUpdate: MazeDocument.encodeBase({ ...start, tail, clock }), correction }
}

/** Whether the entry is an undo or redo of a gesture that lies wholly in the tail, and is no revert. */
function staysWithin(tail: readonly Entry[], entry: Entry): boolean {
  const gesture = tail.filter((other) => gestureKey(other) === gestureKey(entry))
  return gesture.some(beginsGesture) && gesture.every(({ action }) => action.type !== 'revert')
}

/** The correction for a turn between two epochs that another server has stored. */
export function correctionFor(closing: Uint8Array, next: Uint8Array): Uint8Array | undefined {
  const { maze, tail, shapedBy } = readEpoch(next).base
  const known = foldBefore(tail[0], [], readEpoch(closing), [])
  return correctionOf(known, { maze: unpackMaze(maze), shapedBy })
}

/** Names an edit within the room, however often it is sent. */
export function nameOf(entry: Entry): string {
  return `${entry.author} ${editKey(entry)}`
}

export interface HeadStart extends Pick<NextEpoch, 'correction'> {
  readonly start: EpochStart
  /** The highest clock that is folded into the new base's maze. */
  readonly foldedClock: number
  readonly expected: readonly string[]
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
    expected: expected.map(nameOf),
  }
}

interface ShapedMaze {
  readonly maze: Maze
  readonly shapedBy?: EditName
}

/** Folds the edits that are ordered before `end`, or all. */
function foldBefore(
  end: Entry | undefined,
  archived: readonly Uint8Array[],
  closing: Epoch,
  expected: readonly Entry[],
): ShapedMaze {
  const earlier = archived.map(scanEpoch)
  const base = earlier[0]?.readBase() ?? closing.base
  const decoded = [
    ...base.tail,
    ...earlier.flatMap(({ allButPaints }) => allButPaints),
    ...closing.entries,
  ]
  const switches = new Switches([...decoded, ...expected])
  const isFolded = (entry: Entry): boolean => !end || compareEntries(entry, end) < 0
  let maze = unpackMaze(base.maze)
  const foldIn = (entry: Entry): void => {
    if (isFolded(entry)) maze = foldOnto(maze, entry, switches)
  }
  for (const part of [base.tail, ...earlier, closing.entries]) part.forEach(foldIn)
  return { maze, shapedBy: lastReshaping(decoded.filter(isFolded), switches) ?? base.shapedBy }
}

/** Unsaved edits do not fit another shape, and only a join makes them a draft. */
function correctionOf(known: ShapedMaze, whole: ShapedMaze): Uint8Array | undefined {
  const [before, after] = [known, whole].map(({ shapedBy }) => shapedBy && editKey(shapedBy))
  const isSameShape = before === after && sameFrame(known.maze, whole.maze)
  return isSameShape ? correctionBetween(known.maze, whole.maze) : undefined
}
