import type { Area, Point } from '../maze/geometry.ts'
import type { Presentation, Vote, Walker } from './lesson.ts'
import type { Profile } from './profile.ts'
import type { Role } from './rules.ts'

export interface Person extends Profile {
  /** Names the connection. Two tabs of one browser are two people with one author. */
  readonly id: number
  readonly author: string
  readonly role: Role
  readonly colour: number
}

export const SHAPES = ['line', 'outline', 'box'] as const
export type Shape = (typeof SHAPES)[number]

/** A shape that is still being dragged out. */
export interface Sketch {
  readonly shape: Shape
  /** Whether it runs along grid lines between two corners, rather than through cells. */
  readonly thin: boolean
  readonly from: Point
  readonly to: Point
}

/** Lossy and never stored. A message holds only what changed. Positions are in cells. */
export interface Presence {
  readonly cursor?: Point | null
  readonly view?: Area
  readonly sketch?: Sketch | null
  /** A cell to draw everyone's eyes to, once. */
  readonly ping?: Point
  readonly presentation?: Presentation | null
  readonly vote?: Vote | null
  readonly walker?: Walker | null
}

export type PresenceList = readonly (readonly [person: number, Presence])[]

/** Changes of presence as a frame holds them. See `packPresence`. */
export interface PackedPresence {
  readonly cursors?: string
  readonly views?: string
  /** Every other change, including a cursor that has left the maze. */
  readonly presence?: PresenceList
}
