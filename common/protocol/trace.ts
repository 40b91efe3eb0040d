// What a program has done on the maze, packed small enough for one message. The server does not
// open it, so a page checks it.

import { deflateSync, inflateSync } from 'fflate'
import { decodeAny, encodeAny, fromBase64, toBase64 } from 'lib0/buffer'
import * as v from 'valibot'
import { count, type Parsed } from './fields.ts'

/** With the rest of a report, this stays within the limit on a message's text. */
const MAX_PACKED_LENGTH = 11_000
/** A few packed bytes could otherwise unpack into megabytes on every page. */
const MAX_UNPACKED_BYTES = 300_000
const MOST_ITEMS = 2 ** 15

/** Each number is sent as its distance from the one before. Those repeat, so they deflate well. */
const series = v.pipe(
  v.array(v.pipe(v.number(), v.integer())),
  v.transform((distances): Int32Array => {
    let sum = 0
    return Int32Array.from(distances, (distance) => {
      sum += distance
      return sum
    })
  }),
)
const pair = v.pipe(v.strictTuple([count, count]), v.readonly())
const cellsWithText = v.array(
  v.pipe(v.strictTuple([count, v.pipe(v.string(), v.maxLength(20))]), v.readonly()),
)

/** As in a `PathCheck`. */
export type SolverTrace = Parsed<typeof solverSchema>
const solverSchema = v.object({
  cells: series,
  numbers: series,
  legalCells: count,
  wrongTurn: v.nullable(count),
  visited: series,
  /** Whether the log goes on past `visited`. */
  isLogCut: v.boolean(),
})

/** As in a `MouseState`. Its points are in half cells. */
export type MouseTrace = Parsed<typeof mouseSchema>
const mouseSchema = v.object({
  position: pair,
  heading: count,
  visited: series,
  foundWalls: v.array(pair),
  markedWalls: v.array(pair),
  crashes: v.array(pair),
  colours: cellsWithText,
  texts: cellsWithText,
})

export type Trace = Parsed<typeof traceSchema>
const traceSchema = v.object({
  width: count,
  height: count,
  solver: v.optional(solverSchema),
  mouse: v.optional(mouseSchema),
})

/**
 * `traceOf` gives the trace with its lists cut to about `most` items. It is asked for less until
 * one fits, and that `most` is returned.
 */
export function packTrace(traceOf: (most: number) => Trace): { packed: string; most: number } {
  for (let most = MOST_ITEMS; ; most >>= 1) {
    const { solver, mouse, ...size } = traceOf(most)
    const bytes = encodeAny({
      ...size,
      solver: solver && withDistances(solver),
      mouse: mouse && withDistances(mouse),
    })
    const packed = toBase64(deflateSync(bytes))
    if (bytes.length <= MAX_UNPACKED_BYTES && packed.length <= MAX_PACKED_LENGTH)
      return { packed, most }
  }
}

/** Null if it is damaged. */
export function unpackTrace(packed: string): Trace | null {
  try {
    const bytes = inflateSync(fromBase64(packed), { out: new Uint8Array(MAX_UNPACKED_BYTES) })
    return v.parse(traceSchema, decodeAny(bytes))
  } catch {
    return null
  }
}

function withDistances(fields: object): object {
  const encode = (value: unknown): unknown =>
    value instanceof Int32Array ? Array.from(value, (one, at) => one - (value[at - 1] ?? 0)) : value
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, encode(value)]))
}
