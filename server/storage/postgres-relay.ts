import { setImmediate as yieldToOthers } from 'node:timers/promises'
import pg from 'pg'
import type { Logger } from 'pino'
import { asciiJson } from '../ascii-json.ts'
import { clientConfig } from './postgres.ts'
import type { Listener, Relay } from './store.ts'

/** A payload must be shorter than 8,000 bytes, and begins with the number of pieces that follow. */
const PIECE_BYTES = 7900
const RETRY_MS = 500
/** A connection that has not answered by then is given up. */
const ANSWER_MS = 10_000
/** Servers whose notes differ in shape must differ in this. */
const CHANNEL_PREFIX = 'mazeroom1 '

/** One connection, from when it is opened until it is lost. */
interface Connection {
  readonly client: pg.Client
  /** Null while it connects. */
  pid: number | null
  /** What has come of a batch so far. Its pieces share a transaction, so no others come between. */
  pieces: string
}

/**
 * Notes over LISTEN and NOTIFY, with a channel for each room. One statement is under way at a time,
 * and all the notes that gather meanwhile go in the next.
 */
export class PostgresRelay implements Relay {
  private readonly listeners = new Map<string, Listener<never>>()
  /** The channels that have gained or lost their listener. */
  private readonly changed = new Set<string>()
  private readonly unsent = new Map<string, unknown[]>()
  private connection: Connection | null = null
  private working: Promise<void> | null = null
  private retry: NodeJS.Timeout | undefined
  private isClosed = false

  constructor(
    private readonly url: string,
    private readonly log: Logger,
  ) {}

  /** Also sends what is waiting. */
  connect(): void {
    if (this.isClosed || this.retry || this.working) return
    const connection = this.connection ?? this.open()
    this.working = this.drain(connection)
  }

  get isConnected(): boolean {
    return Boolean(this.connection?.pid)
  }

  listen<Note>(room: string, listener: Listener<Note>): () => void {
    const channel = CHANNEL_PREFIX + room
    const change = (): void => {
      this.changed.add(channel)
      this.connect()
    }
    this.listeners.set(channel, listener)
    change()
    return () => {
      if (this.listeners.get(channel) === listener && this.listeners.delete(channel)) change()
    }
  }

  send(room: string, note: unknown): void {
    if (!this.isConnected) return
    const channel = CHANNEL_PREFIX + room
    const notes = this.unsent.get(channel) ?? []
    notes.push(note)
    this.unsent.set(channel, notes)
    this.connect()
  }

  /** Sends what is waiting first. */
  async close(): Promise<void> {
    this.isClosed = true
    clearTimeout(this.retry)
    await this.working
    const { connection } = this
    this.connection = null
    await connection?.client.end()
  }

  private async drain(connection: Connection): Promise<void> {
    try {
      await yieldToOthers()
      if (connection.pid === null) await this.establish(connection)
      while (this.connection === connection && this.changed.size + this.unsent.size > 0) {
        await this.subscribe(connection)
        await this.notify(connection)
      }
    } catch (error) {
      this.drop(connection, error as Error)
    }
    this.working = null
  }

  private open(): Connection {
    const client = new pg.Client({ ...clientConfig(this.url, 'relay'), query_timeout: ANSWER_MS })
    const connection: Connection = { client, pid: null, pieces: '' }
    client.on('error', (error) => this.drop(connection, error))
    client.on('notification', (notification) => this.receive(connection, notification))
    this.connection = connection
    return connection
  }

  private async establish(connection: Connection): Promise<void> {
    await connection.client.connect()
    connection.pid = (await connection.client.query('SELECT pg_backend_pid() AS pid')).rows[0].pid
    for (const channel of this.listeners.keys()) this.changed.add(channel)
  }

  private async subscribe({ client }: Connection): Promise<void> {
    if (this.changed.size === 0) return
    const changes = [...this.changed].map((channel) => ({
      name: pg.escapeIdentifier(channel),
      listener: this.listeners.get(channel),
    }))
    this.changed.clear()
    await client.query(
      changes.map(({ name, listener }) => `${listener ? 'LISTEN' : 'UNLISTEN'} ${name}`).join(';'),
    )
    for (const { listener } of changes) listener?.onConnect()
  }

  private async notify({ client }: Connection): Promise<void> {
    if (this.unsent.size === 0) return
    const rows = [...this.unsent].flatMap(([channel, notes]) =>
      payloadsOf(asciiJson(notes)).map((payload) => ({ channel, payload })),
    )
    this.unsent.clear()
    await client.query({
      name: 'notify',
      text: 'SELECT count(pg_notify(channel, payload)) FROM unnest($1::text[], $2::text[]) AS notes (channel, payload)',
      values: [rows.map(({ channel }) => channel), rows.map(({ payload }) => payload)],
    })
  }

  private receive(
    connection: Connection,
    { processId, channel, payload = '' }: pg.Notification,
  ): void {
    if (processId === connection.pid) return
    const text = connection.pieces + payload.slice(payload.indexOf(' ') + 1)
    const isLast = payload.startsWith('0 ')
    connection.pieces = isLast ? '' : text
    if (!isLast) return
    try {
      for (const note of JSON.parse(text)) this.listeners.get(channel)?.onNote(note as never)
    } catch (error) {
      this.log.error({ err: error }, 'A note from another server could not be read')
    }
  }

  private drop(connection: Connection, { message }: Error): void {
    if (this.connection !== connection) return
    if (connection.pid) this.log.warn({ cause: message }, 'The relay to the other servers was lost')
    this.connection = null
    this.unsent.clear()
    void connection.client.end()
    if (!this.isClosed) this.reconnectLater()
  }

  private reconnectLater(): void {
    this.retry = setTimeout(async () => {
      await this.working
      this.retry = undefined
      this.connect()
    }, RETRY_MS)
  }
}

function payloadsOf(text: string): string[] {
  const count = Math.ceil(text.length / PIECE_BYTES)
  return Array.from(
    { length: count },
    (_, at) => `${count - 1 - at} ${text.slice(at * PIECE_BYTES, (at + 1) * PIECE_BYTES)}`,
  )
}
