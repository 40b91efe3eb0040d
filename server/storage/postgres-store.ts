import type { Logger } from 'pino'
import type { Author } from '../../common/protocol/requests.ts'
import { type ClockReading, clockStatements } from './clock.ts'
import type { OpenMode } from './migrations.ts'
import { Postgres } from './postgres.ts'
import { PostgresRelay } from './postgres-relay.ts'
import { migrate } from './postgres-schema.ts'
import {
  type DumpWriter,
  dumpRecords,
  type RestoreOptions,
  type RoomRecord,
  restoreRecords,
} from './records.ts'
import {
  DELETE_LESSON_ROWS,
  SELECT_ACCESS,
  SELECT_LESSON_ROWS,
  SqlStore,
  type Statement,
} from './sql-store.ts'
import {
  type Access,
  type LessonRow,
  type LessonWrite,
  type LogPosition,
  type News,
  type Sharing,
  type Store,
  type StoredRoom,
  type TabCounter,
  TOUCH_MS,
} from './store.ts'

const COUNT_BYTES = `UPDATE rooms SET revision = DEFAULT, bytes = (
  SELECT coalesce(sum(octet_length(bytes)), 0) FROM updates WHERE room = rooms.id)`
/** A backup or a restore waits for its file, which may be a slow pipe. */
const NO_IDLE_TIMEOUT = 'SET LOCAL idle_in_transaction_session_timeout = 0'
/** The database's own, so that servers need not agree on the time. */
const CLOCK = clockStatements('(extract(epoch FROM now()) * 1000)::bigint')

const POSITIONS = `
  SELECT rooms.id AS room, revision, number, current.id AS "epochId",
    (SELECT coalesce(max(seq) + 1, 0) FROM updates WHERE room = rooms.id AND epoch = number) AS seq,
    (SELECT coalesce(max(serial), 0) FROM lesson_rows WHERE room = rooms.id) AS "lessonSerial"
  FROM rooms, LATERAL (
    SELECT number, id FROM epochs WHERE room = rooms.id ORDER BY number DESC LIMIT 1
  ) AS current`

const DETAILS = `json_build_object(
  'access', (SELECT access.json::json FROM access WHERE room = $1),
  'authors', ARRAY(
    SELECT json_build_object('author', author, 'name', name, 'colour', colour)
    FROM authors WHERE room = $1 ORDER BY rowid),
  'versions', ARRAY(
    SELECT json_build_object('id', id, 'name', name, 'author', author, 'time', time,
      'instant', json_build_object('epoch', epoch, 'clock', clock, 'lane', lane))
    FROM versions WHERE room = $1 ORDER BY rowid),
  'archive', ARRAY(
    SELECT json_build_object('moments', moments, 'reach', reach, 'replayBytes', replay_bytes,
      'bytes', bytes)
    FROM epochs WHERE room = $1 AND number < head.number ORDER BY number))`

/** One statement, so that it sees one instant without a lock. The updates follow the first row. */
const NEWS = `
  WITH head AS (${POSITIONS} WHERE rooms.id = $1)
  SELECT -1 AS seq, NULL AS bytes, json_build_object(
    'position', json_build_object('epochId', "epochId", 'seq', seq, 'revision', revision,
      'lessonSerial', "lessonSerial"),
    'details', CASE WHEN revision IS DISTINCT FROM $4 THEN ${DETAILS} END) AS head
  FROM head
  UNION ALL
  SELECT seq, bytes, NULL FROM updates
  WHERE room = $1 AND seq >= $3
    AND epoch = (SELECT number FROM head WHERE "epochId" = coalesce($2, "epochId"))
  ORDER BY seq`

export class PostgresStore extends SqlStore implements Store, Sharing {
  readonly sharing: Sharing = this

  private constructor(
    private readonly sql: Postgres,
    readonly relay: PostgresRelay,
    private readonly schemaVersion: number,
  ) {
    super()
  }

  static async open(url: string, log: Logger, mode: OpenMode = 'migrate'): Promise<PostgresStore> {
    const sql = new Postgres(url, log)
    try {
      const begin = 'BEGIN ISOLATION LEVEL READ COMMITTED'
      const version = await sql.transact(begin, (one) => migrate(one, mode))
      return new PostgresStore(sql, new PostgresRelay(url, log), version)
    } catch (error) {
      await sql.close()
      throw error
    }
  }

  lock<T>(room: string, work: () => Promise<T>): Promise<T> {
    return this.sql.lock(room, work)
  }

  /** Without a position, it gives the whole room. */
  async readNews(room: string, since?: LogPosition): Promise<News | null> {
    const [first, ...rest] = await this.sql.query<{ head: News; bytes: Buffer }>(room, NEWS, [
      since?.epochId,
      since?.seq ?? 0,
      since?.revision,
    ])
    return first ? { ...first.head, updates: rest.map(({ bytes }) => new Uint8Array(bytes)) } : null
  }

  async readPositions(rooms: readonly string[]): Promise<Map<string, LogPosition>> {
    const rows = await this.sql.querySpare<LogPosition & { room: string }>(
      `${POSITIONS} WHERE rooms.id = ANY ($1)`,
      [rooms],
    )
    return new Map(
      rows.map(({ room, epochId, seq, lessonSerial, revision }) => [
        room,
        { epochId, seq, lessonSerial, revision },
      ]),
    )
  }

  async loadRoom(room: string): Promise<StoredRoom | null> {
    const news = await this.readNews(room)
    if (!news?.details) return null
    return { ...news.details, epochId: news.position.epochId, updates: news.updates }
  }

  async readAccess(room: string): Promise<Access | null> {
    const [row] = await this.sql.querySpare<{ json: string }>(SELECT_ACCESS, [room])
    return row ? JSON.parse(row.json) : null
  }

  async deleteRoom(room: string): Promise<void> {
    await this.sql.query(room, 'DELETE FROM rooms WHERE id = $1')
  }

  saveAuthors(room: string, authors: readonly Author[]): Promise<void> {
    return this.revise(
      room,
      `INSERT INTO authors (room, author, name, colour)
       SELECT $1, * FROM unnest($2::text[], $3::text[], $4::integer[])
       ON CONFLICT (room, author) DO UPDATE SET name = excluded.name, colour = excluded.colour`,
      columnsOf(authors, ['author', 'name', 'colour']),
    )
  }

  readLessonRows(room: string, since: number): Promise<LessonRow[]> {
    return this.sql.query(room, SELECT_LESSON_ROWS, [since])
  }

  saveLesson(room: string, { cleared, rows, access }: LessonWrite): Promise<void> {
    return this.sql.lock(room, async () => {
      for (const kind of cleared) await this.sql.query(room, DELETE_LESSON_ROWS, [kind])
      await this.sql.query(
        room,
        `INSERT INTO lesson_rows (room, kind, name, serial, bytes)
         SELECT $1, * FROM unnest($2::text[], $3::text[], $4::bigint[], $5::bytea[])
         ON CONFLICT (room, kind, name) DO UPDATE SET serial = excluded.serial, bytes = excluded.bytes`,
        columnsOf(rows, ['kind', 'name', 'serial', 'bytes']),
      )
      if (access) await this.saveAccess(room, access)
    })
  }

  async append(
    room: string,
    epoch: number,
    update: Uint8Array,
    counters: readonly TabCounter[],
  ): Promise<void> {
    await this.sql.query(
      room,
      `WITH marked AS (
         INSERT INTO tab_marks (room, epoch, author, tab, n)
         SELECT $1, $2, * FROM unnest($4::text[], $5::text[], $6::bigint[])
         ON CONFLICT (room, author, tab, epoch) DO UPDATE SET n = excluded.n
       ), counted AS (UPDATE rooms SET bytes = bytes + octet_length($3::bytea) WHERE id = $1)
       INSERT INTO updates (room, epoch, seq, bytes)
       SELECT $1, $2, max(seq) + 1, $3 FROM updates WHERE room = $1 AND epoch = $2`,
      [epoch, update, ...columnsOf(counters, ['author', 'tab', 'n'])],
    )
  }

  async readClock(): Promise<ClockReading> {
    return (await this.sql.querySpare<ClockReading>(CLOCK.read))[0]
  }

  async saveClock(): Promise<void> {
    await this.sql.querySpare(CLOCK.save)
  }

  async touch(room: string, now: number): Promise<boolean> {
    const sql = 'UPDATE rooms SET used_at = $2 WHERE id = $1 AND used_at < $3 RETURNING id'
    return (await this.sql.query(room, sql, [now, now - TOUCH_MS], 'apart')).length > 0
  }

  async expire(usedBefore: number, most: number): Promise<number> {
    const deleted = await this.sql.transact('BEGIN', (connection) =>
      connection.rows(
        `DELETE FROM rooms WHERE id = ANY (ARRAY(
           SELECT id FROM rooms WHERE used_at < $1 LIMIT $2 FOR UPDATE SKIP LOCKED)) RETURNING id`,
        [usedBefore, most],
      ),
    )
    return deleted.length
  }

  dump(write: DumpWriter): Promise<void> {
    const begin = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${NO_IDLE_TIMEOUT}`
    return this.sql.transact(begin, (connection) =>
      write(dumpRecords(connection, this.schemaVersion), this.schemaVersion),
    )
  }

  async restore(records: AsyncIterable<RoomRecord>, options: RestoreOptions): Promise<void> {
    const { now } = await this.readClock()
    await this.sql.transact(`BEGIN; ${NO_IDLE_TIMEOUT}`, async (connection) => {
      await restoreRecords(connection, records, options, now)
      await connection.exec(`${COUNT_BYTES} WHERE bytes = 0`)
    })
  }

  async size(): Promise<number> {
    const sql = `SELECT ((SELECT coalesce(sum(bytes), 0) FROM rooms) +
      (SELECT coalesce(sum(octet_length(bytes)), 0) FROM lesson_rows))::bigint AS bytes`
    return (await this.sql.querySpare<{ bytes: number }>(sql))[0].bytes
  }

  async check(): Promise<void> {
    // It changes no row, but a standby or a read-only database refuses it.
    await this.sql.querySpare('DELETE FROM rooms WHERE false')
  }

  async close(): Promise<void> {
    await Promise.all([this.relay.close(), this.sql.close()])
  }

  protected async value<T>(
    room: string,
    sql: string,
    values: unknown[],
    how?: 'apart',
  ): Promise<T | null> {
    const [row] = await this.sql.query<{ value: T | null }>(room, sql, values, how)
    const value = row?.value ?? null
    return value instanceof Buffer ? (new Uint8Array(value) as T) : value
  }

  /** The new revision makes the other servers read the details again. */
  protected async revise(room: string, sql: string, values: unknown[]): Promise<void> {
    const revising = 'WITH revised AS (UPDATE rooms SET revision = DEFAULT WHERE id = $1)'
    await this.sql.query(room, `${revising} ${sql}`, values)
  }

  protected writeEpochs(room: string, statements: readonly Statement[]): Promise<void> {
    return this.sql.lock(room, async () => {
      for (const [sql, ...values] of statements) await this.sql.query(room, sql, values)
      await this.sql.query(room, `${COUNT_BYTES} WHERE id = $1`)
    })
  }
}

/** Rows as the arrays that `unnest` takes. */
function columnsOf<Row>(rows: readonly Row[], names: readonly (keyof Row)[]): unknown[][] {
  return names.map((name) => rows.map((row) => row[name]))
}
