import type { Keys } from '../../common/protocol.ts'

export interface EpochName {
  /** Counts from 0 within the room. */
  readonly number: number
  /** Random, so that an epoch is never mistaken for one that a restored backup has forgotten. */
  readonly id: string
}

export interface StoredRoom {
  readonly keys: Keys
  readonly epoch: EpochName
  /** The current epoch's Yjs updates. The first founds it. */
  readonly updates: readonly Uint8Array[]
}

/** The highest `n` saved from one tab. It outlives epochs, so that no edit is saved twice. */
export interface TabMark {
  readonly author: string
  readonly tab: string
  readonly n: number
}

export interface NewEpoch extends EpochName {
  readonly founding: Uint8Array
}

/** Where rooms are kept. Each write is atomic, and survives the death of the process once it resolves. */
export interface Store {
  createRoom(room: string, keys: Keys, epoch: NewEpoch): Promise<void>
  loadRoom(room: string): Promise<StoredRoom | null>
  append(room: string, epoch: number, update: Uint8Array, marks: readonly TabMark[]): Promise<void>
  /** 0 for a tab that has saved nothing. */
  readTabMark(room: string, author: string, tab: string): Promise<number>
  /** Archives the current epoch as the single update `closing`, and starts the next. */
  startEpoch(room: string, closing: Uint8Array, next: NewEpoch): Promise<void>
  readArchive(room: string, epoch: number): Promise<Uint8Array>
  /** Rejects if the storage cannot be read. */
  check(): Promise<void>
  close(): Promise<void>
}
