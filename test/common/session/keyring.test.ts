import { expect, test } from 'vitest'
import { Keyring } from '../../../common/session/keyring.ts'

test('a join shows the link’s own key, and whichever host key was learnt or stored last', () => {
  let stored = 'first'
  const keyring = new Keyring({ key: 'edit', hostKey: () => stored })
  expect(keyring.forJoin()).toEqual({ key: 'edit', hostKey: 'first' })
  keyring.learn({ host: 'first' })
  expect(keyring.hasUnshownKey).toBe(false)
  keyring.learn({ host: 'second' })
  expect(keyring.hasUnshownKey).toBe(true)
  expect(keyring.forJoin()).toEqual({ key: 'edit', hostKey: 'second' })
  expect(keyring.hasUnshownKey).toBe(false)
  stored = 'third'
  expect(keyring.hasUnshownKey).toBe(true)
  expect(keyring.forJoin()).toEqual({ key: 'edit', hostKey: 'third' })
  stored = undefined
  expect(keyring.forJoin()).toEqual({ key: 'edit', hostKey: 'third' })
})

test('the host link’s own key needs no second join', () => {
  const keyring = new Keyring({ key: 'host' })
  keyring.forJoin()
  keyring.learn({ host: 'host' })
  expect(keyring.hasUnshownKey).toBe(false)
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
