import { expect, test } from 'vitest'
import { packMaze } from '../../../common/document/change.ts'
import { readMaze } from '../../../common/formats/read.ts'
import { joinRoom, mazeOf, untilSaved } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { drawn } from '../../support/mazes.ts'
import { fileOf } from '../../support/rooms.ts'
import { BLANK, serveInProcess, sharedServerInProcess } from '../../support/server.ts'
import { draw, rename } from '../../support/tabs.ts'

/** A NUL, each half of a pair alone, and a whole pair. */
const GIVEN = 'a\0b\ud83dc\ude00d😀'
const KEPT = 'a\uFFFDb\uFFFDc\uFFFDd😀'

test('names of people and versions are the same live and after a restart', async () => {
  const first = await serveInProcess()
  const room = await first.createRoom(BLANK)
  const [ada, bo] = [await joinRoom(room, { name: GIVEN }), await joinRoom(room)]
  bo.setProfile({ name: `Bo ${GIVEN}`, colour: null })
  await expect.poll(() => bo.people.me.value.name).toBe(`Bo ${KEPT}`)
  draw(bo, dab(1, 0))
  await untilSaved(bo)
  await ada.request('version', { type: 'name', name: GIVEN })
  const namesFor = async (session) => {
    const { authors, versions } = await session.request('history', null)
    return [...authors, ...versions].map(({ name }) => name)
  }
  expect(await namesFor(ada)).toEqual([`Bo ${KEPT}`, KEPT, KEPT])

  await first.close()
  const { origin } = await serveInProcess({ data: first.data })
  expect(await namesFor(await joinRoom({ ...room, origin }))).toEqual([`Bo ${KEPT}`, KEPT, KEPT])
})

test.each([rename(GIVEN), { type: 'replace', maze: packMaze(drawn('S. .G', { title: GIVEN })) }])(
  'the title of a $type is the same for its author, a peer and the server',
  async (change) => {
    const server = await sharedServerInProcess()
    const room = await server.createRoom(BLANK)
    const [ada, bo] = await Promise.all([joinRoom(room), joinRoom(room)])
    draw(ada, change)
    await expect.poll(() => mazeOf(bo).title).toBe(KEPT)
    expect([mazeOf(ada).title, (await server.exportMaze(room)).title]).toEqual([KEPT, KEPT])
  },
)

test('the title of an uploaded file is mended, and exports keep it', async () => {
  const server = await sharedServerInProcess()
  const room = await server.createRoom(fileOf('S. .G', { title: GIVEN }))
  expect(mazeOf(await joinRoom(room)).title).toBe(KEPT)
  for (const format of ['json', 'png', 'tiled']) {
    expect(readMaze(await server.exportFile(room, format)).maze.title).toBe(KEPT)
  }
})
