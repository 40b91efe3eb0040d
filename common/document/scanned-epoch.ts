// An old undo replays hundreds of thousands of edits, nearly all of them small paints. So a paint is
// decoded only as it is used, and by a reader that knows its fields.

import { createDecoder, type Decoder, readAny } from 'lib0/decoding'
import type { Paint } from './change.ts'
import { readValue, skipWord } from './decoding.ts'
import { type Base, decodeBase, readEntry } from './document.ts'
import { type ClockedEdit, compareEntries, type Entry } from './edit.ts'
import { forEachEdit } from './encoded-epoch.ts'

export interface ScannedEpoch {
  readBase(): Base
  /** In order. */
  readonly allButPaints: readonly Entry[]
  /** Visits all edits, in order. */
  forEach(visit: (entry: Entry) => void): void
}

export function scanEpoch(encoded: Uint8Array): ScannedEpoch {
  const allButPaints: Entry[] = []
  const [offsets, clocks, lanes]: number[][] = [[], [], []]
  const authors: string[] = []
  const base = forEachEdit(encoded, (decoder, lane, author) => {
    const offset = decoder.pos
    offsets.push(offset)
    clocks.push(readHead(decoder).clock)
    lanes.push(lane)
    authors.push(author)
    if (skipPaintType(decoder)) return
    decoder.pos = offset
    const entry = readEntry(decoder, lane, author)
    if (entry.action.type !== 'paint') allButPaints.push(entry)
  })
  return {
    readBase: () => decodeBase(base),
    allButPaints: allButPaints.sort(compareEntries),
    forEach(visit) {
      const decoder = createDecoder(encoded)
      const order = offsets.map((_, at) => at)
      for (const at of order.sort((a, b) => clocks[a] - clocks[b] || lanes[a] - lanes[b])) {
        decoder.pos = offsets[at]
        visit(readQuickly(decoder, lanes[at], authors[at]))
      }
    },
  }
}

/** An array and an object both begin with a byte for their kind and one for their size. */
const HEAD_BYTES = 2
const PAINT_FIELDS = 6

/** The same as `readEntry`, which it falls back on for any action but a plain paint. */
function readQuickly(decoder: Decoder, lane: number, author: string): Entry {
  const start = decoder.pos
  const { tab, n, gesture, time, clock } = readHead(decoder)
  const action = skipPaintType(decoder) && readPaint(decoder)
  if (action) return { tab, n, gesture, time, clock, action, lane, author }
  decoder.pos = start
  return readEntry(decoder, lane, author)
}

/** An edit's row as far as its action. */
function readHead(decoder: Decoder): Omit<ClockedEdit, 'action'> {
  decoder.pos += HEAD_BYTES
  const tab = readValue(decoder) as string
  return {
    tab,
    n: readAny(decoder),
    gesture: readAny(decoder),
    time: readAny(decoder),
    clock: readAny(decoder),
  }
}

function skipPaintType(decoder: Decoder): boolean {
  decoder.pos += HEAD_BYTES
  if (decoder.arr[decoder.pos - 1] !== PAINT_FIELDS || !skipWord(decoder, 'type')) return false
  // The byte that says that a string follows.
  decoder.pos++
  return skipWord(decoder, 'paint')
}

/** Null unless the fields come in this order, as the server writes them. */
function readPaint(decoder: Decoder): Paint | null {
  const x = skipWord(decoder, 'x') && readAny(decoder)
  const y = skipWord(decoder, 'y') && readAny(decoder)
  const width = skipWord(decoder, 'width') && readAny(decoder)
  const height = skipWord(decoder, 'height') && readAny(decoder)
  const inks = skipWord(decoder, 'inks') && readAny(decoder)
  const isWhole = x !== false && y !== false && width && height && inks
  return isWhole ? { type: 'paint', x, y, width, height, inks } : null
}
