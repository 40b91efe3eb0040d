import { expect, onTestFinished, test } from 'vitest'
import { joinRoom, mazeOf, untilSaved } from '../support/clients.ts'
import { dab } from '../support/history.ts'
import { cuttableRoute, openStore, through, withPostgres } from '../support/postgres.ts'
import { seededDice } from '../support/seed.ts'
import { emptyFile, serveShortEpochs, storedEntries } from '../support/server.ts'

const cluster = withPostgres()
const SIDE = 16
/** People draw no further ahead of the server, so that the load suits any machine. */
const MOST_UNSAVED = 10

/** Two server processes, each with two people who draw without a pause, in short epochs. */
async function underLoad() {
  const url = await cluster.createDatabase()
  const route = await cuttableRoute(url)
  const servers = await Promise.all(
    [url, route.url].map((one) => serveShortEpochs(100, { DATABASE_URL: one })),
  )
  const room = await servers[0].createRoom(emptyFile(SIDE, SIDE))
  const places = [0, 0, 1, 1].map((at) => through(servers[at], room))
  const people = await Promise.all(places.map((place) => joinRoom(place)))
  const store = await openStore(url)
  const roll = seededDice()
  const made = new Map(people.map((one) => [one, 0]))
  let isPaused = false
  const drawing = setInterval(() => {
    if (isPaused) return
    for (const [one, count] of made) {
      if (one.shared.value.unsavedCount.value >= MOST_UNSAVED) continue
      one.shared.value.edit(dab(roll(SIDE), roll(SIDE), roll(10)))
      made.set(one, count + 1)
    }
  }, 10)
  onTestFinished(() => clearInterval(drawing))
  const savedBy = (one) => made.get(one) - one.shared.value.unsavedCount.value

  return {
    servers,
    people,
    route,
    /** Waits until each of them has had all that they have drawn so far saved, and more. */
    async untilSaving(some = people) {
      const goals = some.map((one) => made.get(one) + 20)
      await expect.poll(() => some.every((one, at) => savedBy(one) > goals[at])).toBe(true)
    },
    /** Drawing through a long wait would only take the processor from other tests. */
    async pausedFor(wait) {
      isPaused = true
      await wait
      isPaused = false
    },
    /** Call it while those who were cut off cannot yet send their edits again. */
    async expectAcknowledgedStored() {
      const acknowledged = people.map((one) => [one, savedBy(one)])
      const entries = await storedEntries(store, room)
      for (const [one, count] of acknowledged) {
        expect(numbersOf(one, entries).slice(0, count)).toEqual(upTo(count))
      }
    },
    async expectConverged() {
      clearInterval(drawing)
      await untilSaved(...people)
      const maze = await servers[0].exportMaze(room)
      expect(await servers[1].exportMaze(room)).toEqual(maze)
      for (const one of people) await expect.poll(() => mazeOf(one)).toEqual(maze)
      await expect.poll(() => people.map(headCount)).toEqual([4, 4, 4, 4])
      const entries = await storedEntries(store, room)
      for (const [one, count] of made) {
        expect(numbersOf(one, entries)).toEqual(upTo(count))
      }
      expect((await store.loadRoom(room.id)).archive.length).toBeGreaterThan(0)
    },
  }
}

const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1)
const numbersOf = ({ access }, entries) =>
  entries.filter(({ author }) => author === access.value.author).map(({ n }) => n)
const headCount = ({ people }) => people.all.value.size

test('killing either server loses no edit, and its people vanish from the other', async () => {
  const load = await underLoad()
  for (const [at, server] of load.servers.entries()) {
    const survivors = load.people.slice(2 - 2 * at, 4 - 2 * at)
    await load.untilSaving()
    await server.kill()
    await load.expectAcknowledgedStored()
    await load.untilSaving(survivors)
    if (at === 0) await load.pausedFor(expect.poll(() => survivors.map(headCount)).toEqual([2, 2]))
    await server.restart()
  }
  await load.expectConverged()
}, 120_000)

test('SIGTERM loses no edit, and its people leave at once', async () => {
  const load = await underLoad()
  const [server] = load.servers
  await load.untilSaving()
  expect([await server.kill('SIGTERM'), server.output.stderr]).toEqual([0, ''])
  await load.expectAcknowledgedStored()
  // Sooner than a silent server is given up on.
  await expect.poll(() => headCount(load.people[2]), { timeout: 5000 }).toBe(2)
  await server.restart()
  await load.expectConverged()
}, 120_000)

test('a crash of PostgreSQL loses no edit, and /healthz follows it', async () => {
  const load = await underLoad()
  const health = () =>
    Promise.all(load.servers.map(async ({ request }) => (await request('/healthz')).status))
  await load.untilSaving()
  onTestFinished(cluster.start)
  await cluster.stop()
  await expect
    .poll(() => load.people.map(({ saveState }) => saveState.value))
    .toEqual(load.people.map(() => 'failing'))
  expect(await health()).toEqual([503, 503])
  expect((await load.servers[0].request('/metrics')).status).toBe(200)
  await cluster.start()
  await load.expectAcknowledgedStored()
  await load.untilSaving()
  expect(await health()).toEqual([200, 200])
  await load.expectConverged()
}, 120_000)

test('cutting the listener loses no edit, and the poll stands in for it', async () => {
  const load = await underLoad()
  const [first, second] = load.servers
  const isRelayUp = async () =>
    /^mazeroom_relay_connected 1$/m.test(await (await second.request('/metrics')).text())
  await load.untilSaving()
  expect(await isRelayUp()).toBe(true)
  const quiet = await first.createRoom(emptyFile(4, 2))
  const [ada, watcher] = [await joinRoom(quiet), await joinRoom(through(second, quiet))]

  load.route.cut()
  await expect.poll(isRelayUp).toBe(false)
  ada.shared.value.edit(dab(1, 0))
  await expect.poll(() => mazeOf(watcher)).toEqual(mazeOf(ada))
  await load.untilSaving()
  const walker = [1, 1]
  ada.people.show({ walker })

  load.route.mend()
  await expect
    .poll(() => [...watcher.people.whereabouts.value.values()])
    .toMatchObject([{ walker }])
  await load.expectConverged()
}, 120_000)
