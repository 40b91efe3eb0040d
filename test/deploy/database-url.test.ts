import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { runSql, startCluster } from '../support/postgres-cluster.ts'
import { serve } from '../support/server.ts'

const cluster = {}
let url = ''
beforeAll(async () => {
  Object.assign(cluster, await startCluster({ tls: true }))
  url = await cluster.createDatabase()
  return () => cluster.stop().then(cluster.remove)
})

const serveOn = (DATABASE_URL) => serve({ env: { DATABASE_URL } })

function bySocket(folder) {
  const { pathname, port } = new URL(url)
  return `postgres://mazeroom:hunter2@${pathname}?host=${folder}&port=${port}`
}

test('a URL may name the folder of a socket', async () => {
  const server = await serveOn(bySocket(cluster.folder))
  await server.exportMaze(await server.createRoom())
  expect(server.output.stdout).toContain(`Rooms:    postgres:///rooms1?host=${cluster.folder}\n`)
})

test('a folder without a socket is explained, and the password is not shown', async () => {
  const { message } = await serveOn(bySocket(join(cluster.folder, 'base'))).catch((error) => error)
  expect(message).toMatch(/^Exit status 2: error: .*that folder has no socket.*\n$/)
  expect(message).not.toContain('hunter2')
})

test('sslmode=require checks the certificate, and one line says how to go on', async () => {
  await expect(serveOn(`${url}?sslmode=require`)).rejects.toThrow(
    /^Exit status 2: error: .*even for sslmode=require.*sslrootcert=FILE.*no-verify.*\n$/,
  )
})

test.each([
  'sslmode=require&sslrootcert=CERTIFICATE',
  'sslmode=no-verify',
  'sslmode=require&uselibpqcompat=true',
])('%s encrypts every connection, with no warning in the log', async (query) => {
  const own = await cluster.createDatabase()
  const certificate = join(cluster.folder, 'server.crt')
  const server = await serveOn(`${own}?${query.replace('CERTIFICATE', certificate)}`)
  await server.createRoom()
  const connections = `SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                       WHERE datname = current_database() AND application_name LIKE 'mazeroom%'`
  expect(await runSql(own, connections)).toEqual([{ ssl: true }])
  expect(server.output.stderr).toBe('')
})
