import { join } from 'node:path'
import Database from 'libsql'
import { expect, test } from 'vitest'
import { splitRoom } from '../../support/groups.ts'
import { serve } from '../../support/server.ts'

const DAY_MS = 86_400_000

/** Restarts the server with its rooms last used so many days earlier. `days` is SQL. */
async function age(server, days) {
  await server.kill()
  const database = new Database(join(server.data, 'mazeroom.db'))
  database.exec(`UPDATE rooms SET used_at = used_at - ${days} * ${DAY_MS}`)
  database.close()
  await server.restart()
}

test('rooms expire only if the operator asks, and opening one keeps it', async () => {
  const first = await serve()
  const [idle, opened, recent] = await Promise.all([1, 2, 3].map(() => first.createRoom()))
  await age(first, `iif(id = '${recent.id}', 29, 31)`)
  await first.exportMaze(opened)
  await first.kill('SIGTERM')

  const server = await serve({ data: first.data, args: ['--expire-days', '30'] })
  await expect.poll(() => server.output.stderr).toContain('\n')
  expect(JSON.parse(server.output.stderr)).toMatchObject({
    rooms: 1,
    msg: 'Idle rooms were deleted',
  })
  await expect(server.exportMaze(idle)).rejects.toThrow('404')
  for (const room of [opened, recent]) await server.exportMaze(room)
})

test('using one group keeps its main room and the other groups', async () => {
  const first = await serve()
  const [used, idle] = await Promise.all([first.createRoom(), first.createRoom()])
  const [usedLab, idleLab] = await Promise.all([splitRoom(used, 2), splitRoom(idle, 2)])
  for (const { host } of [usedLab, idleLab]) host.close()
  await age(first, 31)
  await first.exportMaze(usedLab.groups[0])
  await first.kill('SIGTERM')

  const server = await serve({ data: first.data, args: ['--expire-days', '30'] })
  await expect.poll(() => server.output.stderr).toContain('\n')
  for (const room of [idle, ...idleLab.groups])
    await expect(server.exportMaze(room)).rejects.toThrow('404')
  for (const room of [used, ...usedLab.groups]) await server.exportMaze(room)
})
