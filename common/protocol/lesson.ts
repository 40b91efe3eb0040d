import * as v from 'valibot'
import { SEARCH_NAMES } from '../search/names.ts'
import { count, gridPoint, type Parsed, word } from './fields.ts'

// A lesson travels as presence: only the controls are sent, every page computes the rest, and a
// late joiner gets it all with the welcome.

/** The question "which cell is next?", about the first search. */
export type Poll = Parsed<typeof pollSchema>
const pollSchema = v.object({ id: word, isRevealed: v.boolean() })

/** What the host's stepper shows. Only a host's is passed on. */
export type Presentation = Parsed<typeof presentationSchema>
export const presentationSchema = v.object({
  /** One, or two side by side. */
  searches: v.pipe(v.array(v.picklist(SEARCH_NAMES)), v.minLength(1), v.maxLength(2), v.readonly()),
  step: count,
  poll: v.nullable(pollSchema),
})

export type Vote = Parsed<typeof voteSchema>
export const voteSchema = v.object({ poll: word, cell: gridPoint })

export type Walker = Parsed<typeof walkerSchema>
export const walkerSchema = v.object({
  /** Null for a walk outside any race. */
  race: v.nullable(word),
  cell: gridPoint,
  steps: count,
  cost: count,
  hasArrived: v.boolean(),
})
