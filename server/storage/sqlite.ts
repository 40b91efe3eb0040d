import { join } from 'node:path'
import Database from 'libsql'
import { storableText } from '../../common/text.ts'
import type { OpenMode } from './migrations.ts'
import type { Transaction } from './records.ts'
import { migrate } from './sqlite-schema.ts'

/** A deferred transaction that only reads holds up no writer. */
type Kind = 'DEFERRED' | 'IMMEDIATE'

/** An open, migrated database, with libsql's quirks kept out of sight. */
export class Sqlite {
  readonly schemaVersion: number
  private readonly database: Database.Database
  private readonly statements = new Map<string, Database.Statement<[unknown[]]>>()

  constructor(file: string, mode: OpenMode) {
    this.database = new Database(file)
    this.database.exec('PRAGMA busy_timeout = 5000')
    // With WAL, NORMAL survives a killed process without waiting for the disk at each commit.
    this.database.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON',
    )
    const kind = mode === 'read' ? 'DEFERRED' : 'IMMEDIATE'
    this.schemaVersion = this.transact(() => migrate(this.database, mode), kind)
  }

  transact<T>(work: () => T, kind: Kind = 'IMMEDIATE'): T {
    this.database.exec(`BEGIN ${kind}`)
    try {
      const result = work()
      this.database.exec('COMMIT')
      return result
    } finally {
      this.rollBack()
    }
  }

  /** A transaction that stays open across awaits. Nothing else may use the database meanwhile. */
  async stream(kind: Kind, work: (transaction: Transaction) => Promise<void>): Promise<void> {
    this.database.exec(`BEGIN ${kind}`)
    try {
      await work({ rows: async (sql, values) => this.rows(sql, values) })
      this.database.exec('COMMIT')
    } finally {
      this.rollBack()
    }
  }

  // Values always go in one array: libsql aborts the process on a bare Buffer.
  run(sql: string, values: readonly unknown[]): void {
    this.prepare(sql).run(values.map(bindable))
  }

  rows<Row>(sql: string, values: readonly unknown[]): Row[] {
    const rows = this.prepare(sql).all(values.map(bindable)) as Record<string, unknown>[]
    for (const row of rows) {
      for (const [name, value] of Object.entries(row)) {
        if (value instanceof ArrayBuffer) row[name] = new Uint8Array(value)
      }
    }
    return rows as Row[]
  }

  close(): void {
    this.database.close()
  }

  /** After some faults, such as a full disk, SQLite has rolled back already. */
  private rollBack(): void {
    if (this.database.inTransaction) this.database.exec('ROLLBACK')
  }

  /** PostgreSQL's `$1` is accepted for `?1`, so that the two stores can share statements. */
  private prepare(sql: string): Database.Statement<[unknown[]]> {
    const statement =
      this.statements.get(sql) ?? this.database.prepare<[unknown[]]>(sql.replaceAll('$', '?'))
    this.statements.set(sql, statement)
    return statement
  }
}

function bindable(value: unknown): unknown {
  if (typeof value === 'string') return storableText(value)
  if (!(value instanceof Uint8Array)) return value
  return Buffer.from(value.buffer, value.byteOffset, value.length)
}

/**
 * Keeps other servers out of a folder, since they would not see each other's edits. SQLite's file
 * lock ends with the process, so a crash leaves nothing to clean up. The function returned ends it.
 */
export function claimFolder(folder: string): () => void {
  const lock = new Database(join(folder, 'mazeroom.lock'))
  try {
    // A server that is being restarted may still be on its way out.
    lock.exec('PRAGMA busy_timeout = 1000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error
    throw new Error(
      'another Mazeroom is using that folder. Stop it first. Several servers need --database-url',
    )
  }
  return () => lock.close()
}
