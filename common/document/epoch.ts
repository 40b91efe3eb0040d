import type { Maze } from '../maze/maze.ts'
import { packMaze } from './change.ts'
import { MazeDocument } from './document.ts'
import { readEpoch } from './encoded-epoch.ts'
import { foldEntries } from './fold.ts'

// A room's history is a sequence of epochs. Together their lanes hold every edit ever saved. The base
// of a later epoch is only a cache of the fold so far.

export function firstEpoch(maze: Maze): Uint8Array {
  return MazeDocument.encodeBase({ maze: packMaze(maze), tail: [], clock: 0 })
}

export function mazeOfEpoch(encoded: Uint8Array): Maze {
  const { base, entries } = readEpoch(encoded)
  return foldEntries(base.maze, [...base.tail, ...entries])
}
