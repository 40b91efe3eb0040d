import { expect, test, vi } from 'vitest'
import { joinRoom } from '../support/clients.ts'
import { ask, lessonOf, startRace, tell, wholeLesson } from '../support/lesson.ts'
import { twoServers, withPostgres } from '../support/postgres.ts'
import { BLANK } from '../support/server.ts'

const cluster = withPostgres()

async function splitClass() {
  const place = await twoServers(cluster, BLANK)
  const [host, near, far] = await Promise.all([
    joinRoom(place.onA, { role: 'host' }),
    joinRoom(place.onA, { name: 'Near' }),
    joinRoom(place.onB, { name: 'Far' }),
  ])
  const untilAgreed = () =>
    expect.poll(() => [near, far].map(lessonOf)).toEqual([lessonOf(host), lessonOf(host)])
  return { ...place, host, near, far, untilAgreed }
}

test('votes on two servers make one tally, which the next question does not inherit', async () => {
  const { host, near, far, untilAgreed } = await splitClass()
  const { steering, question } = await ask(host)
  await Promise.all([near, far].map((one) => tell(one, 'vote', { question, cell: [0, 0] })))
  await tell(host, 'reveal', { question })
  expect(host.lesson.question.value.tallies).toEqual([{ cell: [0, 0], votes: 2 }])
  await untilAgreed()
  expect((await wholeLesson(far)).maze).toEqual((await wholeLesson(host)).maze)

  await tell(host, 'ask', { ...steering, ends: question })
  await untilAgreed()
  expect([far.lesson.question.value.votes, far.lesson.contribution.value.vote]).toEqual([0, null])
  await tell(host, 'end', { ...steering, ends: host.lesson.question.value.id })
  await untilAgreed()
})

test('a walk goes on through another server, and a reveal holds even unannounced', async () => {
  const { b, onA, host, far, untilAgreed } = await splitClass()
  const race = await startRace(host)
  await tell(far, 'walk', { race, moves: 'RR' })
  const moved = await joinRoom(onA, { secret: far.options.secret })
  expect(moved.lesson.contribution.value.walk).toEqual({ race, moves: 'RR' })
  await tell(moved, 'walk', { race, moves: 'RRRD' })
  await expect.poll(() => far.lesson.contribution.value.walk.moves).toBe('RRRD')
  await host.request('host', { type: 'end-race', race })
  await untilAgreed()
  expect((await wholeLesson(far)).results).toMatchObject([{ walks: [{ hasArrived: true }] }])

  const { question } = await ask(host)
  await untilAgreed()
  vi.spyOn(b.store.sharing, 'readPositions').mockRejectedValue(new Error('No poll.'))
  await b.store.sharing.relay.close()
  await tell(host, 'reveal', { question })
  expect(await tell(far, 'vote', { question, cell: [0, 0] })).toBe('too-late')
})

test('a step whose note is lost is found by the poll', async () => {
  const { b, host, untilAgreed } = await splitClass()
  const { steering, question } = await ask(host)
  await tell(host, 'show', { ...steering, ends: question })
  await untilAgreed()
  await b.store.sharing.relay.close()
  await tell(host, 'show', { ...steering, step: 3 })
  await untilAgreed()
})

test('a lesson counts towards the size, and is not read again when something else changes', async () => {
  const { b, host, far, untilAgreed } = await splitClass()
  const before = await b.store.size()
  await ask(host)
  await untilAgreed()
  expect(await b.store.size()).toBeGreaterThan(before)
  const read = vi.spyOn(b.store, 'readLessonRows')
  await host.request('host', { type: 'freeze' })
  await expect.poll(() => far.rules.value.frozen).toBe(true)
  expect(read).not.toHaveBeenCalled()
})
