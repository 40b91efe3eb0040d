import pg from 'pg'
import type { Logger } from 'pino'
import { storableText } from '../../common/text.ts'
import { withStrictSslMode } from './database-url.ts'

export interface Connection {
  /** Any number of statements, without values. */
  exec(sql: string): Promise<void>
  rows<Row>(sql: string, values: readonly unknown[]): Promise<Row[]>
}

const POOL_SIZE = 10
const CONNECT_MS = 10_000
/** A server that freezes or is cut off loses its locks after this. The longest replay is shorter. */
const STALLED_MS = 60_000
/** Set in each transaction, because PgBouncer refuses it as a parameter of the connection. */
const LIMIT_STALLS = `SET LOCAL idle_in_transaction_session_timeout = ${STALLED_MS}`

export function clientConfig(url: string, role: string): pg.ClientConfig {
  const types = new pg.TypeOverrides()
  // Every bigint here was a JavaScript number before it was stored.
  types.setTypeParser(pg.types.builtins.INT8, Number)
  return {
    connectionString: withStrictSslMode(url),
    application_name: `mazeroom ${role}`,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_MS,
    types,
  }
}

/** The connections to a database, with node-postgres's quirks kept out of sight. */
export class Postgres {
  private readonly pool: pg.Pool
  /** For statements about no one room. A room runs them while it holds a connection of `pool`. */
  private readonly spare: pg.Pool
  private readonly locked = new Map<string, Connection>()

  constructor(url: string, log: Logger) {
    const openPool = (max: number, answerMs: number): pg.Pool =>
      new pg.Pool({
        ...clientConfig(url, 'store'),
        max,
        pipeline: true,
        query_timeout: answerMs,
      }).on('error', ({ message }) =>
        log.warn({ cause: message }, 'A database connection was lost'),
      )
    this.pool = openPool(POOL_SIZE, 2 * STALLED_MS)
    this.spare = openPool(2, CONNECT_MS)
  }

  /** Runs a statement whose `$1` is the room: under its lock if that is held here, unless `apart`. */
  query<Row>(room: string, sql: string, values: unknown[] = [], how?: 'apart'): Promise<Row[]> {
    const locked = how === 'apart' ? null : this.locked.get(room)
    return (locked ?? connectionOver(this.pool)).rows(sql, [room, ...values])
  }

  /** Runs a statement that waits for no lock. */
  querySpare<Row>(sql: string, values: readonly unknown[] = []): Promise<Row[]> {
    return connectionOver(this.spare).rows(sql, values)
  }

  /** Calls for one room must not overlap, but one may be made inside another. */
  lock<T>(room: string, work: () => Promise<T>): Promise<T> {
    if (this.locked.has(room)) return work()
    // Each statement after the lock has to see what the last holder committed.
    const begin = `BEGIN ISOLATION LEVEL READ COMMITTED;
                   SELECT FROM rooms WHERE id = ${pg.escapeLiteral(storableText(room))} FOR NO KEY UPDATE`
    return this.transact(begin, (connection) => {
      this.locked.set(room, connection)
      return work().finally(() => this.locked.delete(room))
    })
  }

  async transact<T>(begin: string, work: (connection: Connection) => Promise<T>): Promise<T> {
    const client = await this.pool.connect()
    // Without a listener, a lost connection would end the process. Its next query fails anyway.
    const ignore = (): void => undefined
    client.on('error', ignore)
    try {
      // The first statement follows without a round trip. If `begin` fails, so does that one.
      // A BEGIN takes in what precedes it in the same message, so `begin` can override the limit.
      const begun = client.query(`${LIMIT_STALLS}; ${begin}`)
      begun.catch(ignore)
      const result = await work(connectionOver(client)).finally(() => begun)
      await client.query('COMMIT')
      client.off('error', ignore).release()
      return result
    } catch (error) {
      // Closing the connection rolls back, whatever state it is in.
      client.release(true)
      throw error
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.pool.end(), this.spare.end()])
  }
}

/** A statement with a name is planned once for each connection. */
const names = new Map<string, string>()

function connectionOver(client: pg.Pool | pg.PoolClient): Connection {
  return {
    async exec(sql: string): Promise<void> {
      await client.query(sql)
    },
    async rows<Row>(text: string, values: readonly unknown[]): Promise<Row[]> {
      const name = names.get(text) ?? `s${names.size}`
      names.set(text, name)
      return (await client.query({ name, text, values: values.map(bindable) })).rows
    },
  }
}

function bindable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(bindable)
  return typeof value === 'string' ? storableText(value) : value
}
