import { describe, expect, test, vi } from 'vitest'
import { joinRoom, untilState } from '../support/clients.ts'
import { dab, shortEpochs } from '../support/history.ts'
import { drawing } from '../support/mazes.ts'
import { twoServers, withPostgres } from '../support/postgres.ts'
import { runSql } from '../support/postgres-cluster.ts'
import { BLANK, storedNumbers } from '../support/server.ts'
import { joinClient } from '../support/test-client.ts'
import { withResolvers } from '../support/with-resolvers.ts'

const cluster = withPostgres()

const namesSeenBy = ({ people }) => people.others.value.map(({ name }) => name)
const whereaboutsSeenBy = ({ people }) => [...people.whereabouts.value.values()]

async function hostAndEditor(options) {
  const servers = await twoServers(cluster, BLANK, options)
  const ada = await joinClient(servers.onA, { role: 'host' })
  return { ...servers, ada, bo: await joinClient(servers.onB) }
}

describe('on another server', () => {
  test('an edit is seen, and is in the very next join and export', async () => {
    const { b, onB, ada, bo } = await hostAndEditor()
    await bo.save(dab(1, 0))
    await ada.sees('S#.. ...G')
    vi.spyOn(b.store.sharing, 'readPositions').mockRejectedValue(new Error('No poll.'))
    await ada.save(dab(2, 0))
    await bo.sees('S##. ...G')

    await b.store.sharing.relay.close()
    await ada.save(dab(3, 0))
    expect(drawing(await b.exportMaze(onB))).toBe('S### ...G')
    await ada.save(dab(1, 1))
    expect([(await ada.connect(onB)).lost, ada.drawing]).toEqual([false, 'S### .#.G'])
  })

  test('a freeze holds from the moment that it is answered, even unannounced', async () => {
    const { b, ada, bo } = await hostAndEditor()
    await b.store.sharing.relay.close()
    await ada.command('freeze')
    bo.draw(dab(1, 0))
    expect([await bo.objection(), bo.rules.frozen]).toEqual([['frozen'], true])
  })

  test('a removal holds from the moment that it is answered, even unannounced', async () => {
    const { b, ada, bo } = await hostAndEditor()
    await bo.save(dab(1, 0))
    vi.spyOn(b.store.sharing, 'readPositions').mockRejectedValue(new Error('No poll.'))
    await b.store.sharing.relay.close()
    await ada.command('remove', { author: bo.author })
    bo.socket.emit('version', { type: 'name', name: 'Too late' }, () => undefined)
    await expect.poll(() => bo.dismissals).toEqual(['removed'])
    expect((await ada.history()).versions).toEqual([])
  })

  test('rules, removals and replaced links take effect', async () => {
    const { onB, ada, bo } = await hostAndEditor()
    const cy = await joinClient(onB, { role: 'view', name: 'Cy' })
    await expect.poll(() => ada.frames.flatMap(({ people = [] }) => people)).toHaveLength(3)
    await ada.command('give-pen', { author: cy.author })
    await ada.command('start-race')
    await expect.poll(() => cy.rules).toMatchObject({ pens: [cy.author], race: expect.any(String) })

    await ada.command('replace-link', { role: 'view' })
    await expect
      .poll(() => [cy.dismissals, bo.keys.view])
      .toEqual([['link-replaced'], ada.keys.view])
    await ada.command('remove', { author: bo.author })
    await expect.poll(() => bo.dismissals).toEqual(['removed'])
    await expect(joinClient(onB, bo.options)).rejects.toThrow('Refused: removed')
  })

  test('a deleted room is gone', async () => {
    const { onB, ada, bo } = await hostAndEditor()
    await ada.command('delete-room')
    await expect.poll(() => [ada.dismissals, bo.dismissals]).toEqual([['deleted'], ['deleted']])
    await expect(joinClient(onB)).rejects.toThrow('unknown-room')
  })

  test('no later edit slips into a named version', async () => {
    const { ada, bo } = await hostAndEditor()
    // Bo's edit has the lowest clock, and stays on its way until the version is named.
    const push = vi.spyOn(bo.session.connection, 'push').mockImplementationOnce(() => {})
    bo.draw(dab(3, 0))
    await ada.save(dab(1, 0), dab(2, 0))
    await ada.ask('version', { type: 'name', name: 'Two walls' })
    bo.session.connection.push(...push.mock.calls[0])
    await ada.sees('S### ...G')
    await bo.saved()
    const [{ instant }] = (await bo.history()).versions
    expect(drawing((await (await bo.timeline()).visit(instant)).maze)).toBe('S##. ...G')
  })

  test('an edit that is sent again is not saved again', async () => {
    const { a, onA, onB, ada } = await hostAndEditor()
    const twin = await joinClient(onB, ada.options)
    // The twin must not hear that the edit is saved.
    vi.spyOn(twin.session, 'onFrame').mockImplementation(() => {})
    await ada.save(dab(1, 0))
    twin.shared.adopt([{ tab: ada.tab, n: 1, gesture: 1, time: 0, action: dab(1, 0) }])
    for (const { update } of twin.shared.replica.takePushes()) twin.send(update)
    await twin.saved()
    expect(await storedNumbers(a.store, onA)).toEqual([[1]])
  })

  test.each([
    ['one new epoch is taken as a turn, with the edits on both sides of it', 1, true],
    ['two new epochs at once are taken by joining again', 2, false],
  ])('%s', async (_name, epochs, staysJoined) => {
    const { b, onB, ada, bo } = await hostAndEditor({ budget: shortEpochs(2, 1) })
    const { welcome } = bo
    vi.spyOn(b.store.sharing, 'readPositions').mockRejectedValue(new Error('No poll.'))
    await b.store.sharing.relay.close()
    for (let at = 0; at < epochs; at++) await ada.save(dab(1, 0), dab(2, 0), dab(3, 0))
    await ada.save(dab(0, 1))

    await b.exportMaze(onB)
    await bo.sees('S### #..G')
    await bo.save(dab(1, 1))
    expect([bo.shared.replica.epoch, bo.welcome === welcome]).toEqual([
      ada.shared.replica.epoch,
      staysJoined,
    ])
    expect(drawing(await b.exportMaze(onB))).toBe('S### ##.G')
  })

  test('an undo that reaches into the archive is seen, and nobody joins again', async () => {
    const { ada, bo } = await hostAndEditor({ budget: shortEpochs(2) })
    await ada.save(dab(1, 0))
    for (let cost = 2; cost < 9; cost++) await bo.save(dab(2, 0, cost))
    await ada.sees('S#8. ...G')
    const joins = [ada.welcomes.length, bo.welcomes.length]
    ada.shared.undo()
    for (const one of [ada, bo]) await one.sees('S.8. ...G')
    expect([ada.welcomes.length, bo.welcomes.length]).toEqual(joins)
  })
})

test('two servers that both set out to start an epoch start one, and lose nothing', async () => {
  const { url, a, b, onA, ada, bo } = await hostAndEditor({ budget: shortEpochs(3) })
  await ada.save(dab(1, 0), dab(2, 0), dab(3, 0))
  await bo.sees('S### ...G')
  const { promise: bothWant, resolve: letThrough } = withResolvers()
  const startEpoch = a.store.startEpoch.bind(a.store)
  const starts = [
    vi.spyOn(a.store, 'startEpoch').mockImplementation(async (...args) => {
      await bothWant
      return startEpoch(...args)
    }),
    vi.spyOn(b.store, 'startEpoch'),
  ]
  // B hears of the fourth edit at once, and would otherwise be first to the lock at times.
  const lock = b.store.sharing.lock.bind(b.store.sharing)
  vi.spyOn(b.store.sharing, 'lock').mockImplementation(async (...args) => {
    await vi.waitUntil(() => starts[0].mock.calls.length > 0, 20_000)
    return lock(...args)
  })
  ada.draw(dab(0, 1))
  const waiting = () => runSql(url, 'SELECT FROM pg_locks WHERE NOT granted')
  await expect.poll(waiting).toHaveLength(1)
  ada.draw(dab(1, 1))
  bo.draw(dab(2, 1))
  letThrough()

  for (const one of [ada, bo]) await one.saved()
  for (const one of [ada, bo]) await one.sees('S### ###G')
  expect(starts.map(({ mock }) => mock.calls.length)).toEqual([1, 0])
  expect(await storedNumbers(a.store, onA)).toEqual([[1, 2, 3, 4, 5], [1]])
})

describe('people on different servers', () => {
  test('see each other come, point, change their names and go, under ids that differ', async () => {
    const { onA, onB } = await twoServers(cluster, BLANK)
    const [ada, bo] = [await joinRoom(onA), await joinRoom(onB, { name: 'Bo' })]
    await expect.poll(() => [ada, bo].map(namesSeenBy)).toEqual([['Bo'], ['Ada']])
    expect([ada, bo].map(({ people }) => [...people.all.value.keys()].sort())).toEqual([
      [1, 2],
      [1, 2],
    ])
    const pings = []
    ada.people.pings.listen(({ person, cell }) => pings.push([person.name, cell]))
    bo.people.show({ cursor: [1.5, 0.5], ping: [2, 1] })
    await expect.poll(() => pings).toEqual([['Bo', [2, 1]]])
    await expect
      .poll(() => [...ada.people.cursors.value.values()])
      .toMatchObject([{ at: [1.5, 0.5] }])
    bo.setProfile({ name: 'Bob', colour: 7 })
    await expect.poll(() => ada.people.others.value).toMatchObject([{ name: 'Bob', colour: 7 }])
    bo.connection.close()
    await expect.poll(() => namesSeenBy(ada)).toEqual([])
  })

  test('are shown a walker when they come late, and follow a summons', async () => {
    const { onA, onB } = await twoServers(cluster, BLANK)
    const walking = { walker: [2, 0] }
    const [ada, early] = [await joinRoom(onA, { role: 'host' }), await joinRoom(onA)]
    ada.people.show(walking)
    await expect.poll(() => whereaboutsSeenBy(early)).toMatchObject([walking])
    const late = await joinRoom(onB)
    await expect.poll(() => whereaboutsSeenBy(late)).toMatchObject([walking])

    const summons = []
    late.summons.listen(({ person, view }) => summons.push([person.role, view]))
    const view = { x: 1, y: 0, width: 2, height: 2 }
    await ada.request('host', { type: 'summon', view })
    await expect.poll(() => summons).toEqual([['host', view]])
  })

  test('are put right after a note is lost', async () => {
    const { a, onA, onB } = await twoServers(cluster, BLANK)
    const [ada, bo] = [await joinRoom(onA), await joinRoom(onB)]
    await expect.poll(() => [ada, bo].map(namesSeenBy)).toEqual([['Ada'], ['Ada']])
    const send = vi.spyOn(a.store.sharing.relay, 'send').mockImplementation((_room, { people }) => {
      if (people?.[0]?.name === 'Eve') send.mockRestore()
    })
    ada.setProfile({ name: 'Eve', colour: null })
    await expect.poll(() => namesSeenBy(bo)).toEqual(['Eve'])
  })

  test('share the colours and the people limit, but nobody takes their own place', async () => {
    const { onA, onB } = await twoServers(cluster, BLANK, { limits: { people: 3 } })
    const ada = await joinRoom(onA)
    const bo = await joinRoom(onB, { name: 'Bo' })
    await expect.poll(() => namesSeenBy(bo)).toEqual(['Ada'])
    const cy = await joinRoom(onB, { name: 'Cy' })
    expect(cy.people.others.value.map(({ colour }) => colour)).not.toContain(
      cy.people.me.value.colour,
    )
    await expect.poll(() => namesSeenBy(ada)).toHaveLength(2)
    for (const room of [onA, onB]) await expect(joinClient(room)).rejects.toThrow('crowded')
    await untilState(await joinRoom(onB, { secret: ada.options.secret }), 'live')
  })
})

test('a server whose database has lost edits loads the room again, and tells who saw them', async () => {
  const { url, ada } = await hostAndEditor()
  await ada.save(dab(1, 0), dab(2, 0))
  await runSql(url, 'DELETE FROM updates WHERE seq = 2')
  await ada.sees('S#.. ...G')
  expect(ada.welcome.lost).toBe(true)
})
