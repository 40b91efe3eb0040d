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
const TABLES = {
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
  lesson_rows: record('lesson', { kind: text, name: text, serial: count, bytes }),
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
type Table = keyof typeof TABLES

export const FIRST_SCHEMA_WITH_LESSONS = 2

export const recordSchema = v.variant('type', [
  record('room', { id, created_at: count }),
  ...Object.values(TABLES),
])

/** A record belongs to the last `room` before it. */
export type RoomRecord = v.InferOutput<typeof recordSchema>

/** `schemaVersion` is that of the database, which a dump does not migrate. */
export type DumpWriter = (
  records: AsyncIterable<RoomRecord>,
  schemaVersion: number,
) => Promise<void>

export interface RestoreOptions {
  /** Whether a room that exists is replaced. If not, the whole restore is refused. */
  readonly replace: boolean
}

/** Values are numbered from `$1`. */
export interface Transaction {
  rows<Row>(sql: string, values: readonly unknown[]): Promise<Row[]>
}

/** Keeps one epoch in memory at a time. A room's current epoch and its updates come last. */
export async function* dumpRecords(
  transaction: Transaction,
  schemaVersion: number,
): AsyncGenerator<RoomRecord> {
  const sql = 'SELECT id, created_at FROM rooms ORDER BY created_at, id'
  for (const room of await transaction.rows<{ id: string; created_at: number }>(sql, [])) {
    const select = async (table: Table, rest = '', ...more: number[]): Promise<RoomRecord[]> => {
      const sql = `SELECT ${columnsOf(table).join(', ')} FROM ${table} WHERE room = $1 ${rest}`
      const rows = await transaction.rows<object>(sql, [room.id, ...more])
      return rows.map((row) => ({ type: typeOf(table), ...row }) as RoomRecord)
    }
    yield { type: 'room', ...room }
    yield* await select('access')
    yield* await select('authors', 'ORDER BY rowid')
    yield* await select('versions', 'ORDER BY rowid')
    yield* await select('tab_marks')
    yield* await select('endings')
    if (schemaVersion >= FIRST_SCHEMA_WITH_LESSONS) yield* await select('lesson_rows')
    for (const [number, epoch] of (await select('epochs', 'ORDER BY number')).entries()) {
      yield epoch
      yield* await select('updates', 'AND epoch = $2 ORDER BY seq', number)
    }
  }
}

export async function restoreRecords(
  transaction: Transaction,
  records: AsyncIterable<RoomRecord>,
  { replace }: RestoreOptions,
  now: number,
): Promise<void> {
  const inserts = Object.fromEntries(
    (Object.keys(TABLES) as Table[]).map((table) => [typeOf(table), insertInto(table)]),
  )
  let room: string | null = null
  for await (const one of records) {
    if (one.type === 'room') {
      room = one.id
      await insertRoom(transaction, one.id, one.created_at, now, replace)
    } else {
      const { sql, columns } = inserts[one.type]
      const fields: Record<string, unknown> = one
      await transaction.rows(sql, [room, ...columns.map((name) => fields[name])])
    }
  }
}

async function insertRoom(
  transaction: Transaction,
  room: string,
  createdAt: number,
  now: number,
  replace: boolean,
): Promise<void> {
  if (replace) await transaction.rows('DELETE FROM rooms WHERE id = $1', [room])
  else if ((await transaction.rows('SELECT id FROM rooms WHERE id = $1', [room])).length > 0) {
    throw new MazeError(`the room ${room} exists already. Add --replace to overwrite such rooms`)
  }
  // It counts as used now, or expiry could delete it as soon as it is back.
  const sql = 'INSERT INTO rooms (id, created_at, used_at) VALUES ($1, $2, $3)'
  await transaction.rows(sql, [room, createdAt, now])
}

function insertInto(table: Table): { sql: string; columns: string[] } {
  const columns = columnsOf(table)
  const places = columns.map((_, at) => `$${at + 2}`)
  const sql = `INSERT INTO ${table} (room, ${columns.join(', ')}) VALUES ($1, ${places.join(', ')})`
  return { sql, columns }
}

function typeOf(table: Table): RoomRecord['type'] {
  return TABLES[table].entries.type.literal
}

function columnsOf(table: Table): string[] {
  return Object.keys(TABLES[table].entries).filter((name) => name !== 'type')
}
