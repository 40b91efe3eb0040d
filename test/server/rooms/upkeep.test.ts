import { join } from 'node:path'
import Database from 'libsql'
import { expect, test } from 'vitest'
import { serve } from '../../support/server.ts'

const DAY_MS = 86_400_000

test('rooms expire only if the operator asks, and opening one keeps it', async () => {
  const first = await serve()
  const [idle, opened, recent] = await Promise.all([1, 2, 3].map(() => first.createRoom()))
  await first.kill()
  const database = new Database(join(first.data, 'mazeroom.db'))
  database.exec(`UPDATE rooms SET used_at = used_at - iif(id = '${recent.id}', 29, 31) * ${DAY_MS}`)
  database.close()
  await first.restart()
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
