import type { Area } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { type Applied, applyChange, revert } from './apply.ts'
import { type PackedMaze, unpackMaze } from './change.ts'
import { compareEntries, type Entry, gestureKey, isSwitch } from './edit.ts'
import { Switches } from './switches.ts'

/** The maze after `entries`, which are in order. `switches` may know of later ones too. */
export function foldEntries(
  base: PackedMaze,
  entries: readonly Entry[],
  switches = new Switches(entries),
): Maze {
  return entries.reduce(
    (maze, entry) => applyEntry(maze, entry, switches)?.after ?? maze,
    unpackMaze(base),
  )
}

function applyEntry(maze: Maze, entry: Entry, switches: Switches): Applied | null {
  return isSwitch(entry.action) || switches.isOff(entry) ? null : applyChange(maze, entry.action)
}

interface Step {
  readonly entry: Entry
  readonly applied: Applied | null
}

/** Keeps a maze equal to the fold of a changing set of entries, replaying as few as it can. */
export class Fold {
  private current: Maze
  private readonly steps: Step[] = []
  private readonly switches = new Switches()
  /** For each gesture, an entry that is no later than its first. */
  private readonly gestureStarts = new Map<string, Entry>()

  constructor(base: PackedMaze) {
    this.current = unpackMaze(base)
  }

  /** Valid until the next `update`, which may write into its cells. */
  get maze(): Maze {
    return this.current
  }

  /** Returns areas that hold every cell that may have changed. */
  update(added: readonly Entry[], removed: readonly Entry[] = []): Area[] {
    for (const entry of removed) this.switches.remove(entry)
    for (const entry of added) this.note(entry)
    const from = [...added, ...removed].reduce(
      (earliest, entry) => Math.min(earliest, this.positionOf(this.earliestAffected(entry))),
      this.steps.length,
    )

    const areas: Area[] = []
    const rewound = this.steps.splice(from).reverse()
    for (const { applied } of rewound) {
      if (!applied) continue
      this.current = revert(applied)
      if (applied.area) areas.push(applied.area)
    }

    const gone = new Set(removed)
    const kept = rewound.map(({ entry }) => entry).filter((entry) => !gone.has(entry))
    for (const entry of [...kept, ...added].sort(compareEntries)) {
      const applied = applyEntry(this.current, entry, this.switches)
      this.steps.push({ entry, applied })
      if (applied) this.current = applied.after
      if (applied?.area) areas.push(applied.area)
    }
    return areas
  }

  private note(entry: Entry): void {
    this.switches.add(entry)
    const key = gestureKey(entry)
    const start = this.gestureStarts.get(key)
    if (!start || compareEntries(entry, start) < 0) this.gestureStarts.set(key, entry)
  }

  private earliestAffected(entry: Entry): Entry {
    return isSwitch(entry.action) ? (this.gestureStarts.get(gestureKey(entry)) ?? entry) : entry
  }

  /** Searches from the end: everything that it passes is about to be replayed anyway. */
  private positionOf(entry: Entry): number {
    return this.steps.findLastIndex((step) => compareEntries(step.entry, entry) < 0) + 1
  }
}
