import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { WINDOWS_ON_ARM } from '../support/cli.ts'
import { openStore, withPostgres } from '../support/postgres.ts'
import { runSql } from '../support/postgres-cluster.ts'
import { freePort } from '../support/programs.ts'
import { BLANK, serve, serveInProcess } from '../support/server.ts'

const cluster = withPostgres()

const withPassword = (url) => Object.assign(new URL(url), { password: 'hunter2' }).href
const serveOn = (url, args) => serve({ env: { DATABASE_URL: url }, args })

test('names its database without the password, and makes no folder', async () => {
  const url = await cluster.createDatabase()
  const { output, data } = await serveOn(withPassword(url))
  await expect.poll(() => output.stdout).toContain(`Rooms:    ${url.replace('mazeroom@', '')}\n`)
  expect(readdirSync(data)).toEqual([])
})

test.each([
  ['that is no URL', () => 'hunter2@127.0.0.1/rooms', 'A database URL looks like'],
  [
    'that nothing answers at',
    async () => withPassword(`postgres://me@127.0.0.1:${await freePort()}/rooms`),
    'nothing answers at that address',
  ],
  [
    'that does not exist',
    async () => withPassword(`${await cluster.createDatabase()}x`),
    'does not exist',
  ],
  [
    'of a later version',
    async () => {
      const url = await cluster.createDatabase()
      await openStore(url)
      await runSql(url, 'UPDATE mazeroom_schema SET version = 1000')
      return url
    },
    'version 1000.*Upgrade Mazeroom',
  ],
])('explains a database %s in one line', async (_name, urlOf, cause) => {
  const { message } = await serveOn(await urlOf()).catch((error) => error)
  expect(message).toMatch(new RegExp(`^Exit status 2: error: .*${cause}.*\\n$`))
  expect(message).not.toContain('hunter2')
})

test('lets go of the database when its port is in use', async () => {
  const { port } = await serveInProcess()
  await expect(serveOn(await cluster.createDatabase(), ['--port', port])).rejects.toThrow(
    /^Exit status 2: .*another program uses it/,
  )
})

test('a database that takes no writes is not healthy', async () => {
  const url = await cluster.createDatabase()
  await openStore(url)
  const store = await openStore(`${url}?options=-c default_transaction_read_only=on`)
  await expect(store.check()).rejects.toThrow('read-only')
})

test('needs no SQLite', async () => {
  const server = await serve({
    env: { ...WINDOWS_ON_ARM, DATABASE_URL: await cluster.createDatabase() },
  })
  expect((await server.exportMaze(await server.createRoom(BLANK))).width).toBe(4)
})
