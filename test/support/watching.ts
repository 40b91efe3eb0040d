// Programs in a room: the command that keeps one there, and what a session sees of it.

import { expect } from 'vitest'
import { start } from './cli.ts'

export function watch(link, command, ...flags) {
  return start(['watch', link, ...flags, '--', ...command])
}

export function programsIn(session) {
  return session.people.programs.all.value
}

/** Waits until the session has a report like this from its only program, and returns it. */
export async function untilReport(session, like) {
  await expect.poll(() => programsIn(session).map(({ report }) => report)).toMatchObject([like])
  return programsIn(session)[0].report
}
