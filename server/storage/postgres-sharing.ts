import type { Postgres } from './postgres.ts'
import type { Relay } from './relay.ts'
import type { LogPosition, News, Sharing } from './store.ts'

const POSITIONS = `
  SELECT rooms.id AS room, revision, number, current.id AS "epochId",
    (SELECT coalesce(max(seq) + 1, 0) FROM updates WHERE room = rooms.id AND epoch = number) AS seq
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
    'position', json_build_object('epochId', "epochId", 'seq', seq, 'revision', revision),
    'details', CASE WHEN revision IS DISTINCT FROM $4 THEN ${DETAILS} END) AS head
  FROM head
  UNION ALL
  SELECT seq, bytes, NULL FROM updates
  WHERE room = $1 AND seq >= $3
    AND epoch = (SELECT number FROM head WHERE "epochId" = coalesce($2, "epochId"))
  ORDER BY seq`

export class PostgresSharing implements Sharing {
  constructor(
    private readonly sql: Postgres,
    readonly relay: Relay,
  ) {}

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
      rows.map(({ room, epochId, seq, revision }) => [room, { epochId, seq, revision }]),
    )
  }
}
