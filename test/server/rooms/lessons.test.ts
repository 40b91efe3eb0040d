import { expect, test } from 'vitest'
import { connectSocket, joinRoom, untilState } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { sharedServer } from '../../support/server.ts'

test('only a host presents, and a late joiner sees where the presentation stands', async () => {
  const room = await (await sharedServer()).createRoom()
  const [host, pupil] = await Promise.all([joinRoom(room, { role: 'host' }), joinRoom(room)])
  const presentation = { searches: ['bfs'], step: 4, poll: null }
  host.people.show({ presentation })
  pupil.people.show({ presentation: { ...presentation, step: 9 }, cursor: [1, 1] })

  const { whereabouts, cursors } = (await joinRoom(room, { role: 'view' })).people
  const of = ({ people }) => whereabouts.value.get(people.me.value.id)
  await expect
    .poll(() => [of(host)?.presentation, cursors.value.get(pupil.people.me.value.id)?.at])
    .toEqual([presentation, [1, 1]])
  expect(of(pupil)?.presentation).toBeUndefined()
})

test('during a race the server takes no edit, not even the host’s, and a restart changes nothing', async () => {
  const server = await sharedServer()
  const room = await server.createRoom()
  const [host, pupil] = await Promise.all([joinRoom(room, { role: 'host' }), joinRoom(room)])
  const before = await server.exportMaze(room)
  await expect(pupil.request('host', { type: 'start-race' })).rejects.toThrow()
  await host.request('host', { type: 'hide-solution' })
  await host.request('host', { type: 'start-race' })

  host.shared.value.edit(dab(1, 0))
  await expect.poll(() => host.shared.value.unsavedCount.value).toBe(0)
  expect(await server.exportMaze(room)).toEqual(before)

  await server.restart()
  const { rules } = await (await connectSocket(room)).join()
  expect(rules).toMatchObject({ isSolutionHidden: true, race: expect.any(String) })
  await untilState(host, 'live')
  await host.request('host', { type: 'end-race' })
  await expect.poll(() => pupil.canEdit.value).toBe(true)
})

test('in a frozen room only those who may draw can point, and everyone can still vote', async () => {
  const room = await (await sharedServer()).createRoom()
  const [host, pupil] = await Promise.all([joinRoom(room, { role: 'host' }), joinRoom(room)])
  await host.request('host', { type: 'freeze' })
  const pings = []
  host.people.pings.listen(({ cell }) => pings.push(cell))
  const vote = { poll: 'first', cell: [1, 1] }
  pupil.people.show({ ping: [2, 2], vote })
  await expect
    .poll(() => host.people.whereabouts.value.get(pupil.people.me.value.id)?.vote)
    .toEqual(vote)

  await host.request('host', { type: 'give-pen', author: pupil.access.value.author })
  pupil.people.show({ ping: [3, 3] })
  await expect.poll(() => pings).toEqual([[3, 3]])
})
