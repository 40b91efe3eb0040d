import { fromBase64, toBase64 } from 'lib0/buffer'
import { createDecoder, hasContent, readVarInt, readVarUint } from 'lib0/decoding'
import { encode, writeVarInt, writeVarUint } from 'lib0/encoding'
import type { Area, Point } from '../maze/geometry.ts'
import type { PackedPresence, Presence, PresenceList } from './presence.ts'

// Cursors and views change many times a second, and every reader is sent each change. So they travel
// as rows of variable-length integers, in base64: a person's id, then hundredths of a cell.

const STEPS_A_CELL = 100

type Row = readonly [person: number, distances: readonly number[]]

export function packPresence(changes: Iterable<readonly [number, Presence]>): PackedPresence {
  const cursors: Row[] = []
  const views: Row[] = []
  const presence: [number, Presence][] = []
  for (const [person, { cursor, view, ...others }] of changes) {
    if (cursor) cursors.push([person, cursor])
    if (view) views.push([person, [view.x, view.y, view.width, view.height]])
    const rest = cursor === null ? { ...others, cursor } : others
    if (Object.keys(rest).length > 0) presence.push([person, rest])
  }
  return {
    ...(cursors.length > 0 && { cursors: writeRows(cursors) }),
    ...(views.length > 0 && { views: writeRows(views) }),
    ...(presence.length > 0 && { presence }),
  }
}

/** A person may come more than once in the result, each time with other fields. */
export function unpackPresence({ cursors, views, presence = [] }: PackedPresence): PresenceList {
  return [
    ...readRows(cursors, (next) => ({ cursor: readPoint(next) })),
    ...readRows(views, (next) => ({ view: readArea(next) })),
    ...presence,
  ]
}

function writeRows(rows: readonly Row[]): string {
  const bytes = encode((encoder) => {
    for (const [person, distances] of rows) {
      writeVarUint(encoder, person)
      for (const distance of distances) writeVarInt(encoder, Math.round(distance * STEPS_A_CELL))
    }
  })
  return toBase64(bytes)
}

function readRows(text: string | undefined, read: (next: () => number) => Presence): PresenceList {
  if (!text) return []
  const decoder = createDecoder(fromBase64(text))
  const next = (): number => readVarInt(decoder) / STEPS_A_CELL
  const rows: [number, Presence][] = []
  while (hasContent(decoder)) rows.push([readVarUint(decoder), read(next)])
  return rows
}

function readPoint(next: () => number): Point {
  return [next(), next()]
}

/** Rounding must not leave a view empty: a follower divides by its size. */
function readArea(next: () => number): Area {
  const side = (): number => Math.max(next(), 1 / STEPS_A_CELL)
  return { x: next(), y: next(), width: side(), height: side() }
}
