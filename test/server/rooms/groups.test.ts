import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Overview } from '../../../client/features/groups/overview.ts'
import { packMaze } from '../../../common/document/change.ts'
import { blankMaze } from '../../../common/maze/maze.ts'
import { MAX_GROUPS } from '../../../common/protocol/limits.ts'
import { joinRoom, mazeOf, openSession, untilSaved, untilState } from '../../support/clients.ts'
import { askForGroup, joinGroup, splitRoom, tellGroups, watchGroups } from '../../support/groups.ts'
import { dab, shortEpochs } from '../../support/history.ts'
import { ask, startRace, tell } from '../../support/lesson.ts'
import { drawing, drawn } from '../../support/mazes.ts'
import {
  BLANK,
  emptyFile,
  serve,
  serveInProcess,
  sharedServerInProcess,
} from '../../support/server.ts'

async function lab(count = 2, joining = 'pick', options = undefined) {
  const server = await (options ? serveInProcess(options) : sharedServerInProcess())
  const room = await server.createRoom(BLANK)
  return { server, room, ...(await splitRoom(room, count, joining)) }
}

const draw = (session, ...changes) => session.shared.value.edit(...changes)
const replaceWith = (maze) => ({ type: 'replace', maze: packMaze(maze) })
const numberOf = (session) => session.rules.value.group.number
const untilRefused = (session, reason) =>
  expect.poll(() => session.connection.refusal.value).toBe(reason)
const untilShown = (session, rows) => expect.poll(() => drawing(mazeOf(session))).toBe(rows)
const asHost = (session, type, fields) => tell(session, type, fields, 'host')

describe('splitting', () => {
  test('gives each group its own copy of the maze, with the edits that were not saved yet', async () => {
    const server = await sharedServerInProcess()
    const room = await server.createRoom(BLANK)
    const host = await joinRoom(room, { role: 'host' })
    draw(host, dab(1, 0))
    await tellGroups(host, 'split', { count: 2, joining: 'pick' })
    const [ben, cy] = [await joinGroup(room, { number: 1 }), await joinGroup(room, { number: 2 })]
    draw(ben, dab(2, 1))
    await untilSaved(ben)
    expect([ben, cy, host].map((one) => drawing(mazeOf(one)))).toEqual([
      'S#.. ..#G',
      'S#.. ...G',
      'S#.. ...G',
    ])
    expect(await server.exportMaze(await askForGroup(host, 2))).toEqual(mazeOf(host))
  })

  test('twice at once makes the groups once, and a higher count adds to them', async () => {
    const { server, room, host, groups } = await lab(2, 'pick', {})
    const other = await joinRoom(room, { role: 'host' })
    const split = (one) => tellGroups(one, 'split', { count: 4, joining: 'deal' })
    expect(await Promise.all([split(host), split(other), split(host)])).toEqual([[], [], []])
    expect(host.rules.value.groups).toMatchObject({ count: 4, joining: 'deal' })
    expect(await askForGroup(host, 2)).toEqual(groups[1])
    expect(server.store.sql.rows('SELECT id FROM rooms', [])).toHaveLength(5)
  })

  test('is refused with its cause', async () => {
    const { server, room, host, groups } = await lab(2, 'pick', { limits: { roomsAnHour: 5 } })
    const split = (session, count = 3) => tellGroups(session, 'split', { count, joining: 'pick' })
    expect(await split(await joinRoom(room))).toBe('forbidden')
    expect(await split(await joinRoom(groups[0], { role: 'host' }))).toBe('forbidden')
    expect(await split(host, MAX_GROUPS + 1)).toBe('malformed')
    const large = await server.createRoom(emptyFile(513, 512))
    expect(await split(await joinRoom(large, { role: 'host' }), 1)).toBe('too-large')
    const race = await startRace(host)
    expect(await split(host)).toBe('race-on')
    await asHost(host, 'end-race', { race })
    expect(await split(host, 3)).toEqual([])
    expect(await split(host, 4)).toBe('too-many-rooms')
  })
})

describe('the main room’s edit link', () => {
  test('deals a class that comes at once evenly, and returns each to their group', async () => {
    const { room } = await lab(3, 'deal')
    const students = await Promise.all([...Array(7)].map(() => joinGroup(room, { number: 3 })))
    expect(students.map(numberOf).sort()).toEqual([1, 1, 1, 2, 2, 3, 3])
    const again = students.map(({ options: { secret } }) => joinGroup(room, { secret }))
    expect((await Promise.all(again)).map(numberOf)).toEqual(students.map(numberOf))
    expect(await students[0].request('membership', { type: 'leave' }).catch((e) => e.failure)).toBe(
      'too-late',
    )
  })

  test('lets a student pick once, and again after leaving the group', async () => {
    const { room, groups } = await lab()
    const door = await joinRoom(room, { name: 'Ben' })
    expect(await askForGroup(door)).toBeNull()
    expect(await askForGroup(door, 3)).toBe('no-group')
    const { host: _host, ...keys } = groups[1].keys
    expect(await askForGroup(door, 2)).toEqual({ ...groups[1], keys })
    expect((await askForGroup(door, 1)).id).toBe(groups[1].id)
    expect(await door.request('memberships', null)).toMatchObject([{ name: 'Ben', group: 2 }])

    const ben = await joinRoom(groups[1], { secret: door.options.secret })
    await ben.request('membership', { type: 'leave' })
    expect(await door.request('memberships', null)).toEqual([])
    expect((await askForGroup(door, 1)).id).toBe(groups[0].id)
  })

  test('knows a student’s new name, and one who came by a group’s own link', async () => {
    const { room, host, groups } = await lab(2, 'deal')
    const ben = await joinGroup(room)
    const visiting = await joinRoom(groups[1], { secret: ben.options.secret, name: 'Ben' })
    const cy = await joinRoom(groups[1], { name: 'Cy' })
    for (const one of [visiting, cy]) await one.request('membership', { type: 'stay' })
    expect(await host.request('memberships', null)).toMatchObject([
      { name: 'Ben', group: 1 },
      { name: 'Cy', group: 2 },
    ])
  })

  test('has a place again for each student who has left their group', async () => {
    const { room } = await lab(1, 'pick', { limits: { people: 2 } })
    const [ben, cy] = [await joinGroup(room, { number: 1 }), await joinGroup(room, { number: 1 })]
    const door = await joinRoom(room)
    expect(await askForGroup(door, 1)).toBe('too-many')
    await ben.request('membership', { type: 'leave' })
    expect((await askForGroup(door, 1)).id).toBe(cy.options.room)
  })

  test('takes back a student who has left, even when it remembers no more newcomers', async () => {
    const { room } = await lab(1, 'pick', { limits: { people: 3 } })
    const secrets = []
    for (let count = 0; count < 15; count++) {
      const student = await joinGroup(room, { number: 1 })
      await student.request('membership', { type: 'leave' })
      secrets.push(student.options.secret)
      student.close()
    }
    expect(await askForGroup(await joinRoom(room), 1)).toBe('too-many')
    const returning = await joinRoom(room, { secret: secrets[0] })
    expect(await askForGroup(returning, 1)).toHaveProperty('keys')
  })

  test('leads to no group while everyone is called back', async () => {
    const { room, host } = await lab()
    const ben = await joinGroup(room, { number: 2 })
    await tellGroups(host, 'call-back')
    await expect.poll(() => ben.rules.value.group.isCalledBack).toBe(true)
    const door = await joinRoom(room, { secret: ben.options.secret })
    expect(await askForGroup(door)).toBe('too-late')
    await tellGroups(host, 'send-back')
    expect((await askForGroup(door)).id).toBe(ben.options.room)
  })

  test('is the only link that leads to a group', async () => {
    const { room } = await lab(2, 'deal')
    for (const options of [{ role: 'view' }, { program: 'solver' }, { isOnlooker: true }]) {
      const session = await joinRoom(room, options)
      expect(await askForGroup(session, 1)).toBe('forbidden')
    }
  })
})

describe('keys', () => {
  test('the host’s opens every group, and a group’s opens nothing else', async () => {
    const { server, room, groups } = await lab()
    const [one, two] = groups
    expect(groups.map(({ keys }) => keys.host)).toEqual([room.keys.host, room.keys.host])
    expect((await joinRoom(two, { key: room.keys.host })).access.value.role).toBe('host')
    for (const role of ['edit', 'view']) {
      for (const [target, key] of [
        [two, one.keys[role]],
        [room, one.keys[role]],
        [one, room.keys[role]],
      ]) {
        await untilRefused(openSession(target, { key }), 'wrong-key')
        await expect(server.exportFile(target, 'json', key)).rejects.toThrow('403')
      }
    }
    const ben = await joinRoom(one)
    expect(await askForGroup(ben, 2)).toBe('no-group')
    expect(await tellGroups(ben, 'send-maze')).toBe('forbidden')
    const groupsSeen = watchGroups(ben)
    await expect.poll(groupsSeen).toEqual([])
    expect(JSON.stringify(ben.rules.value)).not.toContain(two.id)
  })

  test('a replaced host link stops working in the groups, also for those who are there', async () => {
    const { room, host, groups } = await lab()
    const other = await joinRoom(groups[0], { role: 'host' })
    const ownTab = await joinRoom(groups[1], { role: 'host', secret: host.options.secret })
    await asHost(host, 'replace-link', { role: 'host' })
    await untilRefused(other, 'link-replaced')
    const key = host.access.value.keys.host
    expect(key).not.toBe(room.keys.host)
    await expect.poll(() => ownTab.access.value.keys.host).toBe(key)
    await untilRefused(openSession(groups[1], { role: 'host' }), 'link-replaced')
    expect((await joinRoom(groups[0], { key })).access.value.role).toBe('host')
  })

  test('a group that was not told of a new host key takes it over before it lets anyone in', async () => {
    const { server, room, groups } = await lab(1)
    const access = await server.store.readAccess(room.id)
    await server.store.saveAccess(room.id, { ...access, keys: { ...access.keys, host: 'new' } })
    await untilRefused(openSession(groups[0], { role: 'host' }), 'wrong-key')
    expect((await joinRoom(groups[0], { key: 'new' })).access.value.role).toBe('host')
  })

  test('a group cannot be deleted or given another host key by itself', async () => {
    const { groups } = await lab(1)
    const inside = await joinRoom(groups[0], { role: 'host' })
    expect(await asHost(inside, 'delete-room')).toBe('forbidden')
    expect(await asHost(inside, 'replace-link', { role: 'host' })).toBe('forbidden')
    expect(await asHost(inside, 'replace-link', { role: 'edit' })).toBeNull()
  })

  test('somebody who is removed from a group is out of the whole class until let back in', async () => {
    const { room, host, groups } = await lab()
    const ben = await joinGroup(room, { number: 1, name: 'Ben' })
    const [{ secret }, { author }] = [ben.options, ben.access.value]
    const elsewhere = await joinRoom(groups[1], { secret })
    const inside = await joinRoom(groups[0], { role: 'host' })
    expect(await asHost(inside, 'remove', { author })).toBeNull()
    for (const session of [ben, elsewhere, openSession(room, { secret })])
      await untilRefused(session, 'removed')
    expect(await host.request('history', null)).toMatchObject({
      removed: [author],
      authors: [{ name: 'Ben' }],
    })
    await asHost(host, 'readmit', { author })
    expect(numberOf(await joinGroup(room, { secret }))).toBe(1)
  })
})

describe('the host’s commands', () => {
  test('freeze and thaw all groups, and a group can differ afterwards', async () => {
    const { host, groups } = await lab()
    const students = await Promise.all(groups.map((group) => joinRoom(group)))
    const mayEdit = () => students.map(({ canEdit }) => canEdit.value)
    expect(await tellGroups(host, 'set-rules', { frozen: true })).toEqual([])
    await expect.poll(mayEdit).toEqual([false, false])
    await asHost(await joinRoom(groups[1], { role: 'host' }), 'thaw')
    await expect.poll(mayEdit).toEqual([false, true])
    await tellGroups(host, 'set-rules', { frozen: false })
    await expect.poll(mayEdit).toEqual([true, true])
    expect(host.rules.value.frozen).toBe(false)
  })

  test('hold for a group that is added later', async () => {
    const { host } = await lab(1)
    await tellGroups(host, 'set-rules', { frozen: true })
    await tellGroups(host, 'set-rules', { isSolutionHidden: true })
    await tellGroups(host, 'split', { count: 2, joining: 'pick' })
    const { rules } = await joinRoom(await askForGroup(host, 2))
    expect(rules.value).toMatchObject({ frozen: true, isSolutionHidden: true })
  })

  test('send a maze to all, again and again, as the host’s edit', async () => {
    const { server, host, groups } = await lab(2, 'pick', { budget: shortEpochs(2, 1) })
    const ben = await joinRoom(groups[0])
    await tellGroups(host, 'set-rules', { frozen: true })
    for (const rows of ['S#G ...', 'S. #G', 'S.. .#. ..G', 'S. .G']) {
      draw(host, replaceWith(drawn(rows)))
      expect(await tellGroups(host, 'send-maze')).toEqual([])
      await untilShown(ben, rows)
      expect(drawing(await server.exportMaze(groups[1]))).toBe(rows)
    }
    const { authors, epochs } = await ben.request('history', null)
    expect(authors).toMatchObject([{ author: host.access.value.author, name: 'Ada' }])
    expect(epochs.length).toBeGreaterThan(1)
  })

  test('name the groups in which they had no effect', async () => {
    const { server, host, groups } = await lab(3)
    await startRace(await joinRoom(groups[1], { role: 'host' }))
    await ask(await joinRoom(groups[2], { role: 'host' }))
    draw(host, dab(1, 0))
    expect(await tellGroups(host, 'send-maze')).toEqual([{ number: 2, failure: 'race-on' }])
    expect(drawing(await server.exportMaze(groups[1]))).toBe('S... ...G')
    expect(await tellGroups(host, 'set-rules', { isSolutionHidden: true })).toEqual([
      { number: 3, failure: 'question-open' },
    ])
  })

  test('hide and show the main room’s solution too, unless it has an open question', async () => {
    const { host, groups } = await lab(1)
    const ben = await joinRoom(groups[0])
    const hidden = () => [host, ben].map(({ rules }) => rules.value.isSolutionHidden)
    for (const isSolutionHidden of [true, false]) {
      await tellGroups(host, 'set-rules', { isSolutionHidden })
      await expect.poll(hidden).toEqual([isSolutionHidden, isSolutionHidden])
    }
    await ask(host, 1)
    expect(await tellGroups(host, 'set-rules', { isSolutionHidden: true })).toBe('question-open')
    expect(hidden()).toEqual([false, false])
  })

  test('delete the groups, and who was in which', async () => {
    const { room, host, groups } = await lab()
    const ben = await joinGroup(room, { number: 2 })
    expect(await tellGroups(host, 'delete-groups')).toEqual([])
    await untilRefused(ben, 'deleted')
    await untilRefused(openSession(groups[0]), 'unknown-room')
    expect(host.rules.value.groups).toBeUndefined()
    await tellGroups(host, 'split', { count: 2, joining: 'pick' })
    expect(await askForGroup(await joinRoom(room, { secret: ben.options.secret }))).toBeNull()
  })

  test('deleting the main room deletes its groups', async () => {
    const { server, room, host, groups } = await lab()
    expect(await asHost(host, 'delete-room')).toBeNull()
    for (const { id } of [room, ...groups]) expect(await server.store.hasRoom(id)).toBe(false)
  })
})

describe('the overview', () => {
  test('follows each group’s maze, route and people, across epochs', async () => {
    const { room, host } = await lab(2, 'pick', { budget: shortEpochs(3, 1) })
    const groups = watchGroups(host)
    const ben = await joinGroup(room, { number: 2, name: 'Ben' })
    await joinGroup(room, { name: 'Ben', secret: ben.options.secret })
    for (const [x, y, rows, steps] of [
      [1, 0, 'S#.. ...G', 4],
      [2, 0, 'S##. ...G', 4],
      [3, 0, 'S### ...G', 4],
      [1, 1, 'S### .#.G', undefined],
      [2, 1, 'S### .##G', undefined],
    ]) {
      draw(ben, dab(x, y))
      await expect.poll(groups).toEqual([
        { number: 1, drawing: 'S... ...G', steps: 4, names: [] },
        { number: 2, drawing: rows, steps, names: ['Ben'] },
      ])
    }
    expect((await ben.request('history', null)).epochs.length).toBeGreaterThan(1)
    expect(ben.people.others.value.map(({ name }) => name)).toEqual(['Ben'])
  })

  test('leaves out a maze for as long as it is too large', async () => {
    const { host, groups } = await lab(1)
    const seen = watchGroups(host)
    const ben = await joinRoom(groups[0])
    draw(ben, replaceWith(blankMaze('block', 600, 600)))
    await expect.poll(seen).toMatchObject([{ drawing: null }])
    ben.shared.value.undo()
    await expect.poll(seen).toMatchObject([{ drawing: 'S... ...G' }])
  })

  test('shows others only the group on the projector', async () => {
    const { room, host } = await lab()
    const seen = watchGroups(await joinRoom(room, { role: 'view' }))
    await expect.poll(seen).toEqual([])
    await tellGroups(host, 'show-group', { number: 2 })
    await expect.poll(seen).toMatchObject([{ number: 2, steps: 4 }])
    expect(await tellGroups(host, 'show-group', { number: 3 })).toBe('no-group')
    await tellGroups(host, 'show-group', { number: null })
    await expect.poll(seen).toEqual([])
  })

  test('refuses what is not a list of progress', async () => {
    const { host } = await lab(1)
    for (const bytes of [Uint8Array.of(), Uint8Array.of(117, 255, 255, 255, 255, 15), null])
      await expect(host.request('overview', bytes)).rejects.toMatchObject({ failure: 'malformed' })
  })
})

describe('when storage fails half-way', () => {
  const failFor = (store, method, isMeant) => {
    const real = store[method].bind(store)
    return vi
      .spyOn(store, method)
      .mockImplementation((...args) =>
        isMeant(...args) ? Promise.reject(new Error('No disk.')) : real(...args),
      )
  }

  test('a split leaves no room behind', async () => {
    const { server, host } = await lab(1, 'pick', {})
    let made = 0
    failFor(server.store, 'createRoom', () => ++made === 3)
    expect(await tellGroups(host, 'split', { count: 5, joining: 'pick' })).toBe('unavailable')
    expect(host.rules.value.groups.count).toBe(1)
    expect(server.store.sql.rows('SELECT id FROM rooms', [])).toHaveLength(2)
  })

  test('a deletion leaves only groups that exist, and can be repeated', async () => {
    const { server, room, host, groups } = await lab(3, 'deal', {})
    const failing = failFor(server.store, 'deleteRoom', (id) => id === groups[1].id)
    expect(await tellGroups(host, 'delete-groups')).toBe('unavailable')
    const ben = await joinGroup(room)
    expect([ben.options.room, numberOf(ben)]).toEqual([groups[1].id, 1])
    failing.mockRestore()
    expect(await tellGroups(host, 'delete-groups')).toEqual([])
    expect(server.store.sql.rows('SELECT id FROM rooms', [])).toHaveLength(1)
  })

  test('the host is never handed a host key that has been replaced', async () => {
    const { server, room, host, groups } = await lab(1, 'pick', {})
    failFor(server.store, 'saveAccess', (id) => id === groups[0].id)
    await asHost(host, 'replace-link', { role: 'host' })
    await untilState(host, 'live')
    const { keys } = await askForGroup(host, 1)
    expect(keys.host).not.toBe(room.keys.host)
    expect(keys.host).toBe(host.access.value.keys.host)
  })

  test('the overview names a group that cannot be read', async () => {
    const { server, host, groups } = await lab(2, 'pick', { limits: { idleSeconds: 0 } })
    const failing = failFor(server.store, 'loadRoom', (id) => id === groups[1].id)
    const overview = new Overview(host)
    onTestFinished(overview.follow(20))
    await expect.poll(() => overview.trouble.value).toBe('The server cannot read group 2 just now.')
    failing.mockRestore()
    await expect
      .poll(() => [overview.trouble.value, overview.groups.value.length])
      .toEqual([null, 2])
  })
})

test('groups, their members and the projector outlast a killed server', async () => {
  const server = await serve()
  const room = await server.createRoom(BLANK)
  const { host } = await splitRoom(room, 3, 'deal')
  await joinGroup(room)
  const ben = await joinGroup(room, { name: 'Ben' })
  draw(ben, dab(1, 0))
  await untilSaved(ben)
  await tellGroups(host, 'show-group', { number: 2 })
  await server.restart()
  expect(numberOf(await joinGroup(room, { name: 'Ben', secret: ben.options.secret }))).toBe(2)
  const seen = watchGroups(await joinRoom(room, { role: 'view' }))
  await expect.poll(seen).toMatchObject([{ number: 2, drawing: 'S#.. ...G', names: ['Ben'] }])
})

test('a group whose main room is gone goes on as a plain room', async () => {
  const { server, room, groups } = await lab(1)
  await server.store.deleteRoom(room.id)
  const host = await joinRoom(groups[0], { role: 'host' })
  expect(host.rules.value.group).toBeUndefined()
  expect(await asHost(host, 'delete-room')).toBeNull()
})
