// What a stepper shows. It is all plain data, and the page can import it without the searches.

import type { Area } from '../maze/geometry.ts'
import type { Route } from '../solve/route.ts'

export const CellState = { Unseen: 0, Frontier: 1, Visited: 2 } as const

/** The end that a search grows from. These are bits: a cell that both ends have seen has both. */
export const Side = { Start: 1, Goal: 2 } as const
export type Side = (typeof Side)[keyof typeof Side]

/** Stand in `parent` for a cell that has none, and for one that was reached through the teleporter. */
export const Parent = { None: -1, Teleporter: -2 } as const

/** Stands in `g`, `h` and `f` for a cell that is unseen. */
export const NO_SCORE = -1
export const MAX_QUEUE_SHOWN = 50
/** No screen has room for numbers on more cells than this. */
export const MAX_SCORED_CELLS = 1 << 15

export interface VisibleArea extends Area {
  /** One sample stands for this many cells each way. The default is 1. */
  readonly stride?: number
}

/** The cost so far, the estimate of the rest, and their sum. Null where a search has no such thing. */
export interface Scores<T> {
  readonly g: T | null
  readonly h: T | null
  readonly f: T | null
}

/**
 * Samples, row by row. The one at `row * columns + column` stands for the square of `stride` cells
 * whose corner is `(x + column * stride, y + row * stride)`. The scores are null with a stride
 * above 1, or with more than `MAX_SCORED_CELLS` samples.
 */
export interface Samples extends Scores<Float64Array> {
  readonly x: number
  readonly y: number
  readonly columns: number
  readonly rows: number
  readonly stride: number
  readonly state: Uint8Array
  readonly side: Uint8Array
  /** The index of each cell's parent. After a jump of jump point search, it is no neighbour. */
  readonly parent: Int32Array
}

export interface QueuedCell extends Scores<number> {
  readonly cell: number
}

export interface ShownQueue {
  readonly side: Side
  readonly size: number
  /** The first `MAX_QUEUE_SHOWN`, in the order in which they would be served. */
  readonly first: readonly QueuedCell[]
}

export interface SearchVerdict {
  /** Whether no route costs less. That holds too where there is none. */
  readonly leastCost: boolean
  readonly sentence: string
}

export interface Snapshot {
  /** From 0 to the stepper's length. It is also the count of cells expanded. */
  readonly step: number
  /** The cell that this step expanded, or null at step 0. */
  readonly current: number | null
  /** The cell that the next step expands, or null at the last. */
  readonly next: number | null
  readonly sentence: string
  readonly samples: Samples
  /** One, or the start's and then the goal's in a bidirectional search. */
  readonly queues: readonly ShownQueue[]
  /** Null before the last step. */
  readonly result: (SearchVerdict & { readonly route: Route | null }) | null
}
