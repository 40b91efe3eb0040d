import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MAX_GROUPS } from '../../common/protocol/limits.ts'
import { mazeroom, scratchFolder } from '../support/cli.ts'
import { joinRoom, mazeOf, untilSaved } from '../support/clients.ts'
import { joinGroup, splitRoom, tellGroups, watchGroups } from '../support/groups.ts'
import { dab } from '../support/history.ts'
import { drawing } from '../support/mazes.ts'
import { through, twoServers, withPostgres } from '../support/postgres.ts'
import { BLANK, serveInProcess } from '../support/server.ts'

const cluster = withPostgres()

const numberOf = (session) => session.rules.value.group.number

test('a class on two servers is dealt evenly, seen, frozen and sent a maze from one', async () => {
  const { onA, onB } = await twoServers(cluster, BLANK)
  const { host } = await splitRoom(onA, 2, 'deal')
  const seen = watchGroups(host)
  const students = await Promise.all(
    [onA, onB, onB, onA].map((room, at) => joinGroup(room, { name: `Student ${at}` })),
  )
  expect(students.map(numberOf).sort()).toEqual([1, 1, 2, 2])
  const far = students[1]
  far.shared.value.edit(dab(1, 0))
  await expect
    .poll(() => seen()?.[numberOf(far) - 1])
    .toMatchObject({ drawing: 'S#.. ...G', names: expect.arrayContaining(['Student 1']) })

  host.shared.value.edit(dab(2, 1))
  expect(await tellGroups(host, 'send-maze')).toEqual([])
  expect(await tellGroups(host, 'set-rules', { frozen: true })).toEqual([])
  await expect
    .poll(() => students.map((one) => [drawing(mazeOf(one)), one.canEdit.value]))
    .toEqual(students.map(() => ['S... ..#G', false]))
})

test('a new host key reaches more groups than there are database connections', async () => {
  const { b, onA } = await twoServers(cluster, BLANK)
  const { host, groups } = await splitRoom(onA, MAX_GROUPS)
  const other = await joinRoom(through(b, groups.at(-1)), { role: 'host' })
  await host.request('host', { type: 'replace-link', role: 'host' })
  await expect.poll(() => other.connection.refusal.value).toBe('link-replaced')
  const keys = await Promise.all(groups.map(async ({ id }) => (await b.store.readAccess(id)).keys))
  expect(new Set(keys.map((one) => one.host))).toEqual(new Set([host.access.value.keys.host]))
})

test('a backup holds the groups, their mazes and who is in which', async () => {
  const { url, onA } = await twoServers(cluster, BLANK)
  await splitRoom(onA, 2)
  const ben = await joinGroup(onA, { number: 2 })
  ben.shared.value.edit(dab(1, 0))
  await untilSaved(ben)
  const [file, data] = [join(scratchFolder(), 'rooms.backup'), scratchFolder()]
  expect(mazeroom(['backup', file, '--database-url', url]).stderr).toContain('3 rooms')
  expect(mazeroom(['restore', file, '--data', data]).status).toBe(0)

  const restored = through(await serveInProcess({ data }), onA)
  await joinGroup(restored, { name: 'Ben', secret: ben.options.secret })
  await expect.poll(watchGroups(await joinRoom(restored, { role: 'host' }))).toMatchObject([
    { drawing: 'S... ...G', names: [] },
    { drawing: 'S#.. ...G', names: ['Ben'] },
  ])
})
