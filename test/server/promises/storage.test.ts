import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'libsql'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '../../support/cli.ts'
import { dab, shortEpochs } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { emptyFile, serveInProcess, sharedServer } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'

function runSql(server, sql) {
  const database = new Database(join(server.data, 'mazeroom.db'))
  database.exec(`PRAGMA busy_timeout = 10000; ${sql}`)
  database.close()
}

/** With a limit on the size of its files, a process's writes fail as they do on a full disk. */
function limitFiles(server, bytes) {
  execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`])
}

async function expectOutage(begin, end) {
  const server = await sharedServer()
  const room = await server.createRoom(emptyFile(4, 2))
  const [ada, bo] = [await joinClient(room), await joinClient(room)]
  await ada.save(dab(1, 0))
  await bo.sees('S#.. ...G')

  begin(server)
  ada.draw(dab(2, 0))
  expect([await ada.objection(), await bo.objection()]).toEqual([['storage'], ['storage']])
  ada.disconnect()
  await bo.connect()
  expect([ada.shared.unsaved.length, bo.drawing]).toEqual([1, 'S#.. ...G'])
  expect(drawing(await server.exportMaze(room))).toBe('S#.. ...G')
  await expect(server.createRoom()).rejects.toThrow('500')

  end(server)
  await ada.connect()
  await ada.saved()
  await bo.sees('S##. ...G')
  for (const key of Object.values(room.keys)) expect(server.output.stderr).not.toContain(key)
  expect(server.output.stderr).toContain(room.id)
  await server.restart()
  expect(drawing(await server.exportMaze(room))).toBe('S##. ...G')
}

test('while storage fails nothing shows as saved, and saving resumes afterwards', () => {
  const breaking = `CREATE TRIGGER fault BEFORE INSERT ON updates BEGIN SELECT RAISE(FAIL, 'x'); END`
  return expectOutage(
    (server) => runSql(server, breaking),
    (server) => runSql(server, 'DROP TRIGGER fault'),
  )
})

test.runIf(process.platform === 'linux')('so too while the disk is full', () =>
  expectOutage(
    (server) => limitFiles(server, 1),
    (server) => limitFiles(server, 'unlimited'),
  ),
)

test('a damaged room is unavailable, and affects no other', async () => {
  const server = await sharedServer()
  const damages = [
    (id) => `UPDATE updates SET bytes = x'ffffff' WHERE room = '${id}'`,
    (id) => `DELETE FROM updates WHERE room = '${id}'`,
    (id) => `UPDATE access SET json = '{' WHERE room = '${id}'`,
  ]
  const sound = await joinClient(await server.createRoom(emptyFile(4, 2)))
  for (const [at, damage] of damages.entries()) {
    const room = await server.createRoom()
    runSql(server, damage(room.id))
    await expect(joinClient(room)).rejects.toThrow('unavailable')
    await expect(server.exportMaze(room)).rejects.toThrow('500')
    await sound.save(dab(at + 1, 0))
  }
  expect([sound.drawing, sound.objections]).toEqual(['S### ...G', []])
})

describe('after a restore from a backup', () => {
  const start = (data) => serveInProcess({ data, budget: shortEpochs(8, 2) })
  const dabs = (count) => Array.from({ length: count }, (_, at) => dab(1, at % 2, 2 + (at % 8)))

  test.each([
    ['within an epoch', 1, 0],
    ['of an epoch that the backup never had', 10, 0],
    ['of an epoch that has since ended without them', 1, 10],
  ])('whoever saw later edits %s is told, and nobody else', async (_name, forgotten, since) => {
    let server = await start()
    const room = await server.createRoom(emptyFile(4, 2))
    const [ahead, behind] = [await joinClient(room), await joinClient(room)]
    await behind.save(dab(2, 0))
    behind.disconnect()
    await server.close()
    const backup = scratchFolder()
    cpSync(server.data, backup, { recursive: true })

    server = await start(server.data)
    await ahead.connect(server)
    await ahead.save(...dabs(forgotten))
    ahead.disconnect()
    await server.close()
    server = await start(backup)
    await (await joinClient(room, { origin: server.origin })).save(...dabs(since))

    ahead.draw(dab(3, 0))
    expect([(await ahead.connect(server)).lost, (await behind.connect(server)).lost]).toEqual([
      true,
      false,
    ])
    // The server must still take the edit, although it has lost those that came before.
    const [draft] = ahead.session.drafts.value
    ahead.session.discardDraft(draft)
    ahead.shared.resume(draft.edits)
    await ahead.rejoin()
    await ahead.saved()
    const maze = await server.exportMaze(room)
    expect(drawing(maze)).toBe(since ? 'S2## .3.G' : 'S.## ...G')
    for (const one of [ahead, behind]) await expect.poll(() => one.maze).toEqual(maze)
  })
})
