import type { Area } from '../maze/geometry.ts'
import type { Maze } from '../maze/maze.ts'
import { type Applied, applyChange, applyWithoutRollBack, rollBack } from './apply.ts'
import { type PackedMaze, repackMaze, unpackMaze } from './change.ts'
import { corrected } from './correction.ts'
import {
  compareEntries,
  type EditName,
  type Entry,
  gestureKey,
  isChange,
  isSwitch,
  type Position,
} from './edit.ts'
import { Shapes } from './reshaping.ts'
import { Switches } from './switches.ts'
import type { Turn } from './turn.ts'

/** The maze after `entries`, which are in order. */
export function foldEntries(base: PackedMaze, entries: readonly Entry[]): Maze {
  const switches = new Switches(entries)
  return entries.reduce((maze, entry) => foldOnto(maze, entry, switches), unpackMaze(base))
}

/** Writes into the cells of `maze`. `switches` may also hold entries before and after this one. */
export function foldOnto(maze: Maze, entry: Entry, switches: Switches): Maze {
  return isChange(entry.action) && !switches.isOff(entry)
    ? applyWithoutRollBack(maze, entry.action)
    : maze
}

function applyEntry(maze: Maze, entry: Entry, switches: Switches): Applied | null {
  return isChange(entry.action) && !switches.isOff(entry) ? applyChange(maze, entry.action) : null
}

interface Step {
  readonly entry: Entry
  readonly applied: Applied | null
}

const BEGINNING: Position = { clock: 0, lane: 0 }
const END: Position = { clock: Infinity, lane: 0 }

/** Keeps a maze equal to the fold of a changing set of entries, replaying as few as it can. */
export class Fold {
  private current: Maze
  private readonly steps: Step[] = []
  private switches = new Switches()
  private shapes: Shapes
  /** For each gesture, a position that is no later than the first entry it affects. */
  private readonly gestureStarts = new Map<string, Position>()

  constructor(
    private base: PackedMaze,
    shapedBy?: EditName,
  ) {
    this.shapes = new Shapes(shapedBy)
    this.current = unpackMaze(base)
  }

  /** Valid until the next `update`, which may write into its cells. */
  get maze(): Maze {
    return this.current
  }

  get shape(): string {
    return this.shapes.current
  }

  wouldReshape(added: readonly Entry[]): boolean {
    return this.shapes.wouldChange(added)
  }

  findLast(isMeant: (entry: Entry) => boolean): Entry | undefined {
    return this.steps.findLast(({ entry }) => isMeant(entry))?.entry
  }

  /** Returns areas that hold every cell that may have changed. */
  update(added: readonly Entry[], removed: readonly Entry[] = []): Area[] {
    for (const entry of removed) {
      this.switches.remove(entry)
      this.shapes.remove(entry)
    }
    for (const entry of added) this.note(entry)
    const earliest = [...added, ...removed]
      .map((entry) => this.earliestAffected(entry))
      .reduce(earlier, END)
    // Searches from the end: everything that it passes is about to be replayed anyway.
    const from = this.steps.findLastIndex(({ entry }) => compareEntries(entry, earliest) < 0) + 1

    const areas = new Set<Area>()
    const gone = new Set(removed)
    const kept = this.rewind(from, areas).filter((entry) => !gone.has(entry))
    for (const entry of [...kept, ...added].sort(compareEntries)) {
      const applied = applyEntry(this.current, entry, this.switches)
      this.steps.push({ entry, applied })
      if (applied) this.current = applied.after
      if (applied?.area) areas.add(applied.area)
    }
    return [...areas]
  }

  /** Forgets all but the turn's tail. Returns that, and the maze from before it. */
  rebase({ tailLength, shapedBy, correction }: Turn): {
    maze: PackedMaze
    tail: Entry[]
    areas: Area[]
  } {
    const rewound = new Set<Area>()
    const tail = this.rewind(this.steps.length - tailLength, rewound)
    const changed = this.steps.flatMap(({ applied }) => applied?.area ?? [])
    if (correction) {
      const { maze, areas } = corrected(this.current, correction)
      this.current = maze
      changed.push(...areas)
      for (const area of areas) rewound.add(area)
    }
    this.base = repackMaze(this.base, this.current, changed)
    this.steps.length = 0
    this.switches = new Switches()
    this.shapes = new Shapes(shapedBy)
    this.gestureStarts.clear()
    return { maze: this.base, tail, areas: [...new Set([...rewound, ...this.update(tail)])] }
  }

  /** Rolls back the steps from that one on, and returns their entries in order. */
  private rewind(from: number, areas: Set<Area>): Entry[] {
    const rewound = this.steps.splice(from)
    for (const { applied } of rewound.toReversed()) {
      if (!applied) continue
      this.current = rollBack(applied)
      if (applied.area) areas.add(applied.area)
    }
    return rewound.map(({ entry }) => entry)
  }

  private note(entry: Entry): void {
    this.switches.add(entry)
    this.shapes.add(entry)
    const key = gestureKey(entry)
    this.gestureStarts.set(key, earlier(this.gestureStarts.get(key) ?? END, reachOf(entry)))
  }

  private earliestAffected(entry: Entry): Position {
    const start = isSwitch(entry.action) ? this.gestureStarts.get(gestureKey(entry)) : null
    return start ?? reachOf(entry)
  }
}

/** Reverts are rare, so replaying the whole epoch for one is cheaper than indexing its authors. */
function reachOf(entry: Entry): Position {
  return entry.action.type === 'revert' ? BEGINNING : entry
}

function earlier(a: Position, b: Position): Position {
  return compareEntries(a, b) <= 0 ? a : b
}
