import type { Size } from '../maze/geometry.ts'
import {
  compareEntries,
  type Edit,
  type EditName,
  type Entry,
  editKey,
  isChange,
  isSwitch,
  reshapes,
  subjectOf,
} from './edit.ts'
import { Switches } from './switches.ts'

// An edit names cells by x and y, so it only makes sense on the maze that it was drawn on. A maze's
// shape is the name of the last replace or resize in effect. An edit is saved only on its own shape.

export const FIRST_SHAPE = 'first'

/** An edit that is not saved yet. */
export interface UnsavedEdit extends Edit {
  /** The shape that it was drawn on. Without one, it is drawn on the maze as it is when it is added. */
  readonly shape?: string
}

/** Follows the shape of one epoch's maze. Entries may be added and removed in any order. */
export class Shapes {
  private readonly switches = new Switches()
  private reshapings: Entry[] = []
  private known: string | null = null

  /** `shapedBy` is that of the epoch's base. */
  constructor(private readonly shapedBy?: EditName) {}

  get current(): string {
    if (this.known === null) {
      const name = lastReshaping(this.reshapings, this.switches) ?? this.shapedBy
      this.known = name ? editKey(name) : FIRST_SHAPE
    }
    return this.known
  }

  /** The size that the epoch's own edits have given the maze, if they have. */
  get size(): Size | undefined {
    const action = this.reshapings.findLast((entry) => !this.switches.isOff(entry))?.action
    return action?.type === 'replace' ? action.maze : action?.type === 'resize' ? action : undefined
  }

  add(entry: Entry): void {
    if (!mayReshape(entry)) return
    this.known = null
    this.switches.add(entry)
    if (reshapes(entry.action)) this.reshapings = [...this.reshapings, entry].sort(compareEntries)
  }

  remove(entry: Entry): void {
    if (!mayReshape(entry)) return
    this.known = null
    this.switches.remove(entry)
    this.reshapings = this.reshapings.filter((other) => other !== entry)
  }

  /** Whether adding the entries would change the shape. */
  wouldChange(entries: readonly Entry[]): boolean {
    const before = this.current
    for (const entry of entries) this.add(entry)
    const after = this.current
    for (const entry of entries) this.remove(entry)
    return after !== before
  }
}

/** The last replace or resize among `entries` that is in effect. */
export function lastReshaping(entries: readonly Entry[], switches: Switches): EditName | undefined {
  const last = entries.findLast((entry) => reshapes(entry.action) && !switches.isOff(entry))
  return last && { tab: last.tab, n: last.n }
}

/** Whether the edit would mean something else on another shape. */
export function needsItsShape({ action }: Edit): boolean {
  return isChange(action) && action.type !== 'rename' && action.type !== 'moves'
}

/** Whether the edits replace the whole maze, and do not undo that. */
export function replacesMaze(edits: readonly Edit[]): boolean {
  const replaces = new Map<string, boolean>()
  for (const edit of edits) {
    const { tab, action } = edit
    const key = editKey({ tab, n: subjectOf(edit) })
    if (action.type === 'replace') replaces.set(key, true)
    else if (isSwitch(action) && replaces.has(key)) replaces.set(key, action.type === 'redo')
  }
  return [...replaces.values()].includes(true)
}

function mayReshape({ action }: Entry): boolean {
  return reshapes(action) || !isChange(action)
}
