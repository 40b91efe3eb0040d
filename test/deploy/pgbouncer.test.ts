import { pino } from 'pino'
import { expect, onTestFinished, test } from 'vitest'
import { Postgres } from '../../server/storage/postgres.ts'
import { joinRoom } from '../support/clients.ts'
import { dab } from '../support/history.ts'
import { startPgBouncer } from '../support/pgbouncer.ts'
import { connectStore, through, withPostgres } from '../support/postgres.ts'
import { BLANK, serveInProcess } from '../support/server.ts'
import { draw, untilShows } from '../support/tabs.ts'

const cluster = withPostgres()

test('two servers share edits and people through PgBouncer in session mode', async () => {
  const url = await startPgBouncer(await cluster.createDatabase())
  const start = async () => serveInProcess({ store: await connectStore(url) })
  const [a, b] = await Promise.all([start(), start()])
  const room = await a.createRoom(BLANK)
  const ada = await joinRoom(room)
  const bo = await joinRoom(through(b, room), { name: 'Bo' })
  draw(ada, dab(1, 0))
  await untilShows(bo, 'S#.. ...G')
  // People travel by LISTEN alone.
  await expect.poll(() => ada.people.others.value.map(({ name }) => name)).toEqual(['Bo'])
})

test('a transaction through it is still ended if it stalls, unless it asks not to be', async () => {
  const url = await startPgBouncer(await cluster.createDatabase())
  const sql = new Postgres(url, pino({ level: 'silent' }))
  onTestFinished(() => sql.close())
  const settings = `SELECT current_setting('idle_in_transaction_session_timeout') AS timeout,
                           current_setting('transaction_isolation') AS isolation`
  const settingsAfter = (begin) => sql.transact(begin, (one) => one.rows(settings, []))
  expect(await settingsAfter('BEGIN ISOLATION LEVEL REPEATABLE READ')).toEqual([
    { timeout: '1min', isolation: 'repeatable read' },
  ])
  expect(await settingsAfter('BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0')).toEqual([
    { timeout: '0', isolation: 'read committed' },
  ])
})
