import type { PackedMaze } from '../document/change.ts'
import type { Edit, EditName } from '../document/edit.ts'
import type { Rules } from '../protocol/rules.ts'

// Browsers hold these shapes across releases. A change to one needs a new version of the database.

/** A room's saved document, as this browser last knew it. */
export interface StoredDocument {
  readonly epoch: string
  readonly update: Uint8Array
  readonly lane: number
  readonly author: string
  readonly rules: Rules
}

export type DraftReason =
  /** The server would not take the edits. */
  | 'frozen'
  | 'forbidden'
  | 'full'
  | 'invalid'
  /** The server has gone back to a state from before edits that it had saved. */
  | 'restored'
  /** The maze was replaced or resized while the edits waited. */
  | 'reshaped'
  /** The edits waited, and replace the maze. */
  | 'replaces'

/** Work that is held back from the room until its author says what is to become of it. */
export interface Draft {
  readonly id: string
  readonly reason: DraftReason
  /** The maze as its author last saw it. */
  readonly maze: PackedMaze
  readonly edits: readonly Edit[]
}

export interface Unsaved {
  /** In the order in which they were made. */
  readonly edits: readonly Edit[]
  readonly drafts: readonly Draft[]
}

export interface Settled {
  readonly edits: readonly EditName[]
  readonly drafts: readonly string[]
}

/** What a browser keeps of one room, shared by all its tabs. Any call may reject. */
export interface Shelf {
  readUnsaved(): Promise<Unsaved>
  /** Does all of it or nothing. */
  writeUnsaved(added: Unsaved, settled: Settled): Promise<void>
  readDocument(): Promise<StoredDocument | null>
  writeDocument(document: StoredDocument): Promise<void>
  /** Leaves it where another tab's edits still stand on it. */
  removeDocument(): Promise<void>
}

export function editKey({ tab, n }: EditName): string {
  return `${tab} ${n}`
}
