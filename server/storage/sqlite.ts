import Database from 'libsql'
import type { Opening } from './migrations.ts'
import type { Tables } from './records.ts'
import { migrate } from './sqlite-schema.ts'

type Value = string | number | Uint8Array | null
/** A deferred transaction that only reads holds up no writer. */
type Kind = 'DEFERRED' | 'IMMEDIATE'

/** An open, migrated database, with libsql's quirks kept out of sight. */
export class Sqlite {
  private readonly database: Database.Database
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>()

  constructor(file: string, opening: Opening) {
    this.database = new Database(file)
    this.database.exec('PRAGMA busy_timeout = 5000')
    // With WAL, NORMAL survives a killed process without waiting for the disk at each commit.
    this.database.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON',
    )
    this.transact(
      () => migrate(this.database, opening),
      opening === 'read' ? 'DEFERRED' : 'IMMEDIATE',
    )
  }

  transact(work: () => void, kind: Kind = 'IMMEDIATE'): void {
    this.database.exec(`BEGIN ${kind}`)
    try {
      work()
      this.database.exec('COMMIT')
    } finally {
      this.rollBack()
    }
  }

  /** A transaction that waits for a file. Nothing else may use the database meanwhile. */
  async stream(kind: Kind, work: (tables: Tables) => Promise<void>): Promise<void> {
    const rows = async <Row>(sql: string, values: readonly unknown[]): Promise<Row[]> =>
      this.rows<Row>(sql.replaceAll('$', '?'), values as Value[])
    this.database.exec(`BEGIN ${kind}`)
    try {
      await work({ rows })
      this.database.exec('COMMIT')
    } finally {
      this.rollBack()
    }
  }

  // Values always go in one array: libsql aborts the process on a bare Buffer.
  run(sql: string, values: Value[]): void {
    this.prepare(sql).run(values.map(bindable))
  }

  rows<Row>(sql: string, values: Value[]): Row[] {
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

  private prepare(sql: string): Database.Statement<[Value[]]> {
    const statement = this.statements.get(sql) ?? this.database.prepare<[Value[]]>(sql)
    this.statements.set(sql, statement)
    return statement
  }
}

function bindable(value: Value): Value {
  if (!(value instanceof Uint8Array)) return value
  return Buffer.from(value.buffer, value.byteOffset, value.length)
}
