import type { Maze } from '../maze/maze.ts'
import { tailStart, type Weight } from './budget.ts'
import { packMaze, unpackMaze } from './change.ts'
import { MazeDocument, type Start } from './document.ts'
import { compareEntries, type EditName, type Entry, reshapes } from './edit.ts'
import { foldEntries, foldOnto } from './fold.ts'
import { Switches } from './switches.ts'

// A room's history is a row of epochs. The edits in their lanes, epoch after epoch, are all that
// ever happened. A later base only saves replaying them.

interface Epoch {
  readonly base: Start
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
 * Founds the epoch that follows `recent`: the latest epochs, oldest first, from one whose base holds
 * nothing that they undo or revert. It reads each twice, so as to hold only one at a time.
 */
export function nextEpoch(recent: readonly Uint8Array[], tailWeight: Weight): Uint8Array {
  const closing = readEpoch(recent[recent.length - 1])
  const earlier = recent.slice(0, -1).map((encoded) => () => readEpoch(encoded))
  return MazeDocument.found(startAfter([...earlier, () => closing], tailWeight))
}

/** The heart of `nextEpoch`. `earlierSwitches` are from before the first base, and still hold. */
export function startAfter(
  recent: readonly (() => Epoch)[],
  tailWeight: Weight,
  earlierSwitches: readonly Entry[] = [],
): Start {
  const closing = recent[recent.length - 1]()
  const unfolded = [...closing.base.tail, ...closing.entries]
  const tail = unfolded.slice(tailStart(unfolded, tailWeight))
  const isFolded = (entry: Entry): boolean => !tail[0] || compareEntries(entry, tail[0]) < 0

  const { base } = recent[0]()
  const switches = new Switches([...earlierSwitches, ...base.tail])
  for (const read of recent) for (const entry of read().entries) switches.add(entry)
  let maze = unpackMaze(base.maze)
  let { shapedBy } = base
  const foldIn = (entries: readonly Entry[]): void => {
    const folded = entries.filter(isFolded)
    maze = foldOnto(maze, folded, switches)
    shapedBy = lastReshaping(folded, switches) ?? shapedBy
  }
  foldIn(base.tail)
  for (const read of recent) foldIn(read().entries)

  const clock = unfolded.at(-1)?.clock ?? closing.base.clock
  return { maze: packMaze(maze), tail, clock, shapedBy }
}

/** The last replace or resize among `entries` that is in effect. */
export function lastReshaping(entries: readonly Entry[], switches: Switches): EditName | undefined {
  const last = entries.findLast((entry) => reshapes(entry.action) && !switches.isOff(entry))
  return last && { tab: last.tab, n: last.n }
}
