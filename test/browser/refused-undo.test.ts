import { test } from 'vitest'
import { joinRoom, untilSaved } from '../support/clients.ts'
import { shortEpochs } from '../support/history.ts'
import { enter } from '../support/participant.ts'
import { openFloor, untilDrawn } from '../support/rooms.ts'
import { serveInProcess } from '../support/server.ts'
import { draw, rename } from '../support/tabs.ts'

test('a refused undo is explained, and Redo still works', async () => {
  const server = await serveInProcess({ budget: shortEpochs(10, 2), limits: { retentionBytes: 1 } })
  const room = await server.createRoom(openFloor(4, 2))
  const [ada, ben] = await Promise.all([enter(room.links.edit), joinRoom(room)])
  await ada.click([1, 0])
  await untilDrawn({ server, room }, 'S#.. ...G')
  draw(ben, ...[...'abcdefghijk'].map(rename))
  await untilSaved(ben)
  await ada.click([2, 0])
  await ada.button('Undo').click()
  await ada.button('Undo').click()
  await ada.page.getByText('That step was not undone').first().waitFor()
  await ada.button('Redo').click()
  await untilDrawn({ server, room }, 'S##. ...G')
})
