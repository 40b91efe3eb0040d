// Every later version must open these files. Never change one: add another beside it.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { fixture, mazeroom, scratchFolder } from '../support/cli.ts'
import { expectPast } from '../support/past.ts'
import { withPostgres } from '../support/postgres.ts'
import { runSql } from '../support/postgres-cluster.ts'
import { serve } from '../support/server.ts'

const cluster = withPostgres()

const stored = (name) => readFileSync(fixture(`stored/${name}`))
/** The id and the keys of the room that each of them holds. */
const ROOM = JSON.parse(stored('room.json'))

test('opens a SQLite database of schema 1', async () => {
  const data = scratchFolder()
  writeFileSync(join(data, 'mazeroom.db'), gunzipSync(stored('sqlite-1.db.gz')))
  await expectPast(await serve({ data }), ROOM)
})

test('opens a PostgreSQL database of schema 1', async () => {
  const url = await cluster.createDatabase()
  await runSql(url, String(stored('postgres-1.sql')))
  await expectPast(await serve({ env: { DATABASE_URL: url } }), ROOM)
})

test('restores a backup of format 1', async () => {
  const data = scratchFolder()
  expect(mazeroom(['restore', fixture('stored/backup-1.gz'), '--data', data]).status).toBe(0)
  await expectPast(await serve({ data }), ROOM)
})
