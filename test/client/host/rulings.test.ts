import { expect, test } from 'vitest'
import { describeRuling, followRulings } from '../../../client/features/host/rulings.ts'
import { present } from '../../support/lesson.ts'
import { twoSeated } from '../../support/seat.ts'

const open = (...pens) => ({ frozen: false, pens })
const frozen = (...pens) => ({ frozen: true, pens })

test.each([
  ['an editor gets the pen', 'edit', frozen(), frozen('me'), 'The host has given you the pen.'],
  ['a viewer gets the pen', 'view', open(), open('me'), 'The host has given you the pen.'],
  ['the pen goes', 'edit', frozen('me'), frozen('cy'), 'The host has taken the pen back.'],
  ['the room thaws', 'edit', frozen(), open(), 'You can draw again.'],
])('it is news when %s', (_case, role, before, after, news) => {
  expect(describeRuling(before, after, { role, author: 'me' })).toBe(news)
})

test.each([
  ['somebody else gets the pen', 'edit', frozen(), frozen('cy')],
  ['the room thaws for a viewer', 'view', frozen(), open()],
  ['the room thaws for a holder of the pen', 'edit', frozen('me'), open('me')],
  ['the room thaws for its host', 'host', frozen(), open()],
])('it is no news when %s', (_case, role, before, after) => {
  expect(describeRuling(before, after, { role, author: 'me' })).toBeNull()
})

test('“You can draw again” goes when a presentation begins', async () => {
  const { ada, ben } = await twoSeated()
  ben.editor.lifetime.capture(() => followRulings(ben.editor))
  await ada.session.request('host', { type: 'freeze' })
  await expect.poll(() => ben.editor.canEdit.value).toBe(false)
  await ada.session.request('host', { type: 'thaw' })
  await expect.poll(() => ben.notice).toBe('You can draw again.')
  await present(ada.session)
  await ben.untilMode('follow')
  expect(ben.notice).toBeUndefined()
})
