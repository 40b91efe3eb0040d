import type { Author, Version } from '../../common/protocol/requests.ts'
import type { Keys, Rules } from '../../common/protocol/rules.ts'
import { randomId } from '../../common/random-id.ts'
import type { ClockReading } from './clock.ts'
import type { DumpWriter, RestoreOptions, RoomRecord } from './records.ts'

/** The time of a room's last use is kept no finer than this, so that most uses write nothing. */
export const TOUCH_MS = 3_600_000

/** Who may come in, and what they may do. */
export interface Access {
  readonly keys: Keys
  /** The last few keys that were replaced, so that their holders can be told so. */
  readonly retiredKeys: readonly string[]
  readonly rules: Rules
  /** The authors who are kept out. */
  readonly removed: readonly string[]
  /** Those of the stored authors who have come with the host key. It gives them no rights. */
  readonly hosts?: readonly string[]
  /** Absent until the host link has been replaced. */
  readonly hostHandover?: HostHandover
  /** The rooms that are this one's groups, in the order of their numbers. */
  readonly groupRooms?: readonly string[]
  /** What the host has last set for all groups. A group that is added starts with it. */
  readonly groupRules?: Partial<Pick<Rules, 'frozen' | 'isSolutionHidden'>>
  /** The room that this one was made as a group of. */
  readonly mainRoom?: string
}

/** The browser that replaces the host link may never receive the new key, and must stay the host. */
export interface HostHandover {
  /** The last few host keys that were replaced. */
  readonly retiredKeys: readonly string[]
  /** The author who replaced the last of them. */
  readonly keeper: string
  /** Whether the keeper has shown the new key. Until then, the old ones work for the keeper. */
  readonly isOver: boolean
}

/** Random, so that an epoch is never mistaken for one that a restored backup has forgotten. */
export function newEpochId(): string {
  return randomId(12)
}

export interface NewEpoch {
  /** Counts from 0 within the room. */
  readonly number: number
  readonly id: string
  /** The Yjs update that holds the epoch's base. */
  readonly firstUpdate: Uint8Array
}

export interface ClosedEpoch {
  readonly moments: number
  /** The epoch from whose base the next base was replayed: this one, unless an undo reached back. */
  readonly reach: number
  /** Its bytes, plus an allowance for the cells that replaying it writes. */
  readonly replayBytes: number
  readonly bytes: number
}

export interface ClosingEpoch extends Omit<ClosedEpoch, 'bytes'> {
  /** The whole epoch as one Yjs update, and that update's state vector. */
  readonly update: Uint8Array
  readonly vector: Uint8Array
}

export interface StoredRoom {
  readonly access: Access
  readonly authors: readonly Author[]
  /** In the order in which they were added. */
  readonly versions: readonly Version[]
  /** Every epoch before the current one, from the first. */
  readonly archive: readonly ClosedEpoch[]
  readonly epochId: string
  /** The current epoch's Yjs updates. The first holds its base. */
  readonly updates: readonly Uint8Array[]
}

/** The highest `n` saved from one tab. The table `tab_marks` has one for each epoch it edited in. */
export interface TabCounter {
  readonly author: string
  readonly tab: string
  readonly n: number
}

/** One row of a room's lesson, such as one person's vote. Only the room knows what the bytes mean. */
export interface LessonRow {
  readonly kind: string
  readonly name: string
  /** Higher than that of every row that was saved earlier. */
  readonly serial: number
  readonly bytes: Uint8Array
}

/** What changes in a lesson at one instant. */
export interface LessonWrite {
  /** All stored rows of these kinds are deleted first. */
  readonly cleared: readonly string[]
  /** Each takes the place of any row with the same kind and name. */
  readonly rows: readonly LessonRow[]
  /** The room's new access, since a race begins and ends in its rules. */
  readonly access?: Access
}

/** Where rooms are kept. Each write is atomic, and survives a killed process once it resolves. */
export interface Store {
  /** Null if no other server can change the rooms. */
  readonly sharing: Sharing | null

  createRoom(room: string, access: Access, epoch: NewEpoch): Promise<void>
  hasRoom(room: string): Promise<boolean>
  loadRoom(room: string): Promise<StoredRoom | null>
  /** It waits for no lock, so it may be called while another room's is held. */
  readAccess(room: string): Promise<Access | null>
  deleteRoom(room: string): Promise<void>
  saveAccess(room: string, access: Access): Promise<void>
  saveAuthors(room: string, authors: readonly Author[]): Promise<void>
  addVersion(room: string, version: Version): Promise<void>
  removeVersion(room: string, id: string): Promise<void>

  /** The rows whose serial is above `since`. */
  readLessonRows(room: string, since: number): Promise<LessonRow[]>
  saveLesson(room: string, write: LessonWrite): Promise<void>

  append(
    room: string,
    epoch: number,
    update: Uint8Array,
    counters: readonly TabCounter[],
  ): Promise<void>
  /** 0 for a tab that has saved nothing. */
  readTabCounter(room: string, author: string, tab: string): Promise<number>
  /** The first epoch in which the tab's counter reached `n`. */
  findEdit(room: string, edit: TabCounter): Promise<number | null>
  /** The first epoch in which the author edited. */
  findAuthor(room: string, author: string): Promise<number | null>

  /** Archives the current epoch and starts the next. */
  startEpoch(room: string, closing: ClosingEpoch, next: NewEpoch): Promise<void>
  /** A read `apart` takes no part in the transaction of a `Sharing.lock`, and may overlap one. */
  readArchive(room: string, epoch: number, how?: 'apart'): Promise<Uint8Array>
  /** The final state vector of an epoch that a new epoch or a restore has ended. Otherwise null. */
  readClosingVector(room: string, epochId: string): Promise<Uint8Array | null>

  /** The time by which rooms expire, for `touch` and `expire`. All servers of a store share it. */
  readClock(): Promise<ClockReading>
  /** Call it about every `TOUCH_MS`. A long time without a call counts as a jump. */
  saveClock(): Promise<void>
  /** Notes that the room is in use. Resolves with whether its last use was `TOUCH_MS` ago or more. */
  touch(room: string, now: number): Promise<boolean>
  /** Deletes up to `most` rooms that were last used before then. Resolves with how many. */
  expire(usedBefore: number, most: number): Promise<number>

  /** Hands over all rooms as they are at one instant, whatever other processes write meanwhile. */
  dump(write: DumpWriter): Promise<void>
  /** Stores all the records, or none if they or the store fail. */
  restore(records: AsyncIterable<RoomRecord>, options: RestoreOptions): Promise<void>

  /** The bytes that all rooms take. */
  size(): Promise<number>
  /** Rejects if the storage cannot be used. */
  check(): Promise<void>
  close(): Promise<void>
}

/** How much of a room is stored. */
export interface LogPosition {
  readonly epochId: string
  /** The number of updates in that epoch. */
  readonly seq: number
  /** The highest serial of the lesson's rows, or 0. */
  readonly lessonSerial: number
  /** Changes whenever anything else does. Null if it is not known. */
  readonly revision: number | null
}

export type RoomDetails = Omit<StoredRoom, 'epochId' | 'updates'>

/** What has been stored since a position. */
export interface News {
  readonly position: LogPosition
  /** None if that position's epoch is no longer the current one. */
  readonly updates: readonly Uint8Array[]
  /** Null if the revision is still the same. */
  readonly details: RoomDetails | null
}

/** What a store adds so that several servers can use it at once. */
export interface Sharing {
  /**
   * All that `work` asks the store about the room is one transaction, during which no other server
   * can change the room. Nothing of it is saved until the result resolves.
   */
  lock<T>(room: string, work: () => Promise<T>): Promise<T>
  /** Null if the room is gone. */
  readNews(room: string, since: LogPosition): Promise<News | null>
  /** Leaves out the rooms that are gone. */
  readPositions(rooms: readonly string[]): Promise<Map<string, LogPosition>>
  readonly relay: Relay
}

/** Carries notes, in order, to the other servers that listen to a room. It may lose any of them. */
export interface Relay {
  readonly isConnected: boolean
  /** Connects, and again after every outage. The first `listen` does so too. */
  connect(): void
  /** A room has one listener. The function returned removes it. */
  listen<Note>(room: string, listener: Listener<Note>): () => void
  /** A note is anything that JSON can hold, of any size. */
  send(room: string, note: unknown): void
}

export interface Listener<Note> {
  /** Notes arrive from now on. Called again after every outage. */
  onConnect(): void
  onNote(note: Note): void
}
