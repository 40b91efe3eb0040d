import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { pino } from 'pino'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { SqliteStore } from '../../server/storage/sqlite-store.ts'
import { fixture, scratchFolder } from '../support/cli.ts'
import { splitRoom } from '../support/groups.ts'
import { connectStore, withPostgres } from '../support/postgres.ts'
import { runSql } from '../support/postgres-cluster.ts'
import { serveInProcess } from '../support/server.ts'

const cluster = withPostgres()

const DAY_MS = 86_400_000
const stored = (name) => readFileSync(fixture(`stored/${name}`))

/** The function returned moves this process's clock by that many days. */
function movableClock() {
  const real = Date.now
  let offset = 0
  const now = vi.spyOn(Date, 'now').mockImplementation(() => real() + offset)
  onTestFinished(() => now.mockRestore())
  return (days) => {
    offset += days * DAY_MS
  }
}

/** Each gives the means to open a store, and to move the clock of the machine that holds it. */
const MACHINES = {
  async SQLite({ isReleased }) {
    const data = scratchFolder()
    if (isReleased) writeFileSync(join(data, 'mazeroom.db'), gunzipSync(stored('sqlite-1.db.gz')))
    return { open: async () => new SqliteStore(data), moveClock: movableClock() }
  },
  async PostgreSQL({ isReleased }) {
    const url = await cluster.createDatabase()
    if (isReleased) await runSql(url, String(stored('postgres-1.sql')))
    // Its clock cannot be set from here. Moving the last reading back comes to the same.
    const moveClock = (days) => runSql(url, `UPDATE clock SET wall = wall - ${days * DAY_MS}`)
    return { open: () => connectStore(url), moveClock }
  },
}

async function machine(kind, options = {}) {
  const { open, moveClock } = await MACHINES[kind](options)
  const logged = []
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) })
  /** Starts a server that expires rooms after 3 days, lets `use` have it, and stops it. */
  const run = async (use = () => null) => {
    const store = await open()
    const expire = vi.spyOn(store, 'expire')
    const server = await serveInProcess({ store, log, expireDays: 3 })
    await expect.poll(() => expire.mock.settledResults.at(-1)?.value, { interval: 5 }).toBe(0)
    const result = await use(server)
    await server.close()
    return result
  }
  const existing = (...rooms) =>
    run(({ store }) => Promise.all(rooms.map(async ({ id }) => Boolean(await store.loadRoom(id)))))
  const runDaily = async (days) => {
    for (let day = 0; day < days; day++) {
      await moveClock(1)
      await run()
    }
  }
  return { run, runDaily, existing, moveClock, logged }
}

const createRoom = (server) => server.createRoom()

describe.each(Object.keys(MACHINES))('on %s', (kind) => {
  test.each([365, -365])(
    'a clock that is %i days off for a while changes no room’s age',
    async (days) => {
      const { run, runDaily, existing, moveClock, logged } = await machine(kind)
      const [idle, used] = [await run(createRoom), await run(createRoom)]
      await runDaily(2)
      await moveClock(days)
      const made = await run((server) => server.exportMaze(used).then(() => server.createRoom()))
      expect(await existing(idle, used, made)).toEqual([true, true, true])
      await moveClock(-days)
      expect(await existing(idle, used, made)).toEqual([true, true, true])
      expect(logged.map((line) => line.days)).toEqual([days, -days])

      await runDaily(2)
      expect(await existing(idle, used, made)).toEqual([false, true, true])
      await runDaily(2)
      expect(await existing(used, made)).toEqual([false, false])
    },
  )

  test('a main room and its groups expire together, after the last use of any', async () => {
    const { run, runDaily, existing } = await machine(kind)
    const rooms = await run(async (server) => {
      const room = await server.createRoom()
      const { host, groups } = await splitRoom(room, 2)
      host.close()
      return [room, ...groups]
    })
    for (const used of [rooms[0], rooms[2]]) {
      await runDaily(2)
      await run((server) => server.exportMaze(used))
    }
    await runDaily(2)
    expect(await existing(...rooms)).toEqual([true, true, true])
    await runDaily(2)
    expect(await existing(...rooms)).toEqual([false, false, false])
  })

  test('a released database keeps its room, however long ago that seems to have been used', async () => {
    const { existing, moveClock } = await machine(kind, { isReleased: true })
    const room = JSON.parse(stored('room.json'))
    if (kind === 'SQLite') moveClock(365)
    expect(await existing(room)).toEqual([true])
  })
})

test('on PostgreSQL a server’s own clock does not matter', async () => {
  const { run, existing, logged } = await machine('PostgreSQL')
  const moveOwnClock = movableClock()
  const first = await run(createRoom)
  moveOwnClock(-365)
  const second = await run(createRoom)
  moveOwnClock(730)
  expect([await existing(first, second), logged]).toEqual([[true, true], []])
})
