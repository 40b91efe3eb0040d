import { encodeAny } from 'lib0/buffer'
import { createDecoder, type Decoder } from 'lib0/decoding'
import { type Encoder, encode, writeBinaryEncoder, writeVarUint } from 'lib0/encoding'
import * as Y from 'yjs'
import type { PackedMaze } from './change.ts'
import { readValue } from './decoding.ts'
import type { Action, ClockedEdit, EditName, Entry } from './edit.ts'

/**
 * The version of the layout below, and of every byte in it. Format 2 adds grids, moves and cells
 * outside the maze, in fields and values that format 1 did not use. So one reader serves both, and
 * an epoch that began in format 1 can go on with any edit.
 */
export const DOCUMENT_FORMAT = 2

/** What an epoch starts from. */
export interface Base {
  readonly format: number
  /** The fold of every edit that came before the tail. */
  readonly maze: PackedMaze
  /** The last edits of earlier epochs, kept unfolded so that undoing them stays cheap. */
  readonly tail: readonly Entry[]
  /** The last replace or resize in `maze`, so that a returning peer can tell that it missed one. */
  readonly shapedBy?: EditName
  /** The highest clock of earlier epochs. */
  readonly clock: number
}

export type EpochStart = Omit<Base, 'format'>

export interface Append {
  readonly lane: number
  readonly author: string
  readonly edits: readonly ClockedEdit[]
}

/** The Yjs client that writes the base. Lanes are numbered from 1. */
const BASE_CLIENT = 0
/** A lane's array and its author take a Yjs clock each, and so does every edit after them. */
const FIRST_EDIT = 2

type Lane = Y.Array<string | Uint8Array>
/** A decoded state vector. */
type Lengths = ReadonlyMap<number, number>
type EditRow = [tab: string, n: number, gesture: number, time: number, clock: number, Action]

/**
 * One epoch of a room as a Yjs document: a base, and an append-only lane for each connection that
 * has edited. A lane's first element is its author's id, and each further one is an encoded edit.
 *
 * Values are stored encoded because Yjs, under NODE_ENV=development, freezes plain objects and
 * throws on the byte arrays inside them.
 *
 * `Y.Array` walks a whole lane for each `get`, `insert` and `push`, so this class builds `Y.Item`s
 * itself and finds them by id. `yjs-items.test.ts` compares the result with the public API's.
 */
export class MazeDocument {
  // Only subdocuments need a guid, and making a random one is most of the cost of a new document.
  private readonly doc = new Y.Doc({ guid: '' })
  private readonly lanes = this.doc.getMap<Lane>('lanes')
  private readonly meta = this.doc.getMap<Uint8Array>('meta')
  /** The first items of each Yjs client. None is ever changed, merged or deleted. */
  private readonly encoded = new Map<number, { count: number; encoder: Y.UpdateEncoderV1 }>()

  /** The first update of an epoch. */
  static encodeBase(start: EpochStart): Uint8Array {
    const epoch = new MazeDocument()
    epoch.doc.clientID = BASE_CLIENT
    epoch.meta.set('base', encodeAny({ format: DOCUMENT_FORMAT, ...start }))
    return epoch.encode()
  }

  readBase(): Base {
    return decodeBase(this.meta.get('base'))
  }

  /** Takes trusted updates, in any order and any number of times. Returns the edits that are new. */
  merge(updates: readonly Uint8Array[]): Entry[] {
    const { beforeState, afterState } = this.doc.transact((transaction) => {
      for (const update of updates) Y.applyUpdate(this.doc, update)
      return transaction
    })
    return this.readLanes(beforeState, afterState)
  }

  /** The edits that have come since this document had that state vector. */
  entriesSince(vector: Uint8Array): Entry[] {
    return this.readLanes(Y.decodeStateVector(vector), Y.decodeStateVector(this.stateVector()))
  }

  /** Appends edits, each as the Yjs client of its lane, and returns the update that says so. */
  append(appends: readonly Append[]): Uint8Array {
    let update: Uint8Array = new Uint8Array()
    this.doc.once('update', (encoded) => {
      update = encoded
    })
    this.doc.transact((transaction) => {
      for (const { lane, author, edits } of appends) {
        this.doc.clientID = lane
        if (!this.lanes.has(String(lane))) this.openLane(lane, author)
        for (const edit of edits) this.extendLane(lane, encodeEdit(edit), transaction)
      }
    })
    return update
  }

  stateVector(): Uint8Array {
    return Y.encodeStateVector(this.doc)
  }

  /** The whole document as one update. Only what is new since the last call is encoded. */
  encode(): Uint8Array {
    const clients = [...this.doc.store.clients].sort(([a], [b]) => b - a)
    return encode((update) => {
      writeVarUint(update, clients.length)
      for (const [client, items] of clients) {
        for (const number of [items.length, client, 0]) writeVarUint(update, number)
        writeBinaryEncoder(update, this.encodeItems(client))
      }
      // No client has deleted anything.
      writeVarUint(update, 0)
    })
  }

  /** Does the slow part of the next `encode` now. */
  encodeAhead(): void {
    for (const client of this.doc.store.clients.keys()) this.encodeItems(client)
  }

  /** All but the base. */
  encodeLanes(): Uint8Array {
    const baseOnly = new Map([[BASE_CLIENT, Y.getState(this.doc.store, BASE_CLIENT)]])
    return Y.encodeStateAsUpdate(this.doc, Y.encodeStateVector(baseOnly))
  }

  /**
   * What a peer with that state vector lacks. Null if the peer cannot be brought into step that way:
   * the vector is damaged, or it has edits that this document never had or has lost.
   */
  encodeSince(vector: Uint8Array): Uint8Array | null {
    return isWithin(vector, this.stateVector()) ? Y.encodeStateAsUpdate(this.doc, vector) : null
  }

  private encodeItems(client: number): Encoder {
    const items = this.doc.store.clients.get(client) ?? []
    const known = this.encoded.get(client) ?? { count: 0, encoder: new Y.UpdateEncoderV1() }
    this.encoded.set(client, known)
    while (known.count < items.length) items[known.count++].write(known.encoder, 0)
    return known.encoder.restEncoder
  }

  private openLane(lane: number, author: string): void {
    const elements: Lane = this.lanes.set(String(lane), new Y.Array())
    elements.push([author])
  }

  private extendLane(lane: number, edit: Uint8Array, transaction: Y.Transaction): void {
    const id = Y.createID(lane, Y.getState(this.doc.store, lane))
    const last = this.itemAt(lane, id.clock - 1)
    const content = new Y.ContentBinary(edit)
    new Y.Item(id, last, last.id, null, null, last.parent, null, content).integrate(transaction, 0)
  }

  private readLanes(from: Lengths, to: Lengths): Entry[] {
    const entries: Entry[][] = []
    for (const [lane, end] of to) {
      const start = Math.max(FIRST_EDIT, from.get(lane) ?? 0)
      if (start < end) entries.push(this.readLane(lane, start, end))
    }
    return entries.flat()
  }

  private readLane(lane: number, start: number, end: number): Entry[] {
    const [author] = this.itemAt(lane, FIRST_EDIT - 1).content.getContent()
    const entries: Entry[] = []
    for (let at = start; at < end; at++) {
      const [bytes] = this.itemAt(lane, at).content.getContent()
      entries.push(readEntry(createDecoder(bytes), lane, author))
    }
    return entries
  }

  private itemAt(lane: number, clock: number): Y.Item {
    return Y.getItem(this.doc.store, Y.createID(lane, clock))
  }
}

/** Whether an untrusted state vector can be decoded, and claims no edit beyond those of `bound`. */
export function isWithin(vector: Uint8Array, bound: Uint8Array): boolean {
  const lengths = Y.decodeStateVector(bound)
  try {
    const claims = [...Y.decodeStateVector(vector)]
    return claims.every(([lane, length]) => length <= (lengths.get(lane) ?? 0))
  } catch {
    return false
  }
}

/** What a peer with that state vector lacks of a whole, trusted document. */
export function updateSince(encoded: Uint8Array, vector: Uint8Array): Uint8Array {
  return Y.diffUpdate(encoded, vector)
}

function encodeEdit({ tab, n, gesture, time, clock, action }: ClockedEdit): Uint8Array {
  return encodeAny([tab, n, gesture, time, clock, action] satisfies EditRow)
}

export function decodeEdit(bytes: Uint8Array): ClockedEdit {
  const [tab, n, gesture, time, clock, action] = readValue(createDecoder(bytes)) as EditRow
  return { tab, n, gesture, time, clock, action }
}

export function readEntry(decoder: Decoder, lane: number, author: string): Entry {
  const [tab, n, gesture, time, clock, action] = readValue(decoder) as EditRow
  return { tab, n, gesture, time, clock, action, lane, author }
}

export function decodeBase(stored: Uint8Array | undefined): Base {
  if (!stored) throw new Error('The document has no base.')
  const base = readValue(createDecoder(stored)) as Base
  if (!(base.format >= 1 && base.format <= DOCUMENT_FORMAT)) {
    throw new Error(
      `The document has format ${base.format}; this version reads 1 to ${DOCUMENT_FORMAT}.`,
    )
  }
  return base
}
