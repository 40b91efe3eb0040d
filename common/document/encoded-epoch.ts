// Reads a whole epoch straight from its Yjs update, in a third of the time that building a `Y.Doc` takes.
// Its test compares the two.

import {
  createDecoder,
  type Decoder,
  readAny,
  readUint8,
  readVarString,
  readVarUint,
} from 'lib0/decoding'
import { type Base, decodeBase, readEntry } from './document.ts'
import { compareEntries, type Entry } from './edit.ts'

export interface Epoch {
  readonly base: Base
  /** The edits in the lanes, in order. */
  readonly entries: readonly Entry[]
}

/** `encoded` is what `MazeDocument.encode` gives. */
export function readEpoch(encoded: Uint8Array): Epoch {
  const entries: Entry[] = []
  const base = forEachEdit(encoded, (decoder, lane, author) => {
    entries.push(readEntry(decoder, lane, author))
  })
  return { base: decodeBase(base), entries: entries.sort(compareEntries) }
}

// In the first byte of a Yjs item: what follows it, and the kind of its content.
const [HAS_LEFT, HAS_RIGHT, HAS_KEY, CONTENT] = [0x80, 0x40, 0x20, 0x1f]
const [BINARY, TYPE, ANY] = [3, 7, 8]

/** Visits each edit with the decoder at its first byte. Returns the encoded base. */
export function forEachEdit(
  encoded: Uint8Array,
  visit: (decoder: Decoder, lane: number, author: string) => void,
): Uint8Array | undefined {
  const decoder = createDecoder(encoded)
  let base: Uint8Array | undefined
  for (let clients = readVarUint(decoder); clients > 0; clients--) {
    const [items, lane, firstClock] = [0, 1, 2].map(() => readVarUint(decoder))
    if (firstClock !== 0) throw new Error('The epoch lacks the beginning of a lane.')
    let author = ''
    for (let item = 0; item < items; item++) {
      const info = readItemHead(decoder)
      const content = info & CONTENT
      // For bytes their number, for values how many, and for a shared type which.
      const size = readVarUint(decoder)
      if (content === ANY && size === 1) author = readAny(decoder)
      else if (content === BINARY) {
        const end = decoder.pos + size
        if (info & HAS_KEY) base = encoded.subarray(decoder.pos, end)
        else visit(decoder, lane, author)
        decoder.pos = end
      } else if (content !== TYPE) throw new Error('The epoch holds something that is no edit.')
    }
  }
  return base
}

/** Returns the first byte. Passes over where an item belongs, which its place in the update says too. */
function readItemHead(decoder: Decoder): number {
  const info = readUint8(decoder)
  if (info & HAS_LEFT) skipId(decoder)
  if (info & HAS_RIGHT) skipId(decoder)
  if (!(info & (HAS_LEFT | HAS_RIGHT))) {
    const isParentNamed = readVarUint(decoder) === 1
    if (isParentNamed) readVarString(decoder)
    else skipId(decoder)
    if (info & HAS_KEY) readVarString(decoder)
  }
  return info
}

function skipId(decoder: Decoder): void {
  readVarUint(decoder)
  readVarUint(decoder)
}
