import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Instant } from '../../common/document/timeline.ts'
import type { Author, Version } from '../../common/protocol/requests.ts'
import { NO_ROOMS, type Opening } from './migrations.ts'
import { dumpRecords, loadRecords, type Restoring, type RoomRecord } from './records.ts'
import { Sqlite } from './sqlite.ts'
import { claimFolder } from './sqlite-claim.ts'
import {
  type Access,
  type ClosedEpoch,
  type ClosingEpoch,
  type NewEpoch,
  type Store,
  type StoredRoom,
  type TabCounter,
  TOUCH_MS,
} from './store.ts'

export interface SqliteOptions {
  readonly opening?: Opening
  /** Whether to keep out every other process that asks to be alone. */
  readonly isAlone?: boolean
}

export class SqliteStore implements Store {
  readonly sharing = null
  private readonly sql: Sqlite
  private readonly release: (() => void) | null

  constructor(folder: string, { opening = 'migrate', isAlone = false }: SqliteOptions = {}) {
    const file = join(folder, 'mazeroom.db')
    if (opening === 'read' && !existsSync(file)) throw new Error(NO_ROOMS)
    // The database holds every room's keys.
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    this.release = isAlone ? claimFolder(folder) : null
    // SQLite gives its other files the same mode.
    if (!existsSync(file)) writeFileSync(file, '', { mode: 0o600 })
    this.sql = new Sqlite(file, opening)
  }

  async createRoom(room: string, access: Access, epoch: NewEpoch): Promise<void> {
    this.sql.transact(() => {
      this.sql.run('INSERT INTO rooms (id, created_at, used_at) VALUES (?1, ?2, ?2)', [
        room,
        Date.now(),
      ])
      this.writeAccess(room, access)
      this.insertEpoch(room, epoch)
    })
  }

  async loadRoom(room: string): Promise<StoredRoom | null> {
    const [current] = this.sql.rows<{ json: string; number: number; id: string }>(
      `SELECT json, number, id FROM access JOIN epochs USING (room)
       WHERE room = ? ORDER BY number DESC LIMIT 1`,
      [room],
    )
    if (!current) return null
    return {
      access: JSON.parse(current.json),
      authors: this.sql.rows<Author>(
        'SELECT author, name, colour FROM authors WHERE room = ? ORDER BY rowid',
        [room],
      ),
      versions: this.versions(room),
      archive: this.sql.rows<ClosedEpoch>(
        `SELECT moments, reach, replay_bytes AS replayBytes, bytes FROM epochs
         WHERE room = ? AND number < ? ORDER BY number`,
        [room, current.number],
      ),
      epochId: current.id,
      updates: this.updates(room, current.number),
    }
  }

  async deleteRoom(room: string): Promise<void> {
    this.sql.transact(() => this.sql.run('DELETE FROM rooms WHERE id = ?', [room]))
  }

  async saveAccess(room: string, access: Access): Promise<void> {
    this.sql.transact(() => this.writeAccess(room, access))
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

  async addVersion(room: string, { id, name, author, time, instant }: Version): Promise<void> {
    this.sql.transact(() =>
      this.sql.run(
        `INSERT INTO versions (room, id, name, author, time, epoch, clock, lane)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
        [room, id, name, author, time, instant.epoch, instant.clock, instant.lane],
      ),
    )
  }

  async removeVersion(room: string, id: string): Promise<void> {
    this.sql.transact(() =>
      this.sql.run('DELETE FROM versions WHERE room = ? AND id = ?', [room, id]),
    )
  }

  async append(
    room: string,
    epoch: number,
    update: Uint8Array,
    counters: readonly TabCounter[],
  ): Promise<void> {
    this.sql.transact(() => {
      this.insertUpdate(room, epoch, update)
      for (const { author, tab, n } of counters) {
        this.sql.run(
          'REPLACE INTO tab_marks (room, author, tab, epoch, n) VALUES (?, ?, ?, ?, ?)',
          [room, author, tab, epoch, n],
        )
      }
    })
  }

  async readTabCounter(room: string, author: string, tab: string): Promise<number> {
    const sql = 'SELECT max(n) AS value FROM tab_marks WHERE room = ? AND author = ? AND tab = ?'
    return this.number(sql, [room, author, tab]) ?? 0
  }

  async findEdit(room: string, { author, tab, n }: TabCounter): Promise<number | null> {
    return this.number(
      'SELECT min(epoch) AS value FROM tab_marks WHERE room = ? AND author = ? AND tab = ? AND n >= ?',
      [room, author, tab, n],
    )
  }

  async findAuthor(room: string, author: string): Promise<number | null> {
    const sql = 'SELECT min(epoch) AS value FROM tab_marks WHERE room = ? AND author = ?'
    return this.number(sql, [room, author])
  }

  async startEpoch(room: string, closing: ClosingEpoch, next: NewEpoch): Promise<void> {
    const { update, vector, moments, reach, replayBytes } = closing
    const number = next.number - 1
    this.sql.transact(() => {
      this.sql.run('DELETE FROM updates WHERE room = ? AND epoch = ?', [room, number])
      this.insertUpdate(room, number, update)
      this.sql.run(
        `UPDATE epochs SET moments = ?, reach = ?, replay_bytes = ?, bytes = ?
         WHERE room = ? AND number = ?`,
        [moments, reach, replayBytes, update.length, room, number],
      )
      this.sql.run(
        'INSERT INTO endings (room, id, vector) SELECT room, id, ? FROM epochs WHERE room = ? AND number = ?',
        [vector, room, number],
      )
      this.insertEpoch(room, next)
    })
  }

  async readArchive(room: string, epoch: number): Promise<Uint8Array> {
    const [closing] = this.updates(room, epoch)
    if (!closing) throw new Error(`Epoch ${epoch} is missing from the archive.`)
    return closing
  }

  async readClosingVector(room: string, epochId: string): Promise<Uint8Array | null> {
    const sql = 'SELECT vector FROM endings WHERE room = ? AND id = ?'
    return this.sql.rows<{ vector: Uint8Array }>(sql, [room, epochId])[0]?.vector ?? null
  }

  async touch(room: string, now: number): Promise<void> {
    const sql = 'UPDATE rooms SET used_at = ? WHERE id = ? AND used_at < ?'
    this.sql.transact(() => this.sql.run(sql, [now, room, now - TOUCH_MS]))
  }

  async expire(usedBefore: number, most: number): Promise<number> {
    const sql = 'SELECT id FROM rooms WHERE used_at < ? LIMIT ?'
    const idle = this.sql.rows<{ id: string }>(sql, [usedBefore, most])
    await Promise.all(idle.map(({ id }) => this.deleteRoom(id)))
    return idle.length
  }

  dump(write: (records: AsyncIterable<RoomRecord>) => Promise<void>): Promise<void> {
    return this.sql.stream('DEFERRED', (tables) => write(dumpRecords(tables)))
  }

  restore(records: AsyncIterable<RoomRecord>, restoring: Restoring): Promise<void> {
    return this.sql.stream('IMMEDIATE', (tables) => loadRecords(tables, records, restoring))
  }

  async size(): Promise<number> {
    const sql = `SELECT (page_count - freelist_count) * page_size AS value
                 FROM pragma_page_count, pragma_freelist_count, pragma_page_size`
    return this.number(sql, []) ?? 0
  }

  async check(): Promise<void> {
    this.sql.rows('SELECT 1 FROM rooms LIMIT 1', [])
  }

  async close(): Promise<void> {
    this.sql.close()
    this.release?.()
  }

  private writeAccess(room: string, access: Access): void {
    this.sql.run('REPLACE INTO access (room, json) VALUES (?, ?)', [room, JSON.stringify(access)])
  }

  private insertEpoch(room: string, { number, id, firstUpdate }: NewEpoch): void {
    this.sql.run('INSERT INTO epochs (room, number, id) VALUES (?, ?, ?)', [room, number, id])
    this.insertUpdate(room, number, firstUpdate)
  }

  private insertUpdate(room: string, epoch: number, update: Uint8Array): void {
    this.sql.run(
      `INSERT INTO updates (room, epoch, seq, bytes)
       SELECT ?1, ?2, coalesce(max(seq) + 1, 0), ?3 FROM updates WHERE room = ?1 AND epoch = ?2`,
      [room, epoch, update],
    )
  }

  private updates(room: string, epoch: number): Uint8Array[] {
    const sql = 'SELECT bytes FROM updates WHERE room = ? AND epoch = ? ORDER BY seq'
    return this.sql.rows<{ bytes: Uint8Array }>(sql, [room, epoch]).map(({ bytes }) => bytes)
  }

  private versions(room: string): Version[] {
    const rows = this.sql.rows<Omit<Version, 'instant'> & Instant>(
      'SELECT id, name, author, time, epoch, clock, lane FROM versions WHERE room = ? ORDER BY rowid',
      [room],
    )
    return rows.map(({ epoch, clock, lane, ...rest }) => ({
      ...rest,
      instant: { epoch, clock, lane },
    }))
  }

  /** The column `value` of a query that always gives one row. */
  private number(sql: string, values: (string | number)[]): number | null {
    return this.sql.rows<{ value: number | null }>(sql, values)[0].value
  }
}
