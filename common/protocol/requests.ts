import type { EpochSummary, Instant } from '../document/timeline.ts'
import type { Area } from '../maze/geometry.ts'

// The part of the protocol that is asked and answered. A request needs a live connection: it is not
// queued while offline, and its effect is stored before it is answered.

export type HostCommand =
  | { readonly type: 'freeze' | 'thaw' }
  | { readonly type: 'hide-solution' | 'show-solution' }
  | { readonly type: 'start-race' | 'end-race' }
  | { readonly type: 'give-pen' | 'take-pen'; readonly author: string }
  /** Ends the author's connections and keeps them out. It never touches a holder of the host key. */
  | { readonly type: 'remove' | 'readmit'; readonly author: string }
  /** Brings everyone to this view. */
  | { readonly type: 'summon'; readonly view: Area }
  | { readonly type: 'replace-link'; readonly role: 'edit' | 'view' }
  | { readonly type: 'delete-room' }

/** Someone who has drawn, named a version, been given the pen or been removed, as last seen. */
export interface Author {
  readonly author: string
  readonly name: string
  readonly colour: number
}

export const MAX_VERSION_NAME_LENGTH = 80

/** A name for an instant of the history. `Timeline` gives its maze, which never changes. */
export interface Version {
  readonly id: string
  readonly name: string
  readonly author: string
  /** When it was named, in seconds since 1970. */
  readonly time: number
  readonly instant: Instant
}

export type VersionCommand =
  /** For whoever may edit. Without an instant it names the maze as it is saved now. */
  | { readonly type: 'name'; readonly name: string; readonly instant?: Instant }
  /** For the host, and for the version's own author. */
  | { readonly type: 'remove'; readonly id: string }

export interface History {
  /** Every epoch from the room's beginning. The last is the current one. */
  readonly epochs: readonly EpochSummary[]
  readonly authors: readonly Author[]
  /** The authors who are kept out. Empty for all but the host. */
  readonly removed: readonly string[]
  /** In the order in which they were named. */
  readonly versions: readonly Version[]
}

export type Failure =
  | 'malformed'
  /** The connection has not joined, or its role does not allow this. */
  | 'forbidden'
  /** No such author, version, instant or epoch. */
  | 'not-found'
  /** The room has as many pens, removed people or versions as it may. */
  | 'too-many'
  | 'too-fast'
  | 'unavailable'

export type Answer<Value> = { readonly value: Value } | { readonly failure: Failure }

export interface Requests {
  host(command: HostCommand, reply: (answer: Answer<null>) => void): void
  /** Answers with all the room's versions. */
  version(command: VersionCommand, reply: (answer: Answer<readonly Version[]>) => void): void
  history(nothing: null, reply: (answer: Answer<History>) => void): void
  /** One epoch of the history, for `Timeline`. Browsers receive an ArrayBuffer. */
  epoch(number: number, reply: (answer: Answer<Uint8Array>) => void): void
}

export type RequestName = keyof Requests
export type Asked<Name extends RequestName> = Parameters<Requests[Name]>[0]
export type Answered<Name extends RequestName> =
  Parameters<Parameters<Requests[Name]>[1]>[0] extends Answer<infer Value> ? Value : never
