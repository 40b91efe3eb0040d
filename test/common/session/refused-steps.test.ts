import { expect, test } from 'vitest'
import { joinRoom, mazeOf, untilSaved } from '../../support/clients.ts'
import { dab, shortEpochs } from '../../support/history.ts'
import { BLANK, serveInProcess } from '../../support/server.ts'
import { draw, rename, untilShows } from '../../support/tabs.ts'

/** A room in which no step may reach into the archive. */
async function forgetfulRoom() {
  const server = await serveInProcess({ budget: shortEpochs(20, 2), limits: { retentionBytes: 1 } })
  const room = await server.createRoom(BLANK)
  const [host, ada] = await Promise.all([joinRoom(room, { role: 'host' }), joinRoom(room)])
  const refused = []
  host.editsRefused.listen(({ reason, step }) => refused.push(`${reason} ${step}`))
  /** Ends the epoch, with all that was drawn so far folded into the next one's base. */
  const archive = async () => {
    await untilSaved(host, ada)
    const { epoch } = shared.replica
    draw(ada, ...[...'abcdefghijklmnopqrstu'].map(rename))
    await expect.poll(() => shared.replica.epoch).not.toBe(epoch)
    await expect.poll(() => mazeOf(host).title).toBe('u')
  }
  const untilRefused = async (...steps) => {
    await expect.poll(() => refused).toEqual(steps.map((step) => `too-old ${step}`))
    await untilSaved(host)
  }
  const shared = host.shared.value
  return { host, ada, shared, archive, refused, untilRefused }
}

test('a refused undo leaves Redo, and later steps can be undone', async () => {
  const { host, ada, shared, archive, untilRefused } = await forgetfulRoom()
  draw(host, dab(1, 0))
  await archive()
  draw(host, dab(2, 0))
  draw(host, dab(3, 0))
  for (let step = 0; step < 3; step++) shared.undo()
  await untilRefused('undo')
  await untilShows(ada, 'S#.. ...G')
  shared.redo()
  shared.redo()
  await untilShows(ada, 'S### ...G')
  expect(shared.canRedo.value).toBe(false)
  shared.undo()
  await untilShows(ada, 'S##. ...G')
})

test('the gesture under way at a refusal stays one step', async () => {
  const { host, ada, shared, archive, untilRefused } = await forgetfulRoom()
  draw(host, dab(1, 0))
  await archive()
  shared.undo()
  shared.draw(dab(2, 0))
  await untilRefused('undo')
  shared.draw(dab(3, 0))
  shared.lift()
  await untilShows(ada, 'S### ...G')
  shared.undo()
  await untilShows(ada, 'S#.. ...G')
})

test('a redo that follows a refused undo at once goes with it, and is not called refused', async () => {
  const { host, ada, shared, archive, refused, untilRefused } = await forgetfulRoom()
  draw(host, dab(1, 0))
  await archive()
  shared.undo()
  shared.redo()
  draw(host, dab(2, 0))
  await untilRefused('undo')
  await untilShows(ada, 'S##. ...G')
  expect(refused).toHaveLength(1)
})

test('a refused redo leaves the redo behind it', async () => {
  const { host, ada, shared, archive, untilRefused } = await forgetfulRoom()
  draw(host, dab(1, 0))
  draw(host, dab(2, 0))
  shared.undo()
  shared.undo()
  await archive()
  shared.redo()
  await untilRefused('redo')
  await untilShows(ada, 'S... ...G')
  expect([shared.canUndo.value, shared.canRedo.value]).toEqual([false, true])
})

test('a refused revert is no step, and gives Redo back', async () => {
  const { host, ada, shared, archive, untilRefused } = await forgetfulRoom()
  draw(ada, dab(1, 0))
  await archive()
  draw(host, dab(2, 0))
  draw(host, dab(3, 0))
  shared.undo()
  shared.revert(ada.access.value.author)
  await untilRefused('revert')
  shared.redo()
  await untilShows(ada, 'S### ...G')
  shared.undo()
  shared.undo()
  await untilShows(ada, 'S#.. ...G')
  expect(shared.canUndo.value).toBe(false)
})
