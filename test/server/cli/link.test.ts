import { expect, test } from 'vitest'
import { mazeroom } from '../../support/cli.ts'
import { freePort } from '../../support/programs.ts'
import { MAP1 } from '../../support/rooms.ts'
import { sharedServer } from '../../support/server.ts'

test("a room's link stands for its maze, and the flags still apply", async () => {
  const { links } = await (await sharedServer()).createRoom(MAP1)
  const solve = (...flags) => JSON.parse(mazeroom(['solve', links.view, '--json', ...flags]).stdout)
  expect([solve().steps, solve('--goal', '0,1').steps]).toEqual([40, 1])
  expect(mazeroom(['convert', links.edit, '-', '--to', 'tiles']).stdout).toBe(
    mazeroom(['convert', '-', '-', '--to', 'tiles'], MAP1).stdout,
  )
})

test('a link that does not work is bad input, with its cause', async () => {
  const { origin, id } = await (await sharedServer()).createRoom()
  const causes = {
    [`${origin}/r/${id}`]: /lacks its key/,
    [`${origin}/r/${id}#wrong`]: /Cannot read the room: That key does not open this room/,
    [`${origin}/maze.csv`]: /is not a room's link/,
    [`http://127.0.0.1:${await freePort()}/r/${id}#key`]: /No Mazeroom server answers/,
  }
  for (const [link, cause] of Object.entries(causes))
    expect(mazeroom(['solve', link])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    })
})
