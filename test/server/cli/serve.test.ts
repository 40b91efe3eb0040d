import { existsSync, readdirSync, realpathSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'libsql'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '../../support/cli.ts'
import { joinRoom, untilSaved, untilState } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { BLANK, launchServer, serve, serveInProcess } from '../../support/server.ts'

const LOOPBACK = ['--host', '127.0.0.1', '--port', '0']

test('is the default command, and prints its address and its folder', async () => {
  const cwd = realpathSync(scratchFolder())
  const { origin, output } = await launchServer(LOOPBACK, { cwd })
  const data = join(cwd, 'mazeroom-data')
  await expect.poll(() => output.stdout).toContain(`Rooms:    ${data}\n`)
  expect(output.stdout).toContain('Network:  none: only this machine can join\n')
  expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*$/)
  expect(existsSync(join(data, 'mazeroom.db'))).toBe(true)
})

test('takes its settings from the environment', async () => {
  const data = join(scratchFolder(), 'not', 'there', 'yet')
  const env = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: data }
  const { origin } = await launchServer(['serve'], { env })
  expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:(?!3000$)/)
  expect(existsSync(join(data, 'mazeroom.db'))).toBe(true)
})

test('lets flags overrule the environment', async () => {
  const unused = scratchFolder()
  const { origin } = await serve({ env: { HOST: '::1', PORT: 'none', DATA_DIR: unused } })
  expect([new URL(origin).hostname, readdirSync(unused)]).toEqual(['127.0.0.1', []])
})

describe('exits with status 2 and one line of explanation, given', () => {
  const refusal = (pattern) =>
    new RegExp(`^Exit status 2: error: .*${pattern}.*\\n(Add --help.*\\n)?$`)

  test.each(['http', '65536', '-1', '80.5'])('the port %s', async (port) => {
    await expect(serve({ args: ['--port', port] })).rejects.toThrow(refusal('0 to 65535'))
  })

  test('a bad PORT', async () => {
    const launched = launchServer(['--host', '127.0.0.1'], { env: { PORT: 'http' } })
    await expect(launched).rejects.toThrow(refusal("'PORT'"))
  })

  test('a port that is in use', async () => {
    const { port } = await serveInProcess()
    await expect(serve({ args: ['--port', port] })).rejects.toThrow(
      refusal(`port ${port}: another program uses it`),
    )
  })

  test('a data folder that another server uses', async () => {
    const { data } = await serve()
    await expect(serve({ data })).rejects.toThrow(refusal('another Mazeroom is using that folder'))
  })

  test('an empty metrics token', async () => {
    await expect(serve({ env: { METRICS_TOKEN: '' } })).rejects.toThrow(refusal('not empty'))
  })

  test('a data folder that is a file', async () => {
    const data = join(scratchFolder(), 'file')
    writeFileSync(data, '')
    await expect(serve({ data })).rejects.toThrow(refusal('it is a file, not a folder'))
  })

  test('a database that is something else', async () => {
    const data = scratchFolder()
    writeFileSync(join(data, 'mazeroom.db'), 'A letter to a friend. '.repeat(50))
    await expect(serve({ data })).rejects.toThrow(refusal('not a database'))
  })

  test('a database of a later version, which it leaves as it is', async () => {
    const { data, close } = await serveInProcess()
    await close()
    const database = new Database(join(data, 'mazeroom.db'))
    database.exec('PRAGMA user_version = 1000')
    await expect(serve({ data })).rejects.toThrow(refusal('version 1000.*Upgrade Mazeroom'))
    expect(database.prepare('PRAGMA user_version').raw().get([])).toEqual([1000])
    database.close()
  })
})

// Windows has neither these permissions nor these signals.
describe.runIf(process.platform !== 'win32')('on Unix', () => {
  test("keeps other users out of the folder that holds the rooms' keys", async () => {
    const { data } = await serveInProcess({ data: join(scratchFolder(), 'rooms') })
    expect(statSync(data).mode & 0o777).toBe(0o700)
  })

  test.each(['SIGTERM', 'SIGINT'])(
    '%s stops it cleanly, and sessions come back',
    async (signal) => {
      const server = await serve()
      const room = await server.createRoom(BLANK)
      const ada = await joinRoom(room)
      ada.shared.value.edit(dab(1, 0))
      expect([await server.kill(signal), server.output.stderr]).toEqual([0, ''])
      await untilState(ada, 'offline')

      await server.restart()
      await untilSaved(ada)
      expect(drawing(await server.exportMaze(room))).toBe('S#.. ...G')
    },
  )
})
