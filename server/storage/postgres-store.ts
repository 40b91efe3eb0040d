import type { Logger } from 'pino'
import type { Author, Version } from '../../common/protocol/requests.ts'
import type { Opening } from './migrations.ts'
import { Postgres } from './postgres.ts'
import { PostgresRelay } from './postgres-relay.ts'
import { migrate } from './postgres-schema.ts'
import { PostgresSharing } from './postgres-sharing.ts'
import { dumpRecords, loadRecords, type Restoring, type RoomRecord } from './records.ts'
import {
  type Access,
  type ClosingEpoch,
  type NewEpoch,
  type Store,
  type StoredRoom,
  type TabCounter,
  TOUCH_MS,
} from './store.ts'

const COUNT_BYTES = `UPDATE rooms SET revision = DEFAULT, bytes = (
  SELECT coalesce(sum(octet_length(bytes)), 0) FROM updates WHERE room = rooms.id)`
/** A backup or a restore waits for its file, which may be a slow pipe. */
const PATIENTLY = 'SET LOCAL idle_in_transaction_session_timeout = 0'

export class PostgresStore implements Store {
  readonly sharing: PostgresSharing

  private constructor(
    private readonly sql: Postgres,
    private readonly relay: PostgresRelay,
  ) {
    this.sharing = new PostgresSharing(sql, relay)
  }

  static async open(
    url: string,
    log: Logger,
    opening: Opening = 'migrate',
  ): Promise<PostgresStore> {
    const sql = new Postgres(url, log)
    try {
      await sql.transact('BEGIN ISOLATION LEVEL READ COMMITTED', (one) => migrate(one, opening))
    } catch (error) {
      await sql.close()
      throw error
    }
    return new PostgresStore(sql, new PostgresRelay(url, log))
  }

  createRoom(room: string, access: Access, epoch: NewEpoch): Promise<void> {
    return this.sql.lock(room, async () => {
      await this.sql.about(
        room,
        `WITH made AS (INSERT INTO rooms (id, created_at, used_at) VALUES ($1, $2, $2))
         INSERT INTO access (room, json) VALUES ($1, $3)`,
        [Date.now(), JSON.stringify(access)],
      )
      await this.insertEpoch(room, epoch)
    })
  }

  async loadRoom(room: string): Promise<StoredRoom | null> {
    const news = await this.sharing.readNews(room)
    if (!news?.details) return null
    return { ...news.details, epochId: news.position.epochId, updates: news.updates }
  }

  async deleteRoom(room: string): Promise<void> {
    await this.sql.about(room, 'DELETE FROM rooms WHERE id = $1')
  }

  saveAccess(room: string, access: Access): Promise<void> {
    return this.revise(room, 'UPDATE access SET json = $2 WHERE room = $1', [
      JSON.stringify(access),
    ])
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

  addVersion(room: string, { id, name, author, time, instant }: Version): Promise<void> {
    return this.revise(
      room,
      `INSERT INTO versions (room, id, name, author, time, epoch, clock, lane)
       VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
      [id, name, author, time, instant.epoch, instant.clock, instant.lane],
    )
  }

  removeVersion(room: string, id: string): Promise<void> {
    return this.revise(room, 'DELETE FROM versions WHERE room = $1 AND id = $2', [id])
  }

  async append(
    room: string,
    epoch: number,
    update: Uint8Array,
    counters: readonly TabCounter[],
  ): Promise<void> {
    await this.sql.about(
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

  async readTabCounter(room: string, author: string, tab: string): Promise<number> {
    const sql = 'SELECT max(n) AS value FROM tab_marks WHERE room = $1 AND author = $2 AND tab = $3'
    return (await this.value<number>(room, sql, [author, tab])) ?? 0
  }

  findEdit(room: string, { author, tab, n }: TabCounter): Promise<number | null> {
    const sql = `SELECT min(epoch) AS value FROM tab_marks
                 WHERE room = $1 AND author = $2 AND tab = $3 AND n >= $4`
    return this.value(room, sql, [author, tab, n])
  }

  findAuthor(room: string, author: string): Promise<number | null> {
    const sql = 'SELECT min(epoch) AS value FROM tab_marks WHERE room = $1 AND author = $2'
    return this.value(room, sql, [author])
  }

  startEpoch(room: string, closing: ClosingEpoch, next: NewEpoch): Promise<void> {
    return this.sql.lock(room, async () => {
      await this.sql.about(
        room,
        `WITH folded AS (DELETE FROM updates WHERE room = $1 AND epoch = $2 AND seq > 0),
           kept AS (UPDATE updates SET bytes = $3 WHERE room = $1 AND epoch = $2 AND seq = 0),
           closed AS (
             UPDATE epochs SET moments = $4, reach = $5, replay_bytes = $6, bytes = octet_length($3::bytea)
             WHERE room = $1 AND number = $2 RETURNING id)
         INSERT INTO endings (room, id, vector) SELECT $1, id, $7 FROM closed`,
        [
          next.number - 1,
          closing.update,
          closing.moments,
          closing.reach,
          closing.replayBytes,
          closing.vector,
        ],
      )
      await this.insertEpoch(room, next)
    })
  }

  async readArchive(room: string, epoch: number): Promise<Uint8Array> {
    const sql = 'SELECT bytes AS value FROM updates WHERE room = $1 AND epoch = $2 AND seq = 0'
    const closing = await this.value<Buffer>(room, sql, [epoch])
    if (!closing) throw new Error(`Epoch ${epoch} is missing from the archive.`)
    return new Uint8Array(closing)
  }

  async readClosingVector(room: string, epochId: string): Promise<Uint8Array | null> {
    const sql = 'SELECT vector AS value FROM endings WHERE room = $1 AND id = $2'
    const vector = await this.value<Buffer>(room, sql, [epochId])
    return vector && new Uint8Array(vector)
  }

  async touch(room: string, now: number): Promise<void> {
    const sql = 'UPDATE rooms SET used_at = $2 WHERE id = $1 AND used_at < $3'
    await this.sql.about(room, sql, [now, now - TOUCH_MS])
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

  dump(write: (records: AsyncIterable<RoomRecord>) => Promise<void>): Promise<void> {
    const begin = `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PATIENTLY}`
    return this.sql.transact(begin, (connection) => write(dumpRecords(connection)))
  }

  restore(records: AsyncIterable<RoomRecord>, restoring: Restoring): Promise<void> {
    return this.sql.transact(`BEGIN; ${PATIENTLY}`, async (connection) => {
      await loadRecords(connection, records, restoring)
      await connection.exec(`${COUNT_BYTES} WHERE bytes = 0`)
    })
  }

  async size(): Promise<number> {
    const sql = 'SELECT coalesce(sum(bytes), 0)::bigint AS bytes FROM rooms'
    return (await this.sql.aside<{ bytes: number }>(sql))[0].bytes
  }

  async check(): Promise<void> {
    // It changes no row, but a standby or a read-only database refuses it.
    await this.sql.aside('DELETE FROM rooms WHERE false')
  }

  async close(): Promise<void> {
    await Promise.all([this.relay.close(), this.sql.close()])
  }

  private async insertEpoch(room: string, { number, id, firstUpdate }: NewEpoch): Promise<void> {
    await this.sql.about(
      room,
      `WITH made AS (INSERT INTO epochs (room, number, id) VALUES ($1, $2, $3))
       INSERT INTO updates (room, epoch, seq, bytes) VALUES ($1, $2, 0, $4)`,
      [number, id, firstUpdate],
    )
    await this.sql.about(room, `${COUNT_BYTES} WHERE id = $1`)
  }

  /** Runs a statement that changes the room's details, so that other servers read them again. */
  private async revise(room: string, sql: string, values: readonly unknown[]): Promise<void> {
    const revising = 'WITH revised AS (UPDATE rooms SET revision = DEFAULT WHERE id = $1)'
    await this.sql.about(room, `${revising} ${sql}`, values)
  }

  /** The column `value` of the first row, if there is one. */
  private async value<T>(room: string, sql: string, values: unknown[]): Promise<T | null> {
    const [row] = await this.sql.about<{ value: T | null }>(room, sql, values)
    return row?.value ?? null
  }
}

/** Rows as the arrays that `unnest` takes. */
function columnsOf<Row>(rows: readonly Row[], names: readonly (keyof Row)[]): unknown[][] {
  return names.map((name) => rows.map((row) => row[name]))
}
