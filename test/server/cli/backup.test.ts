import { spawnSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BIN, ENVIRONMENT, mazeroom, scratchFolder } from '../../support/cli.ts'
import { serve } from '../../support/server.ts'

test('a folder that is named by flag wins over a database in the environment', async () => {
  const server = await serve()
  await server.createRoom()
  const [file, folder] = [join(scratchFolder(), 'rooms.backup'), scratchFolder()]
  const env = { ...ENVIRONMENT, DATABASE_URL: 'not even a URL' }
  const run = (...args) => `${spawnSync(process.execPath, [BIN, ...args], { env }).stderr}`
  expect(run('backup', file, '--data', server.data)).toContain('Backed up 1 room from')
  expect(run('restore', file, '--data', folder)).toContain(`Restored 1 room to ${folder}`)
  expect(run('restore', file, '--data', folder, '--database-url', 'x')).toContain('not both')
})

test('a backup never overwrites the database', async () => {
  const server = await serve()
  const { status, stderr } = mazeroom([
    'backup',
    join(server.data, 'mazeroom.db'),
    '--data',
    server.data,
  ])
  expect([status, stderr]).toEqual([2, expect.stringContaining('Choose another name')])
})

test('only its owner can read the database, in a folder that existed before too', async () => {
  const server = await serve()
  await server.createRoom()
  const files = readdirSync(server.data).filter((name) => name.startsWith('mazeroom.db'))
  expect(files.map((name) => statSync(join(server.data, name)).mode & 0o077)).toEqual([0, 0, 0])
})
