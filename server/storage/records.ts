// Rooms as a stream of small records, for a backup. Both stores understand all the SQL here.

import * as v from 'valibot'
import { MazeError } from '../../common/maze/error.ts'

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/))
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const text = v.string()
const bytes = v.custom<Uint8Array>((value) => value instanceof Uint8Array)
const onceClosed = v.nullable(count)

function record<Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.object({ type: v.literal(type), ...fields })
}

/** Each has the columns of its table as its fields. */
const PARTS = {
  access: record('access', { json: text }),
  authors: record('author', { author: text, name: text, colour: count }),
  versions: record('version', {
    id,
    name: text,
    author: text,
    time: count,
    epoch: count,
    clock: count,
    lane: count,
  }),
  tab_marks: record('mark', { author: text, tab: text, epoch: count, n: count }),
  endings: record('ending', { id, vector: bytes }),
  epochs: record('epoch', {
    number: count,
    id,
    moments: onceClosed,
    reach: onceClosed,
    replay_bytes: onceClosed,
    bytes: onceClosed,
  }),
  updates: record('update', { epoch: count, seq: count, bytes }),
}
type Table = keyof typeof PARTS

export const recordSchema = v.variant('type', [
  record('room', { id, created_at: count }),
  ...Object.values(PARTS),
])

/** A record belongs to the last `room` before it. */
export type RoomRecord = v.InferOutput<typeof recordSchema>

export interface Restoring {
  /** Whether a room that exists is replaced. If not, the whole restore is refused. */
  readonly replace: boolean
}

/** A transaction. Values are numbered from `$1`. */
export interface Tables {
  rows<Row>(sql: string, values: readonly unknown[]): Promise<Row[]>
}

/** Holds one epoch at a time. A room's current epoch and its updates come last. */
export async function* dumpRecords(tables: Tables): AsyncGenerator<RoomRecord> {
  const sql = 'SELECT id, created_at FROM rooms ORDER BY created_at, id'
  for (const room of await tables.rows<{ id: string; created_at: number }>(sql, [])) {
    const select = async (table: Table, rest = '', ...more: number[]): Promise<RoomRecord[]> => {
      const sql = `SELECT ${columnsOf(table).join(', ')} FROM ${table} WHERE room = $1 ${rest}`
      const rows = await tables.rows<object>(sql, [room.id, ...more])
      return rows.map((row) => ({ type: typeOf(table), ...row }) as RoomRecord)
    }
    yield { type: 'room', ...room }
    yield* await select('access')
    yield* await select('authors', 'ORDER BY rowid')
    yield* await select('versions', 'ORDER BY rowid')
    yield* await select('tab_marks')
    yield* await select('endings')
    for (const [number, epoch] of (await select('epochs', 'ORDER BY number')).entries()) {
      yield epoch
      yield* await select('updates', 'AND epoch = $2 ORDER BY seq', number)
    }
  }
}

export async function loadRecords(
  tables: Tables,
  records: AsyncIterable<RoomRecord>,
  { replace }: Restoring,
): Promise<void> {
  const inserts = new Map(
    (Object.keys(PARTS) as Table[]).map((one) => [typeOf(one), insertOf(one)]),
  )
  let room: string | null = null
  for await (const one of records) {
    if (one.type === 'room') {
      room = one.id
      await openRoom(tables, one.id, one.created_at, replace)
    } else {
      await inserts.get(one.type)?.(tables, room, one)
    }
  }
}

async function openRoom(
  tables: Tables,
  room: string,
  createdAt: number,
  replace: boolean,
): Promise<void> {
  if (replace) await tables.rows('DELETE FROM rooms WHERE id = $1', [room])
  else if ((await tables.rows('SELECT id FROM rooms WHERE id = $1', [room])).length > 0) {
    throw new MazeError(`the room ${room} exists already. Add --replace to overwrite such rooms`)
  }
  // It counts as used now, or expiry could delete it as soon as it is back.
  const sql = 'INSERT INTO rooms (id, created_at, used_at) VALUES ($1, $2, $3)'
  await tables.rows(sql, [room, createdAt, Date.now()])
}

type Insert = (
  tables: Tables,
  room: string | null,
  fields: Record<string, unknown>,
) => Promise<unknown>

function insertOf(table: Table): Insert {
  const columns = columnsOf(table)
  const places = columns.map((_, at) => `$${at + 2}`)
  const sql = `INSERT INTO ${table} (room, ${columns.join(', ')}) VALUES ($1, ${places.join(', ')})`
  return (tables, room, fields) => tables.rows(sql, [room, ...columns.map((name) => fields[name])])
}

function typeOf(table: Table): RoomRecord['type'] {
  return PARTS[table].entries.type.literal
}

function columnsOf(table: Table): string[] {
  return Object.keys(PARTS[table].entries).filter((name) => name !== 'type')
}
