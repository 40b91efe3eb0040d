import { encodeAny } from 'lib0/buffer'
import { hashOf } from '../maze/fingerprint.ts'
import type { Maze } from '../maze/maze.ts'
import { tailStart, type Weight } from './budget.ts'
import { packMaze, unpackMaze } from './change.ts'
import { type EpochStart, MazeDocument } from './document.ts'
import { compareEntries, type EditName, type Entry } from './edit.ts'
import { foldEntries, foldOnto } from './fold.ts'
import { lastReshaping } from './reshaping.ts'
import { Switches } from './switches.ts'

// A room's history is a sequence of epochs. Together their lanes hold every edit ever saved. The base
// of a later epoch is only a cache of the fold so far.

interface Epoch {
  readonly base: EpochStart
  /** The edits in the lanes, in order. */
  readonly entries: readonly Entry[]
}

export function readEpoch(...updates: readonly Uint8Array[]): Epoch {
  const epoch = new MazeDocument()
  const entries = epoch.merge(updates).sort(compareEntries)
  return { base: epoch.readBase(), entries }
}

export function firstEpoch(maze: Maze): Uint8Array {
  return MazeDocument.encodeBase({ maze: packMaze(maze), tail: [], clock: 0 })
}

export function mazeOfEpoch(encoded: Uint8Array): Maze {
  const { base, entries } = readEpoch(encoded)
  return foldEntries(base.maze, [...base.tail, ...entries])
}

/**
 * The first update of the epoch that follows `recent`. Those are the latest epochs, oldest first, and
 * none may undo or revert an edit in the first one's base. Each is decoded twice, to save memory.
 */
export function nextEpoch(recent: readonly Uint8Array[], tailWeight: Weight): Uint8Array {
  const closing = readEpoch(recent[recent.length - 1])
  const earlier = recent.slice(0, -1).map((encoded) => () => readEpoch(encoded))
  return MazeDocument.encodeBase(startAfter([...earlier, () => closing], tailWeight))
}

/** `nextEpoch` before encoding. `earlierSwitches` precede the first base, and still apply. */
export function startAfter(
  recent: readonly (() => Epoch)[],
  tailWeight: Weight,
  earlierSwitches: readonly Entry[] = [],
): EpochStart {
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

/** Announces the next epoch. A peer that holds all of the last one computes the new base itself. */
export interface Turn {
  readonly epoch: string
  /** How many of the last edits stay unfolded. */
  readonly tailLength: number
  readonly shapedBy?: EditName
  /** Of the new base. No later message would correct a peer that had computed it wrongly. */
  readonly checksum: number
}

export function turnTo(epoch: string, start: EpochStart): Turn {
  const { tail, shapedBy } = start
  return { epoch, tailLength: tail.length, shapedBy, checksum: checksumOf(start) }
}

export function checksumOf({ maze, tail, clock }: EpochStart): number {
  const { kind, title, width, height, start, goals, teleporter, packedCells, grid, moves } = maze
  const markers = [start, goals, teleporter?.from, teleporter?.to]
  const tailStart = [tail[0]?.clock, tail[0]?.lane]
  const rest = encodeAny([kind, grid, moves, title, width, height, markers, clock, ...tailStart])
  return hashOf(packedCells, rest)
}
