// A lesson's commands, given by real sessions.

import { expect } from 'vitest'

export function lessonOf({ lesson }) {
  return {
    presentation: lesson.presentation.value,
    walks: Object.fromEntries(lesson.walks.value),
    races: lesson.races.value,
  }
}

/** Resolves with null, or with the name of the failure. */
export function tell(session, type, fields = {}, request = 'lesson') {
  return session.request(request, { type, ...fields }).catch(({ failure }) => failure)
}

/** Resolves with the fields that steer the presentation. */
export async function present(host, step = 0, searches = ['bfs']) {
  expect(await tell(host, 'present', { searches, step })).toBeNull()
  return { presentation: host.lesson.presentation.value.id, searches, step }
}

/** Presents, and resolves with those fields and the question's id. */
export async function ask(host, step = 0) {
  const steering = await present(host, step)
  expect(await tell(host, 'ask', steering)).toBeNull()
  return { steering, question: host.lesson.question.value.id }
}

export async function startRace(host) {
  await host.request('host', { type: 'start-race' })
  return host.rules.value.race
}

/** A room's lesson with a past race, and an open question that has a vote. */
export async function fillLesson(host, moves) {
  const race = await startRace(host)
  expect(await tell(host, 'walk', { race, moves })).toBeNull()
  await host.request('host', { type: 'end-race', race })
  const { question } = await ask(host, 1)
  expect(await tell(host, 'vote', { question, cell: [1, 0] })).toBeNull()
}

/** All that a session can learn of the lesson. */
export async function wholeLesson(session) {
  const { races, question, contribution } = session.lesson
  return {
    ...lessonOf(session),
    contribution: contribution.value,
    results: await Promise.all(races.value.map(({ race }) => session.request('results', race))),
    maze: question.value && [...(await session.request('questionMaze', question.value.id))],
  }
}
