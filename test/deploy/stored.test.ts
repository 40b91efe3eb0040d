// Every later version must open these files. Never change one: add another beside it.

import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { fixture, mazeroom, scratchFolder } from '../support/cli.ts'
import { joinRoom } from '../support/clients.ts'
import { fillLesson } from '../support/lesson.ts'
import { expectPast } from '../support/past.ts'
import { withPostgres } from '../support/postgres.ts'
import { runSql } from '../support/postgres-cluster.ts'
import { serve } from '../support/server.ts'

const cluster = withPostgres()

const stored = (name) => readFileSync(fixture(`stored/${name}`))
/** The id and the keys of the room that each of them holds. */
const ROOM = JSON.parse(stored('room.json'))

/** Each lays out a database of schema 1, and gives the flags that name it. */
const DATABASES = {
  SQLite() {
    const data = scratchFolder()
    writeFileSync(join(data, 'mazeroom.db'), gunzipSync(stored('sqlite-1.db.gz')))
    return ['--data', data]
  },
  async PostgreSQL() {
    const url = await cluster.createDatabase()
    await runSql(url, String(stored('postgres-1.sql')))
    return ['--database-url', url]
  },
}

describe.each(Object.keys(DATABASES))('a %s database of schema 1', (name) => {
  test('opens, and can hold a lesson', async () => {
    const [flag, place] = await DATABASES[name]()
    const server = await serve(
      flag === '--data' ? { data: place } : { env: { DATABASE_URL: place } },
    )
    await expectPast(server, ROOM)
    await fillLesson(await joinRoom({ ...ROOM, origin: server.origin }, { role: 'host' }), 'D')
  })

  test('can be backed up before it is migrated, in the format of its release', async () => {
    const [file, data] = [join(scratchFolder(), 'rooms.backup'), scratchFolder()]
    expect(mazeroom(['backup', file, ...(await DATABASES[name]())]).status).toBe(0)
    const [header] = String(gunzipSync(readFileSync(file))).split('\n')
    expect(JSON.parse(header).version).toBe(1)
    expect(mazeroom(['restore', file, '--data', data]).status).toBe(0)
    await expectPast(await serve({ data }), ROOM)
  })
})

test('restores a backup of format 1', async () => {
  const data = scratchFolder()
  expect(mazeroom(['restore', fixture('stored/backup-1.gz'), '--data', data]).status).toBe(0)
  await expectPast(await serve({ data }), ROOM)
})
