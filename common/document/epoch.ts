import type { Maze } from '../maze/maze.ts'
import { tailStart, type Weight } from './budget.ts'
import { packMaze } from './change.ts'
import { type Base, MazeDocument } from './document.ts'
import { compareEntries, type Entry, gestureKey, isSwitch } from './edit.ts'
import { foldEntries } from './fold.ts'
import { Switches } from './switches.ts'

// A room's history is a row of epochs. The edits in their lanes, epoch after epoch, are all that
// ever happened. A later base only saves replaying them.

interface Epoch {
  readonly base: Base
  /** The edits in the lanes, in order. */
  readonly entries: readonly Entry[]
}

export function readEpoch(encoded: Uint8Array): Epoch {
  const epoch = new MazeDocument()
  const entries = epoch.merge([encoded]).sort(compareEntries)
  return { base: epoch.readBase(), entries }
}

export function firstEpoch(maze: Maze): Uint8Array {
  return MazeDocument.found({ maze: packMaze(maze), tail: [], clock: 0 })
}

export function mazeOfEpoch(encoded: Uint8Array): Maze {
  const { base, entries } = readEpoch(encoded)
  return foldEntries(base.maze, [...base.tail, ...entries])
}

/**
 * Founds the epoch that follows `recent`: the latest epochs, oldest first. Null if an undo or redo in
 * them reaches further back, so that the caller must add the epoch before. With `fromBeginning`
 * there is none.
 */
export function nextEpoch(
  recent: readonly Uint8Array[],
  tail: Weight,
  fromBeginning: boolean,
): Uint8Array | null {
  const epochs = recent.map(readEpoch)
  const { base } = epochs[0]
  const fresh = epochs.flatMap((epoch) => epoch.entries)
  const entries = [...base.tail, ...fresh]
  const begun = new Set(entries.filter(beginsGesture).map(gestureKey))
  if (!fromBeginning && fresh.some((entry) => reachesBack(entry, begun))) return null

  const cut = tailStart(entries, tail)
  const maze = foldEntries(base.maze, entries.slice(0, cut), new Switches(entries))
  const clock = entries.at(-1)?.clock ?? base.clock
  return MazeDocument.found({ maze: packMaze(maze), tail: entries.slice(cut), clock })
}

export function beginsGesture(entry: Entry): boolean {
  return entry.n === entry.gesture && !isSwitch(entry.action)
}

/** Whether an entry switches a gesture that is already folded into the base, wholly or in part. */
export function reachesBack(entry: Entry, begun: ReadonlySet<string>): boolean {
  return isSwitch(entry.action) && !begun.has(gestureKey(entry))
}
