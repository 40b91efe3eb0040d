import { setImmediate as settle } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { OwnerQueues } from '../../../server/jobs/owner-queues.ts'

const NEVER = new AbortController().signal

test('owners take turns at one place, however many tasks the first has waiting', async () => {
  const [queues, order] = [new OwnerQueues(), []]
  const atThePlace = (name) =>
    queues.run('the place', NEVER, async () => {
      order.push(name)
      await settle()
    })
  const names = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1']
  await Promise.all(names.map((name) => queues.run(name[0], NEVER, () => atThePlace(name))))
  expect(order.join(' ')).toBe('a1 b1 c1 a2 b2 a3 a4')
})

test('a task that is given up while it waits never runs, and a failure frees its place', async () => {
  const [queues, leaving, ran] = [new OwnerQueues(), new AbortController(), []]
  const results = Promise.allSettled([
    queues.run('ada', NEVER, () => settle().then(() => Promise.reject(new Error('broken')))),
    queues.run('ada', leaving.signal, async () => ran.push('given up')),
    queues.run('ada', NEVER, async () => ran.push('last')),
  ])
  leaving.abort()
  expect((await results).map(({ reason }) => reason?.name)).toEqual([
    'Error',
    'AbortError',
    undefined,
  ])
  expect(ran).toEqual(['last'])
  await expect.poll(() => queues.queues.size).toBe(0)
})
