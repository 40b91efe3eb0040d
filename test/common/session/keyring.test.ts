import { expect, test } from 'vitest'
import { Keyring } from '../../../common/session/keyring.ts'

test('a join shows the link’s own key, and whichever host key was learnt or stored last', () => {
  let stored = 'first'
  const keyring = new Keyring({ key: 'edit', hostKey: () => stored })
  expect(keyring.forJoin()).toEqual({ key: 'edit', hostKey: 'first' })
  expect(['first', 'second', 'second'].map((host) => keyring.learn({ host }))).toEqual([
    false,
    true,
    false,
  ])
  expect(keyring.forJoin()).toEqual({ key: 'edit', hostKey: 'second' })
  stored = 'third'
  expect(keyring.forJoin()).toEqual({ key: 'edit', hostKey: 'third' })
})

test.each([
  ['host', 'host'],
  ['edit', 'host'],
  ['former', 'host'],
  ['view', 'view'],
  ['unknown', undefined],
])('without a server, a host’s browser opens the %s link as %s', (key, role) => {
  const knownKeys = { host: 'host', edit: 'edit', view: 'view' }
  const keyring = new Keyring({ key, knownKeys, hostKey: () => 'host', formerKeys: ['former'] })
  expect(keyring.withoutServer()?.role).toBe(role)
})
