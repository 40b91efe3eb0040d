import { fromBase64, toBase64 } from 'lib0/buffer'
import type { EditName } from '../document/edit.ts'
import type { CatchUp } from '../document/replica.ts'
import type { Turn } from '../document/turn.ts'
import type { Area } from '../maze/geometry.ts'
import type { Contribution, Lesson, LessonChange } from './lesson.ts'
import type { Envelope, PieceMessages } from './pieces/parcel.ts'
import type { PackedPresence, Person, Presence, PresenceList } from './presence.ts'
import type { Profile } from './profile.ts'
import type { JoinRequest, Requests } from './requests.ts'
import type { KeyRefusal, KnownKeys, Role, Rules } from './rules.ts'

/**
 * Raised whenever a client and a server of different versions could misunderstand each other. The
 * package's version is raised with it, since that is what a refused script is told to install.
 */
export const PROTOCOL_VERSION = 5

export interface Welcome extends CatchUp {
  readonly type: 'welcome'
  readonly you: number
  /** The saved maze's shape and highest clock, to judge unsaved edits by before `update` is applied. */
  readonly shape: string
  readonly clock: number
  readonly role: Role
  readonly keys: KnownKeys
  /** Present if the join's `hostKey` does not work. */
  readonly hostKeyRefusal?: KeyRefusal
  readonly rules: Rules
  readonly lesson: Lesson
  readonly contribution: Contribution
  readonly people: readonly Person[]
  readonly presence: PresenceList
}

/** Why a join is refused or a connection ended. Only `unavailable` is worth another try unasked. */
export type RefusalReason =
  /** The page and the server differ in `PROTOCOL_VERSION`. */
  | 'protocol'
  | 'malformed'
  /** Also the answer for a room that was deleted earlier: nothing of it is kept. */
  | 'unknown-room'
  | 'deleted'
  | 'wrong-key'
  | 'link-replaced'
  | 'removed'
  /** The room holds as many people, programs or onlookers as it may. The host always gets in. */
  | 'crowded'
  /** This connection, or its address, has sent or opened far more than any page does. */
  | 'flood'
  | 'unavailable'

export interface Refusal {
  readonly type: 'refusal'
  readonly reason: RefusalReason
  /** With `protocol`, the version of the server's package. Version 0.1.0 leaves it out. */
  readonly version?: string
}

/** What the sender of a push knew of the room. */
export interface PushBasis {
  /** The shape that the edits were drawn on. */
  readonly shape?: string
  /** The highest saved clock that had reached the sender when the push left. Without it, none is `behind`. */
  readonly seen?: number
}

/** A Yjs update that appends to the sender's lane. */
export interface PushMessage extends PushBasis {
  /** The server ignores a push for an epoch that has ended. */
  readonly epoch: string
  /** A small one is in base64: socket.io sends bytes as a second packet. */
  readonly update: Uint8Array | string
}

const MAX_BYTES_AS_TEXT = 1000

export function pushMessage(epoch: string, update: Uint8Array): PushMessage {
  return { epoch, update: update.length <= MAX_BYTES_AS_TEXT ? toBase64(update) : update }
}

/** All that happened in a room in one tick. Everyone gets the same frame. */
export interface Frame extends PackedPresence {
  /** Committed edits. Use `frameWith` and `updateIn`. */
  readonly update?: string | Uint8Array
  /** The epoch has ended. All of it has come in earlier frames. */
  readonly turn?: Turn
  /** People who came, or whose profile changed. */
  readonly people?: readonly Person[]
  readonly left?: readonly number[]
  /** The rules from now on, if they changed. */
  readonly rules?: Rules
  /** A version has been named or removed. */
  readonly haveVersionsChanged?: true
  readonly lesson?: LessonChange
  /** It comes in a frame of its own, which goes to one author's connections only. */
  readonly contribution?: Contribution
  /** The host who brings everyone to a view. Like presence, it is lossy. */
  readonly summons?: { readonly person: number; readonly view: Area }
}

/**
 * Higher than for other messages. A busy room's frames reach tens of kilobytes after any pause, and
 * cutting those into pieces for hundreds of readers would make the pause longer.
 */
export const MAX_WHOLE_FRAME_BYTES = 96_000

/** A small update is in base64: a binary attachment would cost every reader a second packet. */
export function frameWith(update: Uint8Array): Frame {
  return { update: (update.length * 4) / 3 > MAX_WHOLE_FRAME_BYTES ? update : toBase64(update) }
}

export function updateIn({ update }: Frame): Uint8Array | undefined {
  return typeof update === 'string' ? fromBase64(update) : update
}

/**
 * Why a connection has to join again. Until it does, it gets no frames and its pushes are ignored.
 * Each reason says what is to become of the unsaved edits.
 */
export type RejoinReason =
  /** Join at once, and send them again. `new-epoch` is for an epoch that a `Turn` cannot describe. */
  | 'new-epoch'
  | 'out-of-step'
  /** Wait a few seconds, then join and send them again. */
  | 'storage'
  | 'too-fast'
  /** One undo, redo or revert reaches past the retention. Drop that one, and send the rest again. */
  | 'too-old'
  /** They must not be sent again unasked. `full` is the room's or the server's storage limit. */
  | 'frozen'
  | 'forbidden'
  | 'full'
  | 'invalid'
  /** Nor must these, which were drawn on another shape. */
  | 'reshaped'
  /** Their author had missed others' edits. Review them as after a closed socket, and send them again. */
  | 'behind'

/** A message that may be large travels as an `Envelope`. So does the answer to a request. */
export interface ClientMessages extends Requests, PieceMessages {
  join(request: JoinRequest, reply: (answer: Envelope<Welcome | Refusal>) => void): void
  /** Its edits are saved when they come back in a frame. */
  push(message: Envelope<PushMessage>): void
  presence(presence: Presence): void
  profile(profile: Profile): void
}

export interface ServerMessages extends PieceMessages {
  frame(frame: Envelope<Frame>): void
  /** `edit` comes with `too-old`, `reshaped` and `behind`. */
  rejoin(reason: RejoinReason, edit?: EditName): void
  /** The host has replaced a link. If it is this connection's own, join with the new key from now on. */
  keys(keys: KnownKeys): void
  /** The last message of a connection that the server ends. Do not connect again unasked. */
  dismiss(reason: RefusalReason): void
}
