// What a form or a command line needs to offer a book, without loading its making.

import type { PaperName } from '../export/names.ts'
import type { Silhouette } from '../generate/shape/silhouette.ts'
import type { GridName } from '../maze/grid/list.ts'

export const MAX_BOOK_MAZES = 300
export const DEFAULT_BOOK_MAZES = 24
export const DEFAULT_BOOK_TITLE = 'A Book of Mazes'

/** `from` is the least difficulty score of a level. Level 1 is the first. */
export const LEVELS = [
  { name: 'Very easy', from: 9 },
  { name: 'Easy', from: 18 },
  { name: 'Medium', from: 34 },
  { name: 'Hard', from: 62 },
  { name: 'Very hard', from: 110 },
] as const

/** The width of a wall, in points. */
export const LINE_WIDTHS = { thin: 0.8, medium: 1.6, thick: 2.8 } as const
export type LineName = keyof typeof LINE_WIDTHS
export const LINE_NAMES = Object.keys(LINE_WIDTHS) as readonly LineName[]

export interface BookOptions {
  readonly count: number
  readonly seed: number
  readonly title: string
  /** The mazes take these in turn. */
  readonly grids: readonly GridName[]
  /** Every third maze takes the next of these, or with `isAllShapes` every maze. */
  readonly shapes: readonly Silhouette[]
  /** They come before `shapes`, and are kept even where they miss the levels. */
  readonly ownShapes?: readonly Silhouette[]
  readonly isAllShapes?: boolean
  readonly levels: readonly [first: number, last: number]
  readonly line: LineName
  readonly paper: PaperName
}
