import type { Point } from '../maze/geometry.ts'
import type { SearchName } from '../search/names.ts'
import type { RouteLength } from '../solve/route.ts'

// A lesson travels as presence: only the controls are sent, every page computes the rest, and a
// late joiner gets it all with the welcome.

/** What the host's stepper shows. Only a host's is passed on. */
export interface Presentation {
  /** One, or two side by side. */
  readonly searches: readonly SearchName[]
  readonly step: number
  readonly poll: Poll | null
}

/** The question "which cell is next?", about the first search. */
export interface Poll {
  readonly id: string
  readonly isRevealed: boolean
}

export interface Vote {
  readonly poll: string
  readonly cell: Point
}

export interface Walker extends RouteLength {
  /** Null for a walk outside any race. */
  readonly race: string | null
  readonly cell: Point
  readonly hasArrived: boolean
}
