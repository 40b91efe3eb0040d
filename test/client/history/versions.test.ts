import { expect, test } from 'vitest'
import { untilSaved, untilState } from '../../support/clients.ts'
import { dab } from '../../support/history.ts'
import { drawing } from '../../support/mazes.ts'
import { relayTo } from '../../support/relay.ts'
import { sit, twoSeated } from '../../support/seat.ts'
import { BLANK } from '../../support/server.ts'

const name = ({ session }, name) => session.request('version', { type: 'name', name })
const versionsOf = ({ replay }) => replay.history.summary.value?.versions
const untilListed = (seat, names) =>
  expect.poll(() => versionsOf(seat)?.map(({ name }) => name)).toEqual(names)

async function openHistory(seat) {
  seat.editor.layout.showTab('History')
  await expect.poll(() => versionsOf(seat)).toBeDefined()
}

async function visit({ replay }, version) {
  replay.visit(version)
  await expect.poll(() => replay.isSeeking.value).toBe(false)
  return drawing(replay.shown.value.maze)
}

test('an open History tab learns of versions that others name, also while it was offline', async () => {
  const { server, room, ada } = await twoSeated(BLANK)
  const relay = await relayTo(server)
  const cy = await sit({ ...room, origin: relay.origin }, { role: 'view' })
  await openHistory(cy)
  const [{ id }] = await name(ada, 'First')
  await untilListed(cy, ['First'])
  relay.cut()
  await untilState(cy.session, 'offline')
  await ada.session.request('version', { type: 'remove', id })
  relay.mend()
  await untilListed(cy, [])
})

test('in the past a new version is listed, and lengthens the timeline only when it is chosen', async () => {
  const { ada, ben } = await twoSeated(BLANK)
  ada.click([1, 0])
  await untilSaved(ada.session)
  await openHistory(ben)
  ben.replay.seek(0)
  ada.click([2, 0])
  await name(ada, 'Later')
  await untilListed(ben, ['Later'])
  expect(ben.replay.history.length.value).toBe(1)
  expect(await visit(ben, versionsOf(ben)[0])).toBe('S##. ...G')
  expect([ben.replay.position.value, ben.replay.history.length.value]).toEqual([2, 2])
})

test.each(['Lesson 2', ''])(
  'restoring a version keeps the title “%s”, and says so',
  async (title) => {
    const { ada } = await twoSeated(BLANK)
    ada.editor.edit({ type: 'rename', title: 'Lesson 1' })
    const [version] = await name(ada, 'First')
    ada.editor.edit({ type: 'rename', title })
    ada.click([1, 0])
    await openHistory(ada)
    await visit(ada, version)
    ada.replay.restore()
    await ada.seesDrawing('S... ...G')
    expect(ada.maze.title).toBe(title)
    await expect.poll(() => ada.notice).toContain('The room keeps its title.')
  },
)

test.each([
  ['is saved', () => {}, ['Restored for everyone. Undo takes it back.']],
  ['is drawn on', (_, cy) => cy.editor.edit(dab(2, 0)), ['Restored for everyone.']],
  ['becomes a draft', ({ session }) => session.request('host', { type: 'freeze' }), []],
])(
  'a restore that waits in a silence and %s claims only what happened',
  async (_, meanwhile, said) => {
    const { server, room, ada } = await twoSeated(BLANK)
    const relay = await relayTo(server)
    const cy = await sit({ ...room, origin: relay.origin })
    const [version] = await name(cy, 'First')
    cy.click([1, 0])
    await untilSaved(cy.session)
    await openHistory(cy)
    await visit(cy, version)
    relay.hold()
    cy.replay.restore()
    await expect.poll(() => cy.notice).toBe('Sending the restored maze to the room…')
    // A hint goes away by itself, so all that is said is kept.
    const texts = []
    cy.editor.notices.current.subscribe((notice) => texts.push(notice?.text))
    await meanwhile(ada, cy)
    relay.release()
    await expect.poll(() => cy.notice).toBe(said[0])
    expect(texts.filter((text) => text?.startsWith('Restored'))).toEqual(said)
  },
)
