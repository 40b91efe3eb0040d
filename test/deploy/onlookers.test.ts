import { expect, test } from 'vitest'
import { connectSocket } from '../support/clients.ts'
import { dab } from '../support/history.ts'
import { twoServers, withPostgres } from '../support/postgres.ts'
import { BLANK } from '../support/server.ts'
import { joinClient } from '../support/test-client.ts'

const cluster = withPostgres()

test('an onlooker on one server is counted on another, and listed on neither', async () => {
  const { onA, onB } = await twoServers(cluster, BLANK, { limits: { people: 2, onlookers: 1 } })
  const ada = await joinClient(onA)
  const onlooker = await joinClient(onB, { isOnlooker: true, name: 'Eve' })
  await joinClient(onB, { name: 'Bo' })
  await expect.poll(() => ada.session.people.others.value.map(({ name }) => name)).toEqual(['Bo'])
  await ada.save(dab(1, 0))
  await onlooker.sees('S#.. ...G')

  const { join } = await connectSocket(onA)
  expect((await join({ isOnlooker: true })).reason).toBe('crowded')
  onlooker.disconnect()
  await expect.poll(async () => (await join({ isOnlooker: true })).type).toBe('welcome')
})
