// A room that is split into groups, through sessions in Node.

import { expect, onTestFinished } from 'vitest'
import { Overview } from '../../client/features/groups/overview.ts'
import { joinRoom } from './clients.ts'
import { tell } from './lesson.ts'
import { drawing } from './mazes.ts'

/** Resolves with the groups in which it had no effect, or with the name of the failure. */
export function tellGroups(host, type, fields) {
  return tell(host, type, fields, 'groups')
}

/** Joins a room as its host, and splits it. `groups` are rooms as `createRoom` gives them. */
export async function splitRoom(room, count, joining = 'pick') {
  const host = await joinRoom(room, { role: 'host' })
  expect(await tellGroups(host, 'split', { count, joining })).toEqual([])
  const numbers = Array.from({ length: count }, (_, at) => at + 1)
  return { host, groups: await Promise.all(numbers.map((number) => askForGroup(host, number))) }
}

/** The group that the main room gives a session, or null, or the name of the failure. */
export function askForGroup(session, number) {
  const { origin } = session.options
  return session.request('enterGroup', { number }).then(
    (address) => address && { origin, id: address.room, keys: address.keys },
    ({ failure }) => failure,
  )
}

/** A student who comes by the main room's edit link, and goes on to a group. */
export async function joinGroup(room, { number, ...options } = {}) {
  const atDoor = await joinRoom(room, options)
  const group = await askForGroup(atDoor, number)
  atDoor.close()
  return joinRoom(group, { ...options, secret: atDoor.options.secret })
}

/** Follows the groups as a page does. The function returned gives each one's drawing, steps and names. */
export function watchGroups(session) {
  const overview = new Overview(session)
  onTestFinished(overview.follow(20))
  return () =>
    overview.groups.value?.map(({ number, solved, details }) => ({
      number,
      drawing: solved.value && drawing(solved.value.maze),
      steps: solved.value?.route?.steps,
      names: details.value.people.map(({ name }) => name),
    }))
}
