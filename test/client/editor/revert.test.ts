import { describe, expect, test } from 'vitest'
import { revertAuthor } from '../../../client/editor/revert.ts'
import { packMaze } from '../../../common/document/change.ts'
import { untilSaved, untilState } from '../../support/clients.ts'
import { dab, shortEpochs } from '../../support/history.ts'
import { relayTo } from '../../support/relay.ts'
import { sit } from '../../support/seat.ts'
import { BLANK, serveInProcess } from '../../support/server.ts'
import { joinClient } from '../../support/test-client.ts'

const REVERTED = 'Reverted all that Ben drew. Undo brings it back.'
const NOTHING = 'Nothing was reverted.'

/** Ben has drawn one wall. `age` lets the room's epochs pass over all that has been drawn. */
async function classroom(options) {
  const server = await serveInProcess(options)
  const room = await server.createRoom(BLANK)
  const relay = await relayTo(server)
  const ada = await sit({ ...room, origin: relay.origin }, { role: 'host' })
  const [ben, cy] = [await joinClient(room, { name: 'Ben' }), await joinClient(room)]
  await ben.save(dab(1, 0))
  await ada.seesDrawing('S#.. ...G')
  return {
    ada,
    ben,
    cy,
    relay,
    revert: (who = ben) => revertAuthor(ada.editor, { author: who.author, name: 'Ben' }),
    details: () => ada.editor.notices.current.value.details.join(),
    restore() {
      ada.editor.edit({ type: 'replace', maze: packMaze(ada.maze) })
      return untilSaved(ada.session)
    },
    async age() {
      const title = `${cy.frames.length}`
      await cy.save(...['a', 'b', 'c', 'd', title].map((title) => ({ type: 'rename', title })))
      await expect.poll(() => ada.maze.title).toBe(title)
    },
  }
}

describe.each([
  ['within an epoch', {}],
  ['across epochs', { budget: shortEpochs(2) }],
])('a revert %s', (_name, options) => {
  test('says that it is done once the drawing has gone, and no longer after Undo', async () => {
    const { ada, age, revert } = await classroom(options)
    await age()
    await revert()
    expect([ada.notice, ada.drawing]).toEqual([REVERTED, 'S... ...G'])
    ada.press('Ctrl+z')
    expect(ada.notice).toBeUndefined()
  })

  test('says that nothing changed if a restored version holds the drawing', async () => {
    const { ada, age, restore, revert, details } = await classroom(options)
    await restore()
    await age()
    await revert()
    expect([ada.notice, ada.drawing]).toEqual([NOTHING, 'S#.. ...G'])
    expect(details()).toContain('A restored version')
  })

  test('does not claim all if a restored version holds some of the drawing', async () => {
    const { ada, ben, age, restore, revert, details } = await classroom(options)
    await restore()
    await ben.rejoin()
    await ben.save(dab(2, 0))
    await age()
    await revert()
    expect(ada.drawing).toBe('S#.. ...G')
    expect(details()).toContain('Some of their drawing may remain.')
    ada.press('Ctrl+z')
    expect(ada.notice).toBeUndefined()
  })

  test('says that nothing changed if the drawing was drawn over, while others go on', async () => {
    const { ada, cy, relay, age, revert } = await classroom(options)
    await cy.sees('S#.. ...G')
    await cy.save(dab(1, 0, 3))
    await age()
    relay.hold()
    const reverting = revert()
    await cy.save(dab(2, 0))
    relay.release()
    await reverting
    expect([ada.notice, ada.drawing]).toEqual([NOTHING, 'S3#. ...G'])
  })
})

test('a revert of somebody who drew nothing, or a second one, says that nothing changed', async () => {
  const { ada, cy, revert } = await classroom()
  await revert(cy)
  expect(ada.notice).toBe(NOTHING)
  await revert()
  await revert()
  expect(ada.notice).toBe(NOTHING)
})

test('a revert that can reach nothing is no step between Undo and the restore', async () => {
  const { ada, ben, restore, revert } = await classroom()
  await restore()
  await revert()
  ada.press('Ctrl+z')
  expect([ada.canUndo, ben.drawing]).toEqual([false, 'S#.. ...G'])
})

test('a revert that is refused never says that it is done', async () => {
  const options = { budget: shortEpochs(2), limits: { retentionBytes: 1 } }
  const { ada, age, revert } = await classroom(options)
  await age()
  const said = []
  ada.editor.notices.current.subscribe((notice) => said.push(notice?.text))
  await revert()
  expect(said.filter((text) => text && text !== 'Reverting what Ben drew…')).toEqual([])
  expect(ada.drawing).toBe('S#.. ...G')
})

test('a revert made offline is called done only once it is saved, and not if it was undone', async () => {
  const { ada, relay, revert } = await classroom()
  for (const [keys, notice] of [
    [['Ctrl+z'], undefined],
    [[], REVERTED],
  ]) {
    relay.cut()
    await untilState(ada.session, 'offline')
    const reverting = revert()
    await expect.poll(() => ada.notice).toBe('Reverting what Ben drew…')
    ada.press(...keys)
    relay.mend()
    await reverting
    expect(ada.notice).toBe(notice)
  }
})
