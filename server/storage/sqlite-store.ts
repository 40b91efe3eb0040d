import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Instant } from '../../common/document/timeline.ts'
import type { Author, Version } from '../../common/protocol/requests.ts'
import { type ClockReading, clockStatements } from './clock.ts'
import { NO_ROOMS, type OpenMode } from './migrations.ts'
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
  UPDATE_ACCESS,
} from './sql-store.ts'
import { claimFolder, Sqlite } from './sqlite.ts'
import {
  type Access,
  type ClosedEpoch,
  type LessonRow,
  type LessonWrite,
  type Store,
  type StoredRoom,
  type TabCounter,
  TOUCH_MS,
} from './store.ts'

const CLOCK = clockStatements('$1')

export interface SqliteOptions {
  readonly mode?: OpenMode
  /** Whether to keep out every other process that sets this too. */
  readonly isExclusive?: boolean
}

export class SqliteStore extends SqlStore implements Store {
  readonly sharing = null
  private readonly sql: Sqlite
  private readonly release: (() => void) | null

  constructor(folder: string, { mode = 'migrate', isExclusive = false }: SqliteOptions = {}) {
    super()
    const file = join(folder, 'mazeroom.db')
    if (mode === 'read' && !existsSync(file)) throw new Error(NO_ROOMS)
    // The database holds every room's keys.
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    this.release = isExclusive ? claimFolder(folder) : null
    // SQLite gives its other files the same permissions.
    if (!existsSync(file)) writeFileSync(file, '', { mode: 0o600 })
    this.sql = new Sqlite(file, mode)
  }

  async loadRoom(room: string): Promise<StoredRoom | null> {
    const [current] = this.sql.rows<{ json: string; number: number; id: string }>(
      `SELECT json, number, id FROM access JOIN epochs USING (room)
       WHERE room = ? ORDER BY number DESC LIMIT 1`,
      [room],
    )
    if (!current) return null
    const updates = this.sql.rows<{ bytes: Uint8Array }>(
      'SELECT bytes FROM updates WHERE room = ? AND epoch = ? ORDER BY seq',
      [room, current.number],
    )
    const versions = this.sql.rows<Omit<Version, 'instant'> & Instant>(
      'SELECT id, name, author, time, epoch, clock, lane FROM versions WHERE room = ? ORDER BY rowid',
      [room],
    )
    return {
      access: JSON.parse(current.json),
      authors: this.sql.rows<Author>(
        'SELECT author, name, colour FROM authors WHERE room = ? ORDER BY rowid',
        [room],
      ),
      versions: versions.map(({ epoch, clock, lane, ...rest }) => ({
        ...rest,
        instant: { epoch, clock, lane },
      })),
      archive: this.sql.rows<ClosedEpoch>(
        `SELECT moments, reach, replay_bytes AS replayBytes, bytes FROM epochs
         WHERE room = ? AND number < ? ORDER BY number`,
        [room, current.number],
      ),
      epochId: current.id,
      updates: updates.map(({ bytes }) => bytes),
    }
  }

  async readAccess(room: string): Promise<Access | null> {
    const [row] = this.sql.rows<{ json: string }>(SELECT_ACCESS, [room])
    return row ? JSON.parse(row.json) : null
  }

  async deleteRoom(room: string): Promise<void> {
    this.sql.transact(() => this.sql.run('DELETE FROM rooms WHERE id = ?', [room]))
  }

  async saveAuthors(room: string, authors: readonly Author[]): Promise<void> {
    this.sql.transact(() => {
      for (const { author, name, colour } of authors) {
        this.sql.run(
          `INSERT INTO authors (room, author, name, colour) VALUES (?1, ?2, ?3, ?4)
           ON CONFLICT DO UPDATE SET name = ?3, colour = ?4`,
          [room, author, name, colour],
        )
      }
    })
  }

  async readLessonRows(room: string, since: number): Promise<LessonRow[]> {
    return this.sql.rows(SELECT_LESSON_ROWS, [room, since])
  }

  async saveLesson(room: string, { cleared, rows, access }: LessonWrite): Promise<void> {
    const sql = 'REPLACE INTO lesson_rows (room, kind, name, serial, bytes) VALUES (?, ?, ?, ?, ?)'
    this.sql.transact(() => {
      for (const kind of cleared) this.sql.run(DELETE_LESSON_ROWS, [room, kind])
      for (const { kind, name, serial, bytes } of rows)
        this.sql.run(sql, [room, kind, name, serial, bytes])
      if (access) this.sql.run(UPDATE_ACCESS, [room, JSON.stringify(access)])
    })
  }

  async append(
    room: string,
    epoch: number,
    update: Uint8Array,
    counters: readonly TabCounter[],
  ): Promise<void> {
    this.sql.transact(() => {
      this.sql.run(
        `INSERT INTO updates (room, epoch, seq, bytes)
         SELECT ?1, ?2, max(seq) + 1, ?3 FROM updates WHERE room = ?1 AND epoch = ?2`,
        [room, epoch, update],
      )
      for (const { author, tab, n } of counters) {
        this.sql.run(
          'REPLACE INTO tab_marks (room, author, tab, epoch, n) VALUES (?, ?, ?, ?, ?)',
          [room, author, tab, epoch, n],
        )
      }
    })
  }

  async readClock(): Promise<ClockReading> {
    return this.sql.rows<ClockReading>(CLOCK.read, [Date.now()])[0]
  }

  async saveClock(): Promise<void> {
    this.sql.transact(() => this.sql.run(CLOCK.save, [Date.now()]))
  }

  async touch(room: string, now: number): Promise<boolean> {
    const sql = 'UPDATE rooms SET used_at = ? WHERE id = ? AND used_at < ? RETURNING id'
    return this.sql.transact(() => this.sql.rows(sql, [now, room, now - TOUCH_MS])).length > 0
  }

  async expire(usedBefore: number, most: number): Promise<number> {
    const sql = 'SELECT id FROM rooms WHERE used_at < ? LIMIT ?'
    const idle = this.sql.rows<{ id: string }>(sql, [usedBefore, most])
    await Promise.all(idle.map(({ id }) => this.deleteRoom(id)))
    return idle.length
  }

  dump(write: DumpWriter): Promise<void> {
    return this.sql.stream('DEFERRED', (transaction) =>
      write(dumpRecords(transaction, this.sql.schemaVersion), this.sql.schemaVersion),
    )
  }

  async restore(records: AsyncIterable<RoomRecord>, options: RestoreOptions): Promise<void> {
    const { now } = await this.readClock()
    await this.sql.stream('IMMEDIATE', (transaction) =>
      restoreRecords(transaction, records, options, now),
    )
  }

  async size(): Promise<number> {
    const sql = `SELECT (page_count - freelist_count) * page_size AS bytes
                 FROM pragma_page_count, pragma_freelist_count, pragma_page_size`
    return this.sql.rows<{ bytes: number }>(sql, [])[0].bytes
  }

  async check(): Promise<void> {
    this.sql.rows('SELECT 1 FROM rooms LIMIT 1', [])
  }

  async close(): Promise<void> {
    this.sql.close()
    this.release?.()
  }

  protected async value<T>(room: string, sql: string, values: unknown[]): Promise<T | null> {
    return this.sql.rows<{ value: T | null }>(sql, [room, ...values])[0]?.value ?? null
  }

  protected async revise(room: string, sql: string, values: unknown[]): Promise<void> {
    this.sql.transact(() => this.sql.run(sql, [room, ...values]))
  }

  protected async writeEpochs(room: string, statements: readonly Statement[]): Promise<void> {
    this.sql.transact(() => {
      for (const [sql, ...values] of statements) this.sql.run(sql, [room, ...values])
    })
  }
}
