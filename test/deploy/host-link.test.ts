import { expect, test } from 'vitest'
import { twoServers, withPostgres } from '../support/postgres.ts'
import { BLANK } from '../support/server.ts'
import { joinClient } from '../support/test-client.ts'

const cluster = withPostgres()

test('on another server a replaced host link keeps the asker’s tab, and dismisses other holders', async () => {
  const { onA, onB } = await twoServers(cluster, BLANK)
  const host = await joinClient(onA, { role: 'host' })
  const otherTab = await joinClient(onB, host.options)
  const otherBrowser = await joinClient(onB, { role: 'host' })
  await host.command('replace-link', { role: 'host' })
  await expect.poll(() => otherBrowser.dismissals).toEqual(['link-replaced'])
  await otherTab.command('freeze')
  expect(otherTab.keys).toEqual(host.keys)
  expect(host.keys.host).not.toBe(onA.keys.host)
})

test('on another server people hear that a version was named or removed', async () => {
  const { onA, onB } = await twoServers(cluster, BLANK)
  const [ada, bo] = [await joinClient(onA), await joinClient(onB)]
  const announcements = () => bo.frames.filter((frame) => frame.haveVersionsChanged).length
  const [{ id }] = await ada.session.request('version', { type: 'name', name: 'First' })
  await expect.poll(announcements).toBe(1)
  await ada.session.request('version', { type: 'remove', id })
  await expect.poll(announcements).toBe(2)
})
