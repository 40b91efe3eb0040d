import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, onTestFinished, test } from 'vitest'
import { decodeBackup, encodeBackup } from '../../server/storage/backup.ts'
import { SqliteStore } from '../../server/storage/sqlite-store.ts'
import { fixture, mazeroom, scratchFolder } from '../support/cli.ts'
import { joinRoom } from '../support/clients.ts'
import { dab, shortEpochs } from '../support/history.ts'
import { fillLesson, wholeLesson } from '../support/lesson.ts'
import { expectPast, observe, roomWithPast } from '../support/past.ts'
import { connectStore, through, withPostgres } from '../support/postgres.ts'
import { runSql } from '../support/postgres-cluster.ts'
import { BLANK, serve, serveInProcess } from '../support/server.ts'
import { joinClient } from '../support/test-client.ts'

const cluster = withPostgres()

/** Each gives an empty place for rooms: its flags, and the way to open it. */
const PLACES = {
  SQLite() {
    const data = scratchFolder()
    return { flags: ['--data', data], open: () => new SqliteStore(data) }
  },
  async PostgreSQL() {
    const url = await cluster.createDatabase()
    return { flags: ['--database-url', url], open: () => connectStore(url) }
  },
}

const serveFrom = async (place) =>
  serveInProcess({ store: await place.open(), budget: shortEpochs(8, 2) })

function backUp({ flags }) {
  const file = join(scratchFolder(), 'rooms.backup')
  expect(mazeroom(['backup', file, ...flags])).toMatchObject({ status: 0, stdout: '' })
  return file
}

const KEPT = readFileSync(fixture('stored/backup-1.gz'))

test.each([
  ['SQLite', 'PostgreSQL'],
  ['PostgreSQL', 'SQLite'],
])('a backup of %s restores to %s the same mazes, history, links and lessons', async (from, to) => {
  const [source, target] = [await PLACES[from](), await PLACES[to]()]
  const old = await serveFrom(source)
  const { room, ada } = await roomWithPast(old)
  const plain = await old.createRoom()
  const taught = await old.createRoom(BLANK)
  const teacher = await joinRoom(taught, { role: 'host' })
  await fillLesson(teacher, 'RRRD')
  const before = await observe(old, room)
  const file = backUp(source)
  expect(statSync(file).mode & 0o777).toBe(0o600)
  const ahead = await joinClient(through(old, room), { role: 'host' })
  ada.disconnect()
  await ahead.save(dab(0, 1))

  const { status, stderr } = mazeroom(['restore', file, ...target.flags])
  expect([status, stderr]).toEqual([0, expect.stringContaining('Restored 3 rooms to ')])
  const fresh = await serveFrom(target)
  const returned = await joinRoom(through(fresh, taught), {
    role: 'host',
    secret: teacher.options.secret,
  })
  expect(await wholeLesson(returned)).toEqual(await wholeLesson(teacher))
  expect(await observe(fresh, room)).toEqual(before)
  expect(await fresh.exportMaze(plain)).toEqual(await old.exportMaze(plain))
  expect(await fresh.store.size()).toBeGreaterThan(0)

  const oldEpoch = ada.shared.replica.epoch
  const [level, further] = [await ada.connect(fresh), await ahead.connect(fresh)]
  expect([level.lost, level.epoch === oldEpoch, further.lost]).toEqual([false, false, true])
  await expectPast(fresh, room)
})

describe.each(Object.keys(PLACES))('on %s', (kind) => {
  async function roomsIn(place) {
    const store = await place.open()
    const rooms = []
    await store.dump(async (records) => {
      for await (const { type, id } of records) if (type === 'room') rooms.push(id)
    })
    await store.close()
    return rooms
  }

  test('a backup shows one instant, whatever is saved while it is written', async () => {
    const place = await PLACES[kind]()
    const server = await serveFrom(place)
    const ada = await joinClient(await server.createRoom(BLANK))
    const reader = await place.open()
    onTestFinished(() => reader.close())
    const types = []
    await reader.dump(async (records) => {
      for await (const { type } of records) {
        types.push(type)
        for (let edit = 0; edit < 5; edit++) await ada.save(dab(1, 0))
      }
    })
    expect(types).toEqual(['room', 'access', 'epoch', 'update'])
  })

  test('a restore leaves nothing of a file that is cut off or damaged', async () => {
    const place = await PLACES[kind]()
    const lines = String(gunzipSync(KEPT)).split('\n')
    const flipped = Buffer.from(KEPT)
    flipped[flipped.length - 6] ^= 1
    const files = [
      [KEPT.subarray(0, -4), 'the file is cut off'],
      [gzipSync(lines.slice(0, -2).join('\n')), 'the file is cut off'],
      [flipped, 'the file is damaged'],
    ]
    for (const [file, cause] of files) {
      const { status, stderr } = mazeroom(['restore', '-', ...place.flags], file)
      expect([status, stderr]).toEqual([2, `error: Nothing was restored from -: ${cause}.\n`])
    }
    expect(await roomsIn(place)).toEqual([])
  })

  test('a restore overwrites a room only when told to, and leaves the others', async () => {
    const place = await PLACES[kind]()
    const restore = (...more) => mazeroom(['restore', '-', ...place.flags, ...more], KEPT)
    expect(restore().status).toBe(0)
    const server = await serveFrom(place)
    await server.createRoom()
    await server.close()
    expect(restore()).toMatchObject({ status: 2, stderr: expect.stringContaining('Add --replace') })
    expect(restore('--replace').status).toBe(0)
    expect(await roomsIn(place)).toHaveLength(2)
  })

  test('a backup of a place without rooms is refused, and makes nothing', async () => {
    const { flags } = await PLACES[kind]()
    const file = join(scratchFolder(), 'rooms.backup')
    const { status, stderr } = mazeroom(['backup', file, ...flags])
    expect([status, existsSync(file)]).toEqual([2, false])
    expect(stderr).toContain('no Mazeroom has kept rooms there')
  })
})

test('servers on PostgreSQL take up a room that is restored under them', async () => {
  const place = await PLACES.PostgreSQL()
  const ada = await joinClient(await (await serveFrom(place)).createRoom(BLANK))
  await ada.save(dab(1, 0))
  const { bytes } = mazeroom(['backup', '-', ...place.flags])
  await ada.save(dab(2, 0))
  expect(mazeroom(['restore', '-', '--replace', ...place.flags], bytes).status).toBe(0)
  await ada.sees('S#.. ...G')
  expect(ada.welcome.lost).toBe(true)
})

test('a folder that a server uses can be backed up, but not restored to', async () => {
  const { data, createRoom } = await serve()
  await createRoom()
  const file = backUp({ flags: ['--data', data] })
  expect(mazeroom(['restore', file, '--replace', '--data', data]).stderr).toContain(
    'another Mazeroom is using that folder',
  )
})

test('a backup that fails leaves the last one as it was', async () => {
  const url = await cluster.createDatabase()
  const flags = ['--database-url', url]
  mazeroom(['restore', '-', ...flags], KEPT)
  await runSql(url, 'DROP TABLE updates')
  const folder = scratchFolder()
  writeFileSync(join(folder, 'last'), 'as it was')
  expect(mazeroom(['backup', join(folder, 'last'), ...flags]).status).toBe(2)
  expect(readdirSync(folder)).toEqual(['last'])
  expect(readFileSync(join(folder, 'last'), 'utf8')).toBe('as it was')
})

describe('the file', () => {
  const read = (bytes) => Readable.from(decodeBackup(Readable.from([bytes]))).toArray()
  const edited = (change) => gzipSync(change(String(gunzipSync(KEPT))))

  test('holds an update far larger than any buffer', async () => {
    const records = [{ type: 'update', epoch: 0, seq: 0, bytes: randomBytes(3_000_000) }]
    const [{ bytes }] = await read(await buffer(encodeBackup(records, 2)))
    expect(records[0].bytes.equals(bytes)).toBe(true)
  })

  test.each([
    ['a maze', Buffer.from(BLANK), 'not a Mazeroom backup'],
    ['another gzipped file', gzipSync('{}\n'), 'not a Mazeroom backup'],
    ['a later version', edited((text) => text.replace('"version":1', '"version":3')), 'Upgrade'],
    ['a wrong field', edited((text) => text.replace('"json"', '"xml"')), 'line 3 is damaged'],
    ['a missing line', edited((text) => text.replace(/.*"access".*\n/, '')), 'is damaged'],
    ['two backups in a row', Buffer.concat([KEPT, KEPT]), 'is damaged'],
  ])('is refused if it is %s', (_name, bytes, cause) => expect(read(bytes)).rejects.toThrow(cause))
})
