import { expect, test } from 'vitest'
import { Timeline } from '../../../common/document/timeline.ts'
import { joinRoom, mazeOf, untilSaved } from '../../support/clients.ts'
import { dab, shortEpochs } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { BLANK, serveInProcess } from '../../support/server.ts'
import { oncePerWorker } from '../../support/shared.ts'

const getServer = oncePerWorker((atEnd) => serveInProcess({ atEnd, budget: shortEpochs(2) }))

/** Two people in a room whose epochs end at the third edit. */
async function twoPeople() {
  const server = await getServer()
  const room = await server.createRoom(BLANK)
  return { server, room, ada: await joinRoom(room, { role: 'host' }), bo: await joinRoom(room) }
}

const drawThree = (session) => {
  for (const x of [1, 2, 3]) session.shared.value.edit(dab(x, 0))
}

test('a version holds the edits made before it was named, even those that met a turn', async () => {
  const { ada } = await twoPeople()
  drawThree(ada)
  ada.shared.value.edit(dab(0, 1), dab(1, 1))
  const [{ instant }] = await ada.request('version', { type: 'name', name: 'Five walls' })
  const { epochs } = await ada.request('history', null)
  const timeline = new Timeline(epochs, (number) => ada.request('epoch', number))
  expect(drawing((await timeline.visit(instant)).maze)).toBe('S### ##.G')
})

test("a page's own rejoin that crosses the server's costs it no edit", async () => {
  const { server, room, ada, bo } = await twoPeople()
  // Undoing this resize from the archive makes everyone join again.
  drawThree(bo)
  bo.shared.value.edit({ type: 'resize', width: 5, height: 2 }, dab(4, 0), dab(4, 0, 5))
  await untilSaved(bo)
  ada.connection.socket.onAny((event) => {
    if (event !== 'rejoin') return
    ada.connection.socket.offAny()
    ada.shared.value.edit({ type: 'rename', title: 'Crossed' })
    ada.connection.rejoin()
  })
  bo.shared.value.undo()
  await expect.poll(() => server.exportMaze(room)).toMatchObject({ width: 4, title: 'Crossed' })
  expect(ada.drafts.value).toEqual([])
})

test('a page whose maze has gone wrong is put right at the next turn', async () => {
  const { ada, bo } = await twoPeople()
  mazeOf(ada).cells[5] = 7
  drawThree(bo)
  await expect.poll(() => drawing(mazeOf(ada))).toBe('S### ...G')
  expect(ada.drafts.value).toEqual([])
})

test('an undo that reaches into the archive is the cause of what it changes', async () => {
  const { ada, bo } = await twoPeople()
  drawThree(bo)
  await expect.poll(() => drawing(mazeOf(ada))).toBe('S### ...G')
  const causes = []
  ada.shared.value.effects.listen(({ entries }) => causes.push(entries))
  bo.shared.value.undo()
  await expect.poll(() => drawing(mazeOf(ada))).toBe('S##. ...G')
  expect(causes.at(-1)).toMatchObject([{ author: bo.shared.value.author }])
})
