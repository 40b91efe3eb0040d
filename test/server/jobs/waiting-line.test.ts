import { setImmediate as settle } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Turns, WaitingLine } from '../../../server/jobs/waiting-line.ts'

const NEVER = new AbortController().signal

test('owners take turns at one place, however many tasks the first has waiting', async () => {
  const [turns, line, order] = [new Turns(), new WaitingLine(1), []]
  const task = (name) => async () => {
    order.push(name)
    await settle()
  }
  const names = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1']
  await Promise.all(
    names.map((name) => turns.run(name[0], NEVER, () => line.run(NEVER, task(name)))),
  )
  expect(order.join(' ')).toBe('a1 b1 c1 a2 b2 a3 a4')
})

test('a task that is given up while it waits never runs, and a failure frees its place', async () => {
  const [line, leaving, ran] = [new WaitingLine(1), new AbortController(), []]
  const results = Promise.allSettled([
    line.run(NEVER, () => settle().then(() => Promise.reject(new Error('broken')))),
    line.run(leaving.signal, async () => ran.push('given up')),
    line.run(NEVER, async () => ran.push('last')),
  ])
  leaving.abort()
  expect((await results).map(({ reason }) => reason?.name)).toEqual([
    'Error',
    'AbortError',
    undefined,
  ])
  expect([ran, line.isIdle]).toEqual([['last'], true])
})
