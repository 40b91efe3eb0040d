import type { Paint } from './change.ts'
import type { Action, Entry } from './edit.ts'
import { countPainted } from './paint.ts'

/** What a set of edits costs to send and to replay. */
export interface Weight {
  readonly edits: number
  readonly bytes: number
  readonly cells: number
}

export interface Budget {
  /** An epoch ends when its edits weigh more than this in any respect... */
  readonly epoch: Weight
  /** ...or when it has more lanes than this: each one slows every Yjs transaction. */
  readonly lanes: number
  /** What is carried into the next epoch unfolded. As much again may come while the rest is folded. */
  readonly tail: Weight
}

export const DEFAULT_BUDGET: Budget = {
  epoch: { edits: 20_000, bytes: 4_000_000, cells: 50_000_000 },
  lanes: 400,
  tail: { edits: 1000, bytes: 250_000, cells: 4_000_000 },
}

/** The most that several edits in one push may weigh. More are split into several pushes. */
export const PUSH_LIMIT: Weight = { edits: 250, bytes: 1_000_000, cells: 50_000_000 }

export const NO_WEIGHT: Weight = { edits: 0, bytes: 0, cells: 0 }

export function addWeight(total: Weight, action: Action): Weight {
  const { bytes, cells } = weigh(action)
  return { edits: total.edits + 1, bytes: total.bytes + bytes, cells: total.cells + cells }
}

export function outweighs(weight: Weight, limit: Weight): boolean {
  return weight.edits > limit.edits || weight.bytes > limit.bytes || weight.cells > limit.cells
}

/** Where the longest tail of `entries` that fits `limit` begins. */
export function tailStart(entries: readonly Entry[], limit: Weight): number {
  let weight = NO_WEIGHT
  return (
    entries.findLastIndex(({ action }) => {
      weight = addWeight(weight, action)
      return outweighs(weight, limit)
    }) + 1
  )
}

const BYTES_PER_MARKER = 8

function weigh(action: Action): Omit<Weight, 'edits'> {
  switch (action.type) {
    case 'paint':
      return { bytes: bytesOf(action), cells: cellsVisited(action) }
    case 'replace': {
      const { packedCells, goals, width, height } = action.maze
      return { bytes: packedCells.length + goals.length * BYTES_PER_MARKER, cells: width * height }
    }
    case 'resize':
      return { bytes: 0, cells: action.width * action.height }
    case 'place': {
      const { goals = [], addGoals = [], removeGoals = [] } = action
      const markers = goals.length + addGoals.length + removeGoals.length
      return { bytes: markers * BYTES_PER_MARKER, cells: markers }
    }
    case 'rename':
      return { bytes: action.title.length, cells: 0 }
    case 'remove-teleporter':
    case 'moves':
    case 'revert':
    case 'undo':
    case 'redo':
      return { bytes: 0, cells: 0 }
  }
}

/**
 * Applying a paint skips its gaps, so a diagonal line costs its own cells and not its whole area.
 * One that takes a bit a cell or more may be a mask, which is unpacked whole, and is slow to count.
 */
function cellsVisited(paint: Paint): number {
  const area = paint.width * paint.height
  return bytesOf(paint) * 8 >= area ? area : countPainted(paint)
}

function bytesOf({ inks, moreInks }: Paint): number {
  return inks.length + (moreInks?.length ?? 0)
}
