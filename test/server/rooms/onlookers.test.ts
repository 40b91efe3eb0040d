import { expect, test } from 'vitest'
import { connectSocket, joinRoom } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { ask, startRace, tell } from '../../support/lesson.ts'
import { BLANK, serveInProcess, sharedServerInProcess } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'

async function withOnlooker(role) {
  const room = await (await sharedServerInProcess()).createRoom(BLANK)
  const host = await joinClient(room, { role: 'host' })
  // All that the host's own browser could show.
  const own = { secret: host.options.secret, hostKey: () => room.keys.host }
  return { room, host, onlooker: await joinClient(room, { role, isOnlooker: true, ...own }) }
}

test('an onlooker sees the edits, is told of nobody, and nobody is told of it', async () => {
  const { room, host, onlooker } = await withOnlooker('view')
  onlooker.socket.emit('presence', { cursor: [1, 1] })
  onlooker.socket.emit('profile', { name: 'Eve', colour: 1 })
  await onlooker.ask('settle')
  const late = await joinClient(room, { name: 'Bo' })
  late.session.people.show({ cursor: [2, 1] })
  await expect.poll(() => host.session.people.cursors.value.size).toBe(1)
  await host.save(dab(1, 0))
  await onlooker.sees('S#.. ...G')
  expect(onlooker.welcome).toMatchObject({ people: [], presence: [] })
  expect(onlooker.frames.map(Object.keys)).toEqual([['update']])

  onlooker.disconnect()
  await host.save(dab(2, 0))
  expect(late.welcome.people.map(({ name }) => name)).toEqual(['Ada', 'Bo'])
  const told = host.frames.flatMap(({ people = [], left = [] }) => [...people, ...left])
  expect(told.map(({ name }) => name)).toEqual(['Ada', 'Bo'])
})

test.each(['host', 'edit', 'view'])('by the %s key it changes nothing', async (role) => {
  const { room, host, onlooker } = await withOnlooker(role)
  expect(onlooker.welcome.role).toBe('view')
  expect(onlooker.keys).toEqual({ view: room.keys.view })
  await host.command('give-pen', { author: host.author })
  expect(await tell(host.session, 'give-pen', { author: onlooker.author }, 'host')).toBe(
    'not-found',
  )
  onlooker.draw(dab(1, 0))
  expect(await onlooker.objection()).toEqual(['forbidden'])
  await onlooker.nextWelcome()
  expect(await tell(onlooker.session, 'freeze', {}, 'host')).toBe('forbidden')

  const race = await startRace(host.session)
  expect(await tell(onlooker.session, 'walk', { race, moves: 'R' })).toBe('forbidden')
  await host.command('end-race', { race })
  const { question } = await ask(host.session, 1)
  expect(await tell(onlooker.session, 'vote', { question, cell: [1, 0] })).toBe('forbidden')
  expect(onlooker.session.lesson.question.value).toMatchObject({ id: question, votes: 0 })
  expect(await onlooker.session.request('questionMaze', question)).toBeInstanceOf(Uint8Array)
})

test('it goes when the link that it came by is replaced, and not with another', async () => {
  const { host, onlooker } = await withOnlooker('edit')
  await host.command('replace-link', { role: 'view' })
  await host.save(dab(1, 0))
  await onlooker.sees('S#.. ...G')
  await host.command('replace-link', { role: 'edit' })
  await expect.poll(() => onlooker.dismissals).toEqual(['link-replaced'])
})

test('onlookers and people have places of their own', async () => {
  const room = await (await serveInProcess({ limits: { people: 1, onlookers: 1 } })).createRoom()
  const first = await connectSocket(room)
  expect((await first.join({ isOnlooker: true })).type).toBe('welcome')
  await joinRoom(room)
  const second = await connectSocket(room)
  expect((await second.join({ isOnlooker: true, role: 'host' })).reason).toBe('crowded')
  expect((await first.join({ isOnlooker: true })).type).toBe('welcome')
  expect((await first.join()).reason).toBe('crowded')
  first.socket.close()
  await expect.poll(async () => (await second.join({ isOnlooker: true })).type).toBe('welcome')
})
