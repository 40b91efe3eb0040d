import Database from 'libsql'
import { migrate } from './sqlite-schema.ts'

type Value = string | number | Uint8Array

/** An open, migrated database, with libsql's quirks kept out of sight. */
export class Sqlite {
  private readonly database: Database.Database
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>()

  constructor(file: string) {
    this.database = new Database(file)
    // With WAL, NORMAL survives a killed process without waiting for the disk at each commit.
    this.database.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON',
    )
    this.transact(() => migrate(this.database))
  }

  transact(work: () => void): void {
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
  run(sql: string, values: Value[]): void {
    this.prepare(sql).run(values.map(bindable))
  }

  /** Blobs come as ArrayBuffers. */
  rows<Row>(sql: string, values: Value[]): Row[] {
    return this.prepare(sql).all(values.map(bindable)) as Row[]
  }

  close(): void {
    this.database.close()
  }

  private prepare(sql: string): Database.Statement<[Value[]]> {
    const statement = this.statements.get(sql) ?? this.database.prepare<[Value[]]>(sql)
    this.statements.set(sql, statement)
    return statement
  }
}

function bindable(value: Value): Value {
  if (typeof value !== 'object') return value
  return Buffer.from(value.buffer, value.byteOffset, value.length)
}
