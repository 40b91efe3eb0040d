import * as v from 'valibot'
import { authorSchema, bytesSchema, tabSchema } from '../document/edit-schema.ts'
import type { EpochSummary, Instant } from '../document/timeline.ts'
import { count, type Parsed, view, word } from './fields.ts'
import type {
  Entering,
  GroupAddress,
  GroupNews,
  GroupsCommand,
  Membership,
  MembershipCommand,
} from './groups.ts'
import { endsQuestion, type LessonCommand, type RaceResults } from './lesson.ts'
import { MAX_JOIN_TABS, MAX_VERSION_NAME_LENGTH } from './limits.ts'
import { nameSchema, profileSchema } from './profile.ts'
import { PROGRAM_KINDS } from './program.ts'
import { ROLES } from './rules.ts'

// The part of the protocol that is asked and answered. A request needs a live connection: it is not
// queued while offline, and its effect is stored before it is answered.

/** Sent on every connect, and again whenever the server asks. */
export type JoinRequest = Parsed<typeof joinSchema>
export const joinSchema = v.object({
  protocol: v.number(),
  room: v.string(),
  key: v.string(),
  /** From an earlier visit. If it still works, it makes an edit link open the room as its host. */
  hostKey: v.optional(word),
  /** Kept by the browser. The server derives the author's public id from it. */
  secret: v.pipe(word, v.minLength(16)),
  profile: profileSchema,
  program: v.optional(v.picklist(PROGRAM_KINDS)),
  /** Joins only to watch, whatever the key. See `Person.isOnlooker`. */
  isOnlooker: v.optional(v.boolean()),
  /** The vector has room for thousands of lanes. */
  progress: v.nullable(v.object({ epoch: word, vector: v.pipe(bytesSchema, v.maxLength(64_000)) })),
  /** The tabs whose unsaved edits or drafts the sender holds. */
  tabs: v.pipe(v.array(tabSchema), v.maxLength(MAX_JOIN_TABS)),
})

export type HostCommand = Parsed<typeof hostSchema>
export const hostSchema = v.variant('type', [
  v.object({ type: v.picklist(['freeze', 'thaw', 'show-solution']) }),
  // Both end the presentation.
  v.object({ type: v.picklist(['hide-solution', 'start-race']), ...endsQuestion }),
  v.object({ type: v.literal('end-race'), race: word }),
  v.object({ type: v.picklist(['give-pen', 'take-pen']), author: authorSchema }),
  // Ends the author's connections and keeps them out. A host cannot be removed, but a host's program can.
  v.object({ type: v.picklist(['remove', 'readmit']), author: authorSchema }),
  // Brings everyone to this view.
  v.object({ type: v.literal('summon'), view }),
  // Ends the connections that came by the old link, except for the asker's own tabs if it is the host's.
  v.object({ type: v.literal('replace-link'), role: v.picklist(ROLES) }),
  v.object({ type: v.literal('delete-room') }),
])

/** Someone who has drawn, named a version, been given the pen or been removed, as last seen. */
export interface Author {
  readonly author: string
  readonly name: string
  readonly colour: number
}

/** A name for an instant of the history. `Timeline` gives its maze, which never changes. */
export interface Version {
  readonly id: string
  readonly name: string
  readonly author: string
  /** When it was named, in seconds since 1970. */
  readonly time: number
  readonly instant: Instant
}

export type VersionCommand = Parsed<typeof versionCommandSchema>
export const versionCommandSchema = v.variant('type', [
  // For whoever may edit. Without an instant it names the maze as it is saved now.
  v.object({
    type: v.literal('name'),
    name: nameSchema(MAX_VERSION_NAME_LENGTH),
    instant: v.optional(v.object({ epoch: count, clock: count, lane: count })),
  }),
  // For the host, and for the version's own author.
  v.object({ type: v.literal('remove'), id: word }),
])

export interface History {
  /** Every epoch from the room's beginning. The last is the current one. */
  readonly epochs: readonly EpochSummary[]
  readonly authors: readonly Author[]
  /** The authors who are kept out. Empty for all but the host. */
  readonly removed: readonly string[]
  /** The authors whose browsers hold the host key. Empty for all but the host. */
  readonly hosts: readonly string[]
  /** In the order in which they were named. */
  readonly versions: readonly Version[]
}

export type Failure =
  | 'malformed'
  /** The connection has not joined, or its role does not allow this. */
  | 'forbidden'
  /** No such author, version, instant or epoch. */
  | 'not-found'
  /** The room has as many pens, removed people, versions, votes or walks as it may. */
  | 'too-many'
  /** The presentation, question or race that the command is meant for is over. */
  | 'too-late'
  /** The command would end a question that it does not name. */
  | 'question-open'
  | 'race-on'
  /** The walk breaks the maze's rules, or does not continue the one that the server has. */
  | 'bad-walk'
  /** The room has no groups, or not that one. */
  | 'no-group'
  /** The maze has more than `MAX_GROUP_CELLS`. */
  | 'too-large'
  /** The asker's address has made as many rooms as it may. */
  | 'too-many-rooms'
  /** The room's or the server's storage limit is reached. */
  | 'full'
  | 'too-fast'
  | 'unavailable'

export interface Failed {
  readonly failure: Failure
}

/** A group in which a command for all groups has had no effect. */
export interface GroupFailure extends Failed {
  readonly number: number
}

export type OverviewNews = readonly (GroupNews | GroupFailure)[]

export type Answer<Value> = { readonly value: Value } | Failed

export interface Requests {
  host(command: HostCommand, reply: (answer: Answer<null>) => void): void
  /** Answers with all the room's versions. */
  version(command: VersionCommand, reply: (answer: Answer<readonly Version[]>) => void): void
  /** What it changes arrives in frames, before the answer. */
  lesson(command: LessonCommand, reply: (answer: Answer<null>) => void): void
  /** The maze as it was when that question was asked, for `decodeMaze`. */
  questionMaze(question: string, reply: (answer: Answer<Uint8Array>) => void): void
  /** Null if nobody walked in that race, or its results are no longer kept. */
  results(race: string, reply: (answer: Answer<RaceResults | null>) => void): void
  /** Is answered once all that the connection has sent before has taken effect, and it has been told. */
  settle(nothing: null, reply: (answer: Answer<null>) => void): void
  history(nothing: null, reply: (answer: Answer<History>) => void): void
  /** One epoch of the history, for `Timeline`. Browsers receive an ArrayBuffer. */
  epoch(number: number, reply: (answer: Answer<Uint8Array>) => void): void
  groups(command: GroupsCommand, reply: (answer: Answer<readonly GroupFailure[]>) => void): void
  /** Null if the asker has to pick a group. */
  enterGroup(entering: Entering, reply: (answer: Answer<GroupAddress | null>) => void): void
  membership(command: MembershipCommand, reply: (answer: Answer<null>) => void): void
  /** Asked in a group, before going back. */
  opensMainRoom(key: string, reply: (answer: Answer<boolean>) => void): void
  memberships(nothing: null, reply: (answer: Answer<readonly Membership[]>) => void): void
  /** Takes a `GroupProgress` and gives `OverviewNews`, each as one `encodeAny`. The answer is deflated. */
  overview(progress: Uint8Array, reply: (answer: Answer<Uint8Array>) => void): void
}

export type RequestName = keyof Requests
export type Asked<Name extends RequestName> = Parameters<Requests[Name]>[0]
export type Answered<Name extends RequestName> =
  Parameters<Parameters<Requests[Name]>[1]>[0] extends Answer<infer Value> ? Value : never
