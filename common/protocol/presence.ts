import * as v from 'valibot'
import { gridPoint, type Parsed, position, view } from './fields.ts'
import type { Profile } from './profile.ts'
import { type ProgramKind, reportSchema } from './program.ts'
import type { Role } from './rules.ts'

export interface Person extends Profile {
  /** Names the connection. Two tabs of one browser are two people with one author. */
  readonly id: number
  readonly author: string
  readonly role: Role
  readonly colour: number
  /** Set if the connection is no person, but shows a program that runs on somebody's computer. */
  readonly program?: ProgramKind
  /** Set for the reader of an embed. Only servers know of one, and it is told of nobody. */
  readonly isOnlooker?: boolean
}

export type Shape = Sketch['shape']

/** A shape that is still being dragged out. */
export type Sketch = Parsed<typeof sketchSchema>
const sketchSchema = v.object({
  shape: v.picklist(['line', 'outline', 'box']),
  /** Whether it runs along grid lines between two corners, rather than through cells. */
  thin: v.boolean(),
  from: gridPoint,
  to: gridPoint,
})

/** Lossy and never stored. A message holds only what changed. Positions are in cells. */
export type Presence = Parsed<typeof presenceSchema>
export const presenceSchema = v.object({
  cursor: v.nullish(position),
  view: v.optional(view),
  sketch: v.nullish(sketchSchema),
  /** A cell to draw everyone's eyes to, once. */
  ping: v.optional(gridPoint),
  /** Where someone stands who walks the maze outside a race. */
  walker: v.nullish(gridPoint),
  /** All the presence that a program has. */
  report: v.optional(reportSchema),
})

export type PresenceList = readonly (readonly [person: number, Presence])[]

/** Changes of presence as a frame holds them. See `packPresence`. */
export interface PackedPresence {
  readonly cursors?: string
  readonly views?: string
  /** Every other change, including a cursor that has left the maze. */
  readonly presence?: PresenceList
}
