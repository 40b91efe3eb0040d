import * as v from 'valibot'
import { between, bytesSchema } from '../document/edit-schema.ts'
import { type Parsed, word } from './fields.ts'
import { MAX_GROUPS } from './limits.ts'
import type { Person } from './presence.ts'
import { JOININGS, type KnownKeys, type Rules } from './rules.ts'

// A host can split a room, the main room, into groups. Each group is a room of its own.

/** Groups are numbered from 1. */
const number = between(1, MAX_GROUPS)

/** What the host asks of the main room. Asking for the same twice does no harm. */
export type GroupsCommand = Parsed<typeof groupsSchema>
export const groupsSchema = v.variant('type', [
  // Adds groups with the main room's maze until there are `count`.
  v.object({ type: v.literal('split'), count: number, joining: v.picklist(JOININGS) }),
  v.object({ type: v.picklist(['call-back', 'send-back']) }),
  v.object({ type: v.literal('show-group'), number: v.nullable(number) }),
  // Gives every group the main room's maze.
  v.object({ type: v.literal('send-maze') }),
  v.object({
    type: v.literal('set-rules'),
    frozen: v.optional(v.boolean()),
    isSolutionHidden: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('delete-groups') }),
])

/** Without a number it asks for one's own group. Only a host may name any group at any time. */
export type Entering = Parsed<typeof enteringSchema>
export const enteringSchema = v.object({ number: v.optional(number) })

export interface GroupAddress {
  readonly room: string
  readonly keys: KnownKeys
}

/** Said in a group. `stay` brings one's name up to date, and makes a member of somebody who has no group. */
export type MembershipCommand = Parsed<typeof membershipSchema>
export const membershipSchema = v.object({ type: v.picklist(['stay', 'leave']) })

/** Which group somebody has picked or been dealt. It lasts while they are away. */
export interface Membership extends Pick<Person, 'author' | 'name'> {
  /** Null once they have left it. */
  readonly group: number | null
}

export type GroupMember = Pick<Person, 'author' | 'name' | 'colour'>

/** What an overview already has of each group's edits. */
export type GroupProgress = Parsed<typeof groupProgressSchema>
export const groupProgressSchema = v.pipe(
  v.array(v.object({ number, epoch: word, vector: bytesSchema })),
  v.maxLength(MAX_GROUPS),
)

/** One group as it is now. */
export interface GroupNews {
  readonly number: number
  /** Differs from that of an earlier group with the same number. */
  readonly epoch: string
  readonly rules: Rules
  /** Those who are there, once each, without programs. */
  readonly people: readonly GroupMember[]
  /** What the asker lacks of the edits: nothing, the rest, or the whole document. */
  readonly edits: 'too-large' | null | { readonly update: Uint8Array; readonly whole: boolean }
}
