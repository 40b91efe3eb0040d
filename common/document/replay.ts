import type { Maze } from '../maze/maze.ts'
import { unpackMaze } from './change.ts'
import { compareEntries, type EditName, type Entry } from './edit.ts'
import type { Epoch } from './encoded-epoch.ts'
import { foldOnto } from './fold.ts'
import { lastReshaping } from './reshaping.ts'
import { scanEpoch } from './scanned-epoch.ts'
import { Switches } from './switches.ts'

export interface ShapedMaze {
  readonly maze: Maze
  readonly shapedBy?: EditName
}

/** Folds the edits that are ordered before `end`, or all. */
export function foldBefore(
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
