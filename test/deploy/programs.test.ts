import { expect, test } from 'vitest'
import { joinRoom } from '../support/clients.ts'
import { twoServers, withPostgres } from '../support/postgres.ts'
import { BLANK } from '../support/server.ts'
import { programsIn, untilReport } from '../support/watching.ts'

const cluster = withPostgres()

test('a program on one server is seen and removed from another', async () => {
  const { onA, onB } = await twoServers(cluster, BLANK)
  const host = await joinRoom(onA, { role: 'host' })
  const program = await joinRoom(onB, { role: 'host', program: 'solver' })
  // Longer than one notification of PostgreSQL holds.
  const report = { maze: 1, verdict: 'longer', message: '', notes: [], trace: 'x'.repeat(11_000) }
  program.people.show({ report })
  await untilReport(host, report)
  expect(host.people.others.value).toEqual([])
  await host.request('host', { type: 'remove', author: programsIn(host)[0].author })
  await expect.poll(() => program.connection.refusal.value).toBe('removed')
})
