import { describe, expect, test } from 'vitest'
import { decodeMaze } from '../../../common/document/change.ts'
import { randomId } from '../../../common/random-id.ts'
import { connectSocket, joinRoom, untilSaved, untilState } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import {
  ask,
  fillLesson,
  lessonOf,
  present,
  startRace,
  tell,
  wholeLesson,
} from '../../support/lesson.ts'
import { drawing } from '../../support/mazes.ts'
import { fileOf } from '../../support/rooms.ts'
import { serveInProcess, sharedServer, sharedServerInProcess } from '../../support/server.ts'

async function classIn(rows = 'S.. ... ..G', server) {
  const room = await (server ?? (await sharedServerInProcess())).createRoom(fileOf(rows))
  const [host, ben, cy] = await Promise.all([
    joinRoom(room, { role: 'host' }),
    joinRoom(room, { name: 'Ben' }),
    joinRoom(room, { name: 'Cy', role: 'view' }),
  ])
  return { room, host, ben, cy }
}

const endRace = (host, race = host.rules.value.race) =>
  host.request('host', { type: 'end-race', race })
const authorOf = (session) => session.access.value.author

describe('a presentation', () => {
  test('is steered by any host and nobody else, and outlasts its host', async () => {
    const { room, host, ben } = await classIn()
    expect(await tell(ben, 'present', { searches: ['bfs'], step: 0 })).toBe('forbidden')
    const steering = await present(host, 4)
    expect(await tell(ben, 'show', { ...steering, step: 9 })).toBe('forbidden')
    host.close()
    const lectern = await joinRoom(room, { role: 'host', name: 'Lectern' })
    expect(lessonOf(lectern).presentation).toMatchObject({ step: 4, presenter: { name: 'Ada' } })
    await tell(lectern, 'show', { ...steering, step: 5 })
    await expect.poll(() => lessonOf(ben).presentation.step).toBe(5)
  })

  test('is not pulled back by a step that another tab has overtaken', async () => {
    const { host } = await classIn()
    const steering = await present(host)
    const show = (tab, revision, step) =>
      tell(host, 'show', { ...steering, step, basis: { tab, revision } })
    expect([await show('laptop', 0, 1), await show('laptop', 0, 2)]).toEqual([null, null])
    expect(await show('phone', 1, 0)).toBe('too-late')
    expect(lessonOf(host).presentation).toMatchObject({ step: 2, revision: 2 })
    expect(await show('phone', 2, 3)).toBeNull()
  })

  test('is not moved by a second start, or by a step that was meant for an earlier one', async () => {
    const { host } = await classIn()
    const earlier = await present(host)
    await tell(host, 'end', earlier)
    expect(await tell(host, 'show', earlier)).toBe('too-late')
    await present(host, 2)
    await present(host, 7)
    expect([await tell(host, 'show', earlier), await tell(host, 'end', earlier)]).toEqual([
      'too-late',
      null,
    ])
    expect(lessonOf(host).presentation.step).toBe(2)
  })
})

describe('a question', () => {
  test('counts one vote for each author, tells it only to them, and takes none once revealed', async () => {
    const { room, host, ben, cy } = await classIn()
    const bensOtherTab = await joinRoom(room, { secret: ben.options.secret })
    const onlooker = await connectSocket(room)
    await onlooker.join()
    const { question } = await ask(host)
    await tell(ben, 'vote', { question, cell: [2, 2] })
    await tell(bensOtherTab, 'vote', { question, cell: [1, 2] })
    await tell(cy, 'vote', { question, cell: [1, 2] })
    await expect.poll(() => ben.lesson.contribution.value.vote.cell).toEqual([1, 2])
    await expect.poll(() => onlooker.frames.at(-1).lesson?.presentation.question.votes).toBe(2)
    expect(JSON.stringify([onlooker.frames, await onlooker.join()])).not.toMatch(/"cell"/)

    cy.close()
    await tell(host, 'reveal', { question })
    expect(await tell(ben, 'vote', { question, cell: [0, 0] })).toBe('too-late')
    expect(ben.lesson.question.value.tallies).toEqual([{ cell: [1, 2], votes: 2 }])
  })

  test('begins with no votes, whatever the last one had', async () => {
    const { host, ben } = await classIn()
    const { steering, question } = await ask(host)
    await tell(ben, 'vote', { question, cell: [1, 0] })
    await tell(host, 'ask', { ...steering, ends: question })
    expect(await tell(ben, 'vote', { question, cell: [1, 0] })).toBe('too-late')
    expect([ben.lesson.question.value.votes, ben.lesson.contribution.value.vote]).toEqual([0, null])
  })

  test('keeps its maze while the room’s changes', async () => {
    const { host, ben } = await classIn()
    const { question } = await ask(host)
    ben.shared.value.edit(dab(1, 0), { type: 'resize', width: 2, height: 2 })
    await untilSaved(ben)
    expect(drawing(decodeMaze(await ben.request('questionMaze', question)))).toBe('S.. ... ..G')
  })

  test.each([
    ['show', 'lesson'],
    ['ask', 'lesson'],
    ['end', 'lesson'],
    ['hide-solution', 'host'],
    ['start-race', 'host'],
  ])('is ended by “%s” only if that names it', async (type, request) => {
    const { host } = await classIn()
    const { steering, question } = await ask(host)
    const before = [lessonOf(host), host.rules.value]
    for (const ends of [undefined, 'another'])
      expect(await tell(host, type, { ...steering, ends }, request)).toBe('question-open')
    expect([lessonOf(host), host.rules.value]).toEqual(before)
    expect(await tell(host, type, { ...steering, ends: question }, request)).toBeNull()
    expect(host.lesson.question.value?.id).not.toBe(question)
  })

  test('lets no cursor or pupil’s pointing through', async () => {
    const { host, ben, cy } = await classIn()
    const pings = []
    cy.people.pings.listen(({ cell }) => pings.push(cell))
    await ask(host)
    ben.people.show({ cursor: [1.5, 0.5], ping: [1, 0], walker: [0, 0] })
    await expect.poll(() => [...cy.people.whereabouts.value.values()]).toEqual([{ walker: [0, 0] }])
    host.people.show({ cursor: [2, 2], ping: [2, 2] })
    await expect.poll(() => pings).toEqual([[2, 2]])
    expect(cy.people.cursors.value.size).toBe(0)
  })
})

describe('a race', () => {
  test('takes only walks that obey the maze, and that continue what it has', async () => {
    const { host, ben } = await classIn('ST#L. ..#9G')
    const race = await startRace(host)
    const walk = (moves) => tell(ben, 'walk', { race, moves })
    for (const moves of ['U', 'DRR', 'RRDL']) expect(await walk(moves), moves).toBe('bad-walk')
    expect([await walk('R?'), await walk('')]).toEqual(['malformed', 'malformed'])
    expect(ben.lesson.walks.value.size).toBe(0)

    expect([await walk('DURD'), await walk('DU'), await walk('RRD')]).toEqual([
      null,
      null,
      'bad-walk',
    ])
    expect([await walk('DURDR'), await walk('DURDRU')]).toEqual([null, 'bad-walk'])
    expect([...ben.lesson.walks.value.values()]).toMatchObject([
      { name: 'Ben', steps: 5, cost: 13, cell: [4, 1], hasArrived: true },
    ])
    await endRace(host)
    expect(await walk('DURDR')).toBe('too-late')
  })

  test('ranks by cost, keeps those who have left, and keeps its results through later edits', async () => {
    const { room, host, ben, cy } = await classIn('S9G ...')
    const [di, ed] = await Promise.all(['Di', 'Ed'].map((name) => joinRoom(room, { name })))
    const race = await startRace(host)
    for (const [walker, moves] of [
      [ben, 'RR'],
      [cy, 'DRRU'],
      [di, 'D'],
      [ed, 'D'],
    ])
      await tell(walker, 'walk', { race, moves })
    cy.close()
    ben.setProfile({ name: 'Benno', colour: null })
    await ben.request('history', null)
    await host.request('host', { type: 'remove', author: authorOf(ed) })
    expect([await startRace(host), host.lesson.walks.value.size]).toEqual([race, 3])
    await endRace(host)
    await endRace(host, race)

    host.shared.value.edit(dab(1, 1))
    expect(await host.request('results', race)).toMatchObject({
      number: 1,
      shortest: { steps: 4, cost: 4 },
      hasCosts: true,
      walks: [
        { name: 'Cy', cost: 4, hasArrived: true },
        { name: 'Benno', cost: 10, hasArrived: true },
        { name: 'Di', steps: 1, hasArrived: false },
      ],
    })
    expect(lessonOf(host)).toMatchObject({ races: [{ race, number: 1 }], walks: {} })
  })

  test('is checked against the maze that it is run on, and only the latest results are kept', async () => {
    const { host } = await classIn('S.G ...', await serveInProcess({ limits: { races: 2 } }))
    const answers = []
    for (const edit of [null, null, dab(1, 0), null]) {
      host.shared.value.edit(edit)
      const race = await startRace(host)
      answers.push(await tell(host, 'walk', { race, moves: 'R' }))
      if (answers.length === 4) await tell(host, 'walk', { race, moves: 'D' })
      await endRace(host)
    }
    expect(answers).toEqual([null, null, 'bad-walk', 'bad-walk'])
    expect(lessonOf(host).races.map(({ number }) => number)).toEqual([2, 3])
  })

  test('is not ended by a command that was meant for an earlier one', async () => {
    const { host } = await classIn()
    const earlier = await startRace(host)
    await endRace(host)
    const race = await startRace(host)
    await endRace(host, earlier)
    expect(host.rules.value.race).toBe(race)
  })

  test('stops every edit, the host’s too, and no presentation begins', async () => {
    const server = await sharedServerInProcess()
    const { room, host, ben } = await classIn('S.G ...', server)
    expect(await tell(ben, 'start-race', {}, 'host')).toBe('forbidden')
    await startRace(host)
    expect(await tell(host, 'present', { searches: ['bfs'], step: 0 })).toBe('race-on')
    host.shared.value.edit(dab(1, 0))
    await expect.poll(() => host.shared.value.unsavedCount.value).toBe(0)
    expect(drawing(await server.exportMaze(room))).toBe('S.G ...')
    await endRace(host)
    await expect.poll(() => ben.canEdit.value).toBe(true)
  })
})

test('a class that votes at once shares commits and frames, up to a limit', async () => {
  const server = await serveInProcess({ limits: { people: 30 } })
  const room = await server.createRoom()
  const host = await joinRoom(room, { role: 'host' })
  const { question } = await ask(host)
  const vote = (pupil) => tell(pupil, 'vote', { question, cell: [0, 0] })
  const pupils = await Promise.all(Array.from({ length: 29 }, () => joinRoom(room)))
  let frames = 0
  host.frames.listen(({ lesson }) => lesson && frames++)
  await Promise.all([host, ...pupils].map(vote))
  await expect.poll(() => host.lesson.question.value.votes).toBe(30)
  expect(frames).toBeLessThan(15)

  for (const pupil of pupils) pupil.close()
  await expect.poll(() => host.people.others.value).toEqual([])
  expect([await vote(await joinRoom(room)), await vote(await joinRoom(room))]).toEqual([
    null,
    'too-many',
  ])
  expect(await vote(host)).toBeNull()
})

test('a question, its votes, results and a race under way outlive kill -9', async () => {
  const server = await sharedServer()
  const room = await server.createRoom(fileOf('S.G ...'))
  const options = { role: 'host', secret: randomId(20) }
  const killAndReturn = async (host) => {
    const before = await wholeLesson(host)
    host.close()
    await server.restart()
    const returned = await joinRoom(room, options)
    expect(await wholeLesson(returned)).toEqual(before)
    return returned
  }
  let host = await joinRoom(room, options)
  await fillLesson(host, 'RR')
  host = await killAndReturn(host)
  expect(host.lesson.question.value.votes).toBe(1)

  await tell(host, 'start-race', { ends: host.lesson.question.value.id }, 'host')
  const { race } = host.rules.value
  await tell(host, 'walk', { race, moves: 'D' })
  host = await killAndReturn(host)
  await untilState(host, 'live')
  expect(await tell(host, 'walk', { race, moves: 'DRRU' })).toBeNull()
  expect([...host.lesson.walks.value.values()]).toMatchObject([{ steps: 4, hasArrived: true }])
})

test('in a frozen room only those who may draw can point, and everyone can still vote', async () => {
  const { host, ben } = await classIn()
  await host.request('host', { type: 'freeze' })
  const pings = []
  host.people.pings.listen(({ cell }) => pings.push(cell))
  ben.people.show({ ping: [2, 2], walker: [0, 0] })
  await expect.poll(() => host.people.whereabouts.value.size).toBe(1)
  await host.request('host', { type: 'give-pen', author: authorOf(ben) })
  ben.people.show({ ping: [1, 1] })
  await expect.poll(() => pings).toEqual([[1, 1]])

  await host.request('host', { type: 'take-pen', author: authorOf(ben) })
  const { question } = await ask(host)
  expect(await tell(ben, 'vote', { question, cell: [1, 1] })).toBeNull()
})
