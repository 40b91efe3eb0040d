import { expect, onTestFinished, test } from 'vitest'
import { MOST_PICTURES, pictureOf, storePicture } from '../../../client/storage/pictures.ts'
import {
  forgetRoom,
  knownKeys,
  rememberRoom,
  unlistRoom,
  whyUnlisted,
} from '../../../client/storage/recent.ts'
import { keepRoomRemembered } from '../../../client/storage/remembering.ts'
import { encodeMaze } from '../../../common/document/change.ts'
import { terrainInk } from '../../../common/document/ink.ts'
import { paintDabs } from '../../../common/document/paint.ts'
import { generateMaze } from '../../../common/generate/generate.ts'
import { SOLID } from '../../../common/maze/cell.ts'
import { randomId } from '../../../common/random-id.ts'
import { joinRoom } from '../../support/clients.ts'
import { drawing, drawn, expectLawful } from '../../support/mazes.ts'
import { fileOf } from '../../support/rooms.ts'
import { sharedServerInProcess } from '../../support/server.ts'

/** A room that this browser has made, and that is off the list for that reason. */
async function unlistedRoom(reason) {
  const room = await (await sharedServerInProcess()).createRoom(fileOf('S#. ..G'))
  rememberRoom(room.id, '', room.keys)
  unlistRoom(room.id, reason)
  const secret = randomId(20)
  const openTab = async () => {
    const tab = await joinRoom(room, { role: 'host', secret })
    onTestFinished(keepRoomRemembered(tab))
    return tab
  }
  return { room, openTab }
}

test('a new room stays off the list, with its keys, until it is edited', async () => {
  const { room, openTab } = await unlistedRoom('untouched')
  const [tab] = [await openTab(), await openTab()]
  await expect.poll(() => tab.people.all.value.size).toBe(2)
  expect([whyUnlisted(room.id), pictureOf(room.id)]).toEqual(['untouched', null])
  expect(knownKeys(room.id)).toEqual(room.keys)
  tab.shared.value.edit(paintDabs([[0, 1, terrainInk(SOLID)]]))
  expect(whyUnlisted(room.id)).toBeUndefined()
  expect(drawing(pictureOf(room.id))).toBe('S#. #.G')
  tab.shared.value.edit(paintDabs([[1, 1, terrainInk(SOLID)]]))
  await expect.poll(() => drawing(pictureOf(room.id))).toBe('S#. ##G')
})

test('a visitor puts a new room on the list', async () => {
  const { room, openTab } = await unlistedRoom('untouched')
  await openTab()
  await joinRoom(room)
  await expect.poll(() => whyUnlisted(room.id)).toBeUndefined()
})

test('a removed room keeps its keys and loses its picture, until it is opened again', async () => {
  const { room, openTab } = await unlistedRoom('removed')
  const tab = await openTab()
  expect([whyUnlisted(room.id), drawing(pictureOf(room.id))]).toEqual([undefined, 'S#. ..G'])
  unlistRoom(room.id)
  tab.shared.value.edit({ type: 'rename', title: 'Still open' })
  expect([whyUnlisted(room.id), pictureOf(room.id)]).toEqual(['removed', null])
  expect(knownKeys(room.id)).toEqual(room.keys)
})

test('a forgotten room leaves no picture', () => {
  storePicture('forgotten', drawn('S. .G'))
  forgetRoom('forgotten')
  expect(pictureOf('forgotten')).toBeNull()
})

test('rooms that this browser hosts do not push the visited ones out', () => {
  rememberRoom('visited', '', { view: 'v' })
  const hosted = Array.from({ length: 60 }, (_, place) => `hosted${place}`)
  for (const id of hosted) rememberRoom(id, '', { host: 'h', view: 'v' })
  expect(['visited', ...hosted].filter((id) => !knownKeys(id))).toEqual([])
  for (const id of hosted) forgetRoom(id)
})

test.each([
  ['block', 1001, 601, 41],
  ['thin', 41, 41, 8],
  ['thin', 2000, 2, 8],
])('the picture of a %s maze of %i×%i is a small maze', (kind, width, height, side) => {
  storePicture('large', generateMaze({ algorithm: 'eller', kind, width, height, seed: 1 }))
  const picture = pictureOf('large')
  expectLawful(picture)
  expect(picture.width).toBe(side)
  expect(encodeMaze(picture).length).toBeLessThan(4000)
})

test('only the latest pictures are kept', () => {
  const rooms = Array.from({ length: MOST_PICTURES + 2 }, (_, place) => `room${place}`)
  for (const room of rooms) storePicture(room, drawn('S. .G'))
  expect(rooms.filter(pictureOf)).toEqual(rooms.slice(2))
})
