import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'libsql'
import type { Keys } from '../../common/protocol.ts'
import { migrate } from './sqlite-schema.ts'
import type { NewEpoch, Store, StoredRoom, TabMark } from './store.ts'

type Value = string | number | Uint8Array

export class SqliteStore implements Store {
  private readonly database: Database.Database
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>()

  constructor(folder: string) {
    // The database holds every room's keys.
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    this.database = new Database(join(folder, 'mazeroom.db'))
    // With WAL, NORMAL survives a killed process without waiting for the disk at each commit.
    this.database.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON',
    )
    this.transact(() => migrate(this.database))
  }

  async createRoom(room: string, keys: Keys, epoch: NewEpoch): Promise<void> {
    const now = Date.now()
    this.transact(() => {
      this.run(
        `INSERT INTO rooms (id, host_key, edit_key, view_key, created_at, edited_at)
         VALUES (?, ?, ?, ?, ?, ?)`,
        [room, keys.host, keys.edit, keys.view, now, now],
      )
      this.insertEpoch(room, epoch)
    })
  }

  async loadRoom(room: string): Promise<StoredRoom | null> {
    const [row] = this.rows<[string, string, string, number, string]>(
      `SELECT host_key, edit_key, view_key, number, epochs.id
       FROM rooms JOIN epochs ON room = rooms.id WHERE rooms.id = ? ORDER BY number DESC LIMIT 1`,
      [room],
    )
    if (!row) return null
    const [host, edit, view, number, id] = row
    return {
      keys: { host, edit, view },
      epoch: { number, id },
      updates: this.updates(room, number),
    }
  }

  async append(
    room: string,
    epoch: number,
    update: Uint8Array,
    marks: readonly TabMark[],
  ): Promise<void> {
    this.transact(() => {
      this.insertUpdate(room, epoch, update)
      this.run('UPDATE rooms SET edited_at = ? WHERE id = ?', [Date.now(), room])
      for (const { author, tab, n } of marks) {
        this.run('REPLACE INTO tab_marks (room, author, tab, n) VALUES (?, ?, ?, ?)', [
          room,
          author,
          tab,
          n,
        ])
      }
    })
  }

  async readTabMark(room: string, author: string, tab: string): Promise<number> {
    const [row] = this.rows<[number]>(
      'SELECT n FROM tab_marks WHERE room = ? AND author = ? AND tab = ?',
      [room, author, tab],
    )
    return row?.[0] ?? 0
  }

  async startEpoch(room: string, closing: Uint8Array, next: NewEpoch): Promise<void> {
    this.transact(() => {
      this.run('DELETE FROM updates WHERE room = ? AND epoch = ?', [room, next.number - 1])
      this.insertUpdate(room, next.number - 1, closing)
      this.insertEpoch(room, next)
    })
  }

  async readArchive(room: string, epoch: number): Promise<Uint8Array> {
    const [closing] = this.updates(room, epoch)
    if (!closing) throw new Error(`Epoch ${epoch} is missing from the archive.`)
    return closing
  }

  async check(): Promise<void> {
    this.rows('SELECT 1 FROM rooms LIMIT 1', [])
  }

  async close(): Promise<void> {
    this.database.close()
  }

  private insertEpoch(room: string, { number, id, founding }: NewEpoch): void {
    this.run('INSERT INTO epochs (room, number, id) VALUES (?, ?, ?)', [room, number, id])
    this.insertUpdate(room, number, founding)
  }

  private insertUpdate(room: string, epoch: number, update: Uint8Array): void {
    this.run(
      `INSERT INTO updates (room, epoch, seq, bytes)
       SELECT ?1, ?2, coalesce(max(seq) + 1, 0), ?3 FROM updates WHERE room = ?1 AND epoch = ?2`,
      [room, epoch, Buffer.from(update.buffer, update.byteOffset, update.length)],
    )
  }

  private updates(room: string, epoch: number): Uint8Array[] {
    return this.rows<[ArrayBuffer]>(
      'SELECT bytes FROM updates WHERE room = ? AND epoch = ? ORDER BY seq',
      [room, epoch],
    ).map(([bytes]) => new Uint8Array(bytes))
  }

  private transact(work: () => void): void {
    this.database.exec('BEGIN IMMEDIATE')
    try {
      work()
      this.database.exec('COMMIT')
    } finally {
      // After some faults, such as a full disk, SQLite has rolled back already.
      if (this.database.inTransaction) this.database.exec('ROLLBACK')
    }
  }

  // Values always go in one array: libsql aborts the process on a bare Buffer.
  private run(sql: string, values: Value[]): void {
    this.prepare(sql).run(values)
  }

  private rows<Row>(sql: string, values: Value[]): Row[] {
    return this.prepare(sql).raw().all(values) as Row[]
  }

  private prepare(sql: string): Database.Statement<[Value[]]> {
    const statement = this.statements.get(sql) ?? this.database.prepare<[Value[]]>(sql)
    this.statements.set(sql, statement)
    return statement
  }
}
