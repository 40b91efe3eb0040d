import type { StoredRoom } from './store.ts'

/** How far a room has got. */
export interface Position {
  readonly epochId: string
  /** The number of updates in that epoch. */
  readonly seq: number
  /** Changes whenever anything but the updates does. Null if it is not known. */
  readonly revision: number | null
}

export type Details = Omit<StoredRoom, 'epochId' | 'updates'>

export interface News {
  readonly position: Position
  /** The updates that follow the asker's. None if the asker's epoch is not the current one. */
  readonly updates: readonly Uint8Array[]
  /** Null if the asker has this revision. */
  readonly details: Details | null
}

/** What a store adds so that several servers can use it at once. */
export interface Sharing {
  /**
   * All that `work` asks the store about the room is one transaction, during which no other server
   * can change the room. Nothing of it is saved until the result resolves.
   */
  lock<T>(room: string, work: () => Promise<T>): Promise<T>
  /** Null if the room is gone. */
  readNews(room: string, since: Position): Promise<News | null>
  /** Leaves out the rooms that are gone. */
  readPositions(rooms: readonly string[]): Promise<Map<string, Position>>
  readonly relay: Relay
}

/** Carries notes, in order, to the other servers that listen to a room. It may lose any of them. */
export interface Relay {
  readonly isConnected: boolean
  /** Connects, and again after every outage. The first `listen` does so too. */
  connect(): void
  /** A room has one listener. Returns the way to stop. */
  listen<Note>(room: string, listener: Listener<Note>): () => void
  /** A note is anything that JSON can hold, of any size. */
  send(room: string, note: unknown): void
}

export interface Listener<Note> {
  /** Notes arrive from now on. Called again after every outage. */
  onConnect(): void
  onNote(note: Note): void
}
