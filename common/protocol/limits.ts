/** Allows `burst` at once, and refills at `perSecond`. */
export interface Rate {
  readonly burst: number
  readonly perSecond: number
}

export const MB = 1_000_000
export const MAX_JOIN_TABS = 100
export const MAX_VERSION_NAME_LENGTH = 80
/** A walk in a race is sent whole, a letter a move, and has to fit in `textBytes`. */
export const MAX_RACE_MOVES = 15_000
export const MAX_GROUPS = 60
/** The host's page holds and solves every group's maze. */
export const MAX_GROUP_CELLS = 512 * 512
/** The pace that a program's reports keep. */
export const REPORT_BYTES_A_SECOND = 20_000

/** What a server allows. docs/limits.md says what happens past each, and why it is set there. */
export const DEFAULT_LIMITS = {
  // The server. An operator can change these five.
  storageBytes: 20_000 * MB,
  roomBytes: 1000 * MB,
  people: 2000,
  connectionsAnAddress: 5000,
  roomsAnHour: 2000,
  /** Files of over a megabyte that are being received or read at one time. */
  uploadBytes: 1000 * MB,
  /** Of large pushes, kept so that one that is cut off or sent again need not start afresh. */
  partBytes: 100 * MB,

  // An address.
  connects: { burst: 20_000, perSecond: 200 },
  /** Of pushes, taken from kept parts. A few bytes ask for a copy of many. */
  reusedBytes: { burst: 100 * MB, perSecond: 2 * MB },
  exports: { burst: 2000, perSecond: 20 },

  // A room.
  /** How long it stays in memory after its last use. */
  idleSeconds: 5,
  programs: 200,
  /** Readers of its embed. They take no places from people. */
  onlookers: 2000,
  pens: 500,
  removed: 2000,
  versions: 200,
  /** For everyone but the host. */
  versionsAnAuthor: 10,
  /** The results of earlier races make way for those of later ones. */
  races: 20,
  /** How much of the history one undo or revert may replay. */
  retentionBytes: 100 * MB,
  /** A push is refused if its author had missed others' edits for longer than this. */
  unseenSeconds: 4,

  // An author.
  edits: { burst: 200_000, perSecond: 1000 },
  editBytes: { burst: 200 * MB, perSecond: 2 * MB },
  /** Cells that every peer has to write, those that an undo replays included. */
  cells: { burst: 4e9, perSecond: 100e6 },
  replayBytes: { burst: 1000 * MB, perSecond: 2 * MB },

  // A connection.
  /** Holds the largest edit: a byte for each cell of the largest maze. */
  messageBytes: 24 * MB,
  /** Parsing JSON holds up every room, and no page sends more than a few kilobytes of it. */
  textBytes: 16_000,
  messages: { burst: 20_000, perSecond: 2000 },
  pushBytes: { burst: 500 * MB, perSecond: 10 * MB },
  presence: { burst: 200, perSecond: 60 },
  /** Of a program's reports. Every page in the room is sent each of them. */
  reportBytes: { burst: 300_000, perSecond: 2 * REPORT_BYTES_A_SECOND },
  requests: { burst: 500, perSecond: 20 },
  historyBytes: { burst: 500 * MB, perSecond: 10 * MB },
  unreadBytes: 64 * MB,
  joinSeconds: 20,
} satisfies Record<string, number | Rate>

export type Limits = Readonly<typeof DEFAULT_LIMITS>
