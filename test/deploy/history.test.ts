import { resolve } from 'node:path'
import Database from 'libsql'
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { DEFAULT_BUDGET } from '../../common/document/budget.ts'
import { MazeDocument } from '../../common/document/document.ts'
import { pushMessage } from '../../common/protocol/messages.ts'
import { connectSocket } from '../support/clients.ts'
import { dab, edit } from '../support/history.ts'
import { connectStore, withPostgres } from '../support/postgres.ts'
import { BLANK, serveInProcess } from '../support/server.ts'

const cluster = withPostgres()
/** The first edit ends the epoch. */
const budget = { ...DEFAULT_BUDGET, lanes: 0 }

/** Each gives a server, and a way for another connection to hold the write lock until the test ends. */
const STORES = {
  async SQLite() {
    const server = await serveInProcess({ budget })
    const other = new Database(resolve(server.data, 'mazeroom.db'))
    onTestFinished(() => other.close())
    return { server, lock: () => other.exec('BEGIN IMMEDIATE') }
  },
  async PostgreSQL() {
    const url = await cluster.createDatabase()
    const server = await serveInProcess({ budget, store: await connectStore(url) })
    const other = new pg.Client(url)
    await other.connect()
    onTestFinished(() => other.end())
    return { server, lock: () => other.query('BEGIN; SELECT FROM rooms FOR NO KEY UPDATE') }
  },
}

test.each(Object.keys(STORES))('history is read while a writer has the lock: %s', async (name) => {
  const { server, lock } = await STORES[name]()
  const { socket, frames, join } = await connectSocket(await server.createRoom(BLANK))
  const { epoch, lane, author } = await join()
  const update = new MazeDocument().append([{ lane, author, edits: [edit(1, dab(1, 0))] }])
  socket.emit('push', pushMessage(epoch, update))
  await expect.poll(() => frames.some(({ turn }) => turn)).toBe(true)

  await lock()
  const ask = async (...request) => (await socket.timeout(20_000).emitWithAck(...request)).value
  expect((await ask('history', null)).epochs).toHaveLength(2)
  expect(new MazeDocument().merge([await ask('epoch', 0)])).toMatchObject([{ author, n: 1 }])
  expect(new MazeDocument().merge([await ask('epoch', 1)])).toEqual([])
})
