// A room with a host and a pupil in browsers, for the tests of hosting and history.

import { expect } from 'vitest'
import { axeOn } from './axe.ts'
import { drawing } from './mazes.ts'
import { twoInRoom, withSeatedBen } from './participant.ts'

/** `S.... ..... ....G`, 6 steps. */
export const OPEN_FLOOR = ',,,,\n,,,,\n,,,,\n'

/** The host `ada`, an editor `ben` named Ben, and `saved`, which waits for the server's drawing. */
export async function classroom(file = OPEN_FLOOR, adaOptions = {}) {
  const { server, room, ada, ben } = await twoInRoom(file, adaOptions)
  await ben.rename('Ben')
  return { server, room, ada, ben, saved: savedIn(server, room) }
}

/** As `classroom`, but `ben` is a `Seat`. */
export async function seatedClassroom(file = OPEN_FLOOR, adaOptions = {}) {
  const place = await withSeatedBen(file, adaOptions)
  await place.ada.button('People: 2 here').waitFor()
  return { ...place, saved: savedIn(place.server, place.room) }
}

export function savedIn(server, room) {
  return (rows) => expect.poll(async () => drawing(await server.exportMaze(room))).toBe(rows)
}

export function untilTold(participant, words) {
  return participant.page.getByRole('alert').getByText(words).waitFor()
}

export function confirm(participant, name) {
  return participant.page.getByRole('dialog').getByRole('button', { name, exact: true }).click()
}

export async function expectAccessible({ page }) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    const { violations } = await axeOn(page).analyze()
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    expect(faults, colorScheme).toEqual([])
  }
}
