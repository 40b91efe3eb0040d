import type { Version } from '../../common/protocol/requests.ts'
import type { ClockReading } from './clock.ts'
import type { Access, ClosingEpoch, NewEpoch, TabCounter } from './store.ts'

export type Statement = readonly [sql: string, ...values: unknown[]]

const INSERT_FIRST_UPDATE = 'INSERT INTO updates (room, epoch, seq, bytes) VALUES ($1, $2, 0, $3)'

export const SELECT_ACCESS = 'SELECT json FROM access WHERE room = $1'
export const UPDATE_ACCESS = 'UPDATE access SET json = $2 WHERE room = $1'
export const DELETE_LESSON_ROWS = 'DELETE FROM lesson_rows WHERE room = $1 AND kind = $2'
export const SELECT_LESSON_ROWS =
  'SELECT kind, name, serial, bytes FROM lesson_rows WHERE room = $1 AND serial > $2'

/** The part of a `Store` whose SQL is the same in SQLite and PostgreSQL. `$1` is always the room. */
export abstract class SqlStore {
  /** The column `value` of the first row, if there is one. */
  protected abstract value<T>(
    room: string,
    sql: string,
    values: unknown[],
    how?: 'apart',
  ): Promise<T | null>

  /** Runs a statement that changes the room's `RoomDetails`. */
  protected abstract revise(room: string, sql: string, values: unknown[]): Promise<void>

  /** Runs statements that change the room's epochs: all of them, or none. */
  protected abstract writeEpochs(room: string, statements: readonly Statement[]): Promise<void>

  abstract readClock(): Promise<ClockReading>

  async createRoom(room: string, access: Access, epoch: NewEpoch): Promise<void> {
    const { now } = await this.readClock()
    await this.writeEpochs(room, [
      ['INSERT INTO rooms (id, created_at, used_at) VALUES ($1, $2, $3)', Date.now(), now],
      ['INSERT INTO access (room, json) VALUES ($1, $2)', JSON.stringify(access)],
      ...insertEpoch(epoch),
    ])
  }

  startEpoch(room: string, closing: ClosingEpoch, next: NewEpoch): Promise<void> {
    const { update, vector, moments, reach, replayBytes } = closing
    const number = next.number - 1
    const close = `UPDATE epochs SET moments = $3, reach = $4, replay_bytes = $5, bytes = $6
                   WHERE room = $1 AND number = $2`
    const insertEnding = `INSERT INTO endings (room, id, vector)
                          SELECT room, id, $3 FROM epochs WHERE room = $1 AND number = $2`
    return this.writeEpochs(room, [
      ['DELETE FROM updates WHERE room = $1 AND epoch = $2', number],
      [INSERT_FIRST_UPDATE, number, update],
      [close, number, moments, reach, replayBytes, update.length],
      [insertEnding, number, vector],
      ...insertEpoch(next),
    ])
  }

  saveAccess(room: string, access: Access): Promise<void> {
    return this.revise(room, UPDATE_ACCESS, [JSON.stringify(access)])
  }

  addVersion(room: string, { id, name, author, time, instant }: Version): Promise<void> {
    const sql = `INSERT INTO versions (room, id, name, author, time, epoch, clock, lane)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`
    const { epoch, clock, lane } = instant
    return this.revise(room, sql, [id, name, author, time, epoch, clock, lane])
  }

  removeVersion(room: string, id: string): Promise<void> {
    return this.revise(room, 'DELETE FROM versions WHERE room = $1 AND id = $2', [id])
  }

  async hasRoom(room: string): Promise<boolean> {
    return (await this.value(room, 'SELECT id AS value FROM rooms WHERE id = $1', [])) !== null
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

  async readArchive(room: string, epoch: number, how?: 'apart'): Promise<Uint8Array> {
    const sql = 'SELECT bytes AS value FROM updates WHERE room = $1 AND epoch = $2 AND seq = 0'
    const update = await this.value<Uint8Array>(room, sql, [epoch], how)
    if (!update) throw new Error(`Epoch ${epoch} is missing from the archive.`)
    return update
  }

  readClosingVector(room: string, epochId: string): Promise<Uint8Array | null> {
    const sql = 'SELECT vector AS value FROM endings WHERE room = $1 AND id = $2'
    return this.value(room, sql, [epochId])
  }
}

function insertEpoch({ number, id, firstUpdate }: NewEpoch): Statement[] {
  return [
    ['INSERT INTO epochs (room, number, id) VALUES ($1, $2, $3)', number, id],
    [INSERT_FIRST_UPDATE, number, firstUpdate],
  ]
}
